"""Places for clues as a setter chooses them: one figure, repeated about the board."""

from collections.abc import Iterable, Sequence
from itertools import product

from ...core.board import SquareBoard
from .chance import Chance

Offsets = Sequence[tuple[int, int]]
LEAST_CELLS_FOR_A_MOTIF = 25
"""A smaller board has too few symmetric puzzles to fill a book or a data set."""


def figures(*drawings: str) -> list[Offsets]:
    """Each is typed as its rows of # and dots, with spaces between them."""
    return [
        [(row, col) for row, line in enumerate(each.split()) for col, sign in enumerate(line) if sign == "#"]
        for each in drawings
    ]


def _within(reach: int) -> Offsets:
    span = range(-2, 3)
    return [(down, right) for down, right in product(span, span) if down * down + right * right <= reach]


_DOT, _DIAGONAL, _PAIR = figures("#", "#. .#", "##")
_MARGINS = _within(4), _within(2), _within(1)
"""The room that is left round a figure, from the widest down."""
_SPARSE = 0.25
"""Up to this density, figures are kept from touching even at a corner."""


def motif(
    board: SquareBoard, images: Sequence[Sequence[int]], figure: Offsets, density: float, chance: Chance
) -> list[list[int]]:
    """Up to that share of the cells, in groups that are each a figure and its images.

    Figures are first set far apart and then nearer, which spreads them evenly. Smaller ones fill the gaps.
    """
    groups, taken, wanted = list[list[int]](), set[int](), density * board.cell_count
    piece = _PAIR if {(0, 0), (0, 1)} <= set(figure) else _DIAGONAL if len(figure) > 1 else _DOT
    wide, narrow = _MARGINS[1:] if density > _SPARSE else _MARGINS[:2]
    turn = chance.below(4)

    def around(cells: Iterable[int], offsets: Offsets) -> list[int]:
        return [
            (row + down) * board.cols + col + right
            for row, col in (divmod(cell, board.cols) for cell in cells)
            for down, right in offsets
            if 0 <= row + down < board.rows and 0 <= col + right < board.cols
        ]

    for shape, margin in (figure, wide), (figure, narrow), (piece, narrow), (_DOT, narrow):
        barred = set(around(taken, margin))
        for start in chance.shuffled(cell for cell in range(board.cell_count) if cell not in barred):
            if len(taken) >= wanted:
                return groups
            if start in barred:
                continue
            turned, spot = _turned(shape, turn + (chance.random() < 0.3)), [start]
            gap = 2 + chance.below(3)
            step = [chance.choice([(0, gap), (gap, 0), (gap, gap), (gap, -gap)])]
            # It is repeated at even steps for as long as it fits.
            while len(cells := around(spot, turned)) == len(shape) and barred.isdisjoint(cells):
                twins = {image[cell] for image in images for cell in cells}
                if len(taken) + len(twins) / 2 > wanted:
                    break
                touches_an_image = not twins.difference(cells).isdisjoint(around(cells, _MARGINS[-1]))
                if touches_an_image and (len(shape) > 2 or chance.below(3)):
                    break
                groups.append(sorted(twins))
                taken |= twins
                barred.update(around(twins, margin))
                spot = around(spot, step)
    return groups


def _turned(figure: Offsets, quarters: int) -> Offsets:
    for _ in range(quarters):
        figure = [(right, -down) for down, right in figure]
    return figure
