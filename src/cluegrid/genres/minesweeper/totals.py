"""Steps that rest on the total. They count forwards, as players do at the end of a game."""

from collections.abc import Iterable, Sequence
from functools import reduce

from ...core.deadline import Deadline
from ...core.marks import OPEN, Position
from ...core.puzzle import CluePuzzle
from ...core.scene import slots_with
from ...core.values import in_words
from ...engine.reasoning.steps import Step
from ...engine.reasoning.words import counted, outcome, sentence
from .layouts import Layouts, listed, needs_in, sums
from .ordering import Need, linked
from .sweep import Stretch

_MOST_APART = 6
"""A level-3 step adds up no more numbers than this."""
_MOST_LEFT, _MOST_LINKED = 20, 16
"""Past so many mines, or so many linked numbers, nobody looks for numbers to add up."""
_MOST_AT_LEVEL_4 = 8
_MOST_NAMED = 4
_COVERED = "covered cell"


def simple_count(puzzle: CluePuzzle, position: Position, max_level: int, deadline: Deadline) -> Step | None:
    """A step of level 1 to 3: some numbers, or none, account for all the mines or all the safe cells."""
    if puzzle.total is None or max_level < 1 or not (covered := position.count(OPEN)):
        return None
    left = puzzle.total - position.count(1)
    if left in (0, covered):
        marks = [2 * cell + bool(left) for cell in slots_with(bytes(position), OPEN)]
        why = f"{_left(left)}{f' for {counted(covered, _COVERED)}' * bool(left)}"
        return _step(puzzle, "mines-left", 1, sentence(f"{why}, so {outcome(puzzle, marks)}"), marks)
    if max_level == 1 or min(left, covered - left) > _MOST_LEFT:
        return None
    groups, steps = list(linked(needs_in(puzzle, position, deadline))), list[Step]()
    if len(groups) > _MOST_APART or any(len(group) > _MOST_LINKED for group in groups):
        return None
    for value, wanted in ((1, left), (0, covered - left)):
        apart = [need for group in groups for need in _apart(group, value)]
        if _demand(apart, value) == wanted and len(apart) <= (_MOST_APART if max_level > 2 else 1):
            steps += _added_up(puzzle, position, sorted(apart), value, left)
    return min(steps, key=lambda step: len(step.clues), default=None)


def _demand(needs: Iterable[Need], value: int) -> int:
    """The mines (1) or the safe cells (0) that they need."""
    return sum(need.mines if value else len(need.cells) - need.mines for need in needs)


def _apart(needs: Sequence[Need], value: int) -> list[Need]:
    """The needs that share no cell, and demand the most. Few needs and few cells are better."""
    if not needs:
        return []
    first, *rest = needs
    clear = [need for need in rest if set(first.cells).isdisjoint(need.cells)]
    choices = [[first, *_apart(clear, value)], *([_apart(rest, value)] if clear != rest else [])]
    return max(choices, key=lambda some: (_demand(some, value), -len(some), -_demand(some, 1 - value)))


def _added_up(
    puzzle: CluePuzzle, position: Position, needs: Sequence[Need], value: int, left: int
) -> Iterable[Step]:
    near, covered = {cell for need in needs for cell in need.cells}, slots_with(bytes(position), OPEN)
    if not (marks := [2 * cell + 1 - value for cell in covered if cell not in near]):
        return
    names, amount = in_words([puzzle.clue_name(need.clue) for need in needs]), _demand(needs, value)
    start, wanted = _left(left), counted(amount, "mine")
    if not value:
        start += f" for {counted(len(covered), _COVERED)}, so {counted(amount)} of those must be safe"
        wanted = counted(amount, "safe cell")
    need = f"needs {wanted}" if len(needs) == 1 else f"share no {_COVERED}, and need {wanted} between them"
    ending = f"That leaves none for the other cells, so {outcome(puzzle, marks)}."
    text = f"{sentence(start)} {sentence(f'{names} {need}')} {ending}"
    yield _step(puzzle, "mine-count", 2 if len(needs) == 1 else 3, text, marks, needs, near)


