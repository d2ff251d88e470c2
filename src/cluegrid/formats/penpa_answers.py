"""The answer check of a Penpa+ link."""

import json
from contextlib import suppress
from typing import Any

from ..core.puzzle import CluePuzzle, Solution
from ..rules.codecs.play import Penpa
from ..rules.genre import declared
from .codecs import sound_solution
from .penpa_grid import PENS, Grid
from .penpa_packing import unpack
from .text import warn

# Which of an answer's six lists holds a pen's marks, and what follows each.
_LISTS = {"shade": (0, ""), "segment": (2, ",1"), "mine": (5, ",4I")}
_MOST_LISTS = 20


def solution_in(data: str, puzzle: CluePuzzle, codec: Penpa, grid: Grid) -> Solution:
    """An answer has a list for each pen or, in an "OR" check, for each way to answer. Any may be the one."""
    rules, pen = declared(puzzle, "penpa"), PENS[codec.pens[1]]
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        for entries in list(filter(None, json.loads(unpack(data))[:_MOST_LISTS])) or [[]]:
            places = {_place(entry, numbers=2 if pen.place == "ends" else 1) for entry in entries}
            position = bytes(grid.place(pen, slot) in places for slot in range(puzzle.slots.count))
            if entries and not any(position):
                continue
            solution = codec.solution_of(grid.board, position)
            traced = codec.to_draw(grid.board, rules.answer.position_of(puzzle, solution))
            if traced == codec.to_draw(grid.board, position) and not rules.broken(puzzle, solution):
                return solution
    warn("the link's answer check is not a solution by the ordinary rules, and was left out")
    return None


def _place(entry: Any, numbers: int) -> str:
    """An entry is a place and then a style; or, where exact colours are checked, a cell and its colours."""
    if isinstance(entry, list):
        return str(entry[0]) if PENS["shade"].draws(entry[1]) else ""
    return ",".join(entry.split(",")[:numbers])


def answer_of(puzzle: CluePuzzle, codec: Penpa, grid: Grid) -> list[list[str]] | None:
    if (solution := sound_solution(puzzle)) is None:
        if puzzle.solution is not None:
            warn('the puzzle\'s "solution" breaks the rules, so the link has no answer check')
        return None
    slots = codec.to_draw(grid.board, declared(puzzle, "penpa").answer.position_of(puzzle, solution))
    number, ending = _LISTS[codec.pens[1]]
    lists: list[list[str]] = [[] for _ in range(6)]
    lists[number] = sorted(f"{grid.place(PENS[codec.pens[1]], slot)}{ending}" for slot in slots)
    return lists
