"""Minesweeper at puzz.link, as Tatham's Mines, and in Penpa+."""

import re

from ...core.board import SquareBoard
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import Record
from ...rules import Codecs
from ...rules import codecs as c
from ...rules.codecs.play import Game, Penpa, PzprFile
from .rules import number
from .spelling import SPELLING


def _mark_rows(board: SquareBoard, version: str) -> list[range]:
    return [range(start, start + board.cols) for start in range(0, board.cell_count, board.cols)]


def _game() -> type[Game]:
    from .game import Mines

    return Mines


def _statement_of(puzzle: CluePuzzle) -> str:
    return "" if puzzle.total is None else f"Mines: {puzzle.total}."


def _stated_in(title: str, rules: str) -> Record:
    """The total. Rules also count the mines round a clue or in a row, so only plain statements are taken."""
    if stated := re.search(r"(?i)\bmines: *(\d{1,6})\b(?! */)", rules):
        return {"total": int(stated[1])}
    notes, _ = SPELLING.read_notes(title.replace("\n", " "))
    return {"total": notes["total"]} if "total" in notes else {}


CODECS: Codecs = (
    c.Puzzlink(
        "mines",
        c.Cells(number, c.Runs("g", c.Signs({".": "?"}, range(9)))),
        file=PzprFile("pzprv3", {".": OPEN, "#": 1, "+": 0}, _mark_rows),
    ),
    c.Tatham("Mines", options="(?:n[0-9]+)?a?(?:X[0-9]+)?(?:Y[0-9]+)?", game=_game),
    Penpa(
        "minesweeper",
        (["1", "2", "1"], "combi", ["mines", 3]),
        ("safe", "mine", "green", "shade"),
        ["sol_mine"],
        likely=False,  # Most boards of small numbers could be Minesweeper.
        statement_of=_statement_of,
        stated_in=_stated_in,
    ),
)
