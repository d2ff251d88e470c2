"""What passes between a batch and its workers."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, NamedTuple, Protocol

_TURN_SECONDS = 0.25
"""After this a worker hands back the rest of its chunk, so that a run of slow items gets shared out."""


Outcome = tuple[Any, Exception | None]
"""A value, or else an error."""


@dataclass(frozen=True)
class Within:
    """A function that needs a setting. A worker enters that once for a whole chunk."""

    setting: Callable[[], AbstractContextManager[object]]
    function: Callable[[Any], Any]

    def __call__(self, item: Any) -> Any:
        with self.setting():
            return self.function(item)


class Progress(NamedTuple):
    """A worker's news of a chunk: the outcomes of its next few items."""

    outcomes: Sequence[Outcome] = ()
    seconds: float = 0
    """How long the whole chunk took, if this is the last news of it."""
    last: bool = True
    crashed: bool = False


class Chunk:
    """Neighbouring items that go to one worker together."""

    def __init__(self, items: list[Any], crashes: int = 0) -> None:
        self.items, self.crashes = items, crashes
        self.outcomes: deque[tuple[Any, Outcome]] = deque()
        """Each finished item, moved here from `items`, with its outcome."""
        self.started = self.ended = False
        self.size = len(items)


class Crew(Protocol):
    """The workers of a batch."""

    width: int

    @property
    def has_room(self) -> bool: ...

    def start(self, chunk: Chunk) -> None: ...

    def news(self, seconds: float) -> Iterator[tuple[Chunk, Progress]]:
        """What has happened, waiting this long at most for something to."""

    def close(self) -> None: ...


def outcome_of(function: Callable[[Any], Any], item: Any) -> Outcome:
    try:
        return function(item), None
    except Exception as error:
        return None, error


def turn(function: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Outcome]:
    """The outcomes of the first item, and of as many more as there is time for."""
    end = monotonic() + _TURN_SECONDS
    with ExitStack() as stack:
        if isinstance(function, Within):
            with suppress(Exception):  # Each item then meets the error for itself.
                stack.enter_context(function.setting())
                function = function.function
        for item in items:
            yield outcome_of(function, item)
            if monotonic() > end:
                return
