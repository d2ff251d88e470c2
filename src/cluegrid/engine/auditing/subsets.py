"""Small sets of clues: those that clash, those to give up, and those that can be spared."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain

from ..model import NO_LIMIT, literals
from .trials import Trials

_ROUNDS_TO_SETTLE = 30


def shrinking(trials: Trials, cells: Sequence[int], conflicts: int = NO_LIMIT) -> Iterator[list[int]]:
    """Ever smaller sets that leave no solution, as `cells` do. The last is minimal, conflicts allowing."""
    needed, untried = list[int](), list(cells)
    yield sorted(untried)
    run = 1  # Without cores to go by, long runs of clues are spare, so each success doubles the stake.
    while untried:
        on = needed + untried[:-run]
        if trials.FOR_MARKS and conflicts == NO_LIMIT:
            # The last solution broke just one of these clues, so the next is probably close to it.
            verdict: bool | None = trials.solve_near(on, literals(trials.values))
        else:
            verdict = trials.solve(on, conflicts)
        if verdict is False:
            core = set(trials.core)
            run_next = 2 * run if len(core) == len(on) else 1
            untried = [cell for cell in untried[:-run] if cell in core]
            run = max(1, min(run_next, len(untried) // 2))
            yield sorted(needed + untried)
        elif run > 1:
            run //= 2
        else:
            needed.append(untried.pop())


def each_spare(trials: Trials, steer: Sequence[int]) -> Iterator[int]:
    """The cells that can each be left out with there still being no solution."""

    def among(suspects: list[int], others: list[int]) -> Iterator[int]:
        # Halving makes neighbouring trials share most of their assumptions, which the solver keeps.
        if len(suspects) > 1:
            first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
            yield from among(first, others + second)
            yield from among(second, others + first)
        elif suspects and suspects[0] in unproved and not trials.solve_near(others, steer):
            yield from proved_spare()

    def proved_spare() -> list[int]:
        spare = unproved.difference(trials.core)
        unproved.difference_update(spare)
        return sorted(spare)

    unproved = set(trials.cells)
    trials.solve(trials.cells)
    yield from proved_spare()
    yield from among(sorted(unproved), sorted(set(trials.cells) - unproved))


def hitting_set(
    missed: Callable[[list[int]], Collection[int] | None], rank: Callable[[int], float] = lambda cell: 0
) -> list[int] | None:
    """Few cells that meet every set of a family, or None if one of its sets is empty.

    `missed` names a set that the given cells do not meet, or None. `rank` breaks ties, highest first.
    """
    settled, chosen, sets = list[int](), list[int](), list[Collection[int]]()
    while (another := missed(settled + chosen)) is not None:
        if not another:
            return None
        if len(sets) == _ROUNDS_TO_SETTLE:
            settled, sets = settled + chosen, []
        sets.append(another)
        chosen, unmet = [], sets
        while unmet:
            tally = Counter(chain.from_iterable(unmet))
            most = max(tally.values())
            chosen.append(max((cell for cell, times in tally.items() if times == most), key=rank))
            unmet = [each for each in unmet if chosen[-1] not in each]
    return settled + chosen


def culprits(trials: Trials, conflicts: int) -> Iterator[int]:
    """Cells whose clue alone stands in the way of a solution, as far as `conflicts` for each can tell."""
    trials.solve(trials.cells)
    suspects = set(trials.core)
    while suspects:
        suspects.remove(suspect := min(suspects))
        verdict = trials.solve([cell for cell in trials.cells if cell != suspect], conflicts)
        if verdict:
            yield suspect
        elif verdict is False:
            suspects.intersection_update(trials.core)


def loosen(trials: Trials) -> bool:
    """Leave out few clues, so that `trials` holds a solution. False if even leaving out all does not help."""

    def clash(left_out: list[int]) -> set[int] | None:
        on = sorted(set(trials.cells).difference(left_out))
        return None if trials.solve(on) else set(trials.core)

    return hitting_set(clash) is not None
