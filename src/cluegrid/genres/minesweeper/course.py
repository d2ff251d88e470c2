"""The way through a Minesweeper: the reasoner takes the numbers, and counting takes the total."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...core.cells import squares
from ...core.marks import OPEN, Position
from ...core.puzzle import CluePuzzle
from ...core.scene import slots_with
from ...core.values import in_words
from ...engine.census import Tangled
from ...engine.model import Model
from ...engine.reasoning.course import Guess, Move
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.gambling import Caveat, GamblingCourse
from ...engine.reasoning.narration import Narrator
from ...engine.reasoning.steps import Step
from ...engine.reasoning.walk import Walk, apply
from ...engine.ruled import model_of
from .cases import group_count
from .guessing import safest
from .hunches import Hunches
from .layouts import Layouts
from .techniques import Techniques
from .totals import simple_count
from .wording import closely

Moves = Generator[Move, None, bool]
"""Its value says whether there were any."""


class MinesCourse(GamblingCourse):
    def __init__(self, model: Model) -> None:
        self.model, self._puzzle, self._deadline = model, model.puzzle, model.deadline
        self._hunches = Hunches(model)
        if model.puzzle.total is not None:
            model = model_of(model.puzzle.replace(total=None, marks=None), model.deadline, for_marks=True)
        self._numbers = Techniques(model)

    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        self.position = bytes(position)
        yield from self._reasoned(min(max_level, 3))
        while max_level > 3 and OPEN in self.position and (yield from self._harder(max_level)):
            yield from self._reasoned(3)

    def _reasoned(self, level: int, goals: Sequence[int] | None = None) -> Moves:
        """Easiest first, until it stalls or these cells are settled."""
        unsettled, moved = list(goals or ()), False
        while True:
            walk = Walk(self._numbers, self.position, level)
            for event in walk:
                if step := simple_count(self._puzzle, walk.position, event.level - 1, self._deadline):
                    break
                yield _move(walk, event)
                moved = True
                while unsettled and (walk.position[cell := unsettled[-1]] != OPEN or _settles(event, cell)):
                    unsettled.pop()
                if goals and not unsettled:
                    self._end(walk, event)
                    return True
            else:
                step = simple_count(self._puzzle, walk.position, level, self._deadline)
            self.position = bytes(walk.position)
            if step is None:
                return moved
            moved = yield from self._counted(step)

    def _harder(self, max_level: int) -> Moves:
        """The counts tell at once what is forced, so no search is made for a step that is not there."""
        try:
            layouts = Layouts.at(self._puzzle, self.position, self._deadline).counted()
        except Tangled:
            return (yield from self._searched(max_level))
        unaided = layouts.without_total().forced
        goals = sorted(mark >> 1 for mark in unaided if self.position[mark >> 1] == OPEN)
        if goals and (yield from self._reasoned(4, goals)):
            return True
        if step := group_count(self._puzzle, self._numbers, layouts, unaided, 4 if goals else max_level):
            return (yield from self._counted(step))
        return bool(goals) and max_level == 5 and (yield from self._proved(self._numbers))

    def _searched(self, max_level: int) -> Moves:
        """Where the layouts cannot be counted, the total is one more clue to the general search."""
        if (yield from self._reasoned(4)):
            return True
        if max_level < 5:
            return False
        return (yield from self._proved(self._numbers)) or (yield from self._proved(Techniques(self.model)))

    def _proved(self, techniques: Techniques) -> Moves:
        """One step, of any level."""
        for event in (walk := Walk(techniques, self.position)):
            yield _move(walk, event)
            self._end(walk, event)
            return True
        return False

    def _end(self, walk: Walk, event: Event) -> None:
        apply(event, walk.position)
        self.position = bytes(walk.position)

    def _counted(self, step: Step) -> Moves:
        where = "at the number of mines that are left"
        yield Move(
            step.technique,
            step.level,
            len(step.clues) * (step.level > 2),
            partial(_in_players_words, step),
            where,
        )
        position = bytearray(self.position)
        for mark in map(self._puzzle.slots.literal_of, step.marks):
            position[mark >> 1] = mark & 1
        self.position = bytes(position)
        return True

    def guess(self, position: Position) -> Guess | None:
        """Among the unmarked cells. The chances ignore the marks, since a flag may be only a hope."""
        puzzle = self._puzzle
        if (layouts := self._hunches.layouts) is None:
            return None
        cell = safest(squares(puzzle.board), layouts, slots_with(bytes(position), OPEN))
        stages = _stages(puzzle, layouts.chances, cell)
        return Guess(puzzle.board.cell_key(cell), layouts.chances[cell], stages)

    def guessed(self) -> Sequence[int]:
        return self._hunches.guessed

    def can_prove_more(self) -> bool:
        layouts, position, clues = self._hunches.layouts, self._puzzle.position, self._puzzle.cell_clues
        return layouts is None or any(
            position[mark >> 1] == OPEN and clues[mark >> 1] is None for mark in layouts.forced
        )

    def caveat(self, steps: Sequence[Step]) -> Caveat | None:
        return self._hunches.caveat(steps)

    def summary(self, technique: str) -> str:
        return Techniques.SUMMARIES[technique]


def _settles(event: Event, cell: int) -> bool:
    return 2 * cell in event.marks or 2 * cell + 1 in event.marks


def _move(walk: Walk, event: Event) -> Move:
    supposed = event.other if event.kind == Kind.WHAT_IF else 0
    return Move(walk.name(event), event.level, supposed, partial(_told, walk, event))


def _told(walk: Walk, event: Event) -> Step:
    return _in_players_words(Narrator(walk).step(event))


def _in_players_words(step: Step) -> Step:
    """The general sentences call an undecided cell open, which in this game means the opposite."""
    text = step.text.replace("open cell", "covered cell")
    return replace(step, text=text, substeps=tuple(map(_in_players_words, step.substeps)))


def _stages(puzzle: CluePuzzle, chances: Sequence[float], cell: int) -> tuple[str, str, str]:
    name, covered = puzzle.board.cell_name, [at for at, clue in enumerate(puzzle.cell_clues) if clue is None]
    unmarked = "unmarked " * any(chances[other] < chances[cell] for other in covered)
    risk = closely(chances[cell])
    move = f"Open {name(cell)}. Its chance of a mine is {risk}, and no {unmarked}cell is safer."
    if flagged := [
        other for other in covered if puzzle.position[other] == 1 and chances[other] < chances[cell]
    ]:
        best = min(flagged, key=chances.__getitem__)
        move += f" You have flagged {name(best)}, but it is safer, at {closely(chances[best])}."
    if safe := [name(other) for other in covered if not chances[other]]:
        move += f" But first open what is safe ({in_words(safe)}): a new number may spare you the guess."
    return (
        f"Look at {name(cell)}.",
        "The numbers settle no other cell, so guess where the fewest layouts have a mine.",
        move,
    )
