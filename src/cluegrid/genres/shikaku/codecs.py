"""Shikaku at puzz.link, as Tatham's Rectangles, and in Penpa+."""

from ...core.board import SquareBoard
from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...core.rectangles import bounding_box, regions
from ...rules import Codecs
from ...rules import codecs as c
from ...rules.codecs.play import Moves, Penpa, PzprFile
from .borders import inner_edges, inner_rows
from .rules import area


def _moves() -> Moves:
    from .moves import MOVES

    return MOVES


def _solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    return tuple(sorted(bounding_box(board, region) for region in regions(board, drawn, through=(0,))))


CODECS: Codecs = (
    c.Puzzlink(
        "shikaku",
        c.Cells(area, c.Runs("g", c.Hex())),
        # A 2 is a border drawn over a "same rectangle" mark.
        file=PzprFile("pzprv3", {"0": OPEN, "1": 1, "-1": 0, "2": 1}, lambda board, _: inner_rows(board)),
    ),
    c.Tatham(
        "Rectangles",
        c.Cells(area, c.Runs("a", c.Decimal(), between="_")),
        page="rect",
        options="(?:e[0-9.]+)?a?",
        instead={"?": None},
        moves=_moves,
    ),
    Penpa(
        "shikaku",
        (["2", "2", "1"], "combi", ["edgesub", 3]),
        ("link", "segment"),
        ["sol_loopedge", "sol_ignoreborder"],
        _solution_of,
        lambda board, position: [edge for edge in inner_edges(board) if position[edge]],
    ),
)
