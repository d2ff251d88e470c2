"""The registry of genres: those built in, and those that users add."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from ..core.errors import DeclarationError, PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..rules.base import GenreBase
from ..rules.origins import run_file

BUILT_IN: Mapping[str, tuple[str, ...]] = {
    "fillapix": ("fill-a-pix", "mosaic"),
    "shikaku": ("rect", "rectangles"),
    "slitherlink": ("loopy", "slither"),
    "gridflip": (),
    "minesweeper": ("mines",),
    "akari": ("lightup",),
    "hashi": ("bridges",),
    "kakuro": ("cross-sums",),
    "masyu": ("pearl",),
    "nonogram": ("pic-a-pix", "picross", "pattern", "griddler"),
    "nurikabe": (),
    "starbattle": ("queens", "two-not-touch"),
    "sudoku": ("solo", "jigsaw", "killer"),
}
"""Each module here with its genre's aliases, so that a name can be found without importing every genre."""

GUESSED = tuple(BUILT_IN)[:5]
"""An input that does not name its genre is tried only as these. More would make old inputs ambiguous."""

ENTRY_POINTS = "cluegrid.genres"


def _letters(name: object) -> str:
    return "".join(filter(str.isalnum, name.lower())) if isinstance(name, str) else ""


_added: dict[str, GenreBase] = {}
_by_letters = {_letters(alias): name for name, aliases in BUILT_IN.items() for alias in (name, *aliases)}


def register(genre: GenreBase) -> None:
    """Make a genre known by its name and aliases. One that was registered under that name gives way."""
    if not isinstance(genre, GenreBase):
        raise DeclarationError(f"only a Genre can be registered, not {quoted(genre)}")
    for alias in (genre.name, *genre.aliases):
        if (taken := _by_letters.get(_letters(alias))) and (taken in BUILT_IN or taken != genre.name):
            raise DeclarationError(f"{genre.title} cannot be called {quoted(alias)}: that means {taken}")
    _added[genre.name] = genre
    _by_letters.update({_letters(alias): genre.name for alias in (genre.name, *genre.aliases)})


def register_file(path: str) -> list[GenreBase]:
    """Run a Python file, and register the genres that it declares or imports."""
    found = {value for value in vars(run_file(path)).values() if isinstance(value, GenreBase)}
    genres = [genre for genre in found if genre.name not in BUILT_IN or genre is not _load(genre.name)]
    if not genres:
        raise DeclarationError(f"{path} declares no genre: it needs a line such as my_genre = Genre(...)")
    for genre in sorted(genres, key=lambda genre: genre.name):
        register(genre)
    return genres


@cache
def _register_installed() -> None:
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINTS):
        try:
            register(entry.load())
        except Exception as error:  # Another package's fault must not stop work on other genres.
            warn(f"the installed genre {entry.name} ({entry.value}) cannot be used: {error}")


@cache
def _load(name: str) -> GenreBase:
    genre: GenreBase = vars(import_module(f"{__name__}.{name}"))[name]
    return genre


def genre_names() -> list[str]:
    _register_installed()
    return [*BUILT_IN, *_added]


def all_genres() -> Iterator[GenreBase]:
    """Each is imported only when it is reached."""
    yield from map(_load, BUILT_IN)
    yield from map(genre_named, genre_names()[len(BUILT_IN) :])


def genre_named(name: object) -> GenreBase:
    """The genre with this name or alias, whatever its case, spaces and hyphens."""
    if isinstance(name, str) and name in BUILT_IN:
        return _load(name)
    if _letters(name) not in _by_letters:
        _register_installed()
    if (found := _by_letters.get(_letters(name))) is None:
        raise PuzzleError(f"unknown genre {quoted(name)}: choose from {', '.join(genre_names())}")
    return _added.get(found) or _load(found)


def genres_in(title: str, whole: bool = False) -> set[str]:
    """The genres that a title names, or is the `whole` name of.

    The whole title outranks its words, and a genre's own name outranks an alias.
    """
    if whole or _letters(title) in _by_letters:
        return {_by_letters[phrase] for phrase in _by_letters.keys() & {_letters(title)}}
    words = re.findall(r"[^\W\d_]+", title[:300].lower())
    phrases = {"".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))}
    named = {phrase: _by_letters[phrase] for phrase in _by_letters.keys() & phrases}
    for among in (_added, GUESSED, BUILT_IN):
        if found := {phrase: name for phrase, name in named.items() if name in among}:
            return {name for phrase, name in found.items() if phrase == _letters(name)} or set(found.values())
    return set()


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
    presets = [keys for alias, keys in kind.presets.items() if _letters(alias) == _letters(name)]
    for key, value in presets[0].items() if presets else ():
        if record.get(key) not in (None, value):
            raise PuzzleError(f'{name} means "{key}": {value}, but the puzzle has {quoted(record[key])}')
        record = {**record, key: value}
    return kind.from_dict(record)


@lru_cache(1000)
def _near_miss(key: object, genre: GenreBase) -> str | None:
    """The genre's key that this one is, but for its case or one slip after its first letter."""
    puzzle = genre.puzzle
    known = (*puzzle._fields, *puzzle._synonyms, "genre", "title", "author", "solution", "variant")
    if key in known or not 2 < len(typed := _letters(key)) < 20:
        return None
    # Dropping a letter from either word, or from both, covers one missing, extra, wrong or swapped.
    return next((name for name in known if _shortened(name) & _shortened(typed)), None)


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(1, len(word) + 1)}
