"""The registry of genres: those built in, and those that users add."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from importlib import import_module
from types import ModuleType
from typing import Any

from ..core.errors import DeclarationError, PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..rules.base import GenreBase
from ..rules.genre import Genre
from ..rules.origins import Line, RulesFile

BUILT_IN: Mapping[str, tuple[str, ...]] = {
    "fillapix": ("fill-a-pix", "mosaic"),
    "shikaku": ("rect", "rectangles"),
    "slitherlink": ("loopy", "slither"),
    "gridflip": (),
    "minesweeper": ("mines",),
    "akari": ("lightup",),
    "battleships": ("battleship", "bimaru"),
    "binairo": ("takuzu", "unruly"),
    "cave": ("corral", "bag"),
    "dominosa": ("dominoes",),
    "fillomino": ("filling",),
    "futoshiki": ("unequal",),
    "galaxies": ("tentaisho",),
    "hashi": ("bridges", "hashiwokakero"),
    "heyawake": (),
    "hitori": ("singles",),
    "kakuro": ("cross-sums",),
    "kenken": ("calcudoku", "keen", "mathdoku"),
    "kurodoko": ("kuromasu", "range"),
    "lits": (),
    "masyu": ("pearl",),
    "nonogram": ("pic-a-pix", "picross", "pattern", "griddler"),
    "norinori": (),
    "numberlink": ("flow", "arukone"),
    "nurikabe": (),
    "shakashaka": (),
    "skyscrapers": ("towers",),
    "slant": ("gokigen",),
    "starbattle": ("queens", "two-not-touch"),
    "sudoku": ("solo", "jigsaw", "killer"),
    "suguru": ("tectonic",),
    "tapa": (),
    "tents": (),
    "yajilin": (),
    "yinyang": (),
}
"""Each module here with its genre's aliases, so that a name can be found without importing every genre."""

GUESSED = tuple(BUILT_IN)[:5]
"""An input that does not name its genre is tried only as these. More would make old inputs ambiguous."""

_EARLIER = {*GUESSED, "akari", "hashi", "kakuro", "masyu", "nonogram", "nurikabe", "starbattle", "sudoku"}
LATER = frozenset(BUILT_IN.keys() - _EARLIER)
"""Their names give way to any other in a title, and to a user's genre, since files had those words first."""

PLAIN_WORDS = frozenset({"battleships", "cave", "galaxies", "skyscrapers", "slant", "tents"})
"""The later names that a title may use for something else, as in "Picross: the cave"."""

_EVERYDAY = {"bag", "dominoes", "filling", "flow", "keen", "range", "singles", "towers", "unequal"}
"""Aliases that name a genre only at the start of a title: "Hidden singles" is no Hitori."""

_LAYER_KEYS = ("regions", "sides", "cages", "less", "between")
_MOST_HARMLESS_KEYS = 1000

ENTRY_POINTS = "cluegrid.genres"
_NAME = re.compile(r"(?=.*[A-Z][a-z]{2})[A-Za-z '-]+")


def _letters(name: object) -> str:
    return "".join(filter(str.isalnum, name.lower())) if isinstance(name, str) else ""


_BUILT_IN_BY_LETTERS = {
    _letters(alias): name for name, aliases in BUILT_IN.items() for alias in (name, *aliases)
}


