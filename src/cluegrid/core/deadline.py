"""Time limits and cancellation."""

from contextvars import ContextVar
from math import inf
from time import monotonic

from .errors import OutOfTime, PuzzleError, quoted
from .values import plain

_FOR_EVER = 1e18


class Deadline:
    """When work must stop. The kernel calls `check` every few milliseconds, which also lets Ctrl-C in."""

    __slots__ = ("_end",)

    def __init__(self, seconds: float | None = None) -> None:
        self._end = inf
        if seconds is None or (seconds := plain(seconds)) is None:
            return
        if not (isinstance(seconds, (int, float)) and seconds >= 0):
            raise PuzzleError(f"timeout must be a number of seconds, 0 or more, not {quoted(seconds)}")
        if seconds <= _FOR_EVER:
            self._end = monotonic() + seconds
        if outer := outer_deadline.get():
            self._end = min(self._end, outer._end)

    @staticmethod
    def of(timeout: "Timeout") -> "Deadline":
        return timeout if isinstance(timeout, Deadline) else Deadline(timeout)

    @property
    def expired(self) -> bool:
        return monotonic() >= self._end

    def cancel(self) -> None:
        """End the work now. Safe to call from another thread."""
        self._end = -inf

    def check(self) -> None:
        if self.expired:
            raise OutOfTime("out of time")


Timeout = float | Deadline | None

outer_deadline: ContextVar[Deadline | None] = ContextVar("outer_deadline", default=None)
"""Of the whole piece of work in hand. A time limit that is set for a part of it ends no later."""
