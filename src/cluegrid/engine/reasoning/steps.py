"""Steps as users see them."""

from dataclasses import dataclass
from typing import Any

from ...core.board import Key
from ...core.marks import Mark
from ...core.results import thawed
from ...core.values import Record


@dataclass(frozen=True, order=True)
class Cite:
    """One clue: its layer, and there its cell, its side and line, or its cage's cells."""

    layer: str
    place: tuple[Any, ...] | Key

    def to_dict(self) -> Record:
        return thawed(vars(self))


@dataclass(frozen=True)
class Step:
    """The genre's rules, the marks made so far and just the cited `clues` force its `marks`."""

    technique: str
    level: int
    text: str
    clues: tuple[Key, ...]
    marks: tuple[Mark, ...]
    substeps: tuple["Step", ...] = ()
    """In a what-if: the supposition, what would follow, and the contradiction. Their marks are not made."""
    cites: tuple[Cite, ...] = ()
    """Every clue that it rests on, if some are not in cells."""
    focus: tuple[Key, ...] = ()
    """The cells of the lines, regions or sums that its text names."""
    colours: tuple[Mark, ...] = ()
    """The cells that it shows to be inside or outside a loop. Its `marks` list every edge that it settles."""
    dots: tuple[Key, ...] = ()
    """The corners that its chain passes."""
    pencilled: tuple[Mark, ...] = ()
    """The lines that its text tries out, if it has no `substeps`. They are not made."""

    def to_dict(self) -> Record:
        optional = ("substeps", "cites", "focus", "colours", "dots", "pencilled")
        return thawed({key: value for key, value in vars(self).items() if value or key not in optional})
