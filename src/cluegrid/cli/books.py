"""book"""

import sys
import warnings
from collections.abc import Iterable
from time import monotonic
from typing import Any

import click
from tqdm import tqdm

from ..book import DEFAULT_TITLE, Press
from ..book.items import Item, Unprintable, examine
from ..book.paper import GRIDS, PAPERS
from ..core.errors import OutOfTime, PuzzleError, PuzzleWarning
from ..core.values import plural
from ..formats import Entry
from . import batch, options
from .overtime import time_limit
from .reports import Exit

_BINDING_SECONDS = 0.5
"""For what any book needs, such as its title page and its fonts."""


@click.command()
@options.puzzles
@click.option("--output", "-o", required=True, metavar="FILE.pdf", help="The book to write.")
@click.option("--title", default=DEFAULT_TITLE, show_default=True, help="For the title page.")
@click.option("--author", default="", help="For the title page.")
@click.option("--per-page", type=click.Choice(GRIDS), default=2, show_default=True, help="Puzzles on a page.")
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default="a4",
    show_default=True,
    help="6x9 is in inches.",
)
@click.option(
    "--answers/--no-answers", default=True, help="Print the answers at the back, or leave them out."
)
@click.option("--font", metavar="FILE.ttf", help="A TrueType font for the words, in place of Noto Sans.")
@options.genre
@options.timeout
def book(
    sources: tuple[str, ...], output: str, genre: str | None, timeout: float | None, **design: Any
) -> None:
    """Make a PDF book: rules, puzzles in order of level, and answers.

    Each puzzle is solved and graded first. If any is unreadable, is not unique or runs out of time,
    nothing is written.
    """
    press = Press(output, **design)
    with warnings.catch_warnings(action="always", category=PuzzleWarning):
        warnings.showwarning = lambda message, *_, **__: _say(f"Warning: {message}")
        items, failures, spent = _examined(batch.all_entries(sources, genre), timeout)
        if failures:
            _say(f"{output} was not written: {plural(len(failures), 'puzzle')} cannot go into print.")
            click.get_current_context().exit(max(failures))
        left = None if timeout is None else max(0, timeout * max(1, len(items)) - spent) + _BINDING_SECONDS
        try:
            with time_limit(left):
                pages = press.write(items)
        except OutOfTime:
            _say(f"{output} was not written: time ran out while its pages were being set.")
            click.get_current_context().exit(Exit.OUT_OF_TIME)
    click.echo(f"Wrote {output} ({plural(len(items), 'puzzle')}, {pages} pages)")


def _examined(entries: Iterable[Entry], timeout: float | None) -> tuple[list[Item], list[Exit], float]:
    """Goes on past a bad puzzle, so that one run names them all. Also gives the seconds spent."""
    items, failures, spent = [], [], 0.0
    for entry in tqdm(entries, "Proving", unit=" puzzles", delay=1, leave=False, disable=None):
        start = monotonic()
        try:
            with time_limit(timeout):
                items.append(_item(entry, timeout))
        except OutOfTime as error:
            _say(f"Error: {entry.error(str(error))}")
            failures.append(Exit.OUT_OF_TIME)
        except PuzzleError as error:
            _say(f"Error: {error}")
            failures.append(Exit.NO if isinstance(error.__cause__, Unprintable) else Exit.BAD_INPUT)
        spent += monotonic() - start
    return items, failures, spent


def _item(entry: Entry, timeout: float | None) -> Item:
    puzzle = entry.load()
    try:
        return examine(puzzle, timeout)
    except PuzzleError as error:
        raise entry.error(str(error)) from error


def _say(note: str) -> None:
    tqdm.write(note, file=sys.stderr)
