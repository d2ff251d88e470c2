"""The work on one puzzle, and what is reported if it fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from ..core.errors import OutOfTime, PuzzleError
from ..core.notices import Listener
from ..core.puzzle import Puzzle
from ..core.values import Record
from ..formats import Entry
from .overtime import given_timeout, time_limit
from .reports import Exit, Report, json_line

Job = Callable[..., Report]
"""Takes a puzzle. To run in a worker, it must be picklable and must not print."""
Judge = Callable[[Record], Report]
"""The status and exit status that went with a line of JSON."""

_HEAD_CHARACTERS = 2000


def attempt(job: Job, entry: Entry, as_json: bool, unanswered: Record | None = None) -> Report:
    """The job's report, or one that says why there is none: a bad puzzle costs only its own line."""
    return guarded(
        lambda: _report(job, entry, as_json), lambda error: failure(entry, error, as_json, unanswered)
    )


def guarded(work: Callable[[], Report], failed: Callable[[Exception], Report]) -> Report:
    """The work on one puzzle, held to --timeout, with its warnings and errors turned into notes."""
    with Listener(Warning) as heard:
        try:
            if (timeout := given_timeout()) is None:
                report = work()
            else:
                with time_limit(timeout):
                    report = work()
        except (OutOfTime, PuzzleError, MemoryError) as error:
            report = failed(error.with_traceback(None))  # The traceback holds on to the memory.
    if not heard:
        return report
    return report._replace(notes=(*(f"Warning: {warning}" for warning in heard), *report.notes))


@contextmanager
def warnings_shown() -> Iterator[None]:
    """For work that is on no one puzzle, and so has no report to carry its warnings."""
    with Listener() as heard:
        yield
    for warning in heard:
        click.echo(f"Warning: {warning}", err=True)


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


def _report(job: Job, entry: Entry, as_json: bool) -> Report:
    puzzle: Puzzle = entry.load()
    try:
        report = job(puzzle)
    except PuzzleError as error:
        raise entry.error(str(error)) from None
    if as_json or report.status not in ("none", "multiple"):
        return report
    return report._replace(notes=(*report.notes, *_flags_to_try(puzzle, report.status)))


def _flags_to_try(puzzle: Puzzle, status: str) -> Iterator[str]:
    """Games differ in what they take for granted. A flag that is on is taken to add a rule."""
    from ..formats.layouts import heading_of, is_layered
    from ..rules.base import genre_of
    from ..rules.layers.settings import Flag

    if is_layered(genre := genre_of(puzzle)):
        for flag in (layer for layer in genre.layers if isinstance(layer, Flag)):
            if flag.of(genre.own(puzzle)) == flag.default == (status == "none"):
                state, word, value = ("on", "no", "false") if flag.default else ("off", "yes", "true")
                yield (
                    f'Note: in {genre.title}, "{flag.key}" is {state} by default. For the other rule, '
                    f'add the line "{heading_of(flag)}: {word}", or "{flag.key}": {value} in a record.'
                )
