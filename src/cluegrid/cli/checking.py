"""check."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import click

from ..core.colours import SIDES
from ..core.deadline import Deadline, Timeout
from ..core.errors import OutOfTime
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Check
from ..core.values import in_words, plural
from ..operations import check as checking
from . import batch, options
from .overtime import spared
from .reports import Exit, Report, bullets, json_line, paragraphs

_MOST_CLASHES, _MOST_NAMED = 5, 20


@click.command()
@click.argument("source", metavar="PUZZLE")
@click.argument("answer", required=False)
@click.option("--answers", metavar="FILE.jsonl", help='Score many puzzles, from lines of {"id", "answer"}.')
@options.marks
@options.genre
@options.as_json
@options.timeout
@click.option("--count-only", is_flag=True, help="Say how many marks are wrong, but not which.")
def check(
    source: str,
    answer: str | None,
    answers: str | None,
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
    if answers is not None:
        if answer is not None or marks is not None or count_only:
            raise click.UsageError("--answers goes with none of ANSWER, --marks and --count-only")
        from .scoring import score_all

        score_all(source, answers, genre, as_json, timeout)
    if answer is not None and marks is not None:
        raise click.UsageError("give either ANSWER or --marks, not both")
    job = partial(_check, answer, timeout, as_json, count_only)
    batch.run(job, [source], genre, as_json, spaced=False, marks=marks)


def _check(
    answer: str | None, timeout: float | None, as_json: bool, count_only: bool, puzzle: Puzzle
) -> Report:
    deadline, given = Deadline.of(timeout), None
    if answer is not None:
        from ..scoring.answer_files import read_answer

        given = read_answer(answer, puzzle)
    found = checking.check(puzzle, given, deadline)
    with spared():
        record = found.to_dict()
        if count_only:
            faults = len(found.mistakes or found.violations)
            record |= {"mistakes": [], "violations": [], "mistake_count": faults}
        text = json_line(record) if as_json else verdict(found, count_only, deadline)
    if not as_json and answer is None and puzzle.solution is not None and found.status == "solved":
        text = "The puzzle's own solution is valid: every rule holds."
    return Report(text, Exit.NO if found.status == "mistake" else Exit.ANSWERED)


def verdict(found: Check, count_only: bool = False, timeout: Timeout = None) -> str:
    if found.status == "solved":
        return "Solved: every rule holds."
    if found.status == "on-track":
        return "On track: no mark is wrong."
    if checking.NOT_TOGETHER in found.violations:
        return _not_together(found, count_only, Deadline.of(timeout))
    if count_only:
        noun = "wrong mark" if found.mistakes else "broken rule"
        return f"Mistake: {plural(len(found.mistakes or found.violations), noun)}."
    wrong = [_wrong_mark(found.puzzle, mark) for mark in found.mistakes]
    return paragraphs(
        f"Mistake: {plural(len(wrong), 'wrong mark')}." if wrong else "Mistake.",
        bullets(wrong),
        "Broken rules:" if wrong and found.violations else "",
        _rules(found, found.violations),
    )


def _rules(found: Check, violations: Iterable[str]) -> str:
    rule = {each.text: each.rule for each in found.broken}
    return bullets(f"{text} [{rule[text]}]" if text in rule else text for text in violations)


def _not_together(found: Check, count_only: bool, deadline: Deadline) -> str:
    """No one mark is wrong, so this names the sets that clash. The verdict does not wait for them."""
    from ..operations.clashes import clashing_marks

    puzzle = found.puzzle
    assert isinstance(puzzle, CluePuzzle)
    opening = f"Mistake: {checking.NOT_TOGETHER}."
    if count_only:
        return f"{opening} Taking back {plural(len(found.mistakes), 'mark')} would do."

    def named(marks: Iterable[Mark]) -> str:
        places = (puzzle.slots.name(puzzle.slots.literal_of(mark) >> 1) for mark in marks)
        return in_words(list(dict.fromkeys(places)), _MOST_NAMED)

    clashes = []
    with suppress(OutOfTime):
        clashes = clashing_marks(found, _MOST_CLASHES, deadline)
    broken = _rules(found, (text for text in found.violations if text != checking.NOT_TOGETHER))
    return paragraphs(
        opening,
        bullets(f"of the marks on {named(clash)}, one must go" for clash in clashes),
        f"One way is to take back your mark{'s' * (len(found.mistakes) > 1)} on {named(found.mistakes)}.",
        broken and f"Broken rules:\n{broken}",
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
