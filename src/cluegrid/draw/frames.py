"""An explanation as a sequence of things to show: what is said, what is marked and what is lit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil

from ..core.cells import group_name
from ..core.marks import EMPTY, Mark
from ..core.puzzle import CluePuzzle
from ..core.scene import Cited, Highlights, Marks
from ..core.values import in_words, plural
from ..engine.reasoning.steps import Step
from ..engine.reasoning.walk import LABELS
from ..operations.explain import Explanation

NO_SOLUTION = "No solution: the clues cannot all hold, whatever the marks."
LONGEST_RUN = 20
"""More easy steps than this at once would be too many to follow."""
_ON_GROUPS = ("sides", "cages", "regions")


@dataclass(frozen=True)
class Frame:
    """Its board has the puzzle's marks and those of earlier frames, under its `highlights`."""

    heading: str
    text: str
    technique: str | None = None
    level: int | None = None
    marks: Marks = field(default_factory=dict)
    """The marks that stay once it has been shown."""
    highlights: Highlights = field(default_factory=Highlights)
    subframes: tuple["Frame", ...] = ()
    """A run's steps, which share out its marks; or a what-if's chain, which makes none."""

    @property
    def is_run(self) -> bool:
        return self.technique is None and bool(self.subframes)

    @property
    def title(self) -> str:
        """'Step 3 (zero, easy)'"""
        details = ", ".join(filter(None, (self.technique, LABELS.get(self.level or 0))))
        return f"{self.heading} ({details})" if details else self.heading


def slot_values(puzzle: CluePuzzle, marks: Iterable[Mark]) -> Marks:
    return dict(divmod(puzzle.slots.literal_of(mark), 2) for mark in marks)


def step_highlights(puzzle: CluePuzzle, step: Step) -> Highlights:
    """The cited clues and the new marks; for a what-if, also the marks that would have followed."""
    new = slot_values(puzzle, step.marks)
    supposed = slot_values(puzzle, (mark for substep in step.substeps for mark in substep.marks))
    return Highlights(
        focus=list(map(puzzle.board.cell_index, step.focus)),
        cited=_cited(puzzle, step),
        cited_elsewhere=_cited_elsewhere(puzzle, step),
        new=new,
        supposed={slot: value for slot, value in supposed.items() if slot not in new},
    )


def frames(explanation: Explanation) -> Iterator[Frame]:
    """The start, the steps with easy runs grouped, and the ending. Without steps, the ending alone."""
    puzzle = _puzzle(explanation)
    if explanation.steps:
        start = "the marks already made" if puzzle.marks else "an empty board"
        yield Frame("Start", f"{plural(len(explanation.steps), 'step')} from {start}.")
    yield from step_frames(explanation)
    wrong = slot_values(puzzle, explanation.mistakes)
    yield Frame("End", ending(explanation), highlights=Highlights(wrong=wrong))


