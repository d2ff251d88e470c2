"""solve and count."""

from collections.abc import Callable
from functools import partial
from typing import Any

import click
import orjson

from ..core.deadline import Deadline
from ..core.errors import OutOfTime, PuzzleError
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Result
from ..core.values import Record, plural, thaw
from ..formats import dump_matrix
from ..formats.text import contest_input
from ..operations import solve as solving
from ..rules.base import genre_of
from ..rules.genre import Genre
from . import batch, options
from .overtime import spared
from .progress import watching
from .reports import Exit, Report, board, caption, heading, json_line, paragraphs

_VERDICTS = {
    "unique": ("Unique: this is proved to be the only solution.", Exit.ANSWERED),
    "multiple": ("Not unique: these are two of its solutions.", Exit.ANSWERED),
    "none": ("No solution.", Exit.NO),
    "timeout": ("nothing is proved.", Exit.OUT_OF_TIME),
    "optimal": ("Optimal: it is proved that no flips do better.", Exit.ANSWERED),
    "feasible": ("this is the best found, and it is not proved optimal.", Exit.OUT_OF_TIME),
}
_DRAWING_SECONDS_A_CELL = 0.003

Show = Callable[[Result, bool], Report]
"""Takes a result, and whether Ctrl-C cut its search short."""


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@click.option("--all", "every", is_flag=True, help="List every solution, each as soon as it is found.")
@click.option(
    "--objective",
    type=click.Choice(["min-total", "max-total", "fewest-flips", "any"]),
    help="What Gridflip optimises; min-total by default.",
)
@click.option("--strict", is_flag=True, help="In Gridflip, every sum must be positive.")
@click.option(
    "--to", type=click.Choice(["matrix", "codingame"]), help="Print the answer as a contest wants it."
)
@options.plan("Or also draw the solution, to an .svg, .png or .pdf file.")
def solve(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    every: bool,
    to: str | None,
    plan: options.Plan,
    **search: Any,
) -> None:
    """Solve puzzles, and prove each answer unique or optimal."""
    if to and (as_json or every):
        raise click.UsageError(f"--to cannot be used with {'--all' if every else '--json or -o FILE.jsonl'}")
    listing = "--all" if every else "--to codingame"
    if plan.results and every:
        raise click.UsageError("--all has no end that is known in advance, so use --json and >, not -o")
    if plan.picture is not None and (every or to == "codingame"):
        raise click.UsageError(f"-o draws one solution, so it cannot be used with {listing}")
    if (every or to == "codingame") and (search["objective"] or search["strict"]):
        raise click.UsageError(
            f"{'--objective' if search['objective'] else '--strict'} cannot be used with {listing}"
        )
    search = {name: value for name, value in search.items() if value}
    if to == "codingame":
        with contest_input():
            batch.run(partial(_contest, timeout), sources, genre or "shikaku", as_json, plan=plan)
    if every:
        job = partial(_list_all, timeout, as_json)
        batch.run(job, sources, genre, as_json, spaced=False, plan=plan, prints=True)
    in_words = partial(_in_words, drawn=plan.picture is not None)
    show: Show = _as_matrix if to else _as_json if as_json else in_words
    if plan.picture is not None:
        from .picture_files import PictureFiles

        show = partial(_also_drawn, show, PictureFiles(plan.picture).write)
    job = partial(solved, show, timeout, search, drawn=plan.picture is not None)
    batch.run(
        job,
        sources,
        genre,
        as_json,
        plan=plan,
        judge=_judge_solved,
        divisible=True,
        unanswered={"solution": None},
    )


def solved(
    show: Show, timeout: float | None, goal: dict[str, Any], puzzle: Puzzle, *, drawn: bool, **running: Any
) -> Report:
    if not genre_of(puzzle).optimises:
        return show(solving.solve(puzzle, Deadline(timeout), **goal), False)
    if drawn and timeout:
        # A search for the best uses all the time that it is given, and its picture needs some too.
        timeout -= min(timeout / 2, _DRAWING_SECONDS_A_CELL * puzzle.board.cell_count)
    with watching(deadline := Deadline(timeout)) as watch:
        result = solving.solve(puzzle, deadline, progress=watch.progress, **goal, **running)
    report = show(result, watch.interrupted)
    return report._replace(exit=Exit.INTERRUPTED) if watch.interrupted else report


def _judge_solved(record: Record) -> Report:
    return Report("", _VERDICTS[record["status"]][1], status=record["status"])


def _also_drawn(show: Show, write: Any, result: Result, interrupted: bool) -> Report:
    report = show(result, interrupted)
    try:
        return report._replace(notes=(*report.notes, write(result.puzzle, result)))
    except OutOfTime:
        late = f"Out of time: no picture was written for {heading(result.puzzle)}"
        return report._replace(exit=Exit.OUT_OF_TIME, notes=(*report.notes, late))


def caveats(result: Result, interrupted: bool) -> Report:
    """The exit status, and what to say beside one solution that is shown without the verdict."""
    notes = {"unique": (), "optimal": (), "multiple": ("Not unique: this is one of its solutions.",)}
    said = notes.get(result.status, (_verdict(result, interrupted),))
    return Report("", _VERDICTS[result.status][1], said, result.status)


