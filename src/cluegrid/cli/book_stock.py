"""Gathering a book's puzzles: reading or making each, proving it, and keeping a plan free of repeats."""

import sys
from collections import Counter
from collections.abc import Generator, Hashable, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, zip_longest
from time import monotonic
from typing import NamedTuple

from tqdm import tqdm

from ..batches.distinct import fingerprint, solution_fingerprint
from ..batches.ordered import in_order
from ..batches.processes import Processes
from ..batches.supply import Supply
from ..book.items import Item, Unprintable, examine
from ..book.plan import Made, Read
from ..core.errors import OutOfTime, PuzzleError
from ..core.notices import Listener
from ..core.values import plural
from ..engine.making.chance import seed_of
from ..formats import Entry
from ..formats.sources import file_entries
from ..operations.generate import make, picks_icons
from ..operations.ranges import chosen_by
from .jobs import cause_of
from .overtime import time_limit
from .reports import Exit
from .spreading import for_workers

_PATIENCE, _PATIENCE_A_PICTURE = 40, 10
"""So many tries in a row that bring nothing new show that nothing new is left."""
_bar = partial(tqdm, unit=" puzzles", delay=1, leave=False, disable=None)


class _Order(NamedTuple):
    part: Made
    attempt: int

    def error(self, cause: str) -> PuzzleError:
        return PuzzleError(f"{self.part.place}: {cause}")


class _Outcome(NamedTuple):
    item: Item | None
    notes: Sequence[str]
    exit: Exit = Exit.ANSWERED
    seconds: float = 0


def say(note: str) -> None:
    tqdm.write(note, file=sys.stderr)


class Stock:
    """It goes on past a bad puzzle, so that one run names them all."""

    def __init__(self, hints: bool, timeout: float | None, jobs: int) -> None:
        self._work, self._jobs = partial(_examined, hints=hints, timeout=timeout), jobs
        self.failures: list[Exit] = []
        self.tried, self.seconds = 0, 0.0

    def read(self, entries: Iterable[Entry]) -> list[Item]:
        return [item for item in _bar(self._each(entries), "Proving") if item]

    def planned(self, parts: Sequence[Made | Read]) -> list[Item]:
        """In the order of the parts. Files are read first, so that nothing that is made repeats them."""
        seen, found = _Seen(), {index: list[Item]() for index in range(len(parts))}
        for index, part in enumerate(parts):
            if isinstance(part, Read):
                for number, item in enumerate(self.read(file_entries(part.path, part.genre, part.total)), 1):
                    if seen.has(item):
                        say(f"Warning: {part.place}: left out puzzle {number} of {part.path.name}, a repeat")
                    else:
                        seen.add(item)
                        found[index].append(item)
        quotas = [
            _Quota(part, found[index], seen) for index, part in enumerate(parts) if isinstance(part, Made)
        ]
        with _bar(desc="Making", total=sum(quota.missing for quota in quotas)) as bar:
            # The rounds do not depend on the number of workers, and so neither does the book.
            while not self.failures and (orders := [(q, order) for q in quotas for order in q.orders()]):
                orders.sort(key=lambda pair: pair[1].attempt)  # A part that cannot be made then fails soon.
                with closing(self._each(order for _, order in orders)) as items:
                    for (quota, _), made in zip(orders, items, strict=True):
                        if made is None:
                            break
                        bar.update(quota.offer(made))
        for index, part in enumerate(parts):
            is_pictured = isinstance(part, Made) and picks_icons(part.genre, part.requests[0])
            if is_pictured and (unnamed := sum(not item.result.puzzle.picture for item in found[index])):
                say(f"Warning: {part.place}: for want of icons that suit, {unnamed} will be abstract")
        return [item for items in found.values() for item in items]

    def _each(self, tasks: Iterable[Entry | _Order]) -> Generator[Item | None, None, None]:
        crew = Processes(for_workers(self._work), self._jobs, afresh=True) if self._jobs > 1 else None
        with closing(in_order(self._work, Supply(tasks), crew, _lost)) as outcomes:
            for outcome in outcomes:
                for note in outcome.notes:
                    say(note)
                self.failures += [outcome.exit] * (outcome.item is None)
                self.tried += 1
                self.seconds += outcome.seconds
                yield outcome.item


