"""book"""

from pathlib import Path
from typing import Any

import click

from ..book import Press
from ..book.design import CHAPTERS, GRIDS, Design
from ..book.paper import PAPERS
from ..book.plan import Plan, read_plan
from ..core.errors import OutOfTime
from ..core.values import plural
from . import batch, options
from .book_stock import Stock, say
from .jobs import warnings_shown
from .overtime import time_limit
from .reports import Exit

_BINDING_SECONDS = 0.5
"""For what each genre needs in any book, such as its worked example and the fonts."""
_EXAMPLE_SECONDS = 10
"""For making an example at a chapter's own level."""
_FILE = click.Path(path_type=Path)


@click.command()
@options.puzzles
@click.option("--output", "-o", required=True, metavar="FILE.pdf", help="The book to write.")
@click.option("--title", help=f"For the title page. By default, {Design.title}.")
@click.option("--subtitle", help="For the title page.")
@click.option("--author", help="For the title page.")
@click.option("--copyright", type=_FILE, metavar="FILE.txt", help="The text of the copyright page.")
@click.option("--introduction", type=_FILE, metavar="FILE.txt", help="The text of an introduction.")
@click.option(
    "--paper",
    metavar="TRIM",
    help=f"{', '.join(PAPERS)}, or a size such as 8x10 (inches) or 170x240mm. By default, a4.",
)
@click.option("--per-page", type=click.Choice(GRIDS), help="By default 2, or 1 if boards or print are large.")
@click.option(
    "--chapters", type=click.Choice(CHAPTERS), help="By default, genre with --press and otherwise none."
)
@click.option(
    "--press/--no-press", default=None, help="Keep the limits of print-on-demand, in black and grey."
)
@click.option("--large-print/--no-large-print", default=None, help="Set all words in 16 pt or more.")
@click.option("--hints/--no-hints", default=None, help="Print the key step of each hard puzzle.")
@click.option(
    "--answers/--no-answers", default=None, help="Print the answers at the back, or leave them out."
)
@click.option("--font", metavar="FILE.ttf", help="A TrueType font for the words, in place of Noto Sans.")
@options.genre
@options.timeout
@options.jobs
def book(
    sources: tuple[str, ...], output: str, genre: str | None, timeout: float | None, jobs: int, **given: Any
) -> None:
    """Make a PDF book of rules, puzzles and answers, from puzzles or from a PLAN.toml.

    Each puzzle is solved and graded first. If any is unreadable, is not unique or runs out of time,
    nothing is written. An option given here takes the place of the plan's.
    """
    with warnings_shown():
        plan = _plan_among(sources, genre)
        design = Design(**(plan.options if plan else {}) | {k: v for k, v in given.items() if v is not None})
        press, stock = Press(output, design), Stock(design.hints, timeout, jobs)
    items = stock.planned(plan.parts) if plan else stock.read(batch.all_entries(sources, genre))
    if stock.failures:
        say(f"{output} was not written: {plural(len(stock.failures), 'puzzle')} cannot go into print.")
        click.get_current_context().exit(max(stock.failures))
    binding = _BINDING_SECONDS * max(1, len({item.kind for item in items}))
    binding += _EXAMPLE_SECONDS * len({item.level for item in items}) * (design.divided_by == "level")
    left = None if timeout is None else max(0, timeout * max(1, stock.tried) - stock.seconds) + binding
    try:
        with warnings_shown(), time_limit(left):
            pages = press.write(items)
    except OutOfTime:
        say(f"{output} was not written: time ran out while its pages were being set.")
        click.get_current_context().exit(Exit.OUT_OF_TIME)
    click.echo(f"Wrote {output} ({plural(len(items), 'puzzle')}, {pages} pages)")


def _plan_among(sources: tuple[str, ...], genre: str | None) -> Plan | None:
    # Notepad adds .txt to a name, and Windows hides it.
    if not any(source.lower().endswith((".toml", ".toml.txt")) for source in sources):
        return None
    if len(sources) > 1 or genre is not None or options.given_total() is not None:
        raise click.UsageError(
            "a plan goes alone: put other puzzles, and their genre and total, in its parts"
        )
    return read_plan(Path(sources[0]))
