"""The files that a picture puzzle can be made from."""

import json
import os
import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ..core.errors import PuzzleError
from ..formats.sources import only, text_entries
from ..formats.text import MAX_CHARACTERS

_TEXT_SUFFIXES = ("", ".txt", ".csv", ".tsv", ".json", ".m", ".dat")


def opened_picture(picture: Any) -> Any:
    """A text file (or `-`) becomes its rows: numbers, or the lines of a drawing. Anything else is kept."""
    if not isinstance(picture, str | os.PathLike) or Path(picture).suffix.lower() not in _TEXT_SUFFIXES:
        return picture
    try:
        with nullcontext(sys.stdin.buffer) if picture == "-" else Path(picture).open("rb") as file:
            data = file.read(MAX_CHARACTERS + 1)
    except (OSError, ValueError) as error:
        raise PuzzleError(f"{picture}: cannot read it: {getattr(error, 'strerror', None) or error}") from None
    text = data.decode(json.detect_encoding(data), errors="replace")
    if len(data) > MAX_CHARACTERS:
        raise PuzzleError(f"{picture}: the file is past the limit of {MAX_CHARACTERS:,} bytes")
    # To the reader of grids, a line that starts with # is a comment.
    if not re.search("[1-9]" if "#" in text else "[0-9]", text):
        return text.splitlines()
    entry = only(text_entries(text, "fillapix"), "a picture is just one grid")
    return entry._replace(source=os.fspath(picture)).load().to_dict()["clues"]
