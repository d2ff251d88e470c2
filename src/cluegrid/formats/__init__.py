"""Puzzles from text and files, and back again.

`sources` cuts input into entries, `readers` picks the format of each, and `writers` goes the other way.
"""

from __future__ import annotations

from collections.abc import Iterator
from os import PathLike
from typing import TYPE_CHECKING

from ..core.errors import PuzzleError, quoted
from .sources import EMPTY, Entry, entries, file_entries, only, text_entries
from .writers import FORMATS, dump_matrix, dumps

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle
    from ..rules.base import GenreBase

__all__ = [
    "FORMATS",
    "Entry",
    "answer_entry",
    "dump_matrix",
    "dumps",
    "entries",
    "parse",
    "read",
    "read_all",
    "read_marks",
    "spelling_of",
]

_SEVERAL = "there is more than one puzzle here: use read_all to go through a file of them"


def parse(text: str, genre: str | None = None, *, total: int | None = None) -> Puzzle:
    """The one puzzle in the text. `genre` says what the text does not; `total` is the number of mines."""
    if not isinstance(text, str):
        raise PuzzleError(
            f"parse takes text, not {quoted(text)}: use read for a file, from_dict for a record"
        )
    return only(text_entries(text, genre, total), _SEVERAL).load()


def read(path: str | PathLike[str], genre: str | None = None, *, total: int | None = None) -> Puzzle:
    """The one puzzle in a file; `-` is standard input."""
    return only(file_entries(path, genre, total), _SEVERAL).load()


def read_all(
    path: str | PathLike[str], genre: str | None = None, *, total: int | None = None
) -> Iterator[Puzzle]:
    """Each puzzle in a file, read when it is asked for. A bad one raises PuzzleError."""
    return map(Entry.load, file_entries(path, genre, total))


def read_marks(source: str | PathLike[str], puzzle: Puzzle) -> Puzzle:
    """The puzzle with the marks of an unfinished answer, whose blanks are still open."""
    from .answers import marks_in

    return answer_entry(source, puzzle).read_with(lambda text: marks_in(text, puzzle))


def answer_entry(source: str | PathLike[str], puzzle: Puzzle) -> Entry:
    entry = only(
        entries(source, puzzle.genre),
        "there is more than one answer here: give one, or score many with --answers",
    )
    if entry.problem == EMPTY:
        raise entry.error("there is no answer here: the input is empty")
    return entry


def spelling_of(genre: GenreBase) -> str:
    """How the genre's puzzles are typed, as a short paragraph."""
    from . import describing

    return describing.spelling_of(genre)
