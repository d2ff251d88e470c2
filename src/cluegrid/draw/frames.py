"""An explanation as a sequence of things to show: what is said, what is marked and what is lit."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from math import ceil
from typing import NamedTuple

from ..core.marks import Mark
from ..core.puzzle import CluePuzzle
from ..core.scene import Highlights, Marks, Scene, marked, marks_in
from ..core.values import plural
from ..engine.reasoning.cases import Link, links_of
from ..engine.reasoning.steps import Step
from ..engine.reasoning.walk import LABELS
from ..operations.explain import Explanation, Hint, parts_of
from ..rules.base import genre_of
from .highlights import parts_areas

NO_SOLUTION = "No solution: the clues cannot all hold, whatever the marks."
LONGEST_RUN = 20
"""More easy steps than this at once would be too many to follow."""
_VERDICT = re.compile(r"(?:The same would follow [^.]*\. )?\bSo [^.]*\.(?: It follows [^.]*\.)?")


class Supposing(NamedTuple):
    """Where a link stands in its step's cases. Each holds only its own marks, so a long chain stays small.

    Under a link goes what `stays` of the link that it comes `after`, then of that one's `base`, and so on.
    """

    depth: int
    after: int | None
    stays: Highlights
    base: int | None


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
    """A run's steps, which share out its marks; or the links of a step's cases, which make none."""
    supposing: Supposing | None = None

    @property
    def is_run(self) -> bool:
        return self.technique is None and bool(self.subframes)

    @property
    def title(self) -> str:
        """'Step 3 (zero, easy)'"""
        label = None if self.supposing else LABELS.get(self.level or 0)
        details = ", ".join(filter(None, (self.technique, label)))
        return f"{self.heading} ({details})" if details else self.heading


def slot_values(puzzle: CluePuzzle, marks: Iterable[Mark]) -> Marks:
    return dict(divmod(puzzle.slots.literal_of(mark), 2) for mark in marks)


def step_highlights(puzzle: CluePuzzle, step: Step) -> Highlights:
    """What it names, and its new marks; for a what-if of one case, also those that would have followed."""
    new, width = _made(puzzle, step), puzzle.slots.width
    settled = {slot // width for slot in marked(new, 1)}
    tried = _tried(puzzle, step).items()
    supposed = {slot: value for slot, value in tried if slot not in new and slot // width not in settled}
    return _named(puzzle, step)._replace(new=new, supposed=supposed)


def step_scene(puzzle: CluePuzzle, step: Step) -> Scene:
    """The step as one picture. A supposed area stays whole, even where a new border cuts it."""
    scene, lit = genre_of(puzzle).scene(puzzle), step_highlights(puzzle, step)
    return scene.lit(lit._replace(supposed=_tried(puzzle, step)) if parts_areas(scene) else lit)


def hint_position(hint: Hint, upto: int | None = None) -> CluePuzzle:
    """The puzzle with the marks that a hint makes before the part with this index, or else in all."""
    puzzle, parts = hint.puzzle, parts_of(hint)
    assert isinstance(puzzle, CluePuzzle)
    assumed = (mark for part in parts[: None if upto is None else upto + 1] for mark in part.assumed)
    return with_steps(puzzle.replace(marks=[*puzzle.marks, *assumed]), (part.step for part in parts[:upto]))


def hint_scene(hint: Hint) -> Scene:
    """The move on the marks that it leans on, or else the guess."""
    puzzle = hint_position(hint, len(hint.before))
    if hint.step is None and hint.safest is not None:
        return genre_of(puzzle).scene(puzzle).lit(Highlights(focus=[puzzle.board.cell_index(hint.safest)]))
    return step_scene(puzzle, parts_of(hint)[-1].step)


def frames(explanation: Explanation, grouped: bool = True) -> Iterator[Frame]:
    """The start, the steps with easy runs grouped, and the ending. Without steps, the ending alone."""
    puzzle = _puzzle(explanation)
    if explanation.steps:
        start = "the marks already made" if puzzle.marks else "an empty board"
        yield Frame(
            "Start", f"{plural(len(explanation.steps), 'step')} from {start}. {explanation.caveat}".strip()
        )
    yield from step_frames(explanation, grouped)
    wrong = slot_values(puzzle, explanation.mistakes)
    yield Frame("End", ending(explanation), highlights=Highlights(wrong=wrong))


def step_frames(explanation: Explanation, grouped: bool = True) -> Iterator[Frame]:
    from .shorthand import Shorthand

    puzzle = _puzzle(explanation)
    shorthand, made = Shorthand(puzzle), set(marks_in(puzzle.coloured_position))

    def framed(number: int, step: Step) -> Frame:
        frame = step_frame(puzzle, f"Step {number:,}", step)
        # Several steps may show one cell's colour, and only the first of them makes that mark.
        fresh = {slot: value for slot, value in frame.marks.items() if slot not in made}
        made.update(fresh)
        if fresh == frame.marks:
            return frame
        return replace(frame, marks=fresh, highlights=frame.highlights._replace(new=fresh))

    for easy, stretch in groupby(enumerate(explanation.steps, 1), key=lambda pair: pair[1].level == 1):
        numbered = list(stretch)
        parts = ceil(len(numbered) / LONGEST_RUN) if easy and grouped else len(numbered)
        for start, end in pairwise(len(numbered) * part // parts for part in range(parts + 1)):
            run = numbered[start:end]
            if len(run) > 1:
                yield _run([number for number, _ in run], [framed(*each) for each in run], shorthand.run(run))
            else:
                shorthand.skip(run[0][1])
                yield framed(*run[0])


def reached(explanation: Explanation) -> CluePuzzle:
    """The puzzle with every step's marks made."""
    return with_steps(_puzzle(explanation), explanation.steps)


