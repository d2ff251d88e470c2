"""generate."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ..core.deadline import Deadline
from ..core.errors import OutOfTime, quoted
from ..core.puzzle import Puzzle
from ..core.values import Record
from ..engine.making.request import Request
from ..engine.making.symmetry import SYMMETRIES
from ..engine.reasoning.walk import LABELS
from ..formats import FORMATS, dumps, entries
from ..formats.sources import only
from ..formats.writers import ONE_A_LINE
from ..genres import genre_named
from ..operations import generate as making
from ..operations.picture_files import Folder, IconChoice
from ..operations.ranges import chosen_by
from . import options
from .datasets import Dataset, Turn
from .jobs import failure_report, guarded, warnings_shown
from .output import Output
from .overtime import time_limit
from .progress import Tally
from .reports import Report, board, heading, json_line, paragraphs

if TYPE_CHECKING:
    from ..batches.splits import Split


@click.command()
@click.argument("genre")
@click.option("--size", metavar="ROWSxCOLS", help="Or a range, such as 5x5-9x9. Each genre has a default.")
@click.option(
    "--level",
    help=f"1 to 5, or {', '.join(LABELS.values())}; or a range. By default, medium or easier.",
)
@click.option("--seed", type=click.IntRange(0), help="The same seed gives the same puzzles, on any machine.")
@click.option("--count", type=click.IntRange(0), default=1, help="How many to make.")
@click.option(
    "--symmetry", help=f"Of the clues' places: {', '.join(SYMMETRIES)}. By default, the genre's custom."
)
@click.option(
    "--set", "settings", metavar="KEY=VALUE", multiple=True, help="A setting, such as box=2x3 or stars=2."
)
@click.option("--tiling", help="Slitherlink on a periodic tiling, such as honeycomb or cairo.")
@click.option("--board", "board_source", metavar="PUZZLE", help="Slitherlink on the board of this puzzle.")
@click.option(
    "--picture",
    metavar="SOURCE",
    help="A Fill-a-Pix or Nonogram of this image, typed grid, folder of them or named icon; or none.",
)
@click.option("--pattern", metavar="FILE", help="The clues' cells: # among dots, 0 and 1, or a puzzle.")
@click.option("--ones", is_flag=True, help="Let Shikaku have clues of 1.")
@click.option("--steps", is_flag=True, help="Add each puzzle's score, techniques and steps to its record.")
@click.option("--distinct", is_flag=True, help="Make no two alike, even when turned or mirrored.")
@click.option("--prompt", is_flag=True, help="Add the rules, the board and the answer's form, as text.")
@click.option("--split", metavar="PARTS", help="Such as train=80,test=20: parts that share no solution.")
@click.option("--to", type=click.Choice(FORMATS), help="Print each puzzle in this format.")
@options.as_json
@options.timeout
@options.plan()
def generate(
    genre: str,
    size: str | None,
    level: str | None,
    seed: int | None,
    count: int,
    board_source: str | None,
    steps: bool,
    distinct: bool,
    prompt: bool,
    split: str | None,
    to: str | None,
    as_json: bool,
    timeout: float | None,
    plan: options.Plan,
    **more: Any,
) -> None:
    """Make puzzles, each proved unique and of exactly the level asked for.

    A terminal gets boards; a pipe or a file gets JSON records, with solutions.
    """
    as_json = as_json or steps or prompt or split is not None
    if to and as_json:
        raise click.UsageError("--to goes with none of --json, --steps, --prompt, --split and -o")
    parts = None
    if split is not None:
        from ..batches.splits import Split

        parts, distinct = Split.read(split), True
    if board_source is not None:
        with time_limit(timeout):
            more["board"] = only(entries(board_source, genre), "--board takes just one puzzle").load()
    more["settings"] = dict(map(_setting, more["settings"])) or None
    with warnings_shown():
        requests, start = making.requests_for(genre, size, level, timeout, **more), making.run_seed(seed)
    to = "json" if as_json or not (to or sys.stdout.isatty()) else to
    order = _Order(
        making.alias_in(genre_named(genre), genre), requests, timeout, to, steps, distinct, prompt, parts
    )
    gap = "" if to in ONE_A_LINE else "\n"
    with Output(plan, Tally(lambda: count, bar=True), gap) as output:
        if plan.results:
            from .resuming import open_journal

            drawn = {"--seed": start} if seed is None else {}
            start = open_journal(output, plan, _inputs(requests[0]), drawn).job["--seed"]
        dataset = Dataset(output, start, count, distinct, parts, making.picks_icons(genre, requests[0]))
        if output.journal:
            output.journal.replay(dataset.recall)
        if plan.scheduler is None and (plan.jobs == 1 or dataset.missing == 1):
            dataset.fill(map(order.attempt, dataset.turns()))
        else:
            from ..batches.supply import Supply
            from .spreading import cluster_of, spread

            cluster, seeds = cluster_of(output, plan), Supply(dataset.turns())
            dataset.fill(spread(output, plan, cluster, order.attempt, seeds, order.failure))
        output.finish()


def _setting(text: str) -> tuple[str, object]:
    key, _, value = map(str.strip, text.partition("="))
    if value in ("true", "false"):
        return key, value == "true"
    if not re.fullmatch(r"\d{1,9}([x,]\d{1,9})*,?", value):
        raise click.UsageError(
            f"--set takes a name and numbers or true or false, as in stars=2 or box=2x3, not {quoted(text)}"
        )
    return key, int(value) if value.isdigit() else tuple(map(int, re.findall(r"\d+", value)))


def _inputs(request: Request) -> object:
    """What the request took from files."""
    from ..batches.inputs import file_digest

    picture = file_digest(request.picture) if isinstance(request.picture, str) else request.picture
    if isinstance(picture, Folder):
        picture = [(file, file_digest(file)) for file in picture.files]
    return request.board and request.board.to_dict(), picture, *filter(None, [request.pattern])


class _Order(NamedTuple):
    """All that a worker needs to turn a seed into a report."""

    genre: str
    requests: Sequence[Request]
    timeout: float | None
    to: str | None
    steps: bool
    distinct: bool
    prompt: bool
    split: "Split | None"

    def attempt(self, turn: Turn) -> Report:
        return guarded(partial(self._made, turn), partial(self.failure, turn))

    def failure(self, turn: Turn, error: Exception) -> Report:
        seed = turn.seed
        report = failure_report({"id": f"{self.genre}-{seed}", "seed": seed}, error, self.to == "json")
        if isinstance(error, OutOfTime):
            return report._replace(text=report.text if self.to == "json" else "", notes=(f"Error: {error}",))
        return report

    def _made(self, turn: Turn) -> Report:
        deadline, request = Deadline(self.timeout), chosen_by(turn.seed, self.requests)
        if turn.is_past_icons:
            request = replace(request, picture=IconChoice(None))
        puzzle = making.make(self.genre, request, turn.seed, deadline, turn.place)
        added = _reasoning(puzzle, deadline) if self.steps else {}
        if self.prompt:
            from ..scoring.prompts import prompt

            added["prompt"] = prompt(puzzle)
        if self.split:
            added["split"] = self.split.part_of(puzzle)
        if added:
            text = json_line(puzzle.to_dict() | added)
        else:
            text = dumps(puzzle, self.to) if self.to else _in_words(puzzle)
        report = Report(text, status=added.get("split", "made"), picture=puzzle.picture)
        if not self.distinct:
            return report
        from ..batches.distinct import fingerprint

        return report._replace(fingerprint=fingerprint(puzzle))


def _reasoning(puzzle: Puzzle, deadline: Deadline) -> Record:
    from ..operations.explain import explain
    from ..operations.grade import grade

    found = grade(puzzle, deadline).to_dict() | explain(puzzle, timeout=deadline).to_dict()
    return {key: found[key] for key in ("label", "score", "techniques", "steps")}


def _in_words(puzzle: Puzzle) -> str:
    about = (
        f"Level {puzzle.level}, {LABELS[puzzle.level]}."
        if puzzle.level
        else f"The least total is {puzzle.total}."
    )
    return paragraphs(heading(puzzle), board(puzzle), f"{about} Seed {puzzle.seed}.")
