from contextlib import suppress
from typing import Any

from ...core.board import MAX_CELLS, Board, SquareBoard
from ...core.clues import Clue
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.values import Record, listed, plain, plural, whole_in


class Slitherlink(CluePuzzle):
    """A Slitherlink puzzle, from rows of clues: a number, "?" or None.

    For a polygon board give one clue a face, with `vertices` and `faces`, or with the name of a periodic
    `tiling` and its `size`: (rows, columns) of repeat units. With `full`, the loop visits every point.
    """

    genre = "slitherlink"
    full: bool
    counted_noun = "line"
    mark_words = ("crossed out", "a line")
    _fields = (*CluePuzzle._fields, "full", "vertices", "faces", "tiling", "size")
    _slot_kind = "edge"
    _clue_range = range(5)

    def __init__(
        self,
        clues: Any,
        marks: Any = None,
        *,
        full: bool = False,
        vertices: Any = None,
        faces: Any = None,
        tiling: str | None = None,
        size: Any = None,
        **details: Any,
    ) -> None:
        if plain(full) not in (True, False, None):
            raise PuzzleError(f'"full" must be true or false, not {quoted(full)}')
        vars(self).update(full=bool(full), board=_polygon_board(vertices, faces, tiling, size, clues))
        super().__init__(clues, marks, **details)

    def _read_clues(self, clues: Any) -> tuple[Board, tuple[Clue, ...]]:
        board: Board | None = vars(self)["board"]
        if board is None:
            return super()._read_clues(clues)
        given, read = listed(clues, "clues"), []
        if len(given) != board.cell_count:
            raise PuzzleError(
                f"there are {plural(len(given), 'clue')} for {plural(board.cell_count, 'face')}"
            )
        for face, (clue, sides) in enumerate(zip(given, board.cell_edges, strict=True)):
            try:
                read.append(None if clue is None else self._read_clue(clue, range(len(sides) + 1)))
            except PuzzleError as error:
                raise PuzzleError(f"face {face}: {error}") from None
        return board, tuple(read)

    def _content(self) -> Record:
        board, content = self.board, super()._content()
        if not isinstance(board, SquareBoard):
            content |= {"vertices": board.coordinates, "faces": board.cell_points}
        return content | ({"full": True} if self.full else {})

    def _record(self) -> Record:
        names = {name: value for name in ("tiling", "size") if (value := getattr(self.board, name, None))}
        return names | super()._record()


def _polygon_board(vertices: Any, faces: Any, tiling: str | None, size: Any, clues: Any) -> Board | None:
    """None for a board of squares. Vertices and faces are the truth; a name that fits them is kept too."""
    if vertices is None and faces is None:
        if tiling is None or (tiling == "square" and not _is_flat(clues)):
            return None
        return _named_board(tiling, size)
    if vertices is None or faces is None:
        raise PuzzleError('a polygon board needs both "vertices" and "faces"')
    from ...core.polygons import PolygonBoard

    board = PolygonBoard(vertices, faces)
    with suppress(PuzzleError):
        if tiling is not None and (named := _named_board(tiling, size, board.cell_count)) == board:
            return named
    return board


def _is_flat(clues: Any) -> bool:
    return not any(isinstance(plain(row), list | tuple) for row in listed(clues, "clues"))


def _named_board(tiling: str, size: Any, most_faces: int = MAX_CELLS) -> Board:
    from ...core.tilings import tiled_board, tiling_named

    name = tiling_named(tiling)
    if size is None or len(listed(size, '"size"')) != 2:
        raise PuzzleError('a tiling needs a "size": [rows, columns] of its repeat units')
    rows, cols = (whole_in(side, "each side of the size", 1) for side in size)
    if min(rows * cols, MAX_CELLS) > 2 * most_faces:
        raise PuzzleError("the size does not fit the faces")
    return tiled_board(name, rows, cols)
