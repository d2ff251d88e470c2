"""The workers of any concurrent.futures executor."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from functools import partial
from time import monotonic
from typing import Any

from .chunks import Chunk, Progress, turn

_BACKLOG_A_WORKER = 3
"""Chunks sent ahead, to hide the time that they spend travelling."""


class Borrowed:
    """`crashes` are what the executor raises for a task that killed its worker, if it can itself go on."""

    def __init__(
        self,
        function: Callable[[Any], Any],
        executor: Executor,
        jobs: int,
        crashes: tuple[type[Exception], ...] = (),
    ) -> None:
        self._function, self._executor, self._crashes = function, executor, crashes
        self.width = jobs if jobs > 1 else os.cpu_count() or 1
        self._sent: dict[Future[Progress], Chunk] = {}

    @property
    def has_room(self) -> bool:
        return len(self._sent) < _BACKLOG_A_WORKER * self.width

    def start(self, chunk: Chunk) -> None:
        # Dask searches arguments for tasks of its own, but does not look inside a partial.
        self._sent[self._executor.submit(partial(_run, self._function, tuple(chunk.items)))] = chunk

    def news(self, seconds: float) -> Iterator[tuple[Chunk, Progress]]:
        wait(self._sent, seconds, FIRST_COMPLETED)
        for future in [future for future in self._sent if future.done()]:  # `wait` may miss the cancelled.
            try:
                progress = future.result()
            except self._crashes:
                progress = Progress(crashed=True)
            yield self._sent.pop(future), progress

    def close(self) -> None:
        for future in self._sent:
            future.cancel()


def _run(function: Callable[[Any], Any], items: Sequence[Any]) -> Progress:
    start = monotonic()
    return Progress(list(turn(function, items)), monotonic() - start)
