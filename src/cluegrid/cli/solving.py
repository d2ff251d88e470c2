"""solve and count."""

from functools import partial
from typing import Any

import click

from ..deadline import Deadline
from ..errors import OutOfTime, PuzzleError
from ..formats.text import contest_input
from ..genres import genre_of
from ..operations import solve as solving
from ..puzzle import Puzzle
from ..results import Result
from ..values import Record, plural, thaw
from . import batch, options
from .progress import watched
from .reports import Exit, Report, board, heading, json_line, paragraphs

_VERDICTS = {
    "unique": ("Unique: this is proved to be the only solution.", Exit.ANSWERED),
    "multiple": ("Not unique: these are two of its solutions.", Exit.ANSWERED),
    "none": ("No solution.", Exit.NO),
    "timeout": ("Out of time: nothing is proved.", Exit.OUT_OF_TIME),
    "optimal": ("Optimal: it is proved that no flips do better.", Exit.ANSWERED),
    "feasible": ("Out of time: this is the best found, and it is not proved optimal.", Exit.OUT_OF_TIME),
}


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
        raise click.UsageError("--to goes with none of --json, --all and -o FILE.jsonl")
    if plan.results and every:
        raise click.UsageError("--all has no end that is known in advance, so use --json and >, not -o")
    if plan.picture is not None and (every or to == "codingame"):
        raise click.UsageError("-o draws one solution, so it goes with neither --all nor --to codingame")
    if (every or to == "codingame") and (search["objective"] or search["strict"]):
        raise click.UsageError("--objective and --strict go with neither --all nor --to codingame")
    search = {name: value for name, value in search.items() if value}
    if to == "codingame":
        with contest_input():
            batch.run(partial(_contest, timeout), sources, genre or "shikaku", as_json, plan=plan)
    if every:
        job = partial(_list_all, timeout, as_json)
        batch.run(job, sources, genre, as_json, spaced=False, plan=plan, prints=True)
    show: Any = _as_matrix if to else _as_json if as_json else _in_words
    if plan.picture is not None:
        from .drawing import PictureFiles

        show = partial(_also_drawn, show, PictureFiles(plan.picture).write)
    job = partial(solved, show, timeout, search)
    batch.run(job, sources, genre, as_json, plan=plan, judge=_judge_solved, divisible=True)


def solved(show: Any, timeout: float | None, goal: dict[str, Any], puzzle: Puzzle, **running: Any) -> Report:
    def search(deadline: Deadline, progress: Any) -> Report:
        result = solving.solve(puzzle, deadline, progress=progress, **goal, **running)
        report: Report = show(result)
        return report._replace(status=result.status)

    return watched(search, timeout)


def _judge_solved(record: Record) -> Report:
    return Report("", _VERDICTS[record["status"]][1], status=record["status"])


def _also_drawn(show: Any, write: Any, result: Result) -> Report:
    report: Report = show(result)
    text = report.text.replace("; to see it, use solve -o FILE.svg or draw.", ".")
    return report._replace(text=text, notes=(*report.notes, write(result.puzzle, result)))


def caveats(result: Result) -> Report:
    """The exit status, and what to say beside one solution that is shown without the verdict."""
    notes = {"unique": (), "optimal": (), "multiple": ("Not unique: this is one of its solutions.",)}
    return Report("", _VERDICTS[result.status][1], notes.get(result.status, (_verdict(result),)))


def _verdict(result: Result) -> str:
    return f"No solution: {result.reason}." if result.reason else _VERDICTS[result.status][0]


def _as_json(result: Result) -> Report:
    return Report(json_line(result.to_dict()), _VERDICTS[result.status][1])


def _in_words(result: Result) -> Report:
    other = "" if result.other is None else board(result.puzzle, result.other)
    text = paragraphs(heading(result.puzzle), board(result.puzzle, result.solution), other, _verdict(result))
    return Report(text, _VERDICTS[result.status][1])


def _as_matrix(result: Result) -> Report:
    from ..formats import dump_matrix

    if (solution := result.solution) is None:
        return caveats(result)
    if matrix := genre_of(result.puzzle).optional_part("matrix"):
        solution = matrix.solution_rows(result.puzzle, solution)
    if not (isinstance(solution, tuple) and isinstance(solution[0], tuple)):
        raise PuzzleError("this puzzle's solution is not a matrix: use --json")
    return caveats(result)._replace(text=dump_matrix(solution))


def _contest(timeout: float | None, puzzle: Puzzle) -> Report:
    lettered = genre_of(puzzle).part("contest", "--to codingame").lettered
    total, first = 0, list[str]()
    for solution in solving.solutions(puzzle, timeout):
        rows = lettered(puzzle, solution)
        total, first = total + 1, min(first or rows, rows)
    return Report(paragraphs(str(total), *first), Exit.ANSWERED if total else Exit.NO)


def _list_all(timeout: float | None, as_json: bool, puzzle: Puzzle) -> Report:
    """Prints the solutions itself, since there may be too many to hold; the report is only the ending."""
    found, total, first, exit = solving.solutions(puzzle, timeout), 0, None, Exit.ANSWERED
    opening = json_line({"id": thaw(puzzle.id), "solutions": []}).removesuffix("]}")
    click.echo(opening if as_json else heading(puzzle), nl=not as_json)
    try:
        for total, solution in enumerate(found, 1):
            first = first or solution
            if as_json:
                click.echo("," * (total > 1) + json_line(solution), nl=False)
            else:
                click.echo(f"Solution {total:,}\n{board(puzzle, solution)}")
    except OutOfTime:
        exit = Exit.OUT_OF_TIME
    status = "timeout" if exit else ("none", "unique", "multiple")[min(total, 2)]
    ending = "]," + json_line({"status": status, "solution": thaw(first), "count": total}).removeprefix("{")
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
    batch.run(job, sources, genre, as_json, spaced=False, plan=plan, judge=_judge_count)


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
