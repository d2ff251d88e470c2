"""draw, and the picture files that other commands write."""

from functools import partial

import click

from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Result
from . import batch, options
from .picture_files import PictureFiles
from .reports import Report


@click.command()
@options.puzzles
@options.genre
@options.timeout
@click.option(
    "--output",
    "-o",
    required=True,
    metavar="FILE",
    help="An .svg, .png or .pdf; more puzzles go to FILE-2 and so on.",
)
@click.option("--bare", is_flag=True, help="Leave out the player's marks.")
@click.option("--solution", is_flag=True, help="Solve the puzzle, and draw the solution.")
def draw(
    sources: tuple[str, ...],
    genre: str | None,
    timeout: float | None,
    output: str,
    bare: bool,
    solution: bool,
) -> None:
    """Draw puzzles, with their marks, as SVG, PNG or PDF."""
    if bare and solution:
        raise click.UsageError("--bare does not go with --solution")
    files = PictureFiles(output)
    job = partial(_draw_solution, files, timeout) if solution else partial(_draw_puzzle, files, bare)
    batch.run(job, sources, genre, as_json=False, spaced=False)


def _draw_puzzle(files: PictureFiles, bare: bool, puzzle: Puzzle) -> Report:
    shown = puzzle.replace(marks=None) if bare and isinstance(puzzle, CluePuzzle) else puzzle
    return Report(files.write(puzzle, shown))


def _draw_solution(files: PictureFiles, timeout: float | None, puzzle: Puzzle) -> Report:
    from .solving import caveats, solved

    def show(result: Result, interrupted: bool) -> Report:
        return caveats(result, interrupted)._replace(text=files.write(puzzle, result))

    return solved(show, timeout, {}, puzzle, drawn=True)
