"""Solving, enumerating and counting. All ignore a puzzle's marks."""

from collections.abc import Iterator
from typing import Any

from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import Puzzle, Solution
from ..core.results import Count, Result
from ..core.values import whole_in
from ..engine.model import NO_LIMIT, Model
from ..engine.modelling import model_of
from ..genre import Search
from ..genres import genre_of

# These say how to run a search, not what to look for, so a genre with no use for them lets them pass.
_RUNNING_OPTIONS = {"jobs", "progress", "executor"}
# These pass only when they ask for nothing.
_GOAL_OPTIONS = {"objective", "strict"}


def solve(puzzle: Puzzle, timeout: Timeout = None, **options: Any) -> Result:
    """Find a solution and prove whether it is the only one, within `timeout` seconds.

    Gridflip takes `objective`, `strict`, `jobs`, `progress` and `executor`.
    """
    genre, deadline = genre_of(puzzle), Deadline.of(timeout)
    search: Search | None = genre.optional_part("search")
    own = (search.solve.__kwdefaults__ or {}) if search else {}
    for name, value in options.items():
        if name in own or name in _RUNNING_OPTIONS:
            continue
        if name not in _GOAL_OPTIONS:
            raise PuzzleError(f"solve has no option {quoted(name)}")
        if value:
            raise PuzzleError(f"{name} does not apply to {genre.title}")
    if search is not None:
        return search.solve(puzzle, deadline, **{name: options[name] for name in options if name in own})
    first = None
    try:
        found = _solutions(model_of(puzzle, "solve", deadline))
        if (first := next(found, None)) is None:
            return Result(
                puzzle, "none", reason=genre.constraints("solve").plainly_impossible(puzzle, deadline)
            )
        other = next(found, None)
    except OutOfTime:
        return Result(puzzle, "timeout", first)
    return Result(puzzle, "unique" if other is None else "multiple", first, other)


def solutions(puzzle: Puzzle, timeout: Timeout = None) -> Iterator[Solution]:
    """Every solution, each found when it is asked for. Raises OutOfTime after `timeout` seconds."""
    return _solutions(model_of(puzzle, "listing all solutions", Deadline.of(timeout)))


def _solutions(model: Model) -> Iterator[Solution]:
    decode = genre_of(model.puzzle).constraints("solve").decode
    return (decode(model.puzzle, model, values) for values in model.solutions())


def count(puzzle: Puzzle, limit: int | None = None, timeout: Timeout = None) -> Count:
    """Count the solutions, up to `limit`. The count is complete unless more exist or time ran out."""
    most = NO_LIMIT if limit is None else min(whole_in(limit, "limit", 1), NO_LIMIT)
    solver = None
    try:
        solver = model_of(puzzle, "count", Deadline.of(timeout)).solver()
        solver.count(most + 1)
    except OutOfTime:
        return Count(puzzle, solver.solutions_found if solver else 0, complete=False, timed_out=True)
    return Count(puzzle, min(solver.solutions_found, most), complete=solver.solutions_found <= most)
