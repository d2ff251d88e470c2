"""A bare grid as a puzzle: its genre, its title, and the one reading that makes sense."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ..board import MAX_CELLS
from ..deadline import Deadline
from ..errors import CellError, PuzzleError
from ..genre import Genre
from ..genres import FOLDERS, genre_named
from ..puzzle import Puzzle
from ..values import in_words
from .lines import genres_in, page_of
from .readings import Reading, Sheet, sheet_of
from .table import Table
from .text import TextError, warn

_SIZED = "size line"


def read(text: str, genre: str | None) -> Puzzle:
    _refuse_too_many_rows(text, genre)
    sheet = sheet_of(text)
    kind = _genre(sheet, genre)
    details = {"title": _title(sheet, kind)}
    made = _puzzles(sheet.readings, kind, details)
    reading, puzzle = made[0] if len(made) == 1 else _settle(made, kind)
    if _SIZED not in reading.how:
        _refuse_stacked_grids(reading.table)
    if reading.doubt:
        warn(TextError(reading.table.rows[0].start, reading.doubt, column=False))
    return puzzle


def _refuse_too_many_rows(text: str, given: str | None) -> None:
    """Rows are slow to read one by one, so ask first whether the genre takes so many."""
    slack = MAX_CELLS + 100  # for titles
    if text.count("\n") <= slack or len(re.findall(r"(?m)^[ \t]*(?=[^\s#%/\[\]()])", text)) <= slack:
        return
    top = Sheet([], [], [])
    with suppress(PuzzleError):
        page = page_of(text[:10_000].rpartition("\n")[0])
        top = Sheet(page.titles, page.comments, [])
    genre = _genre(top, given)
    try:
        genre.from_grid([[1]] * slack)
    except PuzzleError:
        raise PuzzleError(f"the grid is past the limit of {MAX_CELLS:,} cells") from None


def _genre(sheet: Sheet, given: str | None) -> Genre:
    """A title outranks `given`, which outranks a comment."""
    stated = None if given is None else genre_named(given)
    named = set().union(*map(genres_in, sheet.titles[:10]))
    if not named and not stated:
        named = set().union(*map(genres_in, sheet.comments[:10]))
    if len(named) == 1:
        return genre_named(named.pop())
    if stated:
        return stated
    if named:
        raise PuzzleError(f"the title names {in_words(sorted(named))}: say which with --genre")
    raise PuzzleError(
        f"a bare grid does not say its genre: give --genre (genre= in Python) or a title line; "
        f"choose from {', '.join(FOLDERS)}"
    )


def _title(sheet: Sheet, genre: Genre) -> str | None:
    names = {re.sub(r"\W", "", name) for name in (genre.name, *genre.aliases)}
    return " ".join(line for line in sheet.titles if re.sub(r"\W", "", line.lower()) not in names) or None


def _puzzles(readings: list[Reading], genre: Genre, details: dict[str, Any]) -> list[tuple[Reading, Puzzle]]:
    """The readings that make a puzzle. If none does, the likeliest one's error."""
    made: list[tuple[Reading, Puzzle]] = []
    errors: list[PuzzleError] = []
    for reading in sorted(readings, key=lambda each: each.last_resort):
        if made and reading.last_resort:
            break
        try:
            puzzle = genre.from_grid(reading.table.values(), **details)
        except CellError as error:
            supposed = f" (reading the text as {_described(reading)})" if _SIZED in reading.how else ""
            errors.append(reading.table.error_at(error.row, error.col, error.cause + supposed))
        except PuzzleError as error:
            errors.append(error)
        else:
            if all(puzzle != other for _, other in made):
                made.append((reading, puzzle))
    if not made:
        raise errors[0]
    return made


def _settle(made: list[tuple[Reading, Puzzle]], genre: Genre) -> tuple[Reading, Puzzle]:
    """Of several readings, the only one that is not plainly impossible."""
    model = genre.optional_part("model")
    possible = [each for each in made if not (model and model.plainly_impossible(each[1], Deadline(None)))]
    if len(possible) == 1:
        reading, puzzle = possible[0]
        doubt = f"the text was read as {_described(reading)}, since no other reading can have a solution"
        return reading._replace(doubt=doubt), puzzle
    rows, cols = made[0][0].table.shape
    raise TextError(
        min(reading.table.rows[0].start for reading, _ in made),
        f"this could be {' or '.join(_described(reading) for reading, _ in made)}: "
        f"say which with a size line such as {rows}x{cols}, in place of any other",
        column=False,
    )


def _described(reading: Reading) -> str:
    return "a {}x{} grid {}".format(*reading.table.shape, reading.how).strip()


def _refuse_stacked_grids(table: Table) -> None:
    """Blank lines mean nothing, unless they cut the rows into squares: those may be several puzzles."""
    height, width = table.shape
    if width < 3 or height == width or height % width:
        return
    blank_line = re.compile(r"\n *\n")
    pairs = enumerate(pairwise(table.rows), 1)
    gaps = [
        index for index, (above, below) in pairs if blank_line.search(table.text, above.start, below.start)
    ]
    if gaps == list(range(width, height, width)):
        cause = "a second grid seems to start here: keep one grid to a file, or delete the blank line above"
        raise TextError(table.rows[width].start, cause, column=False)
