"""Which side of a loop along edges each cell is on: 1 for inside, and 0 for outside."""

from .board import OUTSIDE, Board
from .marks import OPEN, Position

SIDES = ("outside the loop", "inside the loop")


def sides_of(board: Board, position: Position) -> bytes:
    """For each cell, the side that marked edges lead to from beyond the board, or OPEN if none do."""
    sides = bytearray([OPEN]) * board.cell_count
    for edge, (cell, other) in enumerate(board.edge_cells):
        if other == OUTSIDE and position[edge] != OPEN:
            sides[cell] = position[edge]
    reached = [cell for cell, side in enumerate(sides) if side != OPEN]
    for cell in reached:
        for edge, other in zip(board.cell_edges[cell], board.cell_neighbours[cell], strict=True):
            if other != OUTSIDE and sides[other] == OPEN != position[edge]:
                sides[other] = sides[cell] ^ position[edge]
                reached.append(other)
    return bytes(sides)
