"""Finding the answer in a reply, which may also hold reasoning, false starts and a copy of the puzzle."""

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from ..core.board import SquareBoard
from ..core.errors import PuzzleError
from ..core.puzzle import CluePuzzle, Puzzle
from ..formats.answers import answer_in
from ..genres.gridflip.puzzle import Gridflip
from ..genres.gridflip.reach import reach
from ..rules.base import genre_of
from ..rules.genre import Genre
from .drawn import drawings_in
from .prompts import typed_board

MAX_CHARACTERS = 1_000_000
_MOST_TRIED = 200
_WORDS = re.compile(r"(?!(?:empty|null|none|true|false|rows|cols|solution|loop)\b)\b[A-Za-z][a-z]{2,}\b")
_BREAK = re.compile(r"\s*(```.*|~~~.*|\$\$|\\[][]|\\(begin|end)\{.*|</?[\w ]+>)?\s*")
_ROW_NAME = re.compile(r"(?i)^[\s*-]*(row|r) ?\d+\W{0,2}[:=]\**\s*")
_BULLET = re.compile(r"(?i)^\s*([-*•]|\d+[.)])\s+(?=r\d+c)")
_IN_A_LINE = re.compile(r"`+([^`]+)`|(r\d+c\d+(?:[-–—=>→ ]+r\d+c\d+)+)|\b(\d{16,})\b")


def answer_among(text: str, puzzle: Puzzle) -> Any:
    """The last thing in the text that reads as an answer to the puzzle. Whether it is right plays no part.

    It is a solution, or the puzzle with marks. What has lines to itself outranks what is in a sentence.
    """
    if len(text) > MAX_CHARACTERS:
        raise PuzzleError(f"the answer is past the limit of {MAX_CHARACTERS:,} characters")
    text = re.sub(r"(?s)\A.*</think(ing)?>|\x1b\[[\d;]*m", "", text)
    lines = re.sub(r"(?i)</?(final.?)?(answer|solution)>", "\n", text).replace("\xa0", " ").splitlines()
    faults, blanks = list[PuzzleError](), list[Any]()
    question = "".join(typed_board(puzzle).split())
    for found in _candidates(lines, puzzle):
        try:
            if isinstance(found, PuzzleError):
                raise found
            with warnings.catch_warnings(action="ignore"):
                answer = _read(found, puzzle)
        except RecursionError:
            continue
        except PuzzleError as error:
            faults.append(error)
        else:
            # A copy of a Dominosa's numbers would read as labels.
            is_copy = isinstance(found, str) and "".join(found.split()) in question
            if not (is_copy or _is_blank(answer, puzzle)):
                return answer
            blanks.append(answer)
        if len(faults) + len(blanks) == _MOST_TRIED:
            break
    if blanks:
        return blanks[0]
    raise faults[0] if faults else PuzzleError("the text holds no grid, list or drawing")


def _read(written: Any, puzzle: Puzzle) -> Any:
    if isinstance(written, str):
        written = answer_in(written, puzzle)
        is_grid = isinstance(written, list) and isinstance(puzzle, Gridflip)
        if is_grid and (written := reach(puzzle, written).solution) is None:
            raise PuzzleError("no flips turn the puzzle's grid into this one")
    if isinstance(written, Puzzle):
        return written if written.solution is None or written.marks else written.solution
    return genre_of(puzzle).read_solution(puzzle, written)


def _is_blank(answer: Any, puzzle: Puzzle) -> bool:
    """Whether it adds nothing to the puzzle, as a copy of the question does."""
    if not isinstance(genre := genre_of(puzzle), Genre):
        return not any(answer.values())
    own = genre.own(puzzle).replace(marks=None)
    marks = answer.position if isinstance(answer, CluePuzzle) else genre.answer.position_of(own, answer)
    given = genre.answer.fixed(own)
    is_untouched = marks == genre.answer.finished(own, own.position)
    return is_untouched or all(slot in given for slot, mark in enumerate(marks) if mark == 1)


