"""draw."""

from collections.abc import Callable
from functools import partial

import click

from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Check, Result
from ..draw.pictures import scene_of
from ..draw.terminal import as_text
from ..operations.check import check
from ..rules.base import genre_of
from ..rules.genre import declared
from . import batch, options
from .checking import verdict
from .picture_files import PictureFiles
from .reports import Exit, Report, caption, heading, in_colour, paragraphs

Show = Callable[[Puzzle, Puzzle | Result | Check], str]


@click.command()
@options.puzzles
@options.genre
@options.timeout
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    help="An .svg, .png or .pdf; more puzzles go to FILE-2 and so on.",
)
@click.option("--bare", is_flag=True, help="Leave out the player's marks.")
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw the solution.")
@click.option("--mistakes", is_flag=True, help="Check the player's marks, and point out the wrong ones.")
def draw(
    sources: tuple[str, ...],
    genre: str | None,
    timeout: float | None,
    output: str | None,
    bare: bool,
    solution: bool,
    mistakes: bool,
) -> None:
    """Draw puzzles, with their marks, in the terminal or as SVG, PNG or PDF."""
    flags = {"--bare": bare, "--solution": solution, "--mistakes": mistakes}
    if len(given := [flag for flag, on in flags.items() if on]) > 1:
        raise click.UsageError(f"{given[0]} does not go with {given[1]}")
    show: Show = _in_terminal if output is None else PictureFiles(output).write
    job = partial(_draw_puzzle, show, bare)
    if solution or mistakes:
        job = partial(_draw_solution if solution else _draw_mistakes, show, timeout)
    batch.run(job, sources, genre, as_json=False, spaced=output is None)


def _in_terminal(puzzle: Puzzle, thing: Puzzle | Result | Check) -> str:
    if isinstance(thing, Result) and thing.solution is None:
        return f"Nothing to draw for {heading(puzzle)}"
    text = as_text(scene_of(thing), in_colour(), "to see it, add -o FILE.svg")
    solution = thing.solution if isinstance(thing, Result) else None
    return paragraphs(heading(puzzle), text, *genre_of(puzzle).notes(puzzle), caption(puzzle, solution))


def _draw_puzzle(show: Show, bare: bool, puzzle: Puzzle) -> Report:
    shown = puzzle.replace(marks=None) if bare and isinstance(puzzle, CluePuzzle) else puzzle
    return Report(show(puzzle, shown))


def _draw_mistakes(show: Show, timeout: float | None, puzzle: Puzzle) -> Report:
    found = check(puzzle, {"marks": declared(puzzle, "--mistakes").own(puzzle).marks}, timeout)
    text = paragraphs(show(puzzle, found), verdict(found))
    return Report(text, Exit.NO if found.status == "mistake" else Exit.ANSWERED)


def _draw_solution(show: Show, timeout: float | None, puzzle: Puzzle) -> Report:
    from .solving import caveats, solved

    def report(result: Result, interrupted: bool) -> Report:
        return caveats(result, interrupted)._replace(text=show(puzzle, result))

    return solved(report, timeout, {}, puzzle, drawn=True)
