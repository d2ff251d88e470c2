"""Results in the order of their items, however many workers make them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.values import whole_in
from .chunks import Chunk, Crew, Outcome, Progress, outcome_of
from .supply import MOST_AT_ONCE, Supply

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
R = TypeVar("R")

MAX_JOBS = 1024
_CHUNK_SECONDS = 0.05
_CHUNKS_A_WORKER = 32
"""How far the others may run ahead of a slow item."""
_POLL_SECONDS = 0.02
_MOST_CRASHES = 2


def batch(
    function: Callable[[T], R],
    items: Iterable[T],
    jobs: int = 1,
    executor: Executor | None = None,
    on_error: Callable[[T, Exception], R] | None = None,
) -> Generator[R, None, None]:
    """Lazily yield `function(item)` for each item, in order, from `jobs` processes or from an executor.

    An item's exception is raised in its turn, unless `on_error(item, error)` gives a value to yield instead.
    An item that kills its process raises ChildProcessError. Closing the iterator ends the work.
    """
    jobs = whole_in(jobs, "jobs", 1, MAX_JOBS)
    crew: Crew | None = None
    if executor is not None:
        from .executors import Borrowed

        crew = Borrowed(function, executor, jobs)
    elif jobs > 1:
        from .processes import Processes

        crew = Processes(function, jobs)
    return in_order(function, Supply(items), crew, on_error)


def in_order(
    function: Callable[[T], R],
    supply: Supply[T],
    crew: Crew | None,
    on_error: Callable[[T, Exception], R] | None,
) -> Generator[R, None, None]:
    """Without a crew, the work is done on this thread."""
    here = ((item, outcome_of(function, item)) for item in supply)
    with closing(here if crew is None else _Window(supply, crew).outcomes()) as outcomes:
        for item, (value, error) in outcomes:
            if error is None:
                yield value
            elif on_error is None:
                raise error
            else:
                yield on_error(item, error)


class _Window:
    """The chunks that have been read but not yet yielded, in order."""

    def __init__(self, supply: Supply[Any], crew: Crew) -> None:
        self._supply, self._crew = supply, crew
        self._chunks: list[Chunk] = []
        self._chunk_size = 1

    def outcomes(self) -> Generator[tuple[Any, Outcome], None, None]:
        with closing(self._crew):
            self._hand_out()
            while self._chunks:
                for chunk, progress in self._crew.news(_POLL_SECONDS):
                    self._note(chunk, progress)
                self._hand_out()  # First, so that workers are busy while the caller takes its time.
                yield from self._finished()
                self._hand_out()
        if self._supply.error:
            raise self._supply.error

    def _hand_out(self) -> None:
        waiting = (chunk for chunk in self._chunks[:] if not chunk.started)
        while self._crew.has_room and (chunk := next(waiting, None) or self._new_chunk()):
            chunk.started = True
            self._crew.start(chunk)

    def _new_chunk(self) -> Chunk | None:
        if len(self._chunks) >= _CHUNKS_A_WORKER * self._crew.width:
            return None
        if not (items := self._supply.take(self._chunk_size, wait=not self._chunks)):
            return None
        self._chunks.append(Chunk(items))
        return self._chunks[-1]

    def _note(self, chunk: Chunk, progress: Progress) -> None:
        chunk.outcomes.extend(zip(chunk.items, progress.outcomes, strict=False))
        del chunk.items[: len(progress.outcomes)]
        if not progress.last:
            return
        chunk.ended = True
        if not progress.crashed:
            fitting = int(_CHUNK_SECONDS * (chunk.size - len(chunk.items)) / max(progress.seconds, 1e-6))
            self._chunk_size = max(1, min(fitting, 2 * self._chunk_size, MOST_AT_ONCE))
            self._send_again(chunk, self._chunk_size, 0)
        elif chunk.size > 1:  # Any of them may be to blame, so each now goes alone.
            self._send_again(chunk, 1, 0)
        elif chunk.crashes + 1 < _MOST_CRASHES:  # It may have been killed from outside.
            self._send_again(chunk, 1, chunk.crashes + 1)
        elif chunk.items:
            error = ChildProcessError("the worker process died each time it tried this one")
            chunk.outcomes.append((chunk.items.pop(), (None, error)))

    def _send_again(self, chunk: Chunk, size: int, crashes: int) -> None:
        rest, chunk.items = chunk.items, []
        if rest:
            after = self._chunks.index(chunk) + 1
            self._chunks[after:after] = [
                Chunk(rest[k : k + size], crashes) for k in range(0, len(rest), size)
            ]

    def _finished(self) -> Iterator[tuple[Any, Outcome]]:
        while self._chunks:
            first = self._chunks[0]
            while first.outcomes:
                yield first.outcomes.popleft()
            if not first.ended:
                return
            del self._chunks[0]
