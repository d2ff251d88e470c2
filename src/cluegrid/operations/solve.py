"""Solving, enumerating and counting. All ignore a puzzle's marks."""

from collections.abc import Iterator
from typing import Any

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import Puzzle, Solution
from ..core.results import Count, Result
from ..core.values import whole_in
from ..rules.base import GenreBase, Optimisation, genre_of

# These say how to run a search, not what to look for, so a genre with no use for them lets them pass.
_RUNNING_OPTIONS = {"jobs", "progress", "executor"}
# These pass only when they ask for nothing.
_GOAL_OPTIONS = {"objective", "strict"}


def solve(puzzle: Puzzle, timeout: Timeout = None, **options: Any) -> Result:
    """Find a solution and prove whether it is the only one, within `timeout` seconds.

    Gridflip takes `objective`, `strict`, `jobs`, `progress` and `executor`.
    """
    genre, deadline = genre_of(puzzle), Deadline.of(timeout)
    if options:
        options = _own_options(genre, options)
    if genre.optimises:
        assert isinstance(genre, Optimisation)
        return genre.solve(puzzle, deadline, options)
    first = None
    try:
        found = genre.solutions(puzzle, deadline)
        if (first := next(found, None)) is None:
            return Result(puzzle, "none", reason=genre.why_impossible(puzzle, deadline))
        other = next(found, None)
    except OutOfTime:
        return Result(puzzle, "timeout", first)
    return Result(puzzle, "unique" if other is None else "multiple", first, other)


def _own_options(genre: GenreBase, options: dict[str, Any]) -> dict[str, Any]:
    for name, value in options.items():
        if name in genre.options or name in _RUNNING_OPTIONS:
            continue
        if name not in _GOAL_OPTIONS:
            raise PuzzleError(f"solve has no option {quoted(name)}")
        if value:
            raise PuzzleError(f"{name} does not apply to {genre.title}")
    return {name: options[name] for name in options if name in genre.options}


def solutions(puzzle: Puzzle, timeout: Timeout = None) -> Iterator[Solution]:
    """Every solution, each found when it is asked for. Raises OutOfTime after `timeout` seconds."""
    return genre_of(puzzle).solutions(puzzle, Deadline.of(timeout))


def count(puzzle: Puzzle, limit: int | None = None, timeout: Timeout = None) -> Count:
    """Count the solutions, up to `limit`. The count is complete unless more exist or time ran out."""
    most, found = None if limit is None else whole_in(limit, "limit", 1), 0
    try:
        for tally in genre_of(puzzle).tallies(puzzle, most, Deadline.of(timeout)):
            found += tally
            if most is not None and found > most:
                return Count(puzzle, most, complete=False)
    except OutOfTime:
        return Count(puzzle, found, complete=False, timed_out=True)
    return Count(puzzle, found, complete=True)
