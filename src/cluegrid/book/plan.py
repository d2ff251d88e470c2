"""Reading a book's plan: its options, a seed, and the parts that its puzzles come from."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import PuzzleError, placing, quoted
from ..core.values import whole_in
from ..engine.making.chance import digest
from ..engine.making.request import Request
from ..formats.sources import file_entries, only
from ..genres import genre_named
from ..operations.generate import alias_in, requests_for
from ..operations.picture_files import ICON_NAME
from .design import Design, text_of

MAX_PUZZLES = 5000
Types = Mapping[str, tuple[type, ...]]

_TOML_HABITS = (
    'Put words and sizes in straight quotes, as in paper = "6x9"; write true and false in small letters; '
    "and use / in paths"
)
_WORDS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}
_BOOK: Types = {
    field.name: (str if field.default is None else type(field.default),) for field in fields(Design)
} | {
    "per_page": (int,),
    "seed": (int,),
    "part": (list,),
}
_MADE: Types = {
    "genre": (str,),
    "count": (int,),
    "size": (str, int),
    "level": (str, int),
    "symmetry": (str,),
    "settings": (dict,),
    "tiling": (str,),
    "board": (str,),
    "picture": (str,),
    "pattern": (str,),
    "ones": (bool,),
}
_READ: Types = {"files": (list, str), "genre": (str,), "total": (int,)}
FILE_OPTIONS = ("copyright", "introduction", "font")


class Made(NamedTuple):
    """A part whose puzzles are generated."""

    place: str
    genre: str
    total: int
    requests: Sequence[Request]
    seed: int


class Read(NamedTuple):
    """A file of puzzles."""

    place: str
    path: Path
    genre: str | None
    total: int | None


class Plan(NamedTuple):
    options: dict[str, Any]
    parts: Sequence[Made | Read]


def read_plan(path: Path) -> Plan:
    text = text_of(path, "the plan")
    with _at(str(path)):
        try:
            options = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise PuzzleError(f"this is not TOML: {error}. {_TOML_HABITS}") from None
        _checked(options, _BOOK)
        seed, tables = whole_in(options.pop("seed", 0), "seed", 0), options.pop("part", [])
        options |= {key: path.parent / options[key] for key in FILE_OPTIONS if key in options}
        Design(**options)
        if not (tables and all(isinstance(table, dict) for table in tables)):
            raise PuzzleError("a plan needs at least one part, each under a line that says [[part]]")
    parts = list[Made | Read]()
    for number, table in enumerate(tables, 1):
        with _at(place := f"{path}, part {number}"):
            if "files" in table:
                parts += _files(_checked(table, _READ), place, path.parent)
            else:
                earlier = [part for part in parts if isinstance(part, Made)]
                parts.append(_made(_checked(table, _MADE), place, path.parent, seed, earlier))
    return Plan(options, parts)


@contextmanager
def _at(place: str) -> Iterator[None]:
    token = placing.set(lambda doubt: f"{place}: {doubt}")
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(f"{place}: {error}") from None
    finally:
        placing.reset(token)


def _checked(table: dict[str, Any], types: Types) -> dict[str, Any]:
    for key, value in table.items():
        if key not in types:
            raise PuzzleError(f"unknown key {quoted(key)}: {_advice(key, types)}")
        if type(value) not in types[key]:
            wanted = (
                "tables, each under a line that says [[part]]"
                if key == "part"
                else " or ".join(_WORDS[kind] for kind in types[key])
            )
            shown = str(value).lower() if isinstance(value, bool) else quoted(value)
            raise PuzzleError(f"{key} must be {wanted}, not {shown}")
    return table


def _advice(key: str, types: Types) -> str:
    if key in _BOOK:
        return "it is for the whole book, so move it above the first [[part]]"
    if key in _MADE or key in _READ:
        return "it belongs under a [[part]]" if types is _BOOK else "a part either has files or makes puzzles"
    close = get_close_matches(key.lower(), types, 1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(types)}"


def _files(table: dict[str, Any], place: str, folder: Path) -> list[Read]:
    names = [table["files"]] if isinstance(table["files"], str) else table["files"]
    if not (names and all(isinstance(name, str) for name in names)):
        raise PuzzleError(f"files must be a list of file names in quotes, not {quoted(names)}")
    genre = alias_in(genre_named(table["genre"]), table["genre"]) if "genre" in table else None
    total = whole_in(table["total"], "total", 0) if "total" in table else None
    return [Read(place, (folder / name).absolute(), genre, total) for name in names]


def _made(table: dict[str, Any], place: str, folder: Path, seed: int, earlier: Sequence[Made]) -> Made:
    if "genre" not in table or "count" not in table:
        raise PuzzleError("a part needs a genre and a count, or else files")
    name, count = table.pop("genre"), whole_in(table.pop("count"), "count", 1)
    genre = alias_in(genre_named(name), name)
    if count + sum(part.total for part in earlier) > MAX_PUZZLES:
        raise PuzzleError(f"the plan is past the limit of {MAX_PUZZLES:,} puzzles")
    for key in table.keys() & {"board", "picture", "pattern"}:
        path = (folder / table[key]).absolute()
        is_icon = key == "picture" and ICON_NAME.fullmatch(table[key]) and not path.exists()
        table[key] = table[key] if is_icon else str(path)
    if "board" in table:
        table["board"] = only(file_entries(table["board"], genre), "board takes just one puzzle").load()
    requests = requests_for(genre, table.pop("size", None), table.pop("level", None), **table)
    # Only parts of its own genre move a part's seed, so that editing the others leaves its puzzles alone.
    own_seed = int(digest(seed, genre, sum(part.genre == genre for part in earlier))[:13], 16)
    return Made(place, genre, count, requests, own_seed)
