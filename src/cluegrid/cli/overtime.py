"""Making --timeout hold for all the work on a puzzle: reading it, searching, and showing the result.

A search looks at its deadline by itself. Whatever else is still running a moment later is interrupted from
another thread, as Ctrl-C would interrupt it, but with OutOfTime.
"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from functools import cache
from threading import Lock, Thread, get_ident
from time import monotonic, sleep
from types import FrameType

import click

from ..core.deadline import Deadline, outer_deadline
from ..core.errors import OutOfTime, PuzzleError

_LOOK_SECONDS = 0.02
_GRACE_LOOKS = 8
"""Counted in looks, so that a process that was held up still gets its turn to finish."""


worker_timeout: ContextVar[float | None] = ContextVar("worker_timeout", default=None)
"""Set only in a worker, which has no command line of its own."""


def given_timeout() -> float | None:
    """The --timeout of the running command."""
    context = click.get_current_context(silent=True)
    return context.params.get("timeout") if context else worker_timeout.get()


class _Overtime(OutOfTime):
    def __init__(self, message: str = "out of time") -> None:
        super().__init__(message)


class _Limit:
    def __init__(self, deadline: Deadline, end: float) -> None:
        self.end = end
        self._deadline, self._thread, self._late_looks = deadline, get_ident(), 0
        self.has_struck = False
        self.shield = Lock()
        """Nothing strikes while the working thread holds this."""

    def enforce(self) -> None:
        """It strikes again after each grace, in case the work catches the error and goes on."""
        if not self._deadline.expired:
            return
        import ctypes

        if self.shield.acquire(blocking=False):
            if not _is_importing(sys._current_frames().get(self._thread)):
                self._late_looks += 1
                if self._late_looks % _GRACE_LOOKS == 0:
                    self.has_struck = True
                    thread, error = ctypes.c_ulong(self._thread), ctypes.py_object(_Overtime)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
            self.shield.release()


def _is_importing(frame: FrameType | None) -> bool:
    """A module that is left half imported could fail the puzzles that follow."""
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


_NO_SHIELD = nullcontext()
_limits: dict[int, _Limit] = {}
"""By the thread that each is set for."""


@cache
def _start_watching() -> None:
    """One thread watches them all, since starting one takes as long as solving a small puzzle."""

    def watch() -> None:
        while True:
            sleep(_LOOK_SECONDS)
            for limit in _limits.copy().values():
                limit.enforce()

    with suppress(RuntimeError):  # Where no thread can start, searches still keep their own deadlines.
        Thread(target=watch, name="overtime", daemon=True).start()


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    """Ends the block with OutOfTime soon after the time is up. No deadline set within it lasts longer."""
    if seconds is None:
        yield
        return
    _start_watching()
    limit = _Limit(deadline := Deadline(seconds), monotonic() + seconds)
    token = outer_deadline.set(deadline)
    try:
        _limits[get_ident()] = limit
        yield
    except PuzzleError:
        if limit.has_struck:  # OutOfTime is an OSError, which a reader may have taken for a bad file.
            raise _Overtime from None
        raise
    finally:
        try:
            limit.shield.acquire()
        finally:
            del _limits[get_ident()]
            outer_deadline.reset(token)


def spared() -> AbstractContextManager[object]:
    """For a short block that the time limit must not interrupt, such as one that words an answer."""
    limit = _limits.get(get_ident())
    return limit.shield if limit else _NO_SHIELD


def sooner(timeout: float | None, seconds: float) -> Deadline:
    """For a search that must leave this long, or half of what is left, for the work that follows it."""
    if timeout is None:
        return Deadline()
    left = max(0, limit.end - monotonic()) if (limit := _limits.get(get_ident())) else timeout
    return Deadline(max(left - seconds, left / 2))
