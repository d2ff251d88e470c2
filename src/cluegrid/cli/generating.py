"""generate."""

import sys
import warnings
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..formats import FORMATS, dumps, entries
from ..formats.sources import only
from ..making.chance import seed_of
from ..making.request import Request
from ..making.symmetry import SYMMETRIES
from ..operations import generate as making
from ..puzzle import Puzzle
from ..reasoning.walk import LABELS
from . import options
from .progress import counted
from .reports import Report, board, heading, paragraphs

_GRID_SUFFIXES = ("", ".txt", ".csv", ".tsv", ".json", ".m", ".dat")


@click.command()
@click.argument("genre")
@click.option("--size", metavar="ROWSxCOLS", help="On a tiling, this counts its repeat units.")
@click.option("--level", help=f"1 to 5, or {', '.join(LABELS.values())}. By default, medium or easier.")
@click.option("--seed", type=click.IntRange(0), help="The same seed gives the same puzzles, on any machine.")
@click.option("--count", type=click.IntRange(0), default=1, help="How many to make.")
@click.option("--symmetry", help=f"Of the clues' places: {', '.join(SYMMETRIES)}.")
@click.option("--tiling", help="Slitherlink on a periodic tiling, such as honeycomb or cairo.")
@click.option("--board", "board_source", metavar="PUZZLE", help="Slitherlink on the board of this puzzle.")
@click.option(
    "--picture", metavar="FILE", help="Fill-a-Pix whose solution is this image, or grid of 0 and 1."
)
@click.option("--ones", is_flag=True, help="Let Shikaku have clues of 1.")
@click.option("--to", type=click.Choice(FORMATS), help="Print each puzzle in this format.")
@options.as_json
@options.timeout
def generate(
    genre: str,
    size: str | None,
    level: str | None,
    seed: int | None,
    count: int,
    board_source: str | None,
    picture: str | None,
    to: str | None,
    as_json: bool,
    timeout: float | None,
    **more: Any,
) -> None:
    """Make puzzles, each proved unique and of exactly the level asked for.

    A terminal gets boards; a pipe or a file gets JSON records, with solutions.
    """
    if to and as_json:
        raise click.UsageError("--to does not go with --json")
    if board_source is not None:
        more["board"] = only(entries(board_source, genre), "--board takes just one puzzle").load()
    if picture is not None:
        is_grid = Path(picture).suffix.lower() in _GRID_SUFFIXES
        more["picture"] = _grid_in(picture) if is_grid else picture
    request, start = making.request_for(size, level, **more), making.run_seed(seed)
    as_json = as_json or not (to or sys.stdout.isatty())
    job = partial(_generate, genre, request, timeout, "json" if as_json else to)
    for index in counted(range(count)):
        report = job(seed_of(start, index))
        click.echo("\n" * (index > 0 and "\n" in report.text) + report.text)


def _grid_in(source: str) -> Any:
    return only(entries(source, "fillapix"), "--picture takes just one grid").load().to_dict()["clues"]


def _generate(genre: str, request: Request, timeout: float | None, to: str | None, seed: int) -> Report:
    with warnings.catch_warnings(record=True) as caught:
        puzzle = making.make(genre, request, seed, timeout)
    for warning in caught:
        click.echo(f"Warning: {warning.message}", err=True)
    return Report(dumps(puzzle, to) if to else _in_words(puzzle))


def _in_words(puzzle: Puzzle) -> str:
    about = (
        f"Level {puzzle.level}, {LABELS[puzzle.level]}."
        if puzzle.level
        else f"The least total is {puzzle.total}."
    )
    return paragraphs(heading(puzzle), board(puzzle), f"{about} Seed {puzzle.seed}.")
