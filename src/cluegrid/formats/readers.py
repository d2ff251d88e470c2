"""Which format a puzzle's text is in.

To add a format, write a module here with `read(text, genre) -> Puzzle` and give it a line in `_SIGNS`.
The module handles what genres share, and asks `Genre.optional_part` for the codec in the genre's folder.
"""

from __future__ import annotations

import re
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..puzzle import Puzzle

# Each format's module, and how its text starts. A bare grid is whatever none of them claims.
_SIGNS = {
    "records": r"\s*\{",
}


def recognised(text: str) -> str | None:
    """The module of the format that claims this text."""
    return next((module for module, sign in _SIGNS.items() if re.match(sign, text)), None)


def read_puzzle(text: str, genre: str | None) -> Puzzle:
    puzzle: Puzzle = import_module(f"{__package__}.{recognised(text) or 'grid'}").read(text, genre)
    return puzzle