def step_frames(explanation: Explanation, grouped: bool = True) -> Iterator[Frame]:
    puzzle = _puzzle(explanation)
    for easy, stretch in groupby(enumerate(explanation.steps, 1), key=lambda pair: pair[1].level == 1):
        numbered = list(stretch)
        parts = ceil(len(numbered) / LONGEST_RUN) if easy and grouped else len(numbered)
        for start, end in pairwise(len(numbered) * part // parts for part in range(parts + 1)):
            run = numbered[start:end]
            yield _run(puzzle, run) if len(run) > 1 else _step(puzzle, *run[0])


def reached(explanation: Explanation) -> CluePuzzle:
    """The puzzle with every step's marks made."""
    return with_steps(_puzzle(explanation), explanation.steps)


def with_steps(puzzle: CluePuzzle, steps: Iterable[Step]) -> CluePuzzle:
    return puzzle.replace(marks=[*puzzle.marks, *(mark for step in steps for mark in step.marks)])


def ending(explanation: Explanation) -> str:
    """How it came out, in a sentence or two."""
    steps = plural(len(explanation.steps), "step")
    if explanation.status == "none":
        return NO_SOLUTION
    if explanation.status == "mistake":
        return f"Mistake: take back {plural(len(explanation.mistakes), 'wrong mark')} first."
    if explanation.status == "solved":
        level = max((step.level for step in explanation.steps), default=0)
        return f"Solved in {steps}, up to level {level} ({LABELS[level]})." if level else "Already solved."
    kind, *others = _puzzle(explanation).slots.places.kinds
    left = f"after {steps}, with {plural(explanation.undecided, 'place' if others else kind)} undecided"
    if explanation.status == "stuck":
        return f"Stuck {left}: going on takes a higher level."
    return f"Stopped {left}: more than one solution fits these marks."


def _puzzle(explanation: Explanation) -> CluePuzzle:
    assert isinstance(explanation.puzzle, CluePuzzle)
    return explanation.puzzle


def _cited(puzzle: CluePuzzle, step: Step) -> list[int]:
    return list(map(puzzle.board.cell_index, step.clues))


def _cited_elsewhere(puzzle: CluePuzzle, step: Step) -> tuple[Cited, ...]:
    cites = ((cite.layer, cite.place) for cite in step.cites)
    return tuple(cite for cite in cites if cite[0] != "clues" or puzzle.clues_on_points)


def _step(puzzle: CluePuzzle, number: int, step: Step) -> Frame:
    lit, chain = step_highlights(puzzle, step), tuple(_chain(puzzle, number, step))
    return Frame(f"Step {number:,}", step.text, step.technique, step.level, lit.new, lit, chain)


def _chain(puzzle: CluePuzzle, number: int, step: Step) -> Iterator[Frame]:
    """Supposed marks pile up, so the group that a link names, or the cells by its marks, are shaded."""
    supposed: Marks = {}
    for part, substep in enumerate(step.substeps, 1):
        supposed = {**supposed, **slot_values(puzzle, substep.marks)}
        focus = list(map(puzzle.board.cell_index, substep.focus)) or _cells_by(puzzle, substep.marks)
        lit = Highlights(focus=focus, cited=_cited(puzzle, substep), supposed=supposed)
        if substep.marks:
            lit = lit._replace(cited_elsewhere=_cited_elsewhere(puzzle, substep))
        else:
            lit = lit._replace(
                cited=(), clashing=lit.cited, clashing_elsewhere=_cited_elsewhere(puzzle, substep)
            )
        yield Frame(f"Step {number:,}.{part}", substep.text, substep.technique, substep.level, {}, lit)


def _run(puzzle: CluePuzzle, numbered: Sequence[tuple[int, Step]]) -> Frame:
    places: dict[str, dict[str, None]] = {}
    for _, step in numbered:
        places.setdefault(step.technique, {})[_place(puzzle, step)] = None
    text = "; ".join(f"{name} at {in_words(list(cells), LONGEST_RUN)}" for name, cells in places.items())
    parts = tuple(_step(puzzle, *pair) for pair in numbered)
    marks = {slot: value for part in parts for slot, value in part.marks.items()}
    lit = Highlights(
        cited=sorted({cell for part in parts for cell in part.highlights.cited}),
        cited_elsewhere=tuple(
            dict.fromkeys(cite for part in parts for cite in part.highlights.cited_elsewhere)
        ),
        new=marks,
    )
    return Frame(f"Steps {numbered[0][0]:,} to {numbered[-1][0]:,}", f"{text}.", None, 1, marks, lit, parts)


def _place(puzzle: CluePuzzle, step: Step) -> str:
    """The step's one digit, its one line or its one clue, or else a cell by its marks."""
    slots, (first, *others) = puzzle.slots, step.marks
    if slots.kind == "cell" and not (slots.is_binary or others or first.ruled_out):
        value = EMPTY if first.value is None else first.value
        return f"{puzzle.board.cell_name(_cells_by(puzzle, step.marks)[0])} ({value})"
    if len(step.cites) == 1 and step.focus and step.cites[0].layer in _ON_GROUPS:
        return group_name(puzzle.board, list(map(puzzle.board.cell_index, step.focus)))
    cells = _cited(puzzle, step) if len(step.clues) == 1 else _cells_by(puzzle, step.marks)
    return puzzle.board.cell_name(cells[0])


def _cells_by(puzzle: CluePuzzle, marks: Iterable[Mark]) -> list[int]:
    return puzzle.slots.places.cells_at(slot // puzzle.slots.width for slot in slot_values(puzzle, marks))
