"""A link to cluegrid's own page, which holds a JSON record: compressed with zlib, in URL-safe base64."""

import base64
import re
import zlib

from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from . import records
from .text import MAX_CHARACTERS


def read(link: str, genre: str | None) -> Puzzle:
    return records.read(record_text(link), genre)


def record_text(link: str) -> str:
    inflater, packed = zlib.decompressobj(), re.split(r"[^\w-]", link.partition("#puzzle=")[2], maxsplit=1)[0]
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_CHARACTERS)
        if inflater.eof:
            return text.decode()
    except (ValueError, zlib.error):
        text = b""
    if len(text) == MAX_CHARACTERS:
        raise PuzzleError(f"the link inflates past the limit of {MAX_CHARACTERS:,} characters")
    raise PuzzleError("the link is cut short or damaged: copy all of it again")
