"""A run of generate: which seeds it tries, and which puzzles it keeps."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from math import ceil
from operator import indexOf
from typing import TYPE_CHECKING

from ..core.errors import OutOfTime, PuzzleError
from ..core.values import Record, plural
from ..engine.making.chance import seed_of
from ..genres import from_dict
from .output import Output
from .reports import Exit, Report

if TYPE_CHECKING:
    from ..batches.splits import Split

_PATIENCE = 1000
"""So many repeats in a row show that the board has few new puzzles left, if any."""
_REPEATS_A_FAILURE = 20
"""A failure takes much longer than a repeat does."""


class Dataset:
    def __init__(
        self, output: Output, start: int, wanted: int, distinct: bool, split: "Split | None"
    ) -> None:
        self._output, self._start, self._wanted = output, start, wanted
        self._tried, self._misses = 0, 0.0
        self._shares = dict(zip(*split, strict=True)) if split else {"made": 1}
        self._room = split.sizes(wanted) if split else {"made": wanted}
        """How many puzzles each part still lacks. A report's status names its part."""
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
        most = ceil(_PATIENCE / min(self._shares.values())) if self._seen else 1
        self._tried += indexOf(islice(self.seeds(), most), record["seed"]) + 1
        self._room[part := record.get("split", "made")] -= 1
        if self._seen:
            from ..batches.distinct import fingerprint

            self._seen.add(fingerprint(from_dict(record)))
        self._output.recall(lambda _: Report("", status=part), record)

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
            if self._seen is None:
                self._output.add(report)
            elif not report.exit and self._room[report.status] and self._seen.add(report.fingerprint):
                self._misses = 0
                self._room[report.status] -= 1
                self._output.add(report)
            else:
                self._pass_over(report)

    def _pass_over(self, report: Report) -> None:
        if report.exit:
            self._output.show([f"Warning: passed over a seed: {report.notes[-1].removeprefix('Error: ')}"])
        # Once some parts are full, most puzzles are passed over even though they are new.
        wanted = sum(share for part, share in self._shares.items() if self._room[part])
        self._misses += float(wanted) * (_REPEATS_A_FAILURE if report.exit else 1)
        if self._misses >= _PATIENCE:
            raise PuzzleError(
                f"found only {plural(self._output.tally.done, 'distinct puzzle')} of {self._wanted:,}, and "
                "new ones have stopped turning up: ask for a larger board or fewer restrictions"
            )
