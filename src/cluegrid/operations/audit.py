"""One report on a setter's draft."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from ..core.board import Key
from ..core.clues import Clue
from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError
from ..core.notebook import Pictured
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import thawed
from ..core.scene import Highlights, Scene
from ..core.values import Record, thaw
from ..engine.auditing.draft import Draft, changed
from ..rules.base import genre_of
from ..rules.genre import declared
from .grade import grade
from .solve import solve

# What each status calls for, cheapest first.
_PARTS = {
    "unique": ("grade", "redundant"),
    "multiple": ("ambiguous", "repair"),
    "none": ("unfitted", "conflict", "repair"),
    "timeout": ("status", "grade", "redundant", "ambiguous", "unfitted", "conflict", "repair"),
}


@dataclass(frozen=True)
class Change:
    """A cell's new clue; None removes the old one."""

    cell: Key
    clue: Clue

    def to_dict(self) -> Record:
        return {"cell": thaw(self.cell), "clue": self.clue}


@dataclass(frozen=True)
class Audit(Pictured):
    """A part that does not apply is empty. One that is named in `unknown` holds only what was proved."""

    puzzle: CluePuzzle
    status: Literal["unique", "multiple", "none", "timeout"]
    ambiguous: tuple[Key | tuple[Key, Key], ...] = ()
    """The cells or edges that solutions disagree on."""
    repair: tuple[Change, ...] = ()
    """Changes that together make the draft unique."""
    conflict: tuple[Key, ...] = ()
    """Cells whose clues cannot all hold, though they can without any one."""
    redundant: tuple[Key, ...] = ()
    """Cells whose clue could go, if the others stay."""
    unfitted: tuple[Key, ...] = ()
    """Cells, with a clue or without, that no rectangle can cover."""
    unknown: tuple[str, ...] = ()
    """The parts that time, or a limit on a model's size, did not allow."""
    level: int | None = None
    label: str | None = None
    score: float | None = None
    reason: str | None = None
    """Why there is no solution, where that is plain."""

    @property
    def repaired(self) -> CluePuzzle | None:
        """The draft after its repair, if there is one."""
        index = self.puzzle.board.cell_index
        changes = {index(change.cell): change.clue for change in self.repair}
        return changed(self.puzzle, changes) if changes else None

    def to_dict(self) -> Record:
        parts = {key: value for key, value in vars(self).items() if key != "puzzle" and value is not None}
        return thawed({"id": self.puzzle.id} | parts)

    def scene(self) -> Scene:
        """The draft without marks. Rings go round spare clues, or the cells that the repair changes."""
        puzzle, index = changed(self.puzzle, {}), self.puzzle.board.cell_index
        ringed = (*self.redundant, *(change.cell for change in self.repair))
        highlights = Highlights(
            ambiguous=list(map(puzzle.slots.index, self.ambiguous)),
            clashing=list(map(index, self.conflict)),
            focus=list(map(index, self.unfitted)),
            cited=list(map(index, ringed)),
        )
        return genre_of(puzzle).scene(puzzle).lit(highlights)


def nothing_proved() -> Record:
    """The parts of the record of an audit that had no time at all."""
    lists = ("ambiguous", "repair", "conflict", "redundant", "unfitted")
    return thawed({"status": "timeout", **dict.fromkeys(lists, ()), "unknown": _PARTS["timeout"]})


def audit(puzzle: Puzzle, timeout: Timeout = None) -> Audit:
    """Say whether a draft is unique, and what a setter can do about it, within `timeout` seconds."""
    genre, deadline = declared(puzzle, "audit"), Deadline.of(timeout)
    if genre.auditor is None:
        raise genre.lacks("audit")
    assert isinstance(puzzle, CluePuzzle)
    result = solve(puzzle, deadline)
    found: dict[str, Any] = {"status": result.status, "reason": result.reason}
    unknown = list(_PARTS[result.status])
    auditor = genre.auditor(Draft(puzzle, deadline))
    finders: dict[str, Callable[[], Iterator[object]]] = {
        "ambiguous": auditor.ambiguous,
        "repair": auditor.repair,
        "conflict": auditor.conflict,
        "redundant": auditor.redundant,
        "unfitted": auditor.unfitted,
    }
    for part in unknown.copy() if result.status != "timeout" else ():
        # A part may also need a model that is past a size limit, which must not cost the verdict.
        with suppress(OutOfTime, PuzzleError):
            deadline.check()
            if part == "grade":
                graded = grade(puzzle, deadline)
                found |= {"level": graded.level, "label": graded.label, "score": graded.score}
            else:
                _keep_last(finders[part](), found, part, puzzle)
            unknown.remove(part)
    return Audit(puzzle, unknown=tuple(unknown), **found)


def _keep_last(answers: Iterator[Any], found: Record, part: str, puzzle: CluePuzzle) -> None:
    """Put a part's last answer into `found`, in users' terms, even if time runs out on the way."""
    last: Any = ()
    try:
        for last in answers:  # noqa: B007
            pass
    finally:
        key = puzzle.slots.key if part == "ambiguous" else puzzle.board.cell_key
        places = sorted(last)
        if part == "repair":
            found[part] = tuple(Change(puzzle.board.cell_key(cell), last[cell]) for cell in places)
        else:
            found[part] = tuple(map(key, places))
