import cluegrid
from cluegrid.draw.geometry import depth, sides
from cluegrid.draw.layout import Layout
from cluegrid.draw.pictures import scene_of


def test_every_face_of_every_tiling_has_room_for_a_clue(corpus):
    for record in corpus("tilings"):
        layout = Layout(scene_of(cluegrid.from_dict(record)))
        for face in range(layout.board.cell_count):
            x, y, room = layout.spot(face)
            assert depth(x, y, sides(layout.polygon(face))) > max(9, room - 0.2), (record["id"], face)
