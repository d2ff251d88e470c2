"""A batch's items, handed out a few at a time."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from threading import Condition, Thread
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_AT_ONCE = 256
_POLL_SECONDS = 0.1


class Supply(Generic[T]):
    _stride = 1
    """How many items iterating takes at a time."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items = iter(items)
        self.ended = False
        self.error: Exception | None = None
        """What ended the items early. It is raised in its turn, after the results before it."""

    def take(self, most: int, wait: bool) -> list[T]:
        taken: list[T] = []
        try:
            taken.extend(islice(self._items, 0 if self.ended else most))
        except Exception as error:
            self.error = error
        self.ended = len(taken) < most
        return taken

    def __iter__(self) -> Iterator[T]:
        while not self.ended:
            yield from self.take(self._stride, wait=True)
        if self.error:
            raise self.error


class ReadAhead(Supply[T]):
    """Reads on a thread of its own, so that waiting for input never holds up results."""

    _stride = 32

    def __init__(self, items: Iterable[T]) -> None:
        super().__init__(items)
        self._ready: deque[T] = deque()
        self._all_read, self._changed = False, Condition()
        # Python aborts if it closes standard input, at exit, under a waiting reader. This keeps it open.
        self._stdin = sys.stdin
        Thread(target=self._read, name="read-ahead", daemon=True).start()

    def _read(self) -> None:
        try:
            for item in self._items:
                self._ready.append(item)
                # Nobody waits for more than two items, so most need no lock.
                if not 2 < len(self._ready) < 2 * MOST_AT_ONCE:
                    with self._changed:
                        self._changed.notify()
                        if len(self._ready) >= 2 * MOST_AT_ONCE:
                            self._changed.wait_for(lambda: len(self._ready) <= MOST_AT_ONCE)
        except Exception as error:
            self.error = error
        with self._changed:
            self._all_read = True
            self._changed.notify()

    def _wait_for(self, condition: Callable[[], object]) -> None:
        """In short spells, since not every system lets Ctrl-C end a wait for a lock."""
        while not self._changed.wait_for(condition, _POLL_SECONDS):
            pass

    def take(self, most: int, wait: bool) -> list[T]:
        with self._changed:
            self._wait_for(lambda: self._ready or self._all_read or not wait)
            taken = [self._ready.popleft() for _ in range(min(most, len(self._ready)))]
            self.ended = self._all_read and not self._ready
            if len(self._ready) <= MOST_AT_ONCE:
                self._changed.notify()
        return taken

    def is_single(self, patience: float) -> bool:
        """Whether the first item is seen, within this many seconds of its coming, to be the only one."""
        with self._changed:
            self._wait_for(lambda: self._ready or self._all_read)
            self._changed.wait_for(lambda: len(self._ready) > 1 or self._all_read, patience)
            return self._all_read and len(self._ready) <= 1
