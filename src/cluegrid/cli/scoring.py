"""check --answers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NoReturn

import click

from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import Puzzle
from ..core.values import in_words, plural, thaw
from ..engine.reasoning.walk import LABELS
from ..formats import Entry
from ..formats.readers import recognised
from ..formats.records import decode
from ..formats.sources import EMPTY, file_entries
from ..rules.base import genre_of
from ..scoring.scores import Score, score
from .batch import all_entries
from .jobs import attempt, failure, guarded
from .options import Plan
from .output import Output
from .progress import Tally
from .reports import Exit, Report, json_line

_ALL, _NO_LEVEL = "all", "no level"
_MOST_NAMED = 5


def score_all(source: str, answers: str, genre: str | None, as_json: bool, timeout: float | None) -> NoReturn:
    if source == answers == "-":
        raise click.UsageError("standard input can give the puzzles or the answers, but not both")
    with Output(Plan(), Tally(lambda: None, bar=True), "") as output:
        scorer = _Scorer(as_json, timeout)
        faults = list(scorer.take_answers(answers))
        if not scorer.waiting:
            raise PuzzleError(faults[0].replace(EMPTY, "there are no answers here"))
        output.show([f"Error: {fault}" for fault in faults])
        for entry in all_entries([source], genre):
            for report in scorer.reports(entry):
                output.add(report)
        if stray := [quoted(name) for name in scorer.waiting]:
            faults.append(
                f"no puzzle was read for {plural(len(stray), 'id')}: {in_words(stray, _MOST_NAMED)}"
            )
            output.show([f"Error: {answers}: {faults[-1]}"])
    if scorer.counts:
        click.echo(f"\n{scorer.summary()}", err=as_json)
    click.get_current_context().exit(max(output.tally.worst, Exit.BAD_INPUT * bool(faults)))


def _key(name: Any) -> str:
    """A program that passes ids along may turn 7 into "7"."""
    return name if isinstance(name, str) else json_line(thaw(name))


def _answer_line(text: str) -> tuple[str, Any]:
    if recognised(text) != "records":
        raise PuzzleError('expected a line of JSON, such as {"id": "a", "answer": "..."}')
    record = decode(text)
    if record.get("id") is None:
        raise PuzzleError('the line has no "id" to say which puzzle it answers')
    if not record.keys() & {"answer", "solution"}:
        raise PuzzleError(f'the line has no "answer": its keys are {in_words(list(map(quoted, record)), 8)}')
    return _key(record["id"]), record.get("answer", record.get("solution"))


class _Scorer:
    def __init__(self, as_json: bool, timeout: float | None) -> None:
        self._as_json, self._timeout, self._met = as_json, timeout, set[str]()
        self.waiting: dict[str, list[Any]] = defaultdict(list)
        self.counts = Counter[tuple[str, str, str]]()
        """By genre, level and status."""
        self._solved = set[str]()

    def take_answers(self, path: str) -> Iterator[str]:
        """Gives the fault of each line that is no answer."""
        for entry in file_entries(path, None):
            try:
                name, answer = entry.read_with(_answer_line)
                self.waiting[name].append(answer)
            except PuzzleError as error:
                yield str(error)

    def reports(self, entry: Entry) -> Iterator[Report]:
        """One for each answer to the entry's puzzle."""
        loaded = list[Puzzle]()
        report = attempt(partial(self._admit, loaded), entry, self._as_json)
        if not loaded:
            yield report
        for puzzle in loaded:
            for answer in self.waiting.pop(_key(puzzle.id), [_MISSING]):
                failed = partial(failure, entry, as_json=self._as_json)
                yield guarded(partial(self._scored, puzzle, answer), failed)

    def _admit(self, loaded: list[Puzzle], puzzle: Puzzle) -> Report:
        if puzzle.id is None:
            raise PuzzleError('the puzzle has no "id", by which to find its answer')
        if (name := _key(puzzle.id)) in self._met:
            raise PuzzleError(f"an earlier puzzle also has the id {quoted(name)}")
        self._met.add(name)
        loaded.append(puzzle)
        return Report("")

    def _scored(self, puzzle: Puzzle, answer: Any) -> Report:
        try:
            found = Score(puzzle, "missing") if answer is _MISSING else score(puzzle, answer, self._timeout)
        except OutOfTime:
            found = Score(puzzle, "timeout")
        level = next(
            (label for number, label in LABELS.items() if puzzle.level in (number, label)), _NO_LEVEL
        )
        self.counts[genre_of(puzzle).title, level, found.status] += 1
        if found.status == "solved":
            self._solved.add(_key(puzzle.id))
        said = [found.status, found.reason and found.reason + f" [{found.rule}]" * bool(found.rule)]
        text = "".join(filter(str.isprintable, ": ".join(filter(None, [_key(puzzle.id), *said]))))
        exit = {"solved": Exit.ANSWERED, "timeout": Exit.OUT_OF_TIME}.get(found.status, Exit.NO)
        return Report(json_line(found.to_dict()) if self._as_json else text, exit)

    def summary(self) -> str:
        genres = sorted({genre for genre, _, _ in self.counts})
        levels = [
            each for each in (*LABELS.values(), _NO_LEVEL) if any(each == key[1] for key in self.counts)
        ]
        rows = [["Solved", *levels, _ALL]]
        rows += [
            [genre, *(self._accuracy(genre, level) for level in rows[0][1:])] for genre in (*genres, _ALL)
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        table = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]) for name, *rest in rows
        ]
        statuses = Counter[str]()
        for (_, _, status), count in self.counts.items():
            statuses[status] += count
        totals = ", ".join(
            f"{count:,} {status}{'s' * (status == 'mistake' and count > 1)}"
            for status, count in statuses.most_common()
        )
        if statuses.total() > len(self._met):
            totals += (
                ".\nSome ids have several answers, and each counts above. "
                f"Puzzles that any answer solves: {len(self._solved):,} of {len(self._met):,}"
            )
        return "\n".join([*table, f"In all: {totals}."])

    def _accuracy(self, genre: str, level: str) -> str:
        own = [
            (key[2], n)
            for key, n in self.counts.items()
            if genre in (key[0], _ALL) and level in (key[1], _ALL)
        ]
        solved, total = sum(n for status, n in own if status == "solved"), sum(n for _, n in own)
        return f"{solved:,}/{total:,} {solved / total:6.1%}" if total else ""


_MISSING = object()
