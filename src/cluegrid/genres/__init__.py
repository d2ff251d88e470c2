"""The registry of genres."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from ..core.errors import PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..genre import Genre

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
    if _letters(name) in _by_letters():
        return _load(_by_letters()[_letters(name)])
    raise PuzzleError(f"unknown genre {quoted(name)}: choose from {', '.join(FOLDERS)}")


def _letters(name: object) -> str:
    return "".join(filter(str.isalnum, name.lower())) if isinstance(name, str) else ""


def genres_in(title: str, whole: bool = False) -> set[str]:
    """The genres that a title names, or is the `whole` name of. A genre's own name outranks an alias."""
    words = re.findall(r"[^\W\d_]+", title[:300].lower())
    phrases = {"".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))}
    named = _by_letters().keys() & ({_letters(title)} if whole else phrases)
    return named.intersection(FOLDERS) or {_by_letters()[phrase] for phrase in named}


@cache
def _by_letters() -> dict[str, str]:
    return {_letters(name): genre.name for genre in all_genres() for name in (genre.name, *genre.aliases)}


def from_dict(record: Mapping[str, Any], genre: str | None = None) -> Puzzle:
    """The puzzle in a JSON record. `genre` stands in where the record names none."""
    if not isinstance(record, dict | Mapping):
        raise PuzzleError(f"a record is a JSON object, not {quoted(record)}")
    name = record.get("genre") or genre
    if name is None:
        raise PuzzleError('the record has no "genre": add one, or say which with --genre')
    kind = genre_named(name)
    variant = record.get("variant")
    if variant and _letters(variant) not in ("standard", "classic", "normal", kind.name, *kind.aliases):
        warn(f"the variant {quoted(variant)} is not known: the ordinary rules of {kind.title} are used")
    for key in record:
        if (meant := _near_miss(key, kind)) and meant not in record:
            warn(f'the key {quoted(key)} is ignored: did you mean "{meant}"?')
    return kind.from_dict(record)


@lru_cache(1000)
def _near_miss(key: object, genre: Genre) -> str | None:
    """The genre's key that this one is, but for its case or one slip after its first letter."""
    puzzle = genre.puzzle
    known = (*puzzle._fields, *puzzle._synonyms, "genre", "title", "author", "solution", "variant")
    if key in known or not 2 < len(typed := _letters(key)) < 20:
        return None
    # Dropping a letter from either word, or from both, covers one missing, extra, wrong or swapped.
    return next((name for name in known if _shortened(name) & _shortened(typed)), None)


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(1, len(word) + 1)}
