"""Arguments and options that several commands share."""

import math
from collections.abc import Callable
from functools import partial, wraps
from typing import Any, NamedTuple

import click

from ..core.errors import PuzzleError
from ..formats.forms import form_in
from ..genres import genre_named, register_files
from ..rules.origins import RulesFile


def _register(ctx: click.Context, parameter: click.Parameter, paths: tuple[str, ...]) -> None:
    if paths:
        ctx.meta[__name__] = tuple(dict.fromkeys(map(RulesFile.read, paths)))
        register_files(given_rules())


RULES = click.Option(
    ["--rules"],
    multiple=True,
    is_eager=True,  # --genre may name one of its genres.
    expose_value=False,
    callback=_register,
    metavar="FILE.py",
    help="Run this Python file, and use the genres that it declares. May be repeated.",
)


def given_rules() -> tuple[RulesFile, ...]:
    files: tuple[RulesFile, ...] = click.get_current_context().meta.get(__name__, ())
    return files


def _genre_name(ctx: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    """The genre's own name, unless the alias stands for one form of it."""
    try:
        return None if name is None else (form_in(name, genre := genre_named(name)) or genre.name)
    except PuzzleError as error:
        raise click.BadParameter(str(error)) from None


def _seconds(ctx: click.Context, parameter: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and (math.isnan(seconds) or seconds < 0):
        raise click.BadParameter("give a number of seconds, 0 or more")
    return seconds


puzzles = click.argument("sources", nargs=-1, metavar="[PUZZLE]...")
_genre = click.option(
    "--genre",
    "-g",
    callback=_genre_name,
    help="The genre, where the input does not say. `cluegrid genres` lists them.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a puzzle, a line each.")
timeout = click.option(
    "--timeout", type=float, callback=_seconds, metavar="SECONDS", help="Give up on a puzzle after this long."
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    default=1,
    metavar="N",
    help="How many cores to use. The output does not depend on it.",
)


def _keep_if_given(ctx: click.Context, parameter: click.Parameter, value: object) -> None:
    if value is not None:
        ctx.params[str(parameter.name)] = value


if_given = partial(click.option, callback=_keep_if_given, expose_value=False)
"""A job is known by its parameters, and one begun before such an option existed must still resume."""

marks = if_given(
    "--marks",
    metavar="FILE",
    help="Your progress: an answer in which blanks are still open, or a saved game.",
)
_total = if_given(
    "--total",
    type=click.IntRange(0),
    metavar="N",
    help="The number of mines on the board, in place of any that the input gives.",
)


def genre(command: Callable[..., None]) -> Callable[..., None]:
    """The options for reading puzzles. The command gets `genre`, and its reader asks `given_total`."""

    @wraps(command)
    def reading(*, total: int | None = None, **arguments: Any) -> None:
        command(**arguments)

    return _genre(_total(reading))


def given_total() -> int | None:
    return click.get_current_context().params.get("total")


class Plan(NamedTuple):
    """Where a batch is run and where it is written. None of this changes its results."""

    jobs: int = 1
    scheduler: str | None = None
    output: str | None = None
    resume: bool = False
    force: bool = False

    @property
    def results(self) -> str | None:
        return self.output if self.output and self.output.lower().endswith((".jsonl", ".ndjson")) else None

    @property
    def picture(self) -> str | None:
        return None if self.results else self.output


def plan(other_output: str = "") -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The options of a batch, which the command gets as one `plan`. A results file implies `as_json`."""
    output_help = " ".join(["Write the results to a .jsonl file.", other_output]).strip()
    added = [
        jobs,
        click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler."),
        click.option("--output", "-o", metavar="FILE", help=output_help),
        click.option("--resume", is_flag=True, help="Carry on with the .jsonl file that this job began."),
        click.option("--force", is_flag=True, help="Overwrite the .jsonl file if it exists."),
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def planned(*, as_json: bool, **arguments: Any) -> None:
            chosen = Plan(*map(arguments.pop, Plan._fields))
            if chosen.picture is not None and not other_output:
                raise click.UsageError("-o writes JSON Lines, so its file name must end in .jsonl")
            if chosen.resume and (chosen.force or not chosen.results):
                raise click.UsageError("--resume needs -o FILE.jsonl, and does not go with --force")
            command(plan=chosen, as_json=as_json or bool(chosen.results), **arguments)

        decorated: Callable[..., None] = planned
        for option in reversed(added):
            decorated = option(decorated)
        return decorated

    return decorate
