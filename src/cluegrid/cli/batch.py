"""Running one job on every puzzle of a command line."""

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn

import click

from ..errors import OutOfTime, PuzzleError, PuzzleWarning
from ..formats import Entry, entries
from ..puzzle import Puzzle
from .reports import Exit, Report, json_line

Job = Callable[[Puzzle], Report]


def all_entries(sources: Sequence[str], genre: str | None) -> Iterator[Entry]:
    if not sources and sys.stdin.isatty():
        raise click.UsageError("give a PUZZLE: a file, a link, a game ID, or - for standard input")
    for source in sources or ["-"]:
        yield from entries(source, genre)


def attempt(job: Job, entry: Entry, as_json: bool) -> Report:
    """The job's report, or one that says why there is none: a bad puzzle costs only its own line."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PuzzleWarning)
        try:
            report = _report(job, entry)
        except OutOfTime:
            text = json_line({"id": entry.id, "status": "timeout"}) if as_json else "Out of time."
            report = Report(text, Exit.OUT_OF_TIME)
        except PuzzleError as error:
            text = json_line({"id": entry.id, "status": "error", "error": str(error)}) if as_json else ""
            report = Report(text, Exit.BAD_INPUT, (f"Error: {error}",))
    return report._replace(notes=(*(f"Warning: {warning.message}" for warning in caught), *report.notes))


def _report(job: Job, entry: Entry) -> Report:
    puzzle = entry.load()
    try:
        return job(puzzle)
    except PuzzleError as error:
        raise entry.error(str(error)) from None


def run(
    job: Job, sources: Sequence[str], genre: str | None, as_json: bool, *, spaced: bool = True
) -> NoReturn:
    """Print each puzzle's report in input order, and exit with the highest status."""
    worst, gap = Exit.ANSWERED, ""
    for entry in all_entries(sources, genre):
        report = attempt(job, entry, as_json)
        for note in report.notes:
            click.echo(note, err=True)
        if report.text:
            click.echo(gap + report.text)
            gap = "\n" if spaced and not as_json else ""
        worst = max(worst, report.exit)
    click.get_current_context().exit(worst)
