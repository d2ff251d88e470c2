"""Trying icons until one gives the puzzle that was asked for."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from operator import ne
from typing import Protocol, runtime_checkable

from ....core.puzzle import Puzzle
from ..chance import Chance
from ..images import padded
from ..symmetry import SYMMETRIES
from . import Icon, icons, renderings
from .snapping import Rows

_MOST_ICONS = 40
_CELLS_TRIED = 16_000
"""Over all the icons that are tried for one puzzle, since a large board is slow to judge."""
_SMALL_BOARD = 150
_RETOUCHES = 12
_RETOUCHES_OF_A_LONE_ICON = 300


@runtime_checkable
class Portrayer(Protocol):
    """A generator that can also take its solution as given."""

    picture_symmetry: str
    """What the solution must have."""

    def portray(self, picture: bytes, chance: Chance) -> Puzzle | None:
        """A puzzle that meets the request and has exactly this solution, or None."""


def portraits(
    portrayer: Portrayer, choice: Sequence[Icon], size: tuple[int, int], chance: Chance
) -> Iterator[Puzzle]:
    """Puzzles of the icons in a random order, each with its name, for as long as they are worth trying."""
    symmetry = portrayer.picture_symmetry
    suited = (icon for icon in chance.shuffled(choice) if _has_symmetry(icon.bitmap(), symmetry))
    retouches = _RETOUCHES if len(choice) > 1 else _RETOUCHES_OF_A_LONE_ICON
    for icon in islice(suited, max(2, min(_MOST_ICONS, _CELLS_TRIED // (size[0] * size[1])))):
        exact = [padded(cells, *size, paper=0) for cells in renderings(icon, size)]
        for rows in chain(exact, (_retouched(chance.choice(exact[:3]), chance) for _ in range(retouches))):
            if _has_symmetry(rows, symmetry) and (puzzle := portrayer.portray(bytes(chain(*rows)), chance)):
                yield puzzle.replace(picture=icon.name)


def is_icon(name: str, rows: Sequence[Sequence[int]]) -> bool:
    """Whether a picture is the icon of its name, and not someone's own drawing of the same thing."""
    icon, size = icons().get(name.lower()), (len(rows), len(rows[0]))
    drawings = (
        (padded(cells, *size, paper=0) for cells in renderings(icon, size))
        if icon and icon.fits(size)
        else ()
    )
    return any(10 * sum(map(ne, chain(*drawn), chain(*rows))) <= size[0] * size[1] for drawn in drawings)


def _has_symmetry(rows: Sequence[Sequence[int | str]], symmetry: str) -> bool:
    if not SYMMETRIES[symmetry]:
        return True
    height, width = len(rows), len(rows[0])
    places = product(range(1 - height, height, 2), range(1 - width, width, 2))
    ink = {(x, y) for (y, x), value in zip(places, chain(*rows), strict=True) if int(value)}
    return all(move(*place) in ink for move in SYMMETRIES[symmetry] for place in ink)


def _retouched(rows: Rows, chance: Chance) -> Rows:
    """One or two corners of the outline are cut or filled in, and so are their mirror images."""
    height, width = len(rows), len(rows[0])

    def is_corner(row: int, col: int) -> bool:
        other = 1 - rows[row][col]
        down = [rows[near][col] if 0 <= near < height else 0 for near in (row - 1, row + 1)]
        across = [rows[row][near] if 0 <= near < width else 0 for near in (col - 1, col + 1)]
        return down.count(other) == across.count(other) == 1

    corners = [cell for cell in product(range(height), range(width)) if is_corner(*cell)]
    changed = set(chance.shuffled(corners)[: 1 + chance.below(2 if height * width > _SMALL_BOARD else 1)])
    if all(row == row[::-1] for row in rows):
        changed |= {(row, width - 1 - col) for row, col in changed}
    if rows == rows[::-1]:
        changed |= {(height - 1 - row, col) for row, col in changed}
    return [[rows[row][col] ^ ((row, col) in changed) for col in range(width)] for row in range(height)]
