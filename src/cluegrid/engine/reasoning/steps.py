"""Steps as users see them."""

from dataclasses import dataclass

from ...core.board import Key
from ...core.marks import Mark
from ...core.results import thawed
from ...core.values import Record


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

    def to_dict(self) -> Record:
        return thawed({key: value for key, value in vars(self).items() if key != "substeps" or value})
