"""Arguments and options that several commands share."""

import math

import click

from ..errors import PuzzleError
from ..genres import FOLDERS, genre_named


def _genre_name(ctx: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    try:
        return None if name is None else genre_named(name).name
    except PuzzleError as error:
        raise click.BadParameter(str(error)) from None


def _seconds(ctx: click.Context, parameter: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and (math.isnan(seconds) or seconds < 0):
        raise click.BadParameter("give a number of seconds, 0 or more")
    return seconds


puzzles = click.argument("sources", nargs=-1, metavar="[PUZZLE]...")
genre = click.option(
    "--genre",
    "-g",
    callback=_genre_name,
    help=f"The genre, where the input does not say: {', '.join(FOLDERS)}.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a puzzle, a line each.")
timeout = click.option(
    "--timeout", type=float, callback=_seconds, metavar="SECONDS", help="Give up on a puzzle after this long."
)
