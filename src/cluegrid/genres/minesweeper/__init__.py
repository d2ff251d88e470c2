"""Minesweeper: its rules, and hooks that import its other parts when a command needs them."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.deadline import Deadline
from ...rules import CluePuzzle, Codecs, hooks
from .rules import Minesweeper, minesweeper
from .spelling import SPELLING

__all__ = ["Minesweeper", "minesweeper"]


def _techniques(model: hooks.Model) -> hooks.Techniques:
    from .techniques import Techniques

    return Techniques(model)


def _course(model: hooks.Model) -> hooks.Course:
    from .course import MinesCourse

    return MinesCourse(model)


def _maker() -> hooks.Maker:
    from .generator import MAKER

    return MAKER


minesweeper.techniques, minesweeper.course, minesweeper.maker = _techniques, _course, _maker
minesweeper.auditor, minesweeper.spelling = hooks.general_auditor, SPELLING


@minesweeper.census
def _census(puzzle: CluePuzzle, deadline: Deadline, marks: Sequence[int]) -> hooks.Census:
    from .layouts import Layouts

    return Layouts.of(puzzle, deadline, marks)


@minesweeper.codecs
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS
