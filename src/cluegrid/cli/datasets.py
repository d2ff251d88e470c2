"""A run of generate: which seeds it tries, and which puzzles it keeps."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from operator import indexOf

from ..core.errors import OutOfTime, PuzzleError
from ..core.values import Record, plural
from ..engine.making.chance import seed_of
from ..genres import from_dict
from .output import Output
from .reports import Exit, Report

_PATIENCE = 1000
"""So many repeats in a row show that the board has few new puzzles left, if any."""
_REPEATS_A_FAILURE = 20
"""A failure takes much longer than a repeat does."""


class Dataset:
    def __init__(self, output: Output, start: int, wanted: int, distinct: bool) -> None:
        self._output, self._start, self._wanted = output, start, wanted
        self._tried = self._misses = 0
        self._seen = None
        if distinct:
            from ..batches.distinct import Seen

            self._seen = output.stack.enter_context(closing(Seen()))

    @property
    def missing(self) -> int:
        return self._wanted - self._output.tally.done

    def recall(self, record: Record) -> None:
        """Take up a line of the run that this one resumes. Its seed shows how many were passed over."""
        if not self.missing:
            raise ValueError("one line too many")
        self._tried += indexOf(islice(self.seeds(), _PATIENCE if self._seen else 1), record["seed"]) + 1
        if self._seen:
            from ..batches.distinct import fingerprint

            self._seen.add(fingerprint(from_dict(record)))
        self._output.recall(lambda _: Report("", status="made"), record)

    def seeds(self) -> Iterator[int]:
        indices = count(self._tried) if self._seen else range(self._tried, self._wanted)
        return (seed_of(self._start, index) for index in indices)

    def fill(self, reports: Iterator[Report]) -> None:
        """From the report of each of `seeds`, in order."""
        while self.missing:
            report = next(reports)
            if report.exit and not self._tried:  # The request itself is at fault.
                self._output.show(report.notes[:-1])
                cause = report.notes[-1].removeprefix("Error: ")
                raise (OutOfTime if report.exit == Exit.OUT_OF_TIME else PuzzleError)(cause)
            self._tried += 1
            if self._seen is None or (not report.exit and self._seen.add(report.fingerprint)):
                self._misses = 0
                self._output.add(report)
            else:
                self._pass_over(report)

    def _pass_over(self, report: Report) -> None:
        if report.exit:
            self._output.show([f"Warning: passed over a seed: {report.notes[-1].removeprefix('Error: ')}"])
        self._misses += _REPEATS_A_FAILURE if report.exit else 1
        if self._misses >= _PATIENCE:
            raise PuzzleError(
                f"found only {plural(self._output.tally.done, 'distinct puzzle')} of {self._wanted:,}, and "
                "new ones have stopped turning up: ask for a larger board or fewer restrictions"
            )
