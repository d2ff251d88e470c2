"""Where reports go: the terminal, or a results file."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, NoReturn, Self

import click

from ..core.values import Record
from .options import Plan
from .progress import Tally
from .reports import Exit, Report

if TYPE_CHECKING:
    from ..batches.journal import Journal

from .jobs import Judge

_PLAINLY = Plan()
_INTERRUPTED = Exit.INTERRUPTED


class Output:
    """Where a run's reports go: standard output or a results file, with a bar and a summary beside them."""

    def __init__(self, plan: Plan, tally: Tally, gap: str) -> None:
        self.tally, self._plan, self._gap, self._lead = tally, plan, gap, ""
        self.journal: Journal | None = None
        self.stack = ExitStack()
        self._on_terminal = sys.stdout.isatty()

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
        interrupted = report.exit == _INTERRUPTED
        if self.journal is None:
            self.show(report.notes, report.text)
        elif not interrupted:
            self.show(report.notes)
            self.journal.write(report.text)
        if interrupted:
            raise KeyboardInterrupt
        self.tally.add(report)

    def show(self, notes: Sequence[str], text: str = "") -> None:
        if notes or (text and self._on_terminal):
            with self.tally.bar_aside():
                for note in notes:
                    click.echo(note, err=True)
                if text:
                    self._print(text)
        elif text:
            self._print(text)

    def _print(self, text: str) -> None:
        if "\x1b" in text:  # click knows where colours can be shown, but takes its time.
            click.echo(self._lead + text)
        else:
            sys.stdout.write(f"{self._lead}{text}\n")
            sys.stdout.flush()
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
