"""The registry of genres."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from ..errors import PuzzleError, quoted
from ..genre import Genre
from ..puzzle import Puzzle

FOLDERS = (
    "fillapix",
    "shikaku",
    "slitherlink",
    "gridflip",
    "minesweeper",
)


@cache
def _load(folder: str) -> Genre:
    genre: Genre = import_module(f"{__name__}.{folder}").GENRE
    return genre


def all_genres() -> list[Genre]:
    return [_load(folder) for folder in FOLDERS]


def genre_of(puzzle: Puzzle) -> Genre:
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(f"expected a puzzle, not {quoted(puzzle)}: make one with parse, read or from_dict")
    return _load(puzzle.genre)


def genre_named(name: object) -> Genre:
    """The genre with this name or alias, whatever its case, spaces and hyphens."""
    if name in FOLDERS:
        return _load(name)
    for genre in all_genres():
        if _letters(name) in map(_letters, (genre.name, *genre.aliases)):
            return genre
    raise PuzzleError(f"unknown genre {quoted(name)}: choose from {', '.join(FOLDERS)}")


def _letters(name: object) -> str:
    return "".join(filter(str.isalnum, name.lower())) if isinstance(name, str) else ""


def from_dict(record: Mapping[str, Any], genre: str | None = None) -> Puzzle:
    """The puzzle in a JSON record. `genre` stands in where the record names none."""
    if not isinstance(record, dict | Mapping):
        raise PuzzleError(f"a record is a JSON object, not {quoted(record)}")
    name = record.get("genre") or genre
    if name is None:
        raise PuzzleError('the record has no "genre": add one, or say which with --genre')
    return genre_named(name).from_dict(record)
