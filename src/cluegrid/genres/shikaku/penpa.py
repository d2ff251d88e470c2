"""Shikaku in Penpa+."""

from ...core.board import SquareBoard
from ...core.puzzle import Solution
from ...core.rectangles import bounding_box, regions
from .borders import inner_edges

TAG = "shikaku"
TOOLS = (["2", "2", "1"], "combi", ["edgesub", 3])
PENS = ("link", "segment")
CHECKS = ("sol_loopedge", "sol_ignoreborder")


def solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    return tuple(sorted(bounding_box(board, region) for region in regions(board, drawn, through=(0,))))


def to_draw(board: SquareBoard, position: bytes) -> list[int]:
    return [edge for edge in inner_edges(board) if position[edge]]
