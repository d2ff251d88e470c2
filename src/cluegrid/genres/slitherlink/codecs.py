"""Slitherlink at puzz.link, as Tatham's Loopy, and in Penpa+."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import xor

from ...core.board import SquareBoard
from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...rules import Codecs
from ...rules import codecs as c
from ...rules.codecs.play import Moves, Penpa, PzprFile
from .loopy import Loopy
from .rules import full, number

_WITH_COLOURS = "pzprv3.1"


def _mark_rows(board: SquareBoard, version: str) -> Iterator[Sequence[int | None]]:
    if version == _WITH_COLOURS:
        yield from board.shaped(range(board.edge_count, board.edge_count + board.cell_count))
    for row in range(board.rows):
        yield [board.vertical(row, col) for col in range(board.cols + 1)]
    for row in range(board.rows + 1):
        yield [board.horizontal(row, col) for col in range(board.cols)]


def _moves() -> Moves:
    from .moves import MOVES

    return MOVES


def _solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    """Along a row, each line leads into the loop or out of it."""
    starts = (board.vertical(row, 0) for row in range(board.rows))
    return tuple(tuple(accumulate(drawn[start : start + board.cols], xor)) for start in starts)


CODECS: Codecs = (
    c.Puzzlink(
        "slither slitherlink",
        c.Switch("f", full),
        c.Cells(number, c.Spaced()),
        file=PzprFile(_WITH_COLOURS, {"0": OPEN, "1": 1, "-1": 0}, _mark_rows),
    ),
    Loopy(
        "Loopy",
        c.Cells(number, c.Runs("a", c.Signs(numbers=range(36)))),
        options="(?:t[0-9]{1,3})?(?:d[enth])?",
        instead={"?": None},
        moves=_moves,
    ),
    Penpa(
        "slitherlink",
        (["3", "1", "2"], "combi", ["edgex", 3]),
        ("cross", "segment"),
        ["sol_loopedge"],
        _solution_of,
    ),
)
