"""check."""

from functools import partial

import click

from ..core.colours import SIDES
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Check
from ..core.values import plural
from ..formats import read_answer
from ..operations import check as checking
from . import batch, options
from .overtime import spared
from .reports import Exit, Report, bullets, json_line, paragraphs


@click.command()
@click.argument("source", metavar="PUZZLE")
@click.argument("answer", required=False)
@options.marks
@options.genre
@options.as_json
@options.timeout
@click.option("--count-only", is_flag=True, help="Say how many marks are wrong, but not which.")
def check(
    source: str,
    answer: str | None,
    genre: str | None,
    as_json: bool,
    timeout: float | None,
    count_only: bool,
    marks: str | None = None,
) -> None:
    """Check an answer, or find the wrong marks in a game.

    ANSWER is judged as finished, so give one that is not with --marks.
    With neither, checks the puzzle's own solution, or else its marks.
    """
    if answer is not None and marks is not None:
        raise click.UsageError("give either ANSWER or --marks, not both")
    job = partial(_check, answer, timeout, as_json, count_only)
    batch.run(job, [source], genre, as_json, spaced=False, marks=marks)


def _check(
    answer: str | None, timeout: float | None, as_json: bool, count_only: bool, puzzle: Puzzle
) -> Report:
    found = checking.check(puzzle, None if answer is None else read_answer(answer, puzzle), timeout)
    with spared():
        record = found.to_dict()
        if count_only:
            faults = len(found.mistakes or found.violations)
            record |= {"mistakes": [], "violations": [], "mistake_count": faults}
        text = json_line(record) if as_json else verdict(found, count_only)
    if not as_json and answer is None and puzzle.solution is not None and found.status == "solved":
        text = "The puzzle's own solution is valid: every rule holds."
    return Report(text, Exit.NO if found.status == "mistake" else Exit.ANSWERED)


def verdict(found: Check, count_only: bool = False) -> str:
    if found.status == "solved":
        return "Solved: every rule holds."
    if found.status == "on-track":
        return "On track: no mark is wrong."
    if count_only:
        noun = "wrong mark" if found.mistakes else "broken rule"
        return f"Mistake: {plural(len(found.mistakes or found.violations), noun)}."
    wrong = [_wrong_mark(found.puzzle, mark) for mark in found.mistakes]
    rule = {each.text: each.rule for each in found.broken}
    return paragraphs(
        f"Mistake: {plural(len(wrong), 'wrong mark')}." if wrong else "Mistake.",
        bullets(wrong),
        "Broken rules:" if wrong and found.violations else "",
        bullets(f"{text} [{rule[text]}]" if text in rule else text for text in found.violations),
    )


def _wrong_mark(puzzle: Puzzle, mark: Mark) -> str:
    assert isinstance(puzzle, CluePuzzle)
    slots = puzzle.slots
    slot, value = divmod(slots.literal_of(mark), 2)
    if slot >= slots.count:
        return f"{slots.name(slot)} should be {SIDES[1 - value]}"
    if slots.kind == "link" and mark.cell is not None:
        return f"{slots.name(slot)} should not be {('unshaded', 'shaded')[value]}"
    if slots.is_binary:
        return f"{slots.name(slot)} should not be {puzzle.mark_words[value]}"
    if slots.kind == "link":
        verb = "is not" if value else "can be"
        return f"the {puzzle.counted_noun} on {slots.name(slot)} {verb} {mark.value}"
    return (
        f"{slots.name(slot)} should not be {mark.value}"
        if value
        else f"{slots.name(slot)} can be {mark.value}"
    )
