"""Finding the answer in a reply, which may also hold reasoning, false starts and a copy of the puzzle.

Which part of the reply counts never depends on whether that part is right.
"""

import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import accumulate, groupby, takewhile
from typing import Any, NamedTuple

from ..core.board import SquareBoard
from ..core.errors import PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle
from ..formats.answers import answer_in
from ..genres.gridflip.puzzle import Gridflip
from ..genres.gridflip.reach import reach
from ..operations.check import unwrapped
from ..rules.base import genre_of
from .drawn import drawings_in
from .prompts import typed_board
from .tidying import CELL_NAME, bare_rows, is_prose, plain_lines, untabled

MAX_CHARACTERS = 1_000_000
_MOST_VALUES = 200
_CUE = re.compile(r"(?i)\b(?:final (?:answer|solution|grid)\b|answer is\b|answer[* ]{0,2}:)(?: is\b)?[*:]*+")
_QUOTED = re.compile(r"`([^`]+)`|\b(\d{16,})\b|(r\d+c\d+(?: ?[-–>→]+ ?r\d+c\d+){3,})")
_SIDE_CLUES = re.compile(r" *+[\d?↕][\d ?↕]*+")
_WRAPPERS = ("answer", "final_answer", "grid", "solution")


class _Standing(IntEnum):
    IN_A_SENTENCE = 0
    APART = 1
    FENCED = 2


class _Found(NamedTuple):
    standing: _Standing
    last_line: int
    text: str
    value: Any = None
    """What was made of a drawing, or of JSON. That may be a PuzzleError."""


def answer_from(given: Any, puzzle: Puzzle) -> Any:
    """The solution, or the puzzle with marks, that a value holds: free text, JSON, or one of our objects."""
    for key in _WRAPPERS:
        if isinstance(given, Mapping) and given.get(key) is not None:
            given = given[key]
    if isinstance(given, list) and len(given) > 1 and all(isinstance(row, str) for row in given):
        given = "\n".join(given)
    with warnings.catch_warnings(action="ignore"):
        return _answer_among(given, puzzle) if isinstance(given, str) else _read(given, puzzle)


def _answer_among(text: str, puzzle: Puzzle) -> Any:
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(f"the answer is past the limit of {MAX_CHARACTERS:,} characters")
    whole = "\n".join(plain_lines(text))
    question = "".join(typed_board(puzzle).split())
    cue = max((found.end() for found in _CUE.finditer(whole)), default=0)
    # A cue within a fence leaves that fence open.
    announced = "```\n" * (whole.count("```", 0, cue) % 2) + whole[cue:].lstrip(" ")
    for part in dict.fromkeys([announced, whole]):
        attempts = (
            each
            for each in _attempts(part.splitlines(), puzzle)
            if "".join(each.text.split()) not in question
        )
        if last := max(attempts, key=lambda each: each[:2], default=None):
            if isinstance(last.value, PuzzleError):
                raise last.value
            if isinstance(last.value, Mapping | list):
                return answer_from(last.value, puzzle)
            return _read(last.value or last.text, puzzle)
    with suppress(PuzzleError):
        if whole.strip("`\n ") and not (CELL_NAME.search(whole) and is_prose(whole)):
            return _read(whole.replace("```", ""), puzzle)
    raise PuzzleError("the text holds no grid, list or drawing that could be the answer")


def _read(written: Any, puzzle: Puzzle) -> Any:
    if written is None:
        raise PuzzleError("the answer is empty")
    if isinstance(written, str):
        written = answer_in(written, puzzle)
    solution, marks = unwrapped(written)
    if solution is None and isinstance(puzzle, CluePuzzle):
        return puzzle.replace(marks=marks, solution=None)
    if isinstance(puzzle, Gridflip):
        solution = _flips(solution, puzzle)
    return genre_of(puzzle).read_solution(puzzle, solution)


def _flips(written: Any, puzzle: Gridflip) -> Any:
    """They may be given as the grid that they lead to."""
    if isinstance(written, Mapping):
        written = {"cols" if key == "columns" else key: lines for key, lines in written.items()}
        if strange := written.keys() - {"rows", "cols", "total"}:
            raise PuzzleError(f'the answer has {quoted(strange.pop())}, where "rows" or "cols" belongs')
    elif isinstance(written, list) and (written := reach(puzzle, written).solution) is None:
        raise PuzzleError("no flips turn the puzzle's grid into this one")
    return written


