"""Shikaku in puzz.link links and pzprv3 files."""

from ...core.board import SquareBoard
from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from .borders import inner_rows

NAMES = ("shikaku",)
FLAGS: dict[str, str] = {}
VERSION = "pzprv3"
MARKS = {"0": OPEN, "1": 1, "-1": 0, "2": 1}
"""A 2 is a border drawn over a "same rectangle" mark."""

# Each prefix: how many hex digits follow, and what is added to them.
_PREFIXES = {
    "": (1, 0),
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
CLUE = "|".join(
    f"{prefix and f'[{prefix}]'}[0-9a-f]{{{digits}}}" for prefix, (digits, _) in _PREFIXES.items()
)


def cells_of(token: str) -> list[Clue]:
    prefix = token[:1] if len(token) > 1 else ""
    return [int(token.removeprefix(prefix), 16) + _PREFIXES[prefix][1]]


def token_of(clue: int, blanks: int, last: bool) -> tuple[str, int]:
    """The token, which takes none of the blanks after it."""
    for prefix, (digits, added) in _PREFIXES.items():
        if clue - added < 16**digits and (digits > 3 or clue < _PREFIXES["*"][1]):
            return f"{prefix}{clue - added:0{digits}x}", 0
    raise PuzzleError(f"the clue {clue:,} is too large for a puzz.link link: use json")


def mark_rows(board: SquareBoard, version: str) -> list[range]:
    return inner_rows(board)
