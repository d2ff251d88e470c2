"""Slitherlink in Penpa+."""

from itertools import accumulate
from operator import xor

from ...core.board import SquareBoard
from ...core.puzzle import Solution

TAG = "slitherlink"
TOOLS = (["3", "1", "2"], "combi", ["edgex", 3])
PENS = ("cross", "segment")
CHECKS = ("sol_loopedge",)


def solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    """Along a row, each line leads into the loop or out of it."""
    starts = (board.vertical(row, 0) for row in range(board.rows))
    return tuple(tuple(accumulate(drawn[start : start + board.cols], xor)) for start in starts)


def to_draw(board: SquareBoard, position: bytes) -> list[int]:
    return [edge for edge, line in enumerate(position) if line]
