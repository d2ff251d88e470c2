"""Minesweeper: its rules, which the general explainer and auditor serve as they are."""

from collections.abc import Sequence

from ...core.deadline import Deadline
from ...rules import CluePuzzle, Codecs, hooks
from .rules import Minesweeper, minesweeper
from .spelling import SPELLING

__all__ = ["Minesweeper", "minesweeper"]


minesweeper.techniques, minesweeper.auditor = hooks.general_techniques, hooks.general_auditor
minesweeper.spelling = SPELLING
minesweeper.maker = None  # A position comes from playing a game, not from a setter.


@minesweeper.census
def _census(puzzle: CluePuzzle, deadline: Deadline, marks: Sequence[int]) -> hooks.Census:
    from .layouts import Layouts

    return Layouts.of(puzzle, deadline, marks)


@minesweeper.codecs
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS
