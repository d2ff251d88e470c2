"""Gridflip's search: quick descents for a first answer, then every pattern of the shorter side, in slices.

Outcomes are taken in the order of their tasks, and only a strictly better one replaces the best. So the
answer is the first of the cheapest, however many tasks run at once and whatever bounds they were given.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from time import monotonic
from typing import TYPE_CHECKING

from ...core.errors import PuzzleError, quoted
from ...core.results import Result, Status
from ...core.values import whole_in
from .live import LivePart
from .rules import spelt
from .tasks import OBJECTIVES, Descents, Grid, Outcome, Slice, Task

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ...core.deadline import Deadline
    from .puzzle import Gridflip
    from .workers import Finished

Progress = Callable[[int, int], object]

MAX_JOBS = 1024
_PROGRESS_SECONDS = 0.1
_SLICE_WORK_BITS = range(25, 33)
"""Patterns times rows in a slice, as a power of two: from about a millisecond to a tenth of a second."""
_LONG_WALK_BITS = 44
"""A walk of more patterns takes many hours, and is likely to be cut short."""


def solve(
    puzzle: Gridflip,
    deadline: Deadline,
    *,
    objective: str = "min-total",
    strict: bool = False,
    jobs: int = 1,
    progress: Progress | None = None,
    executor: Executor | None = None,
) -> Result:
    """The best flips. `progress(done, total)` counts patterns, and is called from the calling thread."""
    if objective not in OBJECTIVES:
        raise PuzzleError(f"unknown objective {quoted(objective)}: choose from {', '.join(OBJECTIVES)}")
    if strict not in (True, False):
        raise PuzzleError(f"strict must be True or False, not {quoted(strict)}")
    jobs = whole_in(jobs, "jobs", 1, MAX_JOBS)

    live = LivePart(puzzle)
    for name, lines in zip(("row", "column"), live.zero_lines, strict=True):
        if strict and lines:
            reason = f"{name} {lines[0] + 1} holds only zeros, so its sum can never be positive"
            return Result(puzzle, "none", reason=reason)
    if not live.values:
        return Result(puzzle, "optimal", spelt(puzzle, (), ()))

    search = _Search(live.grid(objective, bool(strict)), deadline, progress)
    proved = search.run(jobs, executor)
    if not (best := search.best).rows:
        return Result(puzzle, "none" if proved else "timeout")
    status: Status = "optimal" if proved else "feasible"
    return Result(puzzle, status, spelt(puzzle, *live.flipped_lines(best.rows, best.cols)))


class _Search:
    def __init__(self, grid: Grid, deadline: Deadline, progress: Progress | None) -> None:
        self.grid, self.deadline, self.progress = grid, deadline, progress
        self.best = Outcome()
        self.covered, self.patterns = 0, 1 << grid.pattern_bits
        self.next_report = monotonic() + _PROGRESS_SECONDS
        # Descents get a small share of the walk's work, and at most about a slice's worth at a time.
        self.attempts = max(2, min(self.patterns >> 21, 2**22 // (grid.rows * grid.cols)))
        row_bits = grid.rows.bit_length()
        work_bits = min(max(grid.pattern_bits + row_bits - 5, _SLICE_WORK_BITS[0]), _SLICE_WORK_BITS[-1])
        self.free_cols = min(grid.pattern_bits, max(work_bits - row_bits, 8))

    def run(self, jobs: int, executor: Executor | None) -> bool:
        """Search until the best is proved (True) or time is up (False)."""
        self.best = Descents(self.grid, self.best.cost, self.attempts, seed=0).run(self.should_stop)
        if self.best.finished and not self.proved:
            outcomes = self.outcomes(jobs, executor)
            try:
                for task, outcome in outcomes:
                    if outcome.rows and outcome.cost < self.best.cost:
                        self.best = outcome
                    if outcome.finished:
                        self.covered = self.next_pattern(task.covered)
                    if self.proved:
                        break
            finally:
                outcomes.close()
        if self.proved and self.progress:
            self.progress(self.patterns, self.patterns)
        return self.proved

    @property
    def proved(self) -> bool:
        return self.covered >= self.patterns or self.best.cost <= self.grid.kernel.least_cost

    def should_stop(self) -> bool:
        if self.progress and monotonic() >= self.next_report:
            self.next_report = monotonic() + _PROGRESS_SECONDS
            self.progress(self.covered, self.patterns)
        return self.deadline.expired

    def next_pattern(self, pattern: int) -> int:
        """The first pattern from this one on whose column flips alone are not too many."""
        while (
            self.grid.counts_flips and 0 < pattern < self.patterns and pattern.bit_count() >= self.best.cost
        ):
            pattern += pattern & -pattern
        return pattern

    def tasks(self) -> Iterator[Task]:
        """Made one at a time, so that each has the latest bound."""
        # On a large grid the slices reached in time hold few valid patterns, so descents go on between them.
        # When flips are counted, which slices are skipped depends on timing, and so would the descents.
        keep_descending = self.grid.pattern_bits > _LONG_WALK_BITS and not self.grid.counts_flips
        pattern = self.covered
        while pattern < self.patterns:
            prefix = pattern >> self.free_cols
            if keep_descending:
                yield Descents(self.grid, self.best.cost, self.attempts, seed=prefix + 1, covered=pattern)
            task = Slice(self.grid, self.best.cost, self.free_cols, prefix)
            yield task
            pattern = self.next_pattern(task.covered)

    def outcomes(self, jobs: int, executor: Executor | None) -> Finished:
        if executor is None and (jobs == 1 or self.free_cols == self.grid.pattern_bits):
            yield from self.on_this_thread()
            return
        from . import workers

        try:
            if executor is None:
                yield from workers.on_threads(self.tasks(), self.should_stop, jobs)
            else:
                yield from workers.on_executor(self.tasks(), self.should_stop, jobs, executor)
        except workers.NoThread:
            yield from self.on_this_thread()

    def on_this_thread(self) -> Finished:
        for task in self.tasks():
            if self.should_stop():
                return
            yield task, task.run(self.should_stop)
