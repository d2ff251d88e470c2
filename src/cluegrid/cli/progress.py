"""What a run shows of itself on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

from ..core.deadline import Deadline
from ..core.values import plural
from .reports import Exit, Report, worker_colour


class Watch:
    """Follows one search. If it is long, a terminal gets a bar and Ctrl-C asks for the best so far."""

    def __init__(self, deadline: Deadline, stack: ExitStack) -> None:
        self._deadline, self._stack = deadline, stack
        self._bar: Any = None
        self._is_long = self.interrupted = False

    def progress(self, done: int, total: int) -> None:
        if not self._is_long and done < total and worker_colour.get() is None:
            self._is_long = True
            self._catch_ctrl_c()
            if sys.stderr.isatty():
                from tqdm import tqdm

                layout = "Searching {percentage:3.0f}%|{bar}| {elapsed} gone, about {remaining} left"
                bar = tqdm(total=1.0, delay=1, leave=False, smoothing=0, bar_format=layout)
                self._bar = self._stack.enter_context(bar)
        if self._bar is not None:
            self._bar.update(done / total - self._bar.n)

    def _catch_ctrl_c(self) -> None:
        import signal
        import threading

        usual = signal.default_int_handler

        def stop(*_: object) -> None:
            self.interrupted = True
            self._deadline.cancel()
            signal.signal(signal.SIGINT, usual)

        if threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGINT) is usual:
            self._stack.callback(signal.signal, signal.SIGINT, usual)
            signal.signal(signal.SIGINT, stop)


@contextmanager
def watching(deadline: Deadline) -> Iterator[Watch]:
    with ExitStack() as stack:
        yield Watch(deadline, stack)


class Tally:
    """Counts a run's puzzles by status. From the second on, a terminal gets a bar."""

    def __init__(self, total: Callable[[], int | None], *, bar: bool) -> None:
        self.worst, self.done, self.earlier = Exit.ANSWERED, 0, 0
        self._statuses: dict[str, int] = {}
        self._total, self._wants_bar, self._start = total, bar and sys.stderr.isatty(), monotonic()
        self._bar: Any = None

    def add(self, report: Report, *, earlier: bool = False) -> None:
        if report.exit > self.worst:
            self.worst = report.exit
        self.done += 1
        self.earlier += earlier
        status = report.status or ("answered", "no", "error", "timeout")[report.exit]
        self._statuses[status] = self._statuses.get(status, 0) + 1
        if self._bar is not None:
            self._bar.update()
        elif self._wants_bar and self.done > 1 and not earlier:
            from tqdm import tqdm

            self._bar = tqdm(total=self._total(), initial=self.done, leave=False, unit=" puzzles", miniters=1)

    @contextmanager
    def bar_aside(self) -> Iterator[None]:
        """Within this, printing does not garble the bar."""
        in_the_way = self._bar is not None
        if in_the_way:
            self._bar.clear()
        yield
        if in_the_way:
            self._bar.refresh()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def summary(self) -> str:
        counts = sorted(self._statuses.items(), key=lambda pair: (-pair[1], pair[0]))
        earlier = f" ({self.earlier:,} from before)" if self.earlier else ""
        statuses = ", ".join(f"{count:,} {status}" for status, count in counts)
        return f"{plural(self.done, 'puzzle')}{earlier} in {monotonic() - self._start:.1f} s: {statuses}."
