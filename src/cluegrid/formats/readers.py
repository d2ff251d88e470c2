"""Which format a puzzle's text is in.

To add a format, write a module here with `read(text, genre) -> Puzzle` and give it a line in `_SIGNS`.
The module handles what genres share, and asks the genre for its codec.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle

# Each format's module, and how its text starts. A bare grid is whatever none of them claims.
_SIGNS = {
    "records": r"\s*\{",
    "tatham_save": r"\s*SAVEFILE *:",
    "pzprv3": r"\s*+(v:.*+\s++|v:[^/]*+/)?pzprv3",
}

OPENING = (
    r"\s*+(?:(?:[-*•>]|\d{1,4}[.)]) +)?(?i:\[url[\]=]|<a href=|game id: *)?"
    r"""(?:\[[^\]\n]{0,500}\]\((?=\w))?[\["'`<(“‘«|*]{0,6} ?"""
)
"""What a post puts before a link: a bullet, a tag, a Markdown label, quotes, brackets."""

_HOST = r"""[^\s"'{}\[\],]{0,300}"""
_OPTIONS = r"(\w+=[^&/\s]*&)*"
# Each kind of link's module, and how the link starts. The host means nothing.
_LINK_SIGNS = {
    "page_link": rf"{_HOST}#puzzle=",
    "penpa": rf"({_HOST}[?#&])?m=(edit|solve)&|{_HOST}penpa[\w./-]*[?#]p=",
    "puzzlink": (
        rf"({_HOST}\?)?{_OPTIONS}[a-z]\w{{1,40}}/(v:[^/\s]*/)?([a-z]+/)?\d+/\d+|{_HOST}\?{_OPTIONS}(v:[^/\s]*/)?pzprv3"
        rf"|{_HOST}(\.html\?(problem|pzpr)=|(puzz\.link|pzv\.jp)/p(\.html)?\?)"
    ),
    "tatham": (
        # 1#2 is a row of cells, and not a random seed.
        r"(\d+(x\d+)?([a-z][a-zA-Z\d.]*)?:[^\s:]+|\d+(x\d+|j)([a-z][a-zA-Z\d.]*)?#[^\s:]+)\s*(\Z|\s[^\w\s])"
        rf"|{_HOST}(puzzles/(js|java)/\w+|\.html(\?[^#\s]*)?#\d+(x\d+)?([a-z][a-zA-Z\d.]*)?[:#%])"
    ),
}
_ADDRESS = r"(https?(://|%3A)|www\.|[a-z\d.-]+\.(com|org|net|io|jp|link|ly|uk|app)/)\S*\s*\Z"


def link_format(link: str) -> str | None:
    return next((module for module, sign in _LINK_SIGNS.items() if re.match(sign, link)), None)


def is_link(text: str) -> bool:
    """Whether the text starts with a puzzle's link or game ID, as it might be pasted."""
    start = _opened(text).partition("\n")[0]
    if not re.search("[:#?/%=]", start):
        return False
    if "%" in start:
        from urllib.parse import unquote

        start = unquote(unquote(start))
    return link_format(start) is not None


def _opened(text: str) -> str:
    opening = re.match(OPENING, text)
    start = opening.end() if opening else 0
    return text[start : start + 2000]


def _is_non(text: str) -> bool:
    """No grid has words between its rows, as a .non file has between its two lists."""
    if "width" not in text[:20_000].lower() or not re.search(r"(?mi)^[ \t]*width[ \t:=]+\S", text[:20_000]):
        return False
    return bool(re.search(r"(?mi)^[ \t]*+(rows|columns)[ \t:]*+\n\s*+\d", text[:1_000_000])) and all(
        key in text.lower() for key in ("rows", "columns", "height")
    )


def recognised(text: str) -> str | None:
    """The module of the format that claims this text."""
    if text.startswith("{"):
        return "records"
    module = next((module for module, sign in _SIGNS.items() if re.match(sign, text)), None)
    if module is None and _is_non(text):
        return "non"
    if module is None and (is_link(text) or re.match(_ADDRESS, _opened(text))):
        return "links"
    return module


def read_puzzle(text: str, genre: str | None, module: str | None = None) -> Puzzle:
    """`module` is the format's, where the rest of the file has shown it."""
    puzzle = _reader(module or recognised(text) or "grid")(text, genre)
    return (
        puzzle if genre in (None, puzzle.genre) else _as_variant(puzzle, genre, recognised(text) == "records")
    )


@cache
def _reader(module: str) -> Callable[[str, str | None], Puzzle]:
    read: Callable[[str, str | None], Puzzle] = import_module(f"{__package__}.{module}").read
    return read


def _as_variant(puzzle: Puzzle, name: str | None, is_record: bool) -> Puzzle:
    """Other programs cannot name a user's variant, so their puzzle of its parent is taken as one of it."""
    from ..core.errors import PuzzleError, warn
    from ..genres import BUILT_IN, genre_named
    from ..rules.base import genre_of
    from .forms import are_kin

    try:
        asked, found = genre_named(name), genre_of(puzzle)
    except PuzzleError:
        return puzzle
    if asked is found or not are_kin(asked, found):
        return puzzle
    if found.name in BUILT_IN and not is_record:
        return asked.from_dict(puzzle.to_dict() | {"genre": asked.name})
    warn(f"the puzzle says that it is {found.name}, so it was not read as {asked.name}: change its genre")
    return puzzle
