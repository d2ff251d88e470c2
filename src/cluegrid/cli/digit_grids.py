"""Solved grids of digits as text, without drawing the same lines again for each puzzle of a file."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from operator import getitem

from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..rules.base import GenreBase
from ..rules.genre import Genre

_CELLS: dict[object, dict[int, str]] = {None: {digit: f" {digit} " for digit in range(10)}}
_CELLS |= {digit: {digit: f"[{digit}]"} for digit in range(10)}
"""How a cell looks without colour, by its clue and then by its digit."""
_CELL = re.compile(r"( \d |\[\d\])")


class BlankGrid:
    """The last grid that was drawn, with gaps for its cells. It fits puzzles that differ only in givens."""

    def __init__(self) -> None:
        self._last: tuple[object, list[str]] = None, []

    def text(self, puzzle: Puzzle, solution: Solution, draw: Callable[[], str]) -> str:
        """What `draw` would give."""
        assert isinstance(puzzle, CluePuzzle)
        clues = puzzle.layers["clues"]
        try:
            cells = list(map(getitem, map(_CELLS.__getitem__, clues), chain.from_iterable(solution)))
        except KeyError:
            return draw()
        if None not in clues:  # Givens have brackets only to tell them from other digits.
            return draw()
        layout, (last_layout, parts) = (puzzle.board, {**puzzle.layers, "clues": None}), self._last
        if layout == last_layout:
            parts = parts.copy()
            parts[1::2] = cells
            return "".join(parts)
        parts = _CELL.split(text := draw())
        if parts[1::2] == cells:  # Else something besides the cells has digits.
            self._last = layout, parts
        return text


@lru_cache(32)
def blank_grid_for(genre: GenreBase) -> BlankGrid | None:
    """None unless a cell's digit, and whether it is given, show in that cell alone."""
    if not isinstance(genre, Genre) or genre.gesture != "digits":
        return None
    from ..rules.answers.digits import Digits
    from ..rules.kinds import Numbers
    from ..rules.layers.cell_clues import CellClues

    answer, givens = genre.answer, genre.answer.givens
    if type(answer) is Digits and isinstance(givens, CellClues) and isinstance(givens.kind, Numbers):
        return BlankGrid() if answer.look == givens.look == "plain" else None
    return None