def _verdict(result: Result, interrupted: bool) -> str:
    words, exit = _VERDICTS[result.status]
    if exit == Exit.OUT_OF_TIME:
        return f"{'Stopped early' if interrupted else 'Out of time'}: {words}"
    return f"No solution: {result.reason}." if result.reason else words


def _as_json(result: Result, interrupted: bool) -> Report:
    with spared():
        record = result._record()
        # orjson is far quicker at a solution. It would not keep text to ASCII, or take any number as an id.
        for key in ("id", "reason") if result.reason else ("id",):
            record[key] = orjson.Fragment(json_line(record[key]))
        return Report(
            orjson.dumps(record, default=thaw).decode(), _VERDICTS[result.status][1], (), result.status
        )


def _in_words(result: Result, interrupted: bool, *, drawn: bool) -> Report:
    puzzle, exit = result.puzzle, _VERDICTS[result.status][1]
    shown = [result.solution] if result.other is None else [result.solution, result.other]
    try:
        boards = [board(puzzle, solution, drawn=drawn) for solution in shown]
    except OutOfTime:
        with spared():
            boards = ["No time was left to show the board.", caption(puzzle, result.solution)]
        exit = Exit.OUT_OF_TIME
    return Report(
        paragraphs(heading(puzzle), *boards, _verdict(result, interrupted)), exit, (), result.status
    )


def _as_matrix(result: Result, interrupted: bool) -> Report:
    if (solution := result.solution) is None:
        return caveats(result, interrupted)
    with spared():
        genre = genre_of(result.puzzle)
        rows = isinstance(genre, Genre) and genre.answer.as_matrix(genre.own(result.puzzle), solution)
        if not rows:
            raise PuzzleError("this puzzle's solution is not a matrix: use --json")
        return caveats(result, interrupted)._replace(text=dump_matrix(rows))


def _contest(timeout: float | None, puzzle: Puzzle) -> Report:
    if (lettered := genre_of(puzzle).lettered) is None or not isinstance(puzzle, CluePuzzle):
        raise genre_of(puzzle).lacks("--to codingame")
    total, first = 0, list[str]()
    for solution in solving.solutions(puzzle, timeout):
        rows = lettered(puzzle, solution)
        total, first = total + 1, min(first or rows, rows)
    return Report(paragraphs(str(total), *first), Exit.ANSWERED if total else Exit.NO)


def _list_all(timeout: float | None, as_json: bool, puzzle: Puzzle) -> Report:
    """Prints the solutions itself, since there may be too many to hold; the report is only the ending."""
    found, total, first, exit = solving.solutions(puzzle, timeout), 0, "null", Exit.ANSWERED
    opening = json_line({"id": thaw(puzzle.id), "solutions": []}).removesuffix("]}")
    try:
        click.echo(opening if as_json else heading(puzzle), nl=not as_json)
        for solution in found:
            text = json_line(solution) if as_json else f"Solution {total + 1:,}\n{board(puzzle, solution)}\n"
            with spared():
                click.echo("," * (as_json and total > 0) + text, nl=False)
                total, first = total + 1, first if total else text
    except OutOfTime:
        exit = Exit.OUT_OF_TIME
    status = "timeout" if exit else ("none", "unique", "multiple")[min(total, 2)]
    ending = f'],"status":"{status}","solution":{first},"count":{total}}}'
    words = _count_in_words(total, complete=not exit, timed_out=bool(exit))
    return Report(ending if as_json else words, _VERDICTS[status][1], status=status)


@click.command()
@options.puzzles
@options.genre
@options.as_json
@options.timeout
@click.option("--limit", type=click.IntRange(1), help="Stop counting at this many.")
@options.plan()
def count(
    sources: tuple[str, ...],
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    limit: int | None,
    plan: options.Plan,
) -> None:
    """Count the solutions of puzzles."""
    job = partial(_count, limit, timeout, as_json)
    batch.run(
        job,
        sources,
        genre,
        as_json,
        spaced=False,
        plan=plan,
        judge=_judge_count,
        unanswered={"count": 0, "complete": False},
    )


def _count(limit: int | None, timeout: float | None, as_json: bool, puzzle: Puzzle) -> Report:
    found = solving.count(puzzle, limit, timeout)
    words = f"{heading(puzzle)}\n{_count_in_words(found.count, found.complete, found.timed_out)}"
    record = found.to_dict()
    return _judge_count(record)._replace(text=json_line(record) if as_json else words)


def _judge_count(record: Record) -> Report:
    solutions = record["count"] + (not record["complete"])
    return _judge_solved(
        {"status": record.get("status") or ("none", "unique", "multiple")[min(solutions, 2)]}
    )


def _count_in_words(total: int, complete: bool, timed_out: bool) -> str:
    if complete:
        return f"Exactly {plural(total, 'solution')}." if total else "No solution."
    if timed_out:
        return f"Out of time after {plural(total, 'solution')}; there may be more."
    return f"More than {plural(total, 'solution')}."
