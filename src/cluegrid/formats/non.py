"""Nonograms in .non files."""

import html
import re

from ..core.errors import PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..core.values import Record, plural
from ..genres import genre_named
from ..genres.nonogram import lengths, nonogram
from ..rules.base import genre_of
from ..rules.primitives.runs import LONGEST_LINE
from .lines import COMMENT, Line
from .parts import read_lists
from .text import TextError
from .typing_out import warn_of_marks

_KEY = re.compile(r"(?m)^[ \t]*([A-Za-z]\w*)[ \t:=]*(.*)")
_READ = ("width", "height", "rows", "columns", "title", "by", "goal")
_MOST_LINES = 20 * LONGEST_LINE


def read(text: str, genre: str | None) -> Puzzle:
    if genre is not None and genre_named(genre) is not nonogram:
        raise PuzzleError(f"a .non file holds a Nonogram, not {genre_named(genre).title}")
    if text.count("\n") > _MOST_LINES:
        raise PuzzleError(f"the file is past the limit of {_MOST_LINES:,} lines for a .non")
    found, keys, ends = list(_KEY.finditer(text)), dict[str, re.Match[str]](), dict[str, int]()
    for key, end in zip(found, [*(key.start() for key in found[1:]), len(text) + 1], strict=True):
        if (name := key[1].lower()) in ("color", "colour"):
            raise TextError(key.start(), "coloured Nonograms are not supported", column=False)
        if name in keys and name in _READ:
            raise TextError(key.start(), f"{name} is given twice: keep one puzzle to a file", column=False)
        keys[name], ends[name] = key, end
    sides = {}
    for side, name, size in (("left", "rows", "height"), ("top", "columns", "width")):
        if name not in keys or size not in keys:
            raise PuzzleError(f'a .non file needs a line "{size if name in keys else name}"')
        count = keys[size][2].strip()
        if not (re.fullmatch(r"\d{1,4}", count) and 1 <= int(count) <= LONGEST_LINE):
            cause = f"the {size} must be from 1 to {LONGEST_LINE:,}, not {quoted(count)}"
            raise TextError(keys[size].start(2), cause)
        sides[side] = read_lists(lengths.kind, _clues(text, keys[name], ends[name], int(count)))
    record: Record = {"sides": sides}
    for name, detail in (("title", "title"), ("by", "author")):
        record[detail] = html.unescape(_unquoted(keys[name][2])) or None if name in keys else None
    if "goal" in keys:
        record["solution"] = _goal(keys["goal"], len(sides["left"]), len(sides["top"]))
    return nonogram.from_dict(record)


def _unquoted(value: str) -> str:
    return value.strip().removeprefix('"').removesuffix('"')


def _clues(text: str, heading: re.Match[str], end: int, count: int) -> list[Line]:
    """An empty line is a clue only where the list would be too short without it."""
    found = re.compile(r"(?m)^.*").finditer(text, heading.end() + 1, end - 1)
    lines = [Line(line.start(), line[0]) for line in found if not line[0].lstrip().startswith(COMMENT)]
    filled = [line for line in lines if line.text.strip()]
    if len(filled) == count:
        return filled
    if len(lines) < count or any(line.text.strip() for line in lines[count:]):
        cause = f"{plural(count, 'line')} of clues should follow, but there are {len(filled):,}"
        raise TextError(heading.start(), cause, column=False)
    return lines[:count]


def _goal(key: re.Match[str], height: int, width: int) -> list[list[int]] | None:
    cells = _unquoted(key[2])
    if len(cells) != height * width or cells.strip("01") or not cells.isdecimal():
        warn(TextError(key.start(), "the goal is ignored: it is not a 0 or 1 for each cell", column=False))
        return None
    return [list(map(int, cells[at : at + width])) for at in range(0, len(cells), width)]


def write(puzzle: Puzzle) -> str:
    if genre_of(puzzle) is not nonogram:
        raise genre_of(puzzle).lacks("the non format")
    sides = lengths.of(nonogram.own(puzzle))
    if None in sides["left"] + sides["top"]:
        raise PuzzleError("non cannot hold a line without a clue: use grid or json")
    warn_of_marks(puzzle, "non")
    details = {"title": puzzle.title, "by": puzzle.author}
    lines = [f'{key} "{html.escape(" ".join(value.split()))}"' for key, value in details.items() if value]
    lines += [f"width {len(sides['top'])}", f"height {len(sides['left'])}"]
    lines += ["", "rows", *map(lengths.kind.spell, sides["left"])]
    return "\n".join([*lines, "", "columns", *map(lengths.kind.spell, sides["top"])])
