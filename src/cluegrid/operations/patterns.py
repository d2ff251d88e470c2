"""The cells that are to hold a new puzzle's clues."""

import os
import re
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import Any

from ..core.board import SquareBoard, square_board
from ..core.clues import is_blank, read_number
from ..core.errors import PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.values import grid_rows, plain, plural
from ..formats.sources import Entry, entries, only, text_entries
from ..formats.text import MAX_CHARACTERS
from ..genres import genres_in
from .picture_files import typed_text

Rows = Sequence[Sequence[int]]
_CLUES, _BLANKS = "#Xx*@█■", ".-_·□"
_GENRES_OF_BARE_GRIDS = "fillapix", "nurikabe", "akari"
"""Between them, they read any grid of numbers and blocks that does not name its genre."""
_TITLE = re.compile(r"(?i)\s*|(?!.*(://|[{\[]))(?=[^,;\t]*?[a-wyz]{2})[^,;\t]*+[,;\t]*+")
_ROW = re.compile(r" +|([^ #*@█■.·□]*+[#*@█■.·□]){2}[^ ]*+")
"""Spaces alone, or signs of cells with a slip among them, are no title."""
_JUST_ONE = "it must be just one grid"


def read_pattern(given: Any) -> Rows:
    """Rows with a 1 for each such cell. It is given as a file, a link, a puzzle, or its rows or lines."""
    try:
        rows = _opened(os.fspath(given)) if isinstance(given, str | os.PathLike) else _rows(given)
        square_board(len(rows), len(rows[0]))  # It refuses one that is too large.
    except PuzzleError as error:
        raise PuzzleError(f"cannot read the pattern: {error}") from None
    if not any(map(any, rows)):
        raise PuzzleError("the pattern has no cell for a clue: mark each with # or 1")
    return rows


def _rows(given: Any) -> Rows:
    if isinstance(given, Puzzle):
        return _clue_cells(given)
    if isinstance(plain(given), list | tuple) and all(isinstance(row, str) for row in plain(given)):
        return _typed(plain(given))
    rows = enumerate(grid_rows(given, "it"))
    return [[_flag(value, row, col) for col, value in enumerate(values)] for row, values in rows]


def _opened(source: str) -> Rows:
    if source != "-" and (not os.path.isfile(source) or source.lower().endswith(".xlsx")):  # noqa: PTH113
        return _loaded(only(entries(source), _JUST_ONE))
    try:
        text = typed_text(source)
    except OSError as error:
        raise PuzzleError(f"{source}: {error.strerror}") from None
    if text is None:
        raise PuzzleError(f"{source} is past the limit of {MAX_CHARACTERS:,} bytes")
    lines = [line for line in text.splitlines() if not line.startswith("```")]
    title = list(takewhile(lambda line: _TITLE.fullmatch(line) and not _ROW.fullmatch(line), lines))
    body, is_named = lines[len(title) :], any(map(genres_in, title))
    # The reader of puzzles would take a line that starts with # for a comment, and a 0 for a clue.
    if body and not re.search(r"[2-9{\[:]" + r"|[\da-wyz]" * is_named, "".join(body)):
        return _typed(body)
    entry = only(text_entries(text, None), _JUST_ONE)._replace(source=source)
    if not is_named:
        return _loaded(entry)
    rows = _clue_cells(entry.load())
    if all(map(all, rows)) and not re.search(r"[^01\s,;]", "".join(body)):
        raise PuzzleError("its title names a genre, so each 0 would be a clue: remove the title")
    return rows


def _loaded(entry: Entry) -> Rows:
    """Where it does not say its genre and has no gaps, a 0 is a gap."""
    refusals = []
    for genre in (None, *_GENRES_OF_BARE_GRIDS):
        try:
            puzzle = entry._replace(genre=genre).load()
        except PuzzleError as error:
            refusals.append(error)
        else:
            return _clue_cells(
                puzzle, blank=0 if genre and None not in chain(*puzzle.to_dict()["clues"]) else None
            )
    raise refusals[1 if "--genre" in str(refusals[0]) else 0]


def _clue_cells(puzzle: Puzzle, blank: int | None = None) -> Rows:
    if not (isinstance(puzzle, CluePuzzle) and isinstance(board := puzzle.board, SquareBoard)):
        raise PuzzleError("that puzzle has no clues in a grid of squares")
    if puzzle.clues_on_points or not puzzle.clue_cells():
        raise PuzzleError("that puzzle has no clues in its cells")
    return [[int(clue != blank) for clue in row] for row in board.shaped(puzzle.cell_clues)]


def _typed(lines: Sequence[str]) -> Rows:
    """A character a cell, unless they are parted as in a spreadsheet."""
    text = re.sub(r"(?<=\d)\.0+(e\+?0+)?\b", "", "\n".join(lines).strip("\n"))
    lines, shows_gaps = text.splitlines(), not set(text).isdisjoint(_BLANKS + "0")
    if "0" in text and "." in text:
        raise PuzzleError("it has both 0 and dots: use one for the gaps, or name its genre if it is a puzzle")
    if re.search("[,;\t]", text):
        cells = [[cell.strip(' "') for cell in re.split("[,;\t]", line)] for line in lines if line.strip(" ")]
        # Gaps are written out, so what is empty at an end is no cell.
        while shows_gaps and not any(cells[-1]):
            cells.pop()
        while shows_gaps and not any(each[-1] for each in cells if each):
            cells = [each[:-1] for each in cells]
    elif shows_gaps or "1" in text:
        cells = [list("".join(line.split())) for line in lines if line.strip()]
    else:  # Editors trim the spaces that end a line.
        width = max((len(line.rstrip()) for line in lines), default=0)
        cells = [list(line[:width].ljust(width)) for line in lines]
    if not cells:
        raise PuzzleError("it is empty")
    for row, each in enumerate(cells, 1):
        if len(each) != len(cells[0]):
            raise PuzzleError(f"row {row} has {plural(len(each), 'cell')}, but row 1 has {len(cells[0])}")
    return [[_flag(cell, row, col) for col, cell in enumerate(each)] for row, each in enumerate(cells)]


def _flag(value: object, row: int, col: int) -> int:
    value = plain(value)
    if isinstance(value, str) and value.strip() in (*_CLUES, *_BLANKS, ""):
        return int(value.strip() in tuple(_CLUES))
    flag = int(value) if isinstance(value, bool) else 0 if is_blank(value) else read_number(value)
    if flag is None or flag not in (0, 1):
        raise PuzzleError(f"r{row + 1}c{col + 1} must be # or 1 for a clue, or . or 0, not {quoted(value)}")
    return flag
