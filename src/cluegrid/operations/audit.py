"""One report on a setter's draft."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from ..core.board import Key
from ..core.clues import Clue
from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, within_limits
from ..core.notebook import Pictured
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import thawed
from ..core.scene import Highlights, Scene
from ..core.values import Record, thaw
from ..engine.auditing.draft import Draft
from ..engine.reasoning.steps import Cite
from ..rules.auditing.auditor import LayerAuditor
from ..rules.auditing.editors import editors_of
from ..rules.auditing.variations import changed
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
        return {"cell": thaw(self.cell), "clue": thaw(self.clue)}


@dataclass(frozen=True)
class LayerChange:
    """A change to a clue that is not in a cell, or the label of the region that cells move to."""

    layer: str
    place: Any
    clue: Clue

    def to_dict(self) -> Record:
        return thawed(vars(self))


@dataclass(frozen=True)
class Audit(Pictured):
    """A part that does not apply is empty. One that is named in `unknown` holds only what was proved."""

    puzzle: CluePuzzle
    status: Literal["unique", "multiple", "none", "timeout"]
    ambiguous: tuple[Key | tuple[Key, Key], ...] = ()
    """The cells, edges or links that solutions disagree on."""
    repair: tuple[Change | LayerChange, ...] = ()
    """Changes that together make the draft unique."""
    conflict: tuple[Key | Cite, ...] = ()
    """Clues that cannot all hold, though they can without any one. A clue in a cell is given as that cell."""
    redundant: tuple[Key | Cite, ...] = ()
    """Clues that could each go, if the others stay."""
    unfitted: tuple[Key, ...] = ()
    """Cells, with a clue or without, that no rectangle or galaxy can cover."""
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
        changes = {cite_of(change): change.clue for change in self.repair}
        return changed(self.puzzle, changes) if changes else None

    def to_dict(self) -> Record:
        parts = {key: value for key, value in vars(self).items() if key != "puzzle" and value is not None}
        return thawed({"id": self.puzzle.id} | parts)

    @property
    def ambiguous_places(self) -> list[int]:
        """The index of each. Where the answer has cells besides links, a key's shape tells which it is."""
        places = self.puzzle.slots.places
        is_cell = (isinstance(key, tuple) and isinstance(key[0], int) for key in self.ambiguous)
        kinds = (places.kinds[-1 if each else 0] for each in is_cell)
        return list(map(places.index_as, kinds, self.ambiguous))

    def scene(self) -> Scene:
        """The draft without marks. Rings go round spare clues, or the cells that the repair changes.

        A clashing line, cage or region is shaded.
        """
        puzzle, clashing = changed(self.puzzle, {}), list(map(cite_of, self.conflict))
        ringed, index = list(map(cite_of, (*self.redundant, *self.repair))), puzzle.board.cell_index
        scene = genre_of(puzzle).scene(puzzle)
        drawn = {tuple(map(puzzle.board.cell_key, cells)) for cells, _ in scene.cages}
        ringed = [cite for cite in ringed if cite.layer != "cages" or cite.place in drawn]
        in_cells = None if puzzle.clues_on_points else "clues"
        shaded = self._cells(cite for cite in clashing if cite.layer in ("sides", "cages", "regions"))
        highlights = Highlights(
            ambiguous=[place * puzzle.slots.width for place in self.ambiguous_places],
            clashing=[index(cite.place) for cite in clashing if cite.layer == in_cells],
            focus=[*map(index, self.unfitted), *shaded],
            cited=[index(cite.place) for cite in ringed if cite.layer == in_cells]
            + self._cells(cite for cite in ringed if cite.layer == "regions"),
            cited_elsewhere=[(c.layer, c.place) for c in ringed if c.layer not in (in_cells, "regions")],
            clashing_elsewhere=[(c.layer, c.place) for c in clashing if c.layer not in (in_cells, "regions")],
        )
        return scene.lit(highlights)

    def _cells(self, cites: Iterable[Cite]) -> list[int]:
        editors = editors_of(self.puzzle)
        return sorted({cell for cite in cites for cell in editors[cite.layer].cells(cite.place)})


def cite_of(clue: Key | Cite | Change | LayerChange) -> Cite:
    """The place of any entry in an audit's lists of clues."""
    if isinstance(clue, Cite | LayerChange):
        return Cite(clue.layer, clue.place)
    return Cite("clues", clue.cell if isinstance(clue, Change) else clue)


def nothing_proved() -> Record:
    """The parts of the record of an audit that had no time at all."""
    lists = ("ambiguous", "repair", "conflict", "redundant", "unfitted")
    return thawed({"status": "timeout", **dict.fromkeys(lists, ()), "unknown": _PARTS["timeout"]})


def audit(puzzle: Puzzle, timeout: Timeout = None) -> Audit:
    """Say whether a draft is unique, and what a setter can do about it, within `timeout` seconds."""
    genre, deadline = declared(puzzle, "audit"), Deadline.of(timeout)
    assert isinstance(puzzle, CluePuzzle)
    result = solve(puzzle, deadline)
    found: dict[str, Any] = {"status": result.status, "reason": result.reason}
    unknown = list(_PARTS[result.status])
    auditor = (
        genre.auditor(Draft(puzzle, deadline))
        if genre.auditor
        else LayerAuditor(puzzle, deadline, solvable=result.status != "none")
    )
    finders: dict[str, Callable[[], Iterator[object]]] = {
        "ambiguous": auditor.ambiguous,
        "repair": auditor.repair,
        "conflict": auditor.conflict,
        "redundant": auditor.redundant,
        "unfitted": auditor.unfitted,
    }
    for part in unknown.copy() if result.status != "timeout" else ():
        # A part may also need a model that is past a size limit, which must not cost the verdict.
        with suppress(OutOfTime), within_limits():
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
        key = puzzle.slots.key if part == "ambiguous" else partial(_spelt, puzzle)
        places = sorted(last)
        if part == "repair":
            found[part] = tuple(_change(key(place), last[place]) for place in places)
        else:
            found[part] = tuple(map(key, places))


def _spelt(puzzle: CluePuzzle, clue: int | Cite) -> Any:
    if isinstance(clue, int):
        return puzzle.board.cell_key(clue)
    return clue.place if clue.layer == "clues" and not puzzle.clues_on_points else clue


def _change(place: Any, clue: Clue) -> Change | LayerChange:
    return LayerChange(place.layer, place.place, clue) if isinstance(place, Cite) else Change(place, clue)
