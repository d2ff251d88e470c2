"""Worker processes on this machine.

ProcessPoolExecutor would not do: it loses all its work when one process dies, cannot stop a task that has
started, and says nothing of a chunk until the slowest item is done.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import repeat
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Lock, Thread
from time import monotonic
from types import ModuleType
from typing import Any

from ..core.errors import PuzzleError
from .chunks import Chunk, Outcome, Progress, turn

_NEWS_SECONDS = 0.1
_MOST_FALSE_STARTS = 3
_MOST_AWAITED = 60
"""Windows waits for little more than this many pipes at once."""


class _Packed:
    """A list on its way through a pipe. Named tuples go as columns, which pickle several times faster."""

    def __init__(self, items: Sequence[Any]) -> None:
        self._items = items

    def __reduce__(self) -> tuple[Any, ...]:
        kinds = set(map(type, self._items))
        if len(kinds) == 1 and (kind := kinds.pop()).__bases__ == (tuple,) and hasattr(kind, "_fields"):
            return _unpacked, (kind, list(zip(*self._items, strict=True)))
        return list, (self._items,)


def _unpacked(kind: type[tuple[Any, ...]], columns: list[tuple[Any, ...]]) -> list[Any]:
    return list(map(tuple.__new__, repeat(kind), zip(*columns, strict=True)))


class _Worker:
    def __init__(self, context: Any, function: Callable[[Any], Any]) -> None:
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(function, far_end), daemon=True)
        self.chunk: Chunk | None = None
        self.has_spoken = False
        with far_end:
            self.process.start()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Processes:
    """Each is started when there is work for it, and replaced if it dies."""

    def __init__(self, function: Callable[[Any], Any], jobs: int, *, afresh: bool = False) -> None:
        """Workers started `afresh` inherit nothing, and import no more than the function needs."""
        self._afresh = afresh
        self._function, self.width = function, jobs
        self._context = multiprocessing.get_context("spawn" if afresh else None)
        self._workers: list[_Worker] = []
        self._false_starts = 0

    @property
    def has_room(self) -> bool:
        return sum(worker.chunk is not None for worker in self._workers) < self.width

    def start(self, chunk: Chunk) -> None:
        for dead in [w for w in self._workers if w.chunk is None and not w.process.is_alive()]:
            self._workers.remove(dead)
            dead.stop()
        worker = next((worker for worker in self._workers if worker.chunk is None), None)
        if worker is None:
            with self._deaf_to_ctrl_c(), _script_hidden() if self._afresh else nullcontext():
                self._workers.append(worker := _Worker(self._context, self._function))
        worker.chunk = chunk
        with suppress(ConnectionError):  # It has died, as `news` will find.
            worker.pipe.send(_Packed(chunk.items))

    @contextmanager
    def _deaf_to_ctrl_c(self) -> Iterator[None]:
        """A process started within this inherits the mask, so it is quiet even while Python starts up."""
        method = self._context.get_start_method()
        # A fork server would keep the mask, and hand it on to every process that the caller starts later.
        if method == "forkserver" or not hasattr(signal, "pthread_sigmask"):
            yield
            return
        if method == "spawn":
            resource_tracker.ensure_running()  # Starting it later would lift the mask.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def news(self, seconds: float) -> Iterator[tuple[Chunk, Progress]]:
        busy: dict[Any, _Worker] = {worker.pipe: worker for worker in self._workers if worker.chunk}
        pipes = list(busy)
        ready = wait(pipes[:_MOST_AWAITED], seconds)
        for first in range(_MOST_AWAITED, len(pipes), _MOST_AWAITED):
            ready += wait(pipes[first : first + _MOST_AWAITED], 0)
        for pipe in ready:
            worker = busy[pipe]
            chunk, progress = worker.chunk, self._hear(worker)
            assert chunk is not None
            if progress.last:
                worker.chunk = None
            yield chunk, progress

    def _hear(self, worker: _Worker) -> Progress:
        try:
            message = worker.pipe.recv()
        except (EOFError, OSError):
            self._workers.remove(worker)
            worker.stop()
            if worker.has_spoken:
                return Progress(crashed=True)
            self._false_starts += 1
            if self._false_starts >= _MOST_FALSE_STARTS * self.width:
                raise ChildProcessError("worker processes die as they start") from None
            return Progress()
        if isinstance(message, Exception):
            raise message
        worker.has_spoken, self._false_starts = True, 0
        values, errors, seconds, last = message
        return Progress(list(zip(values, errors, strict=True)), seconds, last)

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()


@contextmanager
def _script_hidden() -> Iterator[None]:
    """Or a spawned worker would first run the script that started this process."""
    script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


class _Outbox:
    """A worker's outcomes, sent a few at a time: at the end of a chunk, and while an item is slow."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._lock = pipe, Lock()
        self.outcomes: list[Outcome] = []

    def send(self, *, last: bool, seconds: float = 0) -> None:
        with self._lock:
            outcomes = self.outcomes[:]
            del self.outcomes[: len(outcomes)]
            values, errors = [value for value, _ in outcomes], [error for _, error in outcomes]
            try:
                self._pipe.send((_Packed(values), errors, seconds, last))
            except OSError:
                os._exit(1)
            except Exception as error:  # A result that cannot be pickled.
                self._pipe.send(error)

    def keep_in_touch(self) -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        while not wait([parent.sentinel], _NEWS_SECONDS):
            if self.outcomes:
                self.send(last=False)
        os._exit(1)  # The parent was killed.


def _serve(function: Callable[[Any], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and stops its workers.
    outbox = _Outbox(pipe)
    outbox.send(last=False)
    Thread(target=outbox.keep_in_touch, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            try:
                items, start = pipe.recv(), monotonic()
            except PuzzleError as error:  # A puzzle's genre cannot be found here.
                pipe.send(error)
                continue
            for outcome in turn(function, items):
                outbox.outcomes.append(outcome)
            outbox.send(last=True, seconds=monotonic() - start)
