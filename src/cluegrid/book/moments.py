"""A step of a solve, in the position that its words speak of."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.deadline import Deadline
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.scene import Scene, marks_in
from ..draw.frames import step_scene, with_steps
from ..engine.reasoning.steps import Step
from ..operations.explain import explain
from ..operations.useful.grounds import Grounds
from ..rules.genre import declared
from ..rules.telling.slicing import Slicer
from ..rules.telling.sources import Sources

_CELLS = re.compile(r"\br(\d+)c(\d+)")


class Moment(NamedTuple):
    position: CluePuzzle
    """With every mark that was made before the step."""
    step: Step
    candidates: Mapping[int, Sequence[int | str]] | None = None
    """What the words take to be left to each cell or link that is marked or weighed."""
    grounds: Sequence[Mark] = ()
    """The earlier marks that a key step rests on."""

    @staticmethod
    def of(puzzle: Puzzle, steps: Sequence[Step], index: int, deadline: Deadline | None = None) -> "Moment":
        assert isinstance(puzzle, CluePuzzle)
        moment = Moment(with_steps(puzzle, steps[:index]), steps[index])
        if (slots := puzzle.slots).is_binary or not is_told_by_rules(puzzle):
            return moment
        # The marks leave out what goes without saying, such as that a digit rules itself out of its row.
        sources = Sources(declared(puzzle, "book").sheet, puzzle, deadline or Deadline())
        known = next(islice(Slicer(sources, puzzle.position, 5), index, None)).known
        places = {(slots.literal_of(mark) >> 1) // slots.width for mark in moment.position.marks}
        places.update(_weighed(puzzle, moment.step) if slots.kind == "cell" else ())
        return moment._replace(candidates={place: slots.candidates(place, known) for place in sorted(places)})

    @staticmethod
    def key_of(puzzle: Puzzle, deadline: Deadline) -> "Moment":
        """Where easier reasoning runs out: the first step of the puzzle's own level."""
        steps = explain(puzzle, timeout=deadline).steps
        key = Moment.of(puzzle, steps, max(range(len(steps)), key=lambda at: steps[at].level), deadline)
        slots, grounds = key.position.slots, Grounds(key.position.replace(marks=None), deadline)
        earlier = [slots.literal_of(mark) for mark in reversed(key.position.marks)]
        needed = grounds.of(key.step, list(map(slots.literal_of, key.step.marks)), earlier)
        return key._replace(grounds=[slots.mark(*divmod(mark, 2)) for mark in sorted(needed)])

    def scene(self) -> Scene:
        scene, slots = step_scene(self.position, self.step), self.position.slots
        if not self.candidates or scene.grouping == "areas":  # Steps weigh an area's shapes, not its sizes.
            return scene
        marks, new = dict(marks_in(self.position.position)), dict(scene.highlights.new)
        for place, left in self.candidates.items():
            own = {slots.literal(place, value) >> 1: value in left for value in slots.values}
            marks |= {slot: 0 for slot, is_left in own.items() if not is_left}
            if self.step.level > 1 and slots.kind == "cell" and 1 in map(new.get, own):
                # A large digit would hide the candidates that the words weigh, so the others are struck out.
                new |= {slot: 0 for slot, is_left in own.items() if is_left and slot not in new}
                new = {slot: mark for slot, mark in new.items() if not (mark and slot in own)}
        scene = scene.with_marks(marks).lit(scene.highlights._replace(new=new))
        return scene._replace(candidates=self.candidates) if slots.kind == "cell" else scene


def is_told_by_rules(puzzle: CluePuzzle) -> bool:
    """Whether its genre has no words of its own for steps."""
    genre = declared(puzzle, "book")
    return not (genre.course or genre.techniques)


def cells_named(words: str) -> Iterator[tuple[int, int]]:
    return ((int(row) - 1, int(col) - 1) for row, col in _CELLS.findall(words))


def _weighed(puzzle: CluePuzzle, step: Step) -> Iterator[int]:
    """The cells whose candidates the step changes or, unless it is easy, reasons about."""
    cells = [mark.cell for mark in step.marks if mark.ruled_out]
    if step.level > 1:
        for part in (step, *step.substeps):
            cells += (*part.focus, *cells_named(part.text), *(mark.cell for mark in part.marks))
    return map(puzzle.board.cell_index, cells)
