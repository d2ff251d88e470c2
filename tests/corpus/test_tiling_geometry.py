import json

from cluegrid.core.tilings import tiled_board


def test_tilings_have_loopys_faces_in_loopys_order(shared):
    references = [json.loads(path.read_text()) for path in (shared / "formats" / "tilings").iterdir()]
    assert references
    for reference in references:
        for sample in reference["samples"]:
            board = tiled_board(reference["name"], sample["h"], sample["w"])
            faces = [[list(board.coordinates[point]) for point in face] for face in board.cell_points]
            assert faces == sample["faces"], reference["name"]
