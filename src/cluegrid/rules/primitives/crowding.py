"""How tightly cells can be packed if they lie apart, and leave all the others connected."""

from collections.abc import Sequence

from ...core.cells import DOWN, RIGHT, Cell
from ..constraint import Constraint
from .conditions import none_of
from .counts import at_most, count
from .traits import Trait, require

_SMALLEST_GROUP = 12
_CELLS_A_SPARE_POINT = 6
"""With more to spare than this, the count slows search down."""
_LARGEST_BOARD = 10_000
"""On more cells than this, it would take longer to say than a time limit may allow."""


def packed(trait: Trait, cells: Sequence[Cell], amount: object) -> Constraint | None:
    """What follows if this many of the cells have the trait, those that have it never share a side, and the
    others are connected. It is for `@genre.implied`, and says nothing unless the cells are crowded.

    Take the corners of cells as points, and the whole border as one. A cell with the trait ties its corners
    together, and a ring of ties would cut the others in two. So each uses up three points, or fewer at the
    border, and only so many points can go untouched.
    """
    require(trait, Trait, "packed", "shaded")
    if not isinstance(amount, int) or len(cells) < _SMALLEST_GROUP or 4 * amount <= len(cells):
        return None
    rows, cols = cells[0].board.rows, cells[0].board.cols
    if min(rows, cols) < 3 or rows * cols > _LARGEST_BOARD:
        return None
    at_point: dict[tuple[int, int], list[Cell]] = {}
    for cell in cells:
        for point in ((cell.row + down, cell.col + right) for down in (0, 1) for right in (0, 1)):
            if 0 < point[0] < rows and 0 < point[1] < cols:
                at_point.setdefault(point, []).append(cell)
    savings = _savings(cells)
    spare = len(at_point) + bool(savings) - 1 + len(savings) - 3 * amount
    if _CELLS_A_SPARE_POINT * spare > len(cells):
        return None
    return count([none_of(trait[group]) for group in (*at_point.values(), *savings)], at_most(spare))


def _savings(cells: Sequence[Cell]) -> list[list[Cell]]:
    """Groups that each hold at most one cell with the trait, which then uses one point less."""
    on_border = [cell for cell in sorted(cells) if len(cell.neighbours) < 4]
    left, groups = set(on_border), [[cell] for cell in on_border if len(cell.neighbours) < 3]
    for cell in on_border:
        if cell in left:
            groups.append([cell, *[other for other in cell.around(RIGHT, DOWN) if other in left][:1]])
            left.difference_update(groups[-1])
    return groups
