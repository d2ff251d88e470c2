"""What-ifs and trees of cases that rest on the total. Each case ends in a clash, or in a sum that fails."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import compress
from operator import lt
from typing import NamedTuple

from ...core.marks import OPEN, Position
from ...core.puzzle import CluePuzzle
from ...engine.census import Tangled
from ...engine.model import literals
from ...engine.reasoning.events import Event
from ...engine.reasoning.steps import Step
from ...engine.reasoning.summaries import proof_summary, some_of, within_limit
from ...engine.reasoning.walk import apply, reasoner_for
from ...engine.reasoning.words import counted, outcome, sentence
from .layouts import Layouts, listed
from .ordering import Need, linked
from .sweep import Stretch
from .techniques import Techniques
from .totals import apart, demand, mines_left, needing, step_of

_MOST_WORK = 100_000
"""In numbers looked at, for one step: a few tenths of a second."""
_MOST_CASES, _MOST_TREES, _MOST_SPLITS_COMPARED = 60, 3, 10


class _Sum(NamedTuple):
    """Numbers that share no cell, and demand `excess` more mines (1) or safe cells (0) than there are."""

    excess: int
    value: int
    needs: list[Need]


class _Argument(NamedTuple):
    cases: int
    links: int
    run: list[Step]
    marks: list[int]


def group_count(
    puzzle: CluePuzzle, numbers: Techniques, layouts: Layouts, unaided: set[int], max_level: int
) -> Step | None:
    """A step that makes some of the marks that the total forces, and that are not forced `unaided`."""
    news = layouts.forced - unaided
    # Cells that touch the same numbers are alike, so one argument settles them all.
    alike = [layouts.far, *(box for stretch in layouts.stretches for box in stretch.boxes)]
    goals = [marks for cells in alike for value in (0, 1) if (marks := _among(news, cells, value))]
    if not goals:
        return None
    arguer = _Arguer(puzzle, numbers, layouts)
    found = arguer.shortest(goals, 1)
    if not found and max_level == 5:
        found = arguer.shortest(goals[:_MOST_TREES], _MOST_CASES)
        if not found:
            text = proof_summary([outcome(puzzle, sorted(news))], "the numbers and the total")
            clues = [need.clue for stretch in layouts.stretches for need in stretch.needs]
            return step_of(puzzle, "group-count", 5, text, news, clues)
    return _what_if(puzzle, "group-count", found.run, found.marks) if found else None


def _among(marks: set[int], cells: Sequence[int], value: int) -> list[int]:
    return sorted(marks.intersection(2 * cell + value for cell in cells))


def _what_if(puzzle: CluePuzzle, technique: str, run: Sequence[Step], marks: Sequence[int]) -> Step:
    cases, cell = 1 + _splits(run), puzzle.board.cell_index
    verdict = f"So {outcome(puzzle, marks[:1])}."
    if marks[1:]:
        others = some_of((puzzle.board.cell_name(mark >> 1) for mark in marks[1:]), 3, "cell")
        verdict += f" The same argument holds for {others}."
    if cases > 1:
        courses = [f"That leaves {counted(cases, 'case')}. Each ends in a contradiction."]
    else:
        made = [puzzle.slots.literal_of(mark) for link in run[1:] for mark in link.marks]
        way = [f"It follows that {outcome(puzzle, made)}."] if made else []
        brief = f"That settles {counted(len(made), 'more cell')}."
        courses = [" ".join([*way, run[-1].text]), f"{brief} {run[-1].text}"]
        courses.append(f"{brief * bool(made)} Then the numbers cannot be met with the mines left.".strip())
    text = within_limit(f"{run[0].text} {course} {verdict}" for course in courses)
    clues, focus = {cell(key) for link in run for key in link.clues}, map(cell, run[-1].focus)
    return step_of(puzzle, technique, 4 + (cases > 1), text, marks, clues, focus, run)


def _splits(run: Sequence[Step]) -> int:
    return sum(1 + _splits(link.substeps) for link in run if link.substeps)


class _Arguer:
    """Refutes marks at a position where easy reasoning has stalled. Raises Tangled past its limits."""

    def __init__(self, puzzle: CluePuzzle, numbers: Techniques, layouts: Layouts) -> None:
        self._puzzle, self._numbers, self._start = puzzle, numbers, layouts.position
        self._needs = [need for stretch in layouts.stretches for need in stretch.needs]
        self._reasoner = reasoner_for(numbers, 2, tracing=True)
        self._reasoner.give(literals(layouts.position))
        self._reasoner.finish()
        self._apart, self._stretch = cache(apart), cache(partial(Stretch, deadline=numbers.model.deadline))
        self._work_left = self._cases_left = 0

    def shortest(self, goals: Sequence[list[int]], most_cases: int) -> _Argument | None:
        best, self._work_left = None, _MOST_WORK
        for marks in goals:
            self._cases_left = most = best.cases if best else most_cases
            with suppress(Tangled):
                run = self._run(marks[0] ^ 1, self._start)
                found = _Argument(most - self._cases_left, len(run), run, marks)
                if best is None or found[:2] < best[:2]:
                    best = found
                elif run[1:] == best.run[1:]:
                    best = best._replace(marks=best.marks + marks)
        return best

    @contextmanager
    def _trying(self, position: Position) -> Iterator[bytearray]:
        self._reasoner.push()
        try:
            yield bytearray(position)
        finally:
            self._reasoner.pop()

    def _run(self, mark: int, start: Position) -> list[Step]:
        puzzle, self._cases_left = self._puzzle, self._cases_left - 1
        run = [step_of(puzzle, "suppose", 4, f"Suppose {outcome(puzzle, [mark])}.", [mark])]
        with self._trying(start) as position:
            while (found := self._sum_after(mark, position, run)) and found.excess <= 0:
                if not self._cases_left:
                    raise Tangled
                inner = self._run((mark := self._split(position)) ^ 1, position)
                run.append(_what_if(puzzle, "deep-search" if _splits(inner) else "what-if", inner, [mark]))
            return [*run, self._failing(found, position)] if found else run

    def _sum_after(self, mark: int, position: bytearray, told: list[Step] | None = None) -> _Sum | None:
        """Makes the mark and follows it until a sum fails or nothing follows. None if numbers clash."""
        position[mark >> 1] = mark & 1
        self._reasoner.give([mark])
        while True:
            # Only a case that is told needs to stop at its first chance.
            if told is not None and (found := self._tightest(position)).excess > 0 and self._sound(position):
                return found
            if (index := self._reasoner.advance()) < 0:
                return self._tightest(position)
            event = Event(*self._reasoner.event(index))
            if told is not None:
                told.append(self._link(event, position))
            if event.clash:
                return None
            apply(event, position)

    def _sound(self, position: Position) -> bool:
        return all(0 <= need.mines <= len(need.cells) for need in self._standing(position))

    def _standing(self, position: Position) -> Iterator[Need]:
        for clue, cells, mines in self._needs:
            covered = tuple([cell for cell in cells if position[cell] == OPEN])
            if len(covered) < len(cells):
                mines -= sum(position[cell] == 1 for cell in cells)
            if covered:
                yield Need(clue, covered, mines)

    def _groups(self, position: Position) -> list[tuple[Need, ...]]:
        self._numbers.model.deadline.check()
        self._work_left -= len(self._needs) + 1 + len(position) // 500
        if self._work_left < 0:
            raise Tangled
        return list(map(tuple, linked(list(self._standing(position)))))

    def _stock(self, position: Position) -> tuple[int, int]:
        """The safe cells and the mines that are still to be found."""
        left = (self._puzzle.total or 0) - position.count(1)
        return position.count(OPEN) - left, left

    def _tightest(self, position: Position) -> _Sum:
        groups, sums = self._groups(position), []
        for value, stock in enumerate(self._stock(position)):
            needs = [need for group in groups for need in self._apart(group, value)]
            sums.append(_Sum(demand(needs, value) - stock, value, needs))
        return max(sums)

    def _split(self, position: Position) -> int:
        """A mark in a group whose numbers do not add up to what it can hold. Its opposite fails sooner."""
        groups, stock = self._groups(position), self._stock(position)
        stretches = list(map(self._stretch, groups))
        if not (unclear := [each for each in stretches if not each.amounts]):
            unclear = stretches
            for value in (0, 1):
                least = [_least(each, value) for each in stretches]
                if sum(least) > stock[value]:
                    shown = (demand(self._apart(group, value), value) for group in groups)
                    unclear = list(compress(stretches, map(lt, shown, least)))
                    break
        watched = [cell for each in unclear for need in each.needs for cell in need.cells]
        cells = sorted((box[0] for each in unclear for box in each.boxes), key=watched.count, reverse=True)
        tried = [
            sorted((self._promise(2 * cell + value, position), 2 * cell + value) for value in (0, 1))
            for cell in cells[:_MOST_SPLITS_COMPARED]
        ]
        return max(tried, key=lambda two: (two[0][0][0] + two[1][0][0], two[0][0]))[0][1]

    def _promise(self, mark: int, start: Position) -> tuple[int, int]:
        """How near the mark comes to a contradiction, and how much it settles."""
        with self._trying(start) as position:
            found = self._sum_after(mark, position)
        return min(found.excess, 1) if found else 1, -position.count(OPEN)

    def _link(self, event: Event, position: Position) -> Step:
        numbers = self._numbers
        if event.clash:
            name, text = "contradiction", sentence(f"then {numbers.clash(event, position)}")
        else:
            name, text = numbers.name(event, position), numbers.text(event, position)
        marks = () if event.clash else event.marks
        return step_of(self._puzzle, name, event.level, text, marks, numbers.cited(event, position))

    def _failing(self, found: _Sum, position: Position) -> Step:
        puzzle, (_, value, needs), stock = self._puzzle, found, self._stock(position)
        if stock[value] >= 0:
            start = mines_left(stock[1], 0 if value else sum(stock))
            text = f"Then {start}. But {needing(puzzle, needs, value)}."
        elif value:
            needs, text = [], f"Then the whole board has {counted(-stock[1], 'mine')} too many."
        else:
            room = counted(sum(stock), "covered cell")
            needs, text = [], f"Then {mines_left(stock[1])}, but {room} for them."
        cells = (cell for need in needs for cell in need.cells)
        return step_of(puzzle, "contradiction", 3, text, (), (need.clue for need in needs), cells)


def _least(stretch: Stretch, value: int) -> int:
    """The fewest mines (1) or safe cells (0) that it can hold."""
    return stretch.least if value else len(stretch.cells) - listed(stretch.amounts)[-1]
