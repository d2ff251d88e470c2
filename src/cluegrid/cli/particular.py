"""The commands that belong to one genre: candidates and reach."""

from functools import partial

import click

from ..core.puzzle import Puzzle
from ..core.rectangles import span_name
from ..core.values import plural
from ..formats import entries
from ..formats.sources import only
from ..formats.text import contest_input
from ..genres.gridflip import reach as reaching
from ..genres.shikaku import candidates as listing
from . import batch, options
from .reports import Exit, Report, bullets, heading, json_line, paragraphs


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@click.option("--to", type=click.Choice(["codingame"]), help="Print the list as the contest wants it.")
def candidates(
    sources: tuple[str, ...], genre: str | None, as_json: bool, timeout: float | None, to: str | None
) -> None:
    """List the rectangles that each Shikaku clue could have."""
    if to and as_json:
        raise click.UsageError("--to does not go with --json")
    with contest_input(bool(to)):
        batch.run(partial(_candidates, timeout, as_json, bool(to)), sources, genre or "shikaku", as_json)


def _candidates(timeout: float | None, as_json: bool, contest: bool, puzzle: Puzzle) -> Report:
    found = listing.candidates(puzzle, timeout)
    if as_json:
        return Report(json_line(found.to_dict()))
    lines = [] if contest else [heading(puzzle)]
    for clue in found.candidates:
        row, col = clue.cell
        if not contest:
            lines.append(
                f"The {clue.area} at r{row + 1}c{col + 1} has {plural(len(clue.rectangles), 'rectangle')}"
            )
            lines.append(bullets(f"{box[2]}x{box[3]}, {span_name(box)}" for box in clue.rectangles))
        elif clue.rectangles:
            lines.append(f"{row} {col} {clue.area}")
            widths_first = sorted((top, left, width, height) for top, left, height, width in clue.rectangles)
            lines += [" ".join(map(str, box)) for box in widths_first]
    return Report(paragraphs(*lines))


@click.command()
@click.argument("grid")
@click.argument("target")
@options.genre
@options.as_json
@options.timeout
def reach(grid: str, target: str, genre: str | None, as_json: bool, timeout: float | None) -> None:
    """Say whether Gridflip's flips can turn GRID into TARGET."""
    genre = genre or "gridflip"
    batch.run(partial(_reach, target, genre, as_json), [grid], genre, as_json, spaced=False)


def _reach(target: str, genre: str, as_json: bool, grid: Puzzle) -> Report:
    found = reaching.reach(grid, only(entries(target, genre), "TARGET must hold just one grid").load())
    text = json_line(found.to_dict()) if as_json else found.describe()
    return Report(text, Exit.ANSWERED if found.reachable else Exit.NO)