def with_steps(puzzle: CluePuzzle, steps: Iterable[Step]) -> CluePuzzle:
    return puzzle.replace(
        marks=[*puzzle.marks, *(mark for step in steps for mark in (*step.marks, *step.colours))]
    )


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


def _made(puzzle: CluePuzzle, step: Step) -> Marks:
    return slot_values(puzzle, (*step.marks, *step.colours))


def _tried(puzzle: CluePuzzle, step: Step) -> Marks:
    is_one_case = sum(part.technique == "suppose" for part in step.substeps) == 1
    followed = (mark for part in step.substeps if is_one_case for mark in (*part.marks, *part.colours))
    return slot_values(puzzle, (*followed, *step.pencilled))


def _named(puzzle: CluePuzzle, step: Step) -> Highlights:
    cites = ((cite.layer, cite.place) for cite in step.cites)
    return Highlights(
        focus=list(map(puzzle.board.cell_index, step.focus)),
        cited=list(map(puzzle.board.cell_index, step.clues)),
        cited_elsewhere=(
            *(cite for cite in cites if cite[0] != "clues" or puzzle.clues_on_points),
            *(("dots", dot) for dot in step.dots),
        ),
    )


def step_frame(puzzle: CluePuzzle, heading: str, step: Step) -> Frame:
    lit = step_highlights(puzzle, step)
    links = enumerate(links_of(puzzle.slots, step), 1)
    chain = tuple(_link(puzzle, f"{heading}.{number}", link) for number, link in links)
    return Frame(heading, step.text, step.technique, step.level, lit.new, lit, chain)


def _link(puzzle: CluePuzzle, heading: str, link: Link) -> Frame:
    """Supposed marks pile up, so a link that names no clue and no group has the cells by its marks shaded."""
    step, marks = link.step, dict(divmod(mark, 2) for mark in link.marks)
    lit, stays = _named(puzzle, step), Highlights(supposed=marks)
    if step.technique == "contradiction":
        lit = Highlights(lit.focus, clashing=lit.cited, clashing_elsewhere=lit.cited_elsewhere)
        stays = stays if link.depth else Highlights(new=marks)
    else:
        cells = puzzle.slots.places.cells_at(slot // puzzle.slots.width for slot in marks)
        lit = lit._replace(focus=lit.focus or (() if step.clues or step.cites else cells), supposed=marks)
    place = Supposing(link.depth, link.after, stays, link.base)
    text = _conclusion(step.text) if step.substeps else step.text
    return Frame(heading, text, step.technique, step.level, {}, lit, supposing=place)


def _conclusion(summary: str) -> str:
    """A case within a case has just been told link by link, so its summary need not tell it again."""
    *_, verdict = summary, *_VERDICT.findall(summary)
    choices, _, rest = summary.partition(". ")
    return verdict if summary.startswith("Suppose") or verdict not in rest else f"{choices}. {verdict}"


def _run(numbers: Sequence[int], parts: Sequence[Frame], text: str) -> Frame:
    marks = {slot: value for part in parts for slot, value in part.marks.items()}
    lit = Highlights(
        cited=sorted({cell for part in parts for cell in part.highlights.cited}),
        cited_elsewhere=tuple(
            dict.fromkeys(cite for part in parts for cite in part.highlights.cited_elsewhere)
        ),
        new=marks,
    )
    return Frame(f"Steps {numbers[0]:,} to {numbers[-1]:,}", text, None, 1, marks, lit, tuple(parts))
