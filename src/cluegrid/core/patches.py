"""The record keys that describe a board of polygons."""

from contextlib import suppress

from .board import MAX_CELLS, Board, SquareBoard
from .errors import PuzzleError
from .values import Record, listed, plain, whole_in

PATCH_KEYS = ("vertices", "faces", "tiling")


def patch_content(board: Board) -> Record:
    return (
        {} if isinstance(board, SquareBoard) else {"vertices": board.coordinates, "faces": board.cell_points}
    )


def patch_name(board: Board) -> Record:
    return {name: value for name in ("tiling", "size") if (value := getattr(board, name, None))}


def patch_in(record: Record) -> Board | None:
    """None for a board of squares. Vertices and faces are the truth; a name that fits them is kept too."""
    vertices, faces, tiling, size, clues = map(record.get, (*PATCH_KEYS, "size", "clues"))
    if vertices is None and faces is None:
        if tiling is None or (tiling == "square" and not _is_flat(clues)):
            return None
        return _named_board(tiling, size)
    if vertices is None or faces is None:
        raise PuzzleError('a polygon board needs both "vertices" and "faces"')
    from .polygons import PolygonBoard

    board = PolygonBoard(vertices, faces)
    if tiling is None:
        return board
    with suppress(PuzzleError):
        if (named := _named_board(tiling, size, board.cell_count)) == board:
            return named
    return board


def _is_flat(clues: object) -> bool:
    return not any(isinstance(plain(row), list | tuple) for row in listed(clues, "clues"))


def _named_board(tiling: object, size: object, most_faces: int = MAX_CELLS) -> Board:
    from .tilings import tiled_board, tiling_named

    name = tiling_named(tiling)
    if size is None or len(listed(size, '"size"')) != 2:
        raise PuzzleError('a tiling needs a "size": [rows, columns] of its repeat units')
    rows, cols = (whole_in(side, "each side of the size", 1) for side in listed(size, '"size"'))
    if min(rows * cols, MAX_CELLS) > 2 * most_faces:
        raise PuzzleError("the size does not fit the faces")
    return tiled_board(name, rows, cols)
