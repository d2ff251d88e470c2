"""Running one job on every puzzle of a command line."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NoReturn

import click

from ..core.values import Record
from ..formats import Entry, entries, read_marks
from ..formats.sources import only
from .options import Plan, given_total
from .progress import Tally
from .reports import Report

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle

from .jobs import Job, Judge, attempt
from .output import Output

_PLAINLY = Plan()


def all_entries(sources: Sequence[str], genre: str | None) -> Iterator[Entry]:
    if not sources and sys.stdin.isatty():
        raise click.UsageError("give a PUZZLE: a file, a link, a game ID, or - for standard input")
    total = given_total()
    return (entry for source in sources or ["-"] for entry in entries(source, genre, total))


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
    marks: str | None = None,
    alone: str = "",
) -> NoReturn:
    """Put out each puzzle's report in input order, and exit with the highest status.

    A `divisible` job takes `jobs` and `executor`, to share out the work on one puzzle.
    A job that `prints` by itself stays in this process, as does one that numbers picture files.
    If time runs out where the job cannot report it, the line of JSON has the keys of `unanswered`.
    The job starts from the `marks` in that file. `alone` names another option that takes just one puzzle.
    """
    if plan.jobs > 1 and "-" in (sources or ["-"]):
        _keep_input_from_workers()
    found = all_entries(sources, genre)
    if marks is not None:
        job, alone = partial(_from_marks, marks, job), "--marks"
    if alone:
        found, prints = (
            iter([only(found, f"there is more than one puzzle here, but {alone} takes one")]),
            True,
        )
    tally = Tally(partial(_line_count, sources), bar=not prints)
    with Output(plan, tally, "\n" if spaced and not as_json else "") as output:
        if plan.results:
            from . import resuming

            assert judge is not None
            found = resuming.unanswered(output, plan, sources or ["-"], found, judge)
        if plan == _PLAINLY:
            reports: Iterator[Report] = (attempt(job, entry, as_json, unanswered) for entry in found)
        else:
            from .spreading import entry_reports

            work = partial(attempt, as_json=as_json, unanswered=unanswered)
            stays = prints or plan.picture is not None
            reports = entry_reports(output, plan, work, job, found, as_json, divisible=divisible, stays=stays)
        for report in reports:
            output.add(report)
        output.finish()


def _keep_input_from_workers() -> None:
    """On Windows, a Python cannot start while another process waits to read the pipe that it inherits."""
    with suppress(OSError), open(os.devnull, "rb") as nothing:  # noqa: PTH123
        inherited = sys.stdin.fileno()
        sys.stdin = os.fdopen(os.dup(inherited), encoding="utf-8")
        os.dup2(nothing.fileno(), inherited)


def _from_marks(marks: str, job: Job, puzzle: Puzzle) -> Report:
    return job(read_marks(marks, puzzle))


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
