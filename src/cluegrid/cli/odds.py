"""odds, which belongs to Minesweeper."""

from functools import partial

import click

from ..core.puzzle import Puzzle
from ..core.values import Record
from ..genres.minesweeper import odds as weighing
from ..genres.minesweeper.wording import advice, odds_table
from . import batch, options
from .reports import Exit, Report, heading, json_line, paragraphs


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@options.plan()
def odds(
    sources: tuple[str, ...], genre: str | None, as_json: bool, timeout: float | None, plan: options.Plan
) -> None:
    """Give each covered Minesweeper cell's chance of a mine, and the safest to open."""
    job, genre = partial(_odds, timeout, as_json), genre or "minesweeper"
    batch.run(
        job, sources, genre, as_json, plan=plan, judge=_judge_odds, unanswered={"odds": None, "safest": None}
    )


def _odds(timeout: float | None, as_json: bool, puzzle: Puzzle) -> Report:
    found = weighing.odds(puzzle, timeout)
    report = _judge_odds({"status": found.status})
    if as_json:
        return report._replace(text=json_line(found.to_dict()))
    if found.safest is None:
        return report._replace(text=paragraphs(heading(puzzle), advice(found)))
    key = "Chances of a mine, in percent. Open cells are in brackets."
    if puzzle.total is None:
        key += "\nWith no --total, every layout that fits counts alike, however many mines it has."
    return report._replace(text=paragraphs(heading(puzzle), odds_table(found), key, advice(found)))


def _judge_odds(record: Record) -> Report:
    exits = {"none": Exit.NO, "timeout": Exit.OUT_OF_TIME}
    return Report("", exits.get(record["status"], Exit.ANSWERED), status=record["status"])