def group_count(puzzle: CluePuzzle, layouts: Layouts, unaided: set[int]) -> Step | None:
    """A step that makes some of the marks that the total forces, and that are not forced `unaided`."""
    if not (news := layouts.forced - unaided):
        return None
    assert layouts.left is not None
    stretches, left = layouts.stretches, layouts.left
    parts = [(None, layouts.far), *((each, each.cells) for each in sorted(stretches, key=lambda s: s.states))]
    found = ((own, [mark for mark in news if mark >> 1 in cells]) for own, cells in parts)
    own, marks = next(pair for pair in found if pair[1])
    others, anywhere = [each for each in stretches if each is not own], (2 << len(layouts.far)) - 1
    elsewhere = listed(reduce(sums, (each.amounts for each in others), anywhere if own else 1))
    amounts = listed(own.amounts if own else anywhere)
    fitting = [amount for amount in amounts if left - amount in elsewhere]
    if fitting == [amount for amount in amounts if amount <= left - elsewhere[0]]:
        end, held, share, so = 0, "hold at least", f"at most {counted(left - elsewhere[0])}", "so few"
    elif fitting == [amount for amount in amounts if amount >= left - elsewhere[-1]]:
        end, held, share, so = -1, "can hold at most", f"at least {counted(left - elsewhere[-1])}", "so many"
    else:
        end, held, share, so = None, "can hold only amounts that leave", _either(fitting), "that many"
    if end is not None:
        held += f" {counted(elsewhere[end])}{'' if own else _shares(puzzle, others, end)}. That leaves"
    if own is None:
        share = f"{counted(fitting[0])} for the cells that touch no number"
        reason = f"The covered cells beside the numbers {held} {share}, so"
    else:
        group = f"the group beside {_names(puzzle, own)}"
        if not others and not layouts.far:
            reason, so = f"Every covered cell is in {group}", "just that many"
        elif not others and end == 0:
            reason = f"So {group} holds {share}"
        else:
            reason = f"The covered cells outside one group {held} {share} for {group}"
        reason += f". Those numbers can be met with {so} only if"
    needs = [need for each in stretches for need in each.needs]
    level, focus = 4 + (len(needs) > _MOST_AT_LEVEL_4), [cell for each in stretches for cell in each.cells]
    text = f"{sentence(_left(left))} {reason} {outcome(puzzle, marks)}."
    return _step(puzzle, "group-count", level, text, marks, needs, own.cells if own else focus)


def _left(mines: int) -> str:
    return f"the whole board has {counted(mines, 'mine')} left"


def _either(amounts: Sequence[int]) -> str:
    if len(amounts) > _MOST_NAMED:
        return f"certain amounts from {counted(amounts[0])} to {counted(amounts[-1])}"
    return " or ".join(map(counted, amounts))


def _names(puzzle: CluePuzzle, stretch: Stretch) -> str:
    names = [puzzle.clue_name(need.clue) for need in sorted(stretch.needs)]
    return in_words([*names[:2], counted(len(names) - 2, "other number")] if len(names) > 3 else names)


def _shares(puzzle: CluePuzzle, stretches: Sequence[Stretch], end: int) -> str:
    """How the least (0) or the most (-1) that they hold adds up."""
    if len(stretches) == 1:
        return ""
    if len(stretches) > _MOST_NAMED:
        return f" between their {counted(len(stretches), 'group')}"
    name = puzzle.board.cell_name
    shares = [f"{counted(listed(each.amounts)[end])} at {name(min(each.cells))}" for each in stretches]
    return f", by groups: {in_words(shares)}"


def _step(
    puzzle: CluePuzzle,
    technique: str,
    level: int,
    text: str,
    marks: Iterable[int],
    needs: Iterable[Need] = (),
    focus: Iterable[int] = (),
) -> Step:
    key, made = puzzle.board.cell_key, (puzzle.slots.mark(*divmod(mark, 2)) for mark in sorted(marks))
    clues = tuple(key(need.clue) for need in sorted(needs))
    return Step(technique, level, text, clues, tuple(made), focus=tuple(map(key, sorted(focus))))
