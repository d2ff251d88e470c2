"""Running one job on every puzzle of a command line."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn, Self

import click

from ..core.errors import OutOfTime, PuzzleError, PuzzleWarning
from ..core.puzzle import Puzzle
from ..core.values import Record
from ..formats import Entry, entries
from .options import Plan, given_total
from .overtime import given_timeout, time_limit
from .progress import Tally
from .reports import Exit, Report, json_line

if TYPE_CHECKING:
    from ..batches.journal import Journal

Job = Callable[..., Report]
"""Takes a puzzle. To run in a worker, it must be picklable and must not print."""
Judge = Callable[[Record], Report]
"""The status and exit status that went with a line of JSON."""

_PLAINLY = Plan()
_HEAD_CHARACTERS = 2000


def all_entries(sources: Sequence[str], genre: str | None) -> Iterator[Entry]:
    if not sources and sys.stdin.isatty():
        raise click.UsageError("give a PUZZLE: a file, a link, a game ID, or - for standard input")
    total = given_total()
    return (entry for source in sources or ["-"] for entry in entries(source, genre, total))


def attempt(job: Job, entry: Entry, as_json: bool, unanswered: Record | None = None) -> Report:
    """The job's report, or one that says why there is none: a bad puzzle costs only its own line."""
    failed = partial(failure, entry, as_json=as_json, unanswered=unanswered)
    return guarded(partial(_report, job, entry), failed)


def guarded(work: Callable[[], Report], failed: Callable[[Exception], Report]) -> Report:
    """The work on one puzzle, held to --timeout, with its warnings and errors turned into notes."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PuzzleWarning)
        try:
            with time_limit(given_timeout()):
                report = work()
        except (OutOfTime, PuzzleError, MemoryError) as error:
            report = failed(error.with_traceback(None))  # The traceback holds on to the memory.
    if not caught:
        return report
    return report._replace(notes=(*(f"Warning: {warning.message}" for warning in caught), *report.notes))


def failure(entry: Entry, error: Exception, as_json: bool, unanswered: Record | None = None) -> Report:
    if not isinstance(error, PuzzleError | OutOfTime):
        error = entry.error(cause_of(error))
    names = {"id": _id_of(entry)} if as_json else {}
    return failure_report(
        names | (unanswered or {}) if isinstance(error, OutOfTime) else names, error, as_json
    )


def _id_of(entry: Entry) -> Any:
    """Reading all of a large record again would take a second, so its start is tried first."""
    found = entry._replace(text=entry.text[:_HEAD_CHARACTERS]).id
    return entry.id if found is None and '"id"' in entry.text else found


def cause_of(error: Exception) -> str:
    return "out of memory" if isinstance(error, MemoryError) else str(error)


def failure_report(names: Record, error: Exception, as_json: bool) -> Report:
    if isinstance(error, OutOfTime):
        return Report(
            json_line(names | {"status": "timeout"}) if as_json else "Out of time.", Exit.OUT_OF_TIME
        )
    text = json_line(names | {"status": "error", "error": cause_of(error)}) if as_json else ""
    return Report(text, Exit.BAD_INPUT, (f"Error: {cause_of(error)}",))


def _report(job: Job, entry: Entry) -> Report:
    puzzle: Puzzle = entry.load()
    try:
        return job(puzzle)
    except PuzzleError as error:
        raise entry.error(str(error)) from None


class Output:
    """Where a run's reports go: standard output or a results file, with a bar and a summary beside them."""

    def __init__(self, plan: Plan, tally: Tally, gap: str) -> None:
        self.tally, self._plan, self._gap, self._lead = tally, plan, gap, ""
        self.journal: Journal | None = None
        self.stack = ExitStack()

    def __enter__(self) -> Self:
        self.stack.callback(self.tally.close)
        return self

    def __exit__(self, *exception: Any) -> None:
        self.stack.__exit__(*exception)

    def recall(self, judge: Judge, record: Record) -> None:
        """Count a line of the run that this one resumes."""
        failed = {"error": Exit.BAD_INPUT, "timeout": Exit.OUT_OF_TIME}.get(record.get("status", ""))
        self.tally.add(Report("", failed) if failed else judge(record), earlier=True)

    def add(self, report: Report) -> None:
        if self.journal is None:
            self.show(report.notes, report.text)
        elif report.exit != Exit.INTERRUPTED:
            self.show(report.notes)
            self.journal.write(report.text)
        if report.exit == Exit.INTERRUPTED:
            raise KeyboardInterrupt
        self.tally.add(report)

    def show(self, notes: Sequence[str], text: str = "") -> None:
        if not (notes or text):
            return
        with self.tally.bar_aside(for_stderr=bool(notes)):
            for note in notes:
                click.echo(note, err=True)
            if text:
                click.echo(self._lead + text)
                self._lead = self._gap

    def finish(self) -> NoReturn:
        if self.journal:
            self.journal.finish()
        self.stack.close()
        context = click.get_current_context()
        has_jobs = context.get_parameter_source("jobs") is click.core.ParameterSource.COMMANDLINE
        if self.tally.done > 1 and (has_jobs or self._plan != _PLAINLY or sys.stderr.isatty()):
            click.echo(self.tally.summary(), err=True)
        context.exit(self.tally.worst)


def run(
    job: Job,
    sources: Sequence[str],
    genre: str | None,
    as_json: bool,
    *,
    spaced: bool = True,
    plan: Plan = _PLAINLY,
    judge: Judge | None = None,
    divisible: bool = False,
    prints: bool = False,
    unanswered: Record | None = None,
) -> NoReturn:
    """Put out each puzzle's report in input order, and exit with the highest status.

    A `divisible` job takes `jobs` and `executor`, to share out the work on one puzzle.
    A job that `prints` by itself stays in this process, as does one that numbers picture files.
    If time runs out where the job cannot report it, the line of JSON has the keys of `unanswered`.
    """
    work = partial(attempt, as_json=as_json, unanswered=unanswered)
    found = all_entries(sources, genre)
    tally = Tally(partial(_line_count, sources), bar=not prints)
    with Output(plan, tally, "\n" if spaced and not as_json else "") as output:
        if plan.results:
            from . import resuming

            assert judge is not None
            found = resuming.unanswered(output, plan, sources or ["-"], found, judge)
        if plan == _PLAINLY:
            reports: Iterator[Report] = (work(job, entry) for entry in found)
        else:
            from .spreading import entry_reports

            stays = prints or plan.picture is not None
            reports = entry_reports(output, plan, work, job, found, as_json, divisible=divisible, stays=stays)
        for report in reports:
            output.add(report)
        output.finish()


def _line_count(sources: Sequence[str]) -> int | None:
    """How many puzzles to expect, where that is quick to tell."""
    from pathlib import Path

    if not all(source.endswith(".jsonl") and Path(source).is_file() for source in sources):
        return None
    total = 0
    for source in sources:
        try:
            with Path(source).open("rb") as lines:
                total += sum(not line.isspace() for line in lines)
        except OSError:
            return None
    return total or None
