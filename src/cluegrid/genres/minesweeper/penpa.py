"""Minesweeper in Penpa+."""

import re

from ...core.board import SquareBoard
from ...core.puzzle import Solution
from ...core.values import Record
from .rules import Minesweeper

TAG = "minesweeper"
TOOLS = (["1", "2", "1"], "combi", ["mines", 3])
PENS = ("safe", "mine", "green", "shade")
CHECKS = ("sol_mine",)
GUESSED = False
"""Most boards of small numbers could be Minesweeper, so a guess at the genre prefers any other."""


def solution_of(board: SquareBoard, drawn: bytes) -> Solution:
    return board.shaped(drawn)


def to_draw(board: SquareBoard, position: bytes) -> list[int]:
    return [cell for cell, mine in enumerate(position) if mine]


def statement_of(puzzle: Minesweeper) -> str:
    """Penpa+ has no place for a total, so the rules state it."""
    return "" if puzzle.total is None else f"Mines: {puzzle.total}."


def stated_in(title: str, rules: str) -> Record:
    """The total. Rules also count the mines round a clue or in a row, so only plain statements are taken."""
    total = re.search(r"(?i)\bmines: *(\d{1,6})\b", f"{rules}\n{title}")
    total = total or re.search(r"(?i)\b(\d{1,6}) mines\b", title)
    return {"total": int(total[1])} if total else {}
