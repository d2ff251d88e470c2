"""Runs of given lengths along a line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Model
from ...kernel import _search
from ..constraint import Bulk, Constraint, Fault
from .traits import Selection, distinct_places, heed, places_name, require

LONGEST_LINE = 1000


class Runs(Constraint):
    __slots__ = ("_lengths", "line")

    def __init__(self, line: Selection, lengths: Sequence[int]) -> None:
        self.line, self._lengths = line, lengths

    @property
    def lengths(self) -> Sequence[int]:
        return tuple(filter(None, self._lengths))

    @property
    def _room_needed(self) -> int:
        return sum(self.lengths) + len(self.lengths) - 1

    def groups(self) -> Iterable[Sequence[int]]:
        return [self.line.places]

    def compile(self, model: Model) -> None:
        self._add(model, [self.line.places], [self.lengths])

    def in_bulk(self, place: object, clue: object) -> Bulk | None:
        return self._add if self.line.places is place and self._lengths is clue else None

    def _add(self, model: Model, lines: Sequence[Sequence[int]], lengths: Sequence[Sequence[int]]) -> None:
        if (longest := max(map(len, lines), default=0)) > LONGEST_LINE:
            raise PuzzleError(f"a line of {longest:,} cells is past the limit of {LONGEST_LINE:,}")
        first, stride = self.line.trait.literal(model.slots), 2 * model.slots.width
        heed(
            _search.add_runs(
                model.kernel, lines, first, stride, lengths, model.for_marks, model.deadline.check
            ),
            model,
        )

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, places = puzzle.slots, distinct_places(self.line.places)
        truths = [truth(position, literal) for literal in self.line.trait.literals(slots, places)]
        if not _can_hold(truths, self.lengths):
            found = [len(list(run)) for value, run in groupby(truths) if value == 1]
            has = "no longer has room for" if OPEN in truths else f"has {_in_words(found)}, but must have"
            text = f"{places_name(slots, places)} {has} {_in_words(self.lengths)}"
            yield Fault(text, slots.places.cells_at(places))

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        places = self.line.places
        if self._room_needed <= len(places):
            return None
        name = places_name(puzzle.slots, places)
        return f"{name} has {plural(len(places), 'cell')}, but needs {self._room_needed:,} for its runs"


def _can_hold(truths: Sequence[int], lengths: Sequence[int]) -> bool:
    """Lays the runs one by one, keeping every place at which the next could start."""
    line, starts = [*truths, 0], {0}
    for length in (*lengths, None):
        for place in range(len(line)):
            if place in starts and line[place] != 1:
                starts.add(place + 1)
        if length is not None:
            ends = (start + length for start in starts if 0 not in line[start : start + length])
            starts = {end + 1 for end in ends if end < len(line) and line[end] != 1}
    return len(line) in starts


def _in_words(lengths: Sequence[int]) -> str:
    if not lengths:
        return "no runs"
    return f"{'runs' if len(lengths) > 1 else 'a run'} of {in_words(list(map(str, lengths)), 12)}"


def runs(line: Selection, lengths: Sequence[int]) -> Constraint:
    """Along the line, the places with the trait form runs of these lengths, in order, with gaps between."""
    require(line, Selection, "runs", "shaded[row]")
    return Runs(line, lengths if isinstance(lengths, tuple) else tuple(lengths))
