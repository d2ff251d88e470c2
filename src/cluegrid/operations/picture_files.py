"""What a picture puzzle can be made from: a file, a folder of them, or an icon."""

import json
import os
import re
import sys
from contextlib import nullcontext
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..core.errors import PuzzleError
from ..core.puzzle import LONGEST_NAME
from ..core.values import in_words
from ..engine.making.icons import Icon, icons
from ..formats.sources import only, text_entries
from ..formats.text import MAX_CHARACTERS

ICON_NAME = re.compile(r"[\w' -]+")
_TEXT_SUFFIXES = ("", ".txt", ".csv", ".tsv", ".json", ".m", ".dat")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".pbm", ".pgm", ".ppm")


@dataclass(frozen=True)
class IconChoice:
    icon: Icon | None
    """None asks for abstract shapes."""


@dataclass(frozen=True)
class Folder:
    files: tuple[str, ...]


def picture_source(picture: Any) -> Any:
    """A `Folder`, an `IconChoice`, or what `opened_picture` gives. A file wins over an icon of its name."""
    if not isinstance(picture, str | os.PathLike) or picture in ("-", ""):
        return opened_picture(picture)
    if os.path.isdir(picture):  # noqa: PTH112
        return _folder(Path(picture))
    is_word = isinstance(picture, str) and ICON_NAME.fullmatch(picture)
    if not is_word or os.path.lexists(picture):
        return opened_picture(picture)
    if (name := str(picture).lower()) == "none" or name in icons():
        return IconChoice(icons().get(name))
    alike = [each for each in icons() if name in each.split()] or get_close_matches(name, icons())
    advice = f": the nearest names are {in_words(alike)}" * bool(alike)
    raise PuzzleError(f"{picture}: cannot read it: no file, folder or icon has this name{advice}")


def _folder(folder: Path) -> Folder:
    """Hidden files, and those such as LICENSE that have no suffix, are no pictures."""
    suffixes = (*_IMAGE_SUFFIXES, *filter(None, _TEXT_SUFFIXES))
    try:
        shown = [file for file in folder.iterdir() if not file.name.startswith(".") and file.is_file()]
    except OSError as error:
        raise PuzzleError(f"{folder}: cannot read it: {error.strerror}") from None
    if not (files := sorted(str(file) for file in shown if file.suffix.lower() in suffixes)):
        raise PuzzleError(f"{folder}: the folder holds no picture: no file ends in {', '.join(suffixes)}")
    return Folder(tuple(files))


def name_of(file: str) -> str:
    """Without a number that only puts the files in order."""
    name = re.sub(r"^\d+[ ._-]+(?=\D)", "", Path(file).stem).replace("_", " ")
    return "".join(filter(str.isprintable, name))[:LONGEST_NAME]


def typed_text(source: str | os.PathLike[str]) -> str | None:
    """The text of a file, or of standard input for `-`. None if it is past the limit."""
    with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
        data = file.read(MAX_CHARACTERS + 1)
    return None if len(data) > MAX_CHARACTERS else data.decode(json.detect_encoding(data), errors="replace")


def opened_picture(picture: Any) -> Any:
    """A text file (or `-`) becomes its rows: numbers, or the lines of a drawing. Anything else is kept."""
    if not isinstance(picture, str | os.PathLike) or Path(picture).suffix.lower() not in _TEXT_SUFFIXES:
        return picture
    try:
        text = typed_text(picture)
    except (OSError, ValueError) as error:
        raise PuzzleError(f"{picture}: cannot read it: {getattr(error, 'strerror', None) or error}") from None
    if text is None:
        raise PuzzleError(f"{picture}: the file is past the limit of {MAX_CHARACTERS:,} bytes")
    # To the reader of grids, a line that starts with # is a comment.
    if not re.search("[1-9]" if "#" in text else "[0-9]", text):
        return text.splitlines()
    entry = only(text_entries(text, "fillapix"), "a picture is just one grid")
    return entry._replace(source=os.fspath(picture)).load().to_dict()["clues"]
