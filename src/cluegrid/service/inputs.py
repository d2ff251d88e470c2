"""What operations take and give."""

import base64
from collections.abc import Callable
from typing import NamedTuple

from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..core.values import Record
from ..genres import from_dict
from ..rules.base import Optimisation, genre_of

MAX_CELLS = 10_000


class Download(NamedTuple):
    content: bytes
    media_type: str


Operation = Callable[[Record, Deadline], Record | Download]


def limit_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise PuzzleError(
            f"the board is past the page's limit of {MAX_CELLS:,} cells: the command line takes larger ones"
        )


def puzzle_in(body: Record) -> Puzzle:
    if "puzzle" not in body:
        raise PuzzleError('the request needs a "puzzle": a record')
    puzzle = from_dict(body["puzzle"])
    limit_cells(puzzle.board.cell_count)
    return puzzle


def flips_in(holder: Record, puzzle: Puzzle) -> Record | None:
    """The lines that are flipped, if this puzzle is played that way and any is."""
    genre, given = genre_of(puzzle), holder.get("flips")
    flips = genre.as_played(puzzle, given) if isinstance(genre, Optimisation) and given is not None else {}
    return flips if any(flips.values()) else None


def bytes_in(body: Record, key: str) -> bytes:
    try:
        return base64.b64decode(body[key], validate=True)
    except (KeyError, TypeError, ValueError):
        raise PuzzleError(f'"{key}" must be the content of a file, in base64') from None
