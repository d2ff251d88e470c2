"""A run of generate: which seeds it tries, and which puzzles it keeps."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from math import ceil
from operator import indexOf
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import OutOfTime, PuzzleError
from ..core.values import Record, plural
from ..engine.making.chance import seed_of
from ..genres import from_dict
from ..operations import variety
from .output import Output
from .reports import Exit, Report

if TYPE_CHECKING:
    from ..batches.splits import Split

_PATIENCE = 1000
"""So many repeats in a row show that the board has few new puzzles left, if any."""
_REPEATS_A_FAILURE = 20
"""A failure takes much longer than a repeat does."""
_SEEDS_WITH_ICONS = 500
"""By then a run of distinct puzzles has met most of the icons, and it goes on with abstract shapes."""


class Turn(NamedTuple):
    seed: int
    place: int
    is_past_icons: bool


class Dataset:
    def __init__(
        self,
        output: Output,
        start: int,
        wanted: int,
        distinct: bool,
        split: "Split | None",
        picks_icons: bool,
    ) -> None:
        self._output, self._start, self._wanted = output, start, wanted
        self._tried, self._misses = 0, 0.0
        self._shares = dict(zip(*split, strict=True)) if split else {"made": 1}
        self._room = split.sizes(wanted) if split else {"made": wanted}
        """How many puzzles each part still lacks. A report's status names its part."""
        self._variety = variety.Variety(is_strict=distinct) if picks_icons else None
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
        most = 1 + variety.PATIENCE * bool(self._variety)
        if self._seen:
            most = ceil(_PATIENCE / min(self._shares.values())) + _SEEDS_WITH_ICONS * bool(self._variety)
        seeds = (turn.seed for turn in self.turns())
        self._tried += indexOf(islice(seeds, most), record["seed"]) + 1
        if self._variety:
            self._variety.keep(record.get("picture"))
        self._room[part := record.get("split", "made")] -= 1
        if self._seen:
            from ..batches.distinct import fingerprint

            self._seen.add(fingerprint(from_dict(record)))
        self._output.recall(lambda _: Report("", status=part), record)

    def turns(self) -> Iterator[Turn]:
        places = count(self._tried) if self._seen or self._variety else range(self._tried, self._wanted)
        runs_out = bool(self._seen and self._variety)
        return (Turn(seed_of(self._start, at), at, runs_out and at >= _SEEDS_WITH_ICONS) for at in places)

    def fill(self, reports: Iterator[Report]) -> None:
        """From the report of each of `turns`, in order."""
        while self.missing:
            report = next(reports)
            if report.exit and not self._tried:  # The request itself is at fault.
                self._output.show(report.notes[:-1])
                cause = report.notes[-1].removeprefix("Error: ")
                raise (OutOfTime if report.exit == Exit.OUT_OF_TIME else PuzzleError)(cause)
            self._tried += 1
            if self._variety and self._variety.passes_over(report.picture):
                continue
            if self._seen:
                if report.exit or not (self._room[report.status] and self._seen.add(report.fingerprint)):
                    self._pass_over(report)
                    continue
                self._misses = 0
                self._room[report.status] -= 1
            if self._variety:
                self._variety.keep(report.picture)
            self._output.add(report)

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
