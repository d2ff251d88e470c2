"""Running a search's tasks on threads, or on an executor that may be far away."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import islice

from ...core.deadline import Deadline
from .tasks import NO_BOUND, Outcome, Task

Finished = Generator[tuple[Task, Outcome], None, None]

_POLL_SECONDS = 0.02
_FIRST_LEASE_SECONDS = 1.0
_EXECUTOR_BACKLOG = 64


class NoThread(Exception):
    """The system would start no more threads."""


def on_threads(tasks: Iterator[Task], should_stop: Callable[[], bool], jobs: int) -> Finished:
    """Each task with its outcome, in order. Closing the generator stops the threads."""
    jobs = min(jobs, _cores())  # More would only keep the calling thread from looking at the time.
    closed = Deadline()
    least_found = NO_BOUND

    def run(task: Task) -> Outcome:
        # Bounds improve while a task waits its turn. A tie must still be reported: it may be the earlier.
        nonlocal least_found
        outcome = task._replace(bound=min(task.bound, least_found + 1)).run(lambda: closed.expired)
        if outcome.rows:
            least_found = min(least_found, outcome.cost)
        return outcome

    def submit(task: Task, retries: int) -> Future[Outcome]:
        try:
            return pool.submit(run, task)
        except RuntimeError:
            raise NoThread from None

    with ThreadPoolExecutor(jobs, thread_name_prefix="gridflip") as pool:
        try:
            yield from _in_order(tasks, submit, should_stop, 4 * jobs)
        finally:
            closed.cancel()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_executor(
    tasks: Iterator[Task], should_stop: Callable[[], bool], jobs: int, pool: Executor
) -> Finished:
    """Each task with its outcome, in order.

    A task that has started elsewhere cannot be called back, so it is given a lease and gives up by itself.
    The rare one that needs longer is sent again with twice the time.
    """

    def submit(task: Task, retries: int) -> Future[Outcome]:
        return pool.submit(run_for, task, _FIRST_LEASE_SECONDS * 2**retries)

    return _in_order(tasks, submit, should_stop, max(_EXECUTOR_BACKLOG, 4 * jobs))


def run_for(task: Task, seconds: float) -> Outcome:
    lease = Deadline(seconds)
    return task.run(lambda: lease.expired)


def _in_order(
    tasks: Iterator[Task],
    submit: Callable[[Task, int], Future[Outcome]],
    should_stop: Callable[[], bool],
    backlog: int,
) -> Finished:
    pending: deque[tuple[Task, int, Future[Outcome]]] = deque()
    try:
        while not should_stop():
            for task in islice(tasks, backlog - len(pending)):
                pending.append((task, 0, submit(task, 0)))
                if should_stop():
                    break
            if not pending:
                return
            task, retries, future = pending[0]
            try:
                future.exception(_POLL_SECONDS)
            except TimeoutError:
                continue
            outcome = future.result()
            if outcome.finished:
                pending.popleft()
                yield task, outcome
            else:
                pending[0] = task, retries + 1, submit(task, retries + 1)
        # Time is up. What came in out of turn proves nothing, but may be the best found.
        for task, _, future in pending:
            if future.done():
                yield task, future.result()._replace(finished=False)
    finally:
        for _, _, future in pending:
            future.cancel()