def _attempts(lines: Sequence[str], puzzle: Puzzle) -> Iterator[_Found]:
    """All that looks like an answer, even one that cannot be read."""
    board = puzzle.board
    height, width = (board.rows, board.cols) if isinstance(board, SquareBoard) else (1, board.cell_count)
    fences = list(accumulate(line == "```" for line in lines))
    standing = [_Standing.FENCED if count % 2 else _Standing.APART for count in fences]
    rest = list(lines)
    for span, answer in drawings_in(lines, puzzle):
        if answer is not None:
            yield _Found(standing[span.start], span.stop, "\n".join(lines[span.start : span.stop]), answer)
        for beyond in (range(span.start - 1, -1, -1), range(span.stop, len(lines))):
            for at in takewhile(lambda at: _SIDE_CLUES.fullmatch(lines[at]), beyond):
                rest[at] = ""
        rest[span.start : span.stop] = [""] * len(rest[span.start : span.stop])
    for span, found, is_apart in list(_json_in("\n".join(rest))):
        place = standing[span.start] if is_apart or fences[span.start] % 2 else _Standing.IN_A_SENTENCE
        yield _Found(place, span.stop, json.dumps(found), found)
        rest[span.start : span.stop] = [""] * len(span)
    rest = list(untabled(rest, width))
    for run in _runs(rest, height):
        rows = bare_rows([rest[at] for at in run], width)
        if (
            CELL_NAME.search(rows)
            or 2 * len(run) >= height
            or len(re.findall(r"\w|[#.*]", rows)) >= board.cell_count
        ):
            yield _Found(standing[run[0]], run[-1] + 1, rows)
    for at, line in enumerate(rest, 1):
        for quote in (found[found.lastindex or 0] for found in _QUOTED.finditer(line)):
            if len(quote) >= board.cell_count or len(CELL_NAME.findall(quote)) > 3:
                yield _Found(_Standing.IN_A_SENTENCE, at, quote)


def _json_in(text: str) -> Iterator[tuple[range, Any, bool]]:
    """Each list of lists or object: its lines, its value, and whether it starts a line."""
    text, at = re.sub(r",(?=\s*+[]}])", " ", text).replace("'", '"'), 0
    decoder = json.JSONDecoder()
    starts = re.finditer(r'\{\s*+"(?:\w*answer|grid|solution|marks|loop|rows|col\w*|id)"|\[\s*+[["]', text)
    for start in [found.start() for found in starts][-_MOST_VALUES:]:
        with suppress(ValueError, RecursionError):
            if start >= at:
                value, at = decoder.raw_decode(text, start)
                before = text[text.rfind("\n", 0, start) + 1 : start].rstrip("*` ")
                span = range(text.count("\n", 0, start), text.count("\n", 0, at) + 1)
                yield span, value, not before or before.endswith((":", "="))


def _runs(lines: Sequence[str], height: int) -> Iterator[list[int]]:
    """The numbers of each run of lines that are not prose."""
    is_text = [line == "```" or is_prose(line) for line in lines]
    for group in (group for skipped, group in groupby(range(len(lines)), is_text.__getitem__) if not skipped):
        parts = groupby(group, lambda at: bool(lines[at].strip()))
        runs = [_trimmed(list(run), lines, height) for is_run, run in parts if is_run]
        runs = [run for run in runs if run]
        # Blank lines may part the bands of one grid, or one grid from the next.
        is_banded = all(len(run) < height for run in runs) or any(
            CELL_NAME.search(lines[run[0]]) for run in runs
        )
        yield from [[at for run in runs for at in run]] if runs and is_banded else runs


def _trimmed(run: list[int], lines: Sequence[str], height: int) -> list[int]:
    """Without a word, or a rule of dashes, that stands above or below the rows."""
    for end in (0, -1):
        if (
            run
            and len(run) != height
            and re.fullmatch(r"[#* ]*+([A-Z][a-z]++|QED|-{3,}+)[.!* ]*+", lines[run[end]])
        ):
            del run[end]
    return run
