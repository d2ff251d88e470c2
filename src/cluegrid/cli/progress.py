"""A progress bar for one long search."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any


@contextmanager
def search_progress() -> Iterator[Callable[[int, int], None] | None]:
    """A `progress(done, total)` that shows a bar and an estimate on a terminal, once the wait is long."""
    with ExitStack() as stack:

        @cache
        def bar() -> Any:
            from tqdm import tqdm

            layout = "Searching {percentage:3.0f}%|{bar}| {elapsed} gone, about {remaining} left"
            return stack.enter_context(tqdm(total=1.0, delay=1, leave=False, smoothing=0, bar_format=layout))

        def progress(done: int, total: int) -> None:
            bar().update(done / total - bar().n)

        yield progress if sys.stderr.isatty() else None


def counted(puzzles: range) -> Iterable[int]:
    """Shows a bar on a terminal, once the wait is long."""
    from tqdm import tqdm

    return tqdm(puzzles, delay=1, leave=False, unit=" puzzles", disable=None)