def _candidates(lines: Sequence[str], puzzle: Puzzle) -> Iterator[Any]:
    """The likeliest first. Each is a text, or what was made of a drawing."""
    board = puzzle.board
    height, width = (board.rows, board.cols) if isinstance(board, SquareBoard) else (1, board.cell_count)
    drawings = list(drawings_in(lines, puzzle))
    drawn = {at for span, _ in drawings for at in span}
    rest = ["" if at in drawn else line for at, line in enumerate(lines)]
    values = list(_json_in("\n".join(rest)))
    apart = [(span.stop, found) for span, found in drawings]
    apart += [(end, value) for end, value, is_apart in values if is_apart]
    apart += _blocks(list(_untabled(rest, width)), height)
    yield from (found for _, found in sorted(apart, key=lambda each: -each[0]))
    within = [(end, value) for end, value, is_apart in values if not is_apart]
    for end, line in enumerate(rest, 1):
        within += [(end, found[found.lastindex or 0]) for found in _IN_A_LINE.finditer(line)][::-1]
    yield from (found for _, found in sorted(within, key=lambda each: -each[0]))
    yield "\n".join(lines)


def _json_in(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each list or object: the line that ends it, its text, and whether it has its lines to itself."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    for start in re.finditer(r'\{\s*"|\[\s*\[', text):
        if start.start() >= at:
            with suppress(ValueError, RecursionError):
                end = decoder.raw_decode(text, start.start())[1]
                line, at = line + text.count("\n", at, end), end
                before = text[text.rfind("\n", 0, start.start()) + 1 : start.start()]
                yield line, text[start.start() : end], not before.strip() or before.rstrip("* ").endswith(":")


def _untabled(lines: Sequence[str], width: int) -> Iterator[str]:
    """The rows of Markdown tables as plain cells, without the rows' names or the rule under the heading."""
    for is_table, group in groupby(lines, lambda line: line.lstrip().startswith("|")):
        rows = list(group)
        if not (is_table and rows[1:] and re.fullmatch(r"[\s|:]*-[\s|:-]*", rows[1])):
            yield from rows
            continue
        cells = [
            [cell.strip(" *") or cell.strip()[:1] or "." for cell in row.strip().split("|")[1:-1]]
            for row in rows
        ]
        typed = [" ".join(row[len(row) == width + 1 :]) for row in cells]
        yield from (typed[0], "", *typed[2:])


def _blocks(lines: Sequence[str], height: int) -> Iterator[tuple[int, str]]:
    """Each run of lines that are not prose, with the line that ends it."""
    tidied = [
        _BULLET.sub("", _ROW_NAME.sub("", line)).removesuffix("\\\\").replace(" & ", " ") for line in lines
    ]
    kinds = [
        "gap" if not line.strip() else "text" if _BREAK.fullmatch(line) or _is_prose(line) else "grid"
        for line in tidied
    ]
    for is_text, group in groupby(range(len(lines)), lambda at: kinds[at] == "text"):
        if is_text:
            continue
        runs = [[*run] for kind, run in groupby(group, kinds.__getitem__) if kind == "grid"]
        # Blank lines may part the bands of one grid, or one grid from the next.
        if len(runs) > 1 and all(len(run) < height for run in runs):
            runs = [[at for run in runs for at in run], *runs]
        for run in runs:
            # A word, or a rule of dashes, may stand right above or below a grid.
            for part in dict.fromkeys(map(tuple, (run, run[1:], run[:-1], run[1:-1]))):
                if part == tuple(run) or len(part) == height:
                    yield run[-1] + 1, "\n".join(tidied[at] for at in part)


def _is_prose(line: str) -> bool:
    """One word alone may be a row of letters that stand for pieces."""
    words = _WORDS.findall(line)
    return line.rstrip("*_ ").endswith(":") or len(words) > 1 or bool(words and " " in line.strip())