class _Registry:
    def __init__(self) -> None:
        self.added: dict[str, Genre] = {}
        self.by_letters = dict(_BUILT_IN_BY_LETTERS)

    def add(self, genre: Genre, free: Container[str] = LATER) -> None:
        """It may take the names of the built-in genres that are `free`."""
        if not isinstance(genre, Genre):
            raise DeclarationError(f"only a Genre can be registered, not {quoted(genre)}")
        # A grid that is headed by the title must not be read as another genre.
        for alias in (names := (genre.name, *genre.aliases, genre.title)):
            taken = self.by_letters.get(_letters(alias))
            if taken and (taken != genre.name if taken in self.added else taken not in free):
                raise genre.sheet.line.mistake("", f"the name {quoted(alias)} is taken: it means {taken}")
        genre.rehearse()
        self.added[genre.name] = genre
        self.by_letters.update({_letters(alias): genre.name for alias in names})

    def add_files(self, files: Sequence[RulesFile]) -> None:
        first_of_name: dict[str, Genre] = {}
        for genre in (genre for file in files for genre in _genres_of(file.module())):
            # A file that is both named and imported by another declares its genres twice, on one line.
            if (line := first_of_name.setdefault(genre.name, genre).sheet.line) != genre.sheet.line:
                raise genre.sheet.line.mistake("", f"the name {quoted(genre.name)} is taken: see {line}")
        for genre in first_of_name.values():
            self.add(genre)

    @cached_property
    def unusable(self) -> dict[str, str]:
        """Asking for this registers the installed genres. It says why any entry point failed."""
        from importlib.metadata import entry_points

        faults = {}
        for entry in entry_points(group=ENTRY_POINTS):
            try:
                found = entry.load()
                for genre in _genres_of(found) if isinstance(found, ModuleType) else [found]:
                    if getattr(genre, "name", None) not in self.added:  # The user's own comes first.
                        self.add(genre, free=())  # It is loaded too late to stand in for one.
            except Exception as error:  # Another package's fault must not stop work on other genres.
                cause = Line.of_import(entry.module, error).mistake("", error)
                faults[_letters(entry.name)] = f"the installed genre {entry.name} cannot be used: {cause}"
        return faults


_registry = ContextVar("registry", default=_Registry())  # noqa: B039


def _genres_of(module: ModuleType) -> list[Genre]:
    found = [value for value in vars(module).values() if isinstance(value, Genre) and value.sheet.is_users]
    if not found:
        raise DeclarationError(
            f"{module.__file__} declares no genre: it needs a line such as mine = Genre(...)"
        )
    return found


def register(genre: Genre) -> None:
    """Make a genre known by its name and aliases. One that was registered under that name gives way."""
    _registry.get().add(genre)


def register_files(files: Sequence[RulesFile]) -> None:
    """Run Python files, and register the genres that they declare or import."""
    _registry.get().add_files(files)


@contextmanager
def knowing(files: tuple[RulesFile, ...]) -> Iterator[None]:
    """Within this, users' genres are those of these files. A cluster's worker serves many jobs at once."""
    token = _registry.set(_registry_of(files))
    try:
        yield
    finally:
        _registry.reset(token)


@lru_cache(32)
def _registry_of(files: tuple[RulesFile, ...]) -> _Registry:
    (registry := _Registry()).add_files(files)
    return registry


@cache
def _load(name: str) -> GenreBase:
    genre: GenreBase = vars(import_module(f"{__name__}.{name}"))[name]
    return genre


def unusable_genres() -> list[str]:
    """For each installed genre that cannot be used, why not."""
    return list(_registry.get().unusable.values())


def genre_names() -> list[str]:
    unusable_genres()
    return list({**BUILT_IN, **_registry.get().added})


def all_genres() -> Iterator[GenreBase]:
    """Each is imported only when it is reached."""
    yield from map(genre_named, BUILT_IN)
    yield from map(genre_named, genre_names()[len(BUILT_IN) :])


def genre_named(name: object) -> GenreBase:
    """The genre with this name or alias, whatever its case, spaces and hyphens."""
    if isinstance(name, str) and name in _EARLIER:
        return _load(name)
    registry = _registry.get()
    letters = name if isinstance(name, str) and name in registry.by_letters else _letters(name)
    if letters not in registry.by_letters and letters in registry.unusable:
        raise DeclarationError(registry.unusable[letters])
    if (found := registry.by_letters.get(letters)) is None:
        if meant := nearest_genre(name):
            raise PuzzleError(
                f"unknown genre {quoted(name)}: did you mean {meant}? For your own, give --rules"
            )
        known = ", ".join(genre_names())
        raise PuzzleError(f"unknown genre {quoted(name)}: give --rules for your own, or choose from {known}")
    return registry.added.get(found) or _load(found)


