"""Steps that rest on the total. They count forwards, as players do at the end of a game."""

from collections.abc import Iterable, Sequence

from ...core.deadline import Deadline
from ...core.marks import OPEN, Position
from ...core.puzzle import CluePuzzle
from ...core.scene import slots_with
from ...engine.reasoning.steps import Step
from ...engine.reasoning.summaries import some_of
from ...engine.reasoning.words import counted, outcome, sentence
from .layouts import needs_in
from .ordering import Need, linked

_MOST_APART = 6
"""A level-3 step adds up no more numbers than this."""
_MOST_LEFT, _MOST_LINKED = 20, 16
"""Past so many mines, or so many linked numbers, nobody looks for numbers to add up."""
_MOST_CHOICES = 100
_COVERED = "covered cell"

_Choice = tuple[int, int, int, tuple[Need, ...]]
"""What some needs demand, minus their number, minus their cells, and the needs. Greater is better."""


def simple_count(puzzle: CluePuzzle, position: Position, max_level: int, deadline: Deadline) -> Step | None:
    """A step of level 1 to 3: some numbers, or none, account for all the mines or all the safe cells."""
    if puzzle.total is None or max_level < 1 or not (covered := position.count(OPEN)):
        return None
    left = puzzle.total - position.count(1)
    if left in (0, covered):
        marks = [2 * cell + bool(left) for cell in slots_with(bytes(position), OPEN)]
        why = f"{mines_left(left)}{f' for {counted(covered, _COVERED)}' * bool(left)}"
        return step_of(puzzle, "mines-left", 1, sentence(f"{why}, so {outcome(puzzle, marks)}"), marks)
    if max_level == 1 or min(left, covered - left) > _MOST_LEFT:
        return None
    groups, steps = list(linked(needs_in(puzzle, position, deadline))), list[Step]()
    if len(groups) > _MOST_APART or any(len(group) > _MOST_LINKED for group in groups):
        return None
    for value, wanted in ((1, left), (0, covered - left)):
        needs = [need for group in groups for need in apart(group, value)]
        if demand(needs, value) == wanted and len(needs) <= (_MOST_APART if max_level > 2 else 1):
            steps += _added_up(puzzle, position, needs, value, left)
    return min(steps, key=lambda step: len(step.clues), default=None)


def demand(needs: Iterable[Need], value: int) -> int:
    """The mines (1) or the safe cells (0) that they need."""
    return sum(need.mines if value else len(need.cells) - need.mines for need in needs)


def apart(needs: Sequence[Need], value: int) -> tuple[Need, ...]:
    """Needs that share no cell, and demand the most that can be found. Few needs and few cells are better."""
    last = {cell: index for index, need in enumerate(needs) for cell in need.cells}
    # The best choice so far, for each set of cells that it keeps from later needs.
    best: dict[frozenset[int], _Choice] = {frozenset(): (0, 0, 0, ())}
    for index, need in enumerate(needs):
        gain, done = demand([need], value), {cell for cell in need.cells if last[cell] == index}
        choices = [(choice, taken) for taken, choice in best.items()]
        choices += [
            ((worth + gain, few - 1, small - len(need.cells), (*some, need)), taken.union(need.cells))
            for (worth, few, small, some), taken in choices
            if gain > 0 and taken.isdisjoint(need.cells)
        ]
        best = {taken - done: choice for choice, taken in sorted(choices)[-_MOST_CHOICES:]}
    return best[frozenset()][-1]


def _added_up(
    puzzle: CluePuzzle, position: Position, needs: Sequence[Need], value: int, left: int
) -> Iterable[Step]:
    near, covered = {cell for need in needs for cell in need.cells}, slots_with(bytes(position), OPEN)
    if marks := [2 * cell + 1 - value for cell in covered if cell not in near]:
        start = sentence(mines_left(left, 0 if value else len(covered)))
        ending = f"That leaves none for the other cells, so {outcome(puzzle, marks)}."
        text = f"{start} {sentence(needing(puzzle, needs, value))} {ending}"
        clues = (need.clue for need in needs)
        yield step_of(puzzle, "mine-count", 2 if len(needs) == 1 else 3, text, marks, clues, near)


def mines_left(mines: int, covered: int = 0) -> str:
    """Given the `covered` cells, it goes on to how many are safe."""
    text = f"the whole board has {counted(mines, 'mine')} left"
    if covered:
        text += f" for {counted(covered, _COVERED)}, so {counted(covered - mines)} of those must be safe"
    return text


def needing(puzzle: CluePuzzle, needs: Sequence[Need], value: int) -> str:
    names = some_of((puzzle.clue_name(need.clue) for need in sorted(needs)), _MOST_APART - 1, "number")
    wanted = counted(demand(needs, value), "mine" if value else "safe cell")
    if len(needs) == 1:
        return f"{names} needs {wanted}"
    return f"{names} share no {_COVERED}, and need {wanted} between them"


def step_of(
    puzzle: CluePuzzle,
    technique: str,
    level: int,
    text: str,
    marks: Iterable[int],
    clues: Iterable[int] = (),
    focus: Iterable[int] = (),
    run: Iterable[Step] = (),
) -> Step:
    made = tuple(puzzle.slots.mark(*divmod(mark, 2)) for mark in sorted(marks))
    cited, lit = (tuple(map(puzzle.board.cell_key, sorted(set(cells)))) for cells in (clues, focus))
    return Step(technique, level, text, cited, made, tuple(run), focus=lit)
