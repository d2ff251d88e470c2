"""Fill-a-Pix in Penpa+."""

from ...core.board import SquareBoard
from ...core.puzzle import Solution

TAG = None
TOOLS = (["1", "2", "1"], "surface", ["", 8])
PENS = ("green", "shade")
CHECKS = ("sol_surface",)


def solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    return board.shaped(drawn)


def to_draw(board: SquareBoard, position: bytes) -> list[int]:
    return [cell for cell, filled in enumerate(position) if filled]