def nearest_genre(name: object) -> str | None:
    """The genre whose name or alias this may be a slip for."""
    from difflib import get_close_matches

    by_letters = _registry.get().by_letters
    return next(map(by_letters.get, get_close_matches(_letters(name)[:60], by_letters, 1, 0.8)), None)


def genres_in(title: str, whole: bool = False) -> set[str]:
    """The genres that a title names, or is the `whole` name of.

    The whole title outranks its words, and a genre's own name outranks an alias.
    """
    by_letters = _registry.get().by_letters
    # Looking for installed genres is slow, so it waits for a title that could be the name of one.
    if (
        not whole
        and _NAME.fullmatch(head := title[:60].partition(":")[0])
        and _letters(head) not in by_letters
    ):
        unusable_genres()
    if whole or _letters(title) in by_letters:
        return {by_letters[phrase] for phrase in by_letters.keys() & {_letters(title)}}
    words = re.findall(r"[^\W\d_]+", title[:300].lower())
    phrases = {"".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))}
    phrases -= {word for word in _EVERYDAY.difference(words[:1]) if by_letters[word] in LATER}
    named = {phrase: by_letters[phrase] for phrase in by_letters.keys() & phrases}
    if (LATER - PLAIN_WORDS).intersection(named):  # "Jigsaw Suguru" is no Sudoku.
        named = {phrase: name for phrase, name in named.items() if phrase == name or name not in _EARLIER}
    for among in (_registry.get().added, GUESSED, _EARLIER, LATER):
        if found := {phrase: name for phrase, name in named.items() if name in among}:
            return {name for phrase, name in found.items() if phrase == _letters(name)} or set(found.values())
    return set()


def from_dict(record: Mapping[str, Any], genre: str | None = None) -> Puzzle:
    """The puzzle in a JSON record. `genre` stands in where the record names none."""
    if not isinstance(record, (dict, Mapping)):
        raise PuzzleError(f"a record is a JSON object, not {quoted(record)}")
    name = record.get("genre") or genre
    if name is None:
        raise PuzzleError('the record has no "genre": add one, or say which with --genre')
    kind = genre_named(name)
    if not kind.harmless_keys.issuperset(record):
        _warn_of_keys(record, kind)
    if kind.presets:
        record = _with_presets(record, kind, name)
    return kind.from_dict(record)


def _warn_of_keys(record: Mapping[str, Any], kind: GenreBase) -> None:
    variant = record.get("variant")
    if variant and _letters(variant) not in ("standard", "classic", "normal", kind.name, *kind.aliases):
        warn(f"the variant {quoted(variant)} is not known: the ordinary rules of {kind.title} are used")
    for key in record:
        is_foreign = key in _LAYER_KEYS and key not in kind.puzzle._fields
        if (meant := _near_miss(key, kind)) and meant not in record:
            warn(f'the key {quoted(key)} is ignored: did you mean "{meant}"?')
        elif is_foreign and record[key]:
            warn(f'the key "{key}" is ignored: {kind.title} has no such clues')
        elif not (meant or is_foreign or key == "variant") and len(kind.harmless_keys) < _MOST_HARMLESS_KEYS:
            kind.harmless_keys.add(key)


def _with_presets(record: Mapping[str, Any], kind: GenreBase, name: str) -> Mapping[str, Any]:
    presets = [keys for alias, keys in kind.presets.items() if _letters(alias) == _letters(name)]
    for key, value in presets[0].items() if presets else ():
        if record.get(key) not in (None, value):
            raise PuzzleError(f'{name} means "{key}": {value}, but the puzzle has {quoted(record[key])}')
        record = {**record, key: value}
    return record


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
