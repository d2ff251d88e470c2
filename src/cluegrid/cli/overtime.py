"""Making --timeout hold for all the work on a puzzle: reading it, searching, and showing the result.

A search looks at its deadline by itself. Whatever else is still running a moment later is interrupted from
another thread, as Ctrl-C would interrupt it, but with OutOfTime.
"""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock, Thread, get_ident
from time import process_time, sleep

from ..deadline import Deadline, outer_deadline
from ..errors import OutOfTime, PuzzleError

GRACE_SECONDS = 0.3
"""Of processor time, so that a busy machine still gets to report what a search has found."""
_LOOK_SECONDS = 0.05


class _Overtime(OutOfTime):
    def __init__(self, message: str = "out of time") -> None:
        super().__init__(message)


class _Limit:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline, self._thread = deadline, ctypes.c_ulong(get_ident())
        self._lock, self._spare_until = Lock(), 0.0
        self.has_struck = self._lifted = False

    def enforce(self) -> None:
        """It strikes again after each grace, in case the work catches the error and goes on."""
        with self._lock:
            if self._lifted or not self._deadline.expired or process_time() < self._spare_until:
                return
            if self._spare_until:
                self.has_struck = True
                ctypes.pythonapi.PyThreadState_SetAsyncExc(self._thread, ctypes.py_object(_Overtime))
            self._spare_until = process_time() + GRACE_SECONDS

    def lift(self) -> None:
        with self._lock:
            self._lifted = True


@cache
def _watched_limits() -> set[_Limit]:
    """One thread watches them all, since starting one takes as long as solving a small puzzle."""
    limits = set[_Limit]()

    def watch() -> None:
        while True:
            sleep(_LOOK_SECONDS)
            for limit in limits.copy():
                limit.enforce()

    with suppress(RuntimeError):  # Where no thread can start, searches still keep their own deadlines.
        Thread(target=watch, name="overtime", daemon=True).start()
    return limits


@contextmanager
def time_limit(deadline: Deadline) -> Iterator[None]:
    """Ends the block with OutOfTime soon after the deadline. No time limit set within it lasts longer."""
    limits, limit = _watched_limits(), _Limit(deadline)
    token = outer_deadline.set(deadline)
    try:
        limits.add(limit)
        yield
    except PuzzleError:
        if limit.has_struck:  # OutOfTime is an OSError, which a reader may have taken for a bad file.
            raise _Overtime from None
        raise
    finally:
        try:
            limit.lift()
        finally:
            limits.discard(limit)
            outer_deadline.reset(token)