def _examined(task: Entry | _Order, hints: bool, timeout: float | None) -> _Outcome:
    start, item, status, errors = monotonic(), None, Exit.ANSWERED, []
    with Listener() as heard:
        try:
            with time_limit(timeout):
                item = _item(task, hints, timeout)
        except (OutOfTime, MemoryError) as error:
            status = Exit.OUT_OF_TIME if isinstance(error, OutOfTime) else Exit.BAD_INPUT
            item, errors = None, [f"Error: {task.error(cause_of(error))}"]
        except PuzzleError as error:
            status = Exit.NO if isinstance(error.__cause__, Unprintable) else Exit.BAD_INPUT
            errors = [f"Error: {error}"]
    # What is read names its own place.
    places = [task.part.place, item and item.result.puzzle.picture] if isinstance(task, _Order) else []
    warnings = (": ".join(filter(None, ["Warning", *places, str(each)])) for each in heard)
    return _Outcome(item, [*warnings, *errors], status, monotonic() - start)


def _item(task: Entry | _Order, hints: bool, timeout: float | None) -> Item:
    puzzle = task.load() if isinstance(task, Entry) else None
    try:
        if isinstance(task, _Order):
            seed = seed_of(task.part.seed, task.attempt)
            puzzle = make(task.part.genre, chosen_by(seed, task.part.requests), seed, timeout, task.attempt)
        assert puzzle is not None
        return examine(puzzle, timeout, hints=hints)
    except PuzzleError as error:
        raise task.error(str(error)) from error


def _lost(task: Entry | _Order, error: Exception) -> _Outcome:
    if not isinstance(error, ChildProcessError):
        raise error
    return _Outcome(None, [f"Error: {task.error(str(error))}"], Exit.BAD_INPUT)


class _Seen:
    """The puzzles in the book, and how often each picture or solution is there."""

    def __init__(self) -> None:
        self._puzzles, self._answers = set[Hashable](), Counter[Hashable]()

    def has(self, item: Item) -> bool:
        return (item.kind, fingerprint(item.result.puzzle)) in self._puzzles

    def uses(self, item: Item) -> int:
        return self._answers[_answer_of(item)]

    def add(self, item: Item) -> None:
        self._puzzles.add((item.kind, fingerprint(item.result.puzzle)))
        self._answers[_answer_of(item)] += 1


def _answer_of(item: Item) -> Hashable:
    puzzle = item.result.puzzle
    return puzzle.picture or (item.kind, solution_fingerprint(puzzle.replace(solution=item.result.solution)))


class _Quota:
    """A part that is being filled. A puzzle whose answer the book has waits until nothing else comes."""

    def __init__(self, part: Made, items: list[Item], seen: _Seen) -> None:
        self._part, self._items, self._seen = part, items, seen
        self._held, self._pictures = list[Item](), set[Hashable]()
        self._ordered = self._misses = 0

    @property
    def missing(self) -> int:
        return self._part.total - len(self._items)

    def orders(self) -> list[_Order]:
        start = self._ordered
        self._ordered += self.missing and max(self.missing, self._misses)
        return [_Order(self._part, attempt) for attempt in range(start, self._ordered)]

    def offer(self, item: Item) -> int:
        """Gives the number of puzzles that the part gains."""
        if not (missing := self.missing):
            return 0
        self._pictures.add(item.result.puzzle.picture)
        if not (self._seen.has(item) or self._seen.uses(item)):
            self._take(item)
            return 1
        self._held.append(item)
        self._misses += 1
        if self._misses > _PATIENCE + _PATIENCE_A_PICTURE * len(self._pictures):
            self._make_do()
        return missing - self.missing

    def _take(self, item: Item) -> None:
        self._seen.add(item)
        self._items.append(item)
        self._misses = 0

    def _make_do(self) -> None:
        """Each answer is used once more before any is used twice more."""
        before, by_answer = len(self._items), dict[Hashable, list[Item]]()
        for item in self._held:
            by_answer.setdefault(_answer_of(item), []).append(item)
        self._held.clear()
        groups = sorted(by_answer.values(), key=lambda group: self._seen.uses(group[0]))
        for item in chain.from_iterable(zip_longest(*groups)):
            if item and self.missing and not self._seen.has(item):
                self._take(item)
        if len(self._items) == before:
            pictures = self._pictures - {None}
            more = f"give more than {plural(len(pictures), 'picture')}" if pictures else "for a larger size"
            raise PuzzleError(
                f"{self._part.place}: only {plural(before, 'new puzzle')} of {self._part.total} turned up: "
                f"ask for fewer, or {more}"
            )
        say(f"Warning: {self._part.place}: no new answer is left, so it repeats {len(self._items) - before}")
