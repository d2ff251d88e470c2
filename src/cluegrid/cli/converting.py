"""convert."""

from functools import partial
from pathlib import Path

import click

from ..core.errors import PuzzleError
from ..core.files import replacing
from ..core.puzzle import Puzzle
from ..core.values import thaw
from ..formats import FORMATS, Entry, dumps
from ..formats.writers import ONE_A_LINE, format_named
from . import batch, options
from .jobs import attempt
from .reports import Exit, Report, json_line


def _format_name(ctx: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        return format_named(name)
    except PuzzleError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@options.puzzles
@options.genre
@options.as_json
@click.option("--to", required=True, callback=_format_name, metavar="FORMAT", help=", ".join(FORMATS) + ".")
@click.option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output.")
def convert(sources: tuple[str, ...], genre: str | None, as_json: bool, to: str, output: str | None) -> None:
    """Write puzzles in another format: a link, a game ID, a file."""
    worst, texts, one_a_line = Exit.ANSWERED, list[str](), as_json or to in ONE_A_LINE
    to_file, gap = output not in (None, "-"), ""
    for entry in batch.all_entries(sources, genre):
        report = attempt(partial(_convert, entry, to, as_json), entry, as_json)
        worst = max(worst, report.exit)
        for note in report.notes:
            click.echo(note, err=True)
        if report.text and to_file:
            texts.append(report.text)
            if len(texts) > 1 and not one_a_line:
                raise PuzzleError(f"a {to} file holds one puzzle: for several, use {', '.join(ONE_A_LINE)}")
        elif report.text:
            click.echo(gap + report.text)
            gap = "" if one_a_line else "\n"
    if output and texts:
        if worst and Path(output).is_file():
            raise PuzzleError(f"{output} was left as it is, since not every puzzle could be converted")
        with replacing(output) as file:
            file.writelines(f"{text}\n".encode(errors="replace") for text in texts)
    click.get_current_context().exit(worst)


def _convert(entry: Entry, format: str, as_json: bool, puzzle: Puzzle) -> Report:
    with entry.placing_warnings():
        text = dumps(puzzle, format)
    return Report(json_line({"id": thaw(puzzle.id), "text": text}) if as_json and format != "json" else text)
