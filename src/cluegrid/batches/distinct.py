"""Telling puzzles apart, however they are turned or mirrored."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from hashlib import blake2b
from itertools import chain

from ..core.board import OUTSIDE, Board
from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.side_clues import SideClues
from ..rules.puzzles import DeclaredPuzzle

_Start = tuple[int, int, int]
"""A cell, one of its corners, and the corner to go to next."""


def fingerprint(puzzle: Puzzle) -> bytes:
    """Equal for puzzles that have the same clues on the same board, up to rotation and reflection."""
    shape, orders = _canonical_orders(puzzle.board)
    least = min(repr(_read(puzzle, order)) for order in orders)
    return blake2b(shape + least.encode(), digest_size=16).digest()


def _read(puzzle: Puzzle, order: list[int]) -> list[object]:
    """The clues, with the cells numbered in this order."""
    if not isinstance(puzzle, DeclaredPuzzle):
        cells = list(chain.from_iterable(getattr(puzzle, puzzle._fields[0])))
        return [cells[cell] for cell in order]
    rank, found = {cell: rank for rank, cell in enumerate(order)}, list[object]()
    for layer in puzzle._sheet.layers:
        if isinstance(layer, CellClues):
            clues = map(puzzle.cell_clues.__getitem__, order)
            # A turn swaps across for down, so the names of directions are left out.
            found.append(
                [sorted(map(repr, each.values())) if isinstance(each, Mapping) else each for each in clues]
            )
        elif isinstance(layer, SideClues):
            lines = [([rank[cell] for cell in line], clue) for line, clue in layer.entries(puzzle)]
            found.append(
                sorted(_either_way(*each) if len(layer.sides) <= 2 else repr(each) for each in lines)
            )
        elif isinstance(layer, Regions | Cages):
            groups = layer.entries(puzzle)
            found.append(sorted(repr((sorted(map(rank.__getitem__, cells)), clue)) for cells, clue in groups))
    return found


def _either_way(line: list[int], clue: object) -> str:
    """A line that has a clue at only one end says the same when both are reversed."""
    return min(repr((line, clue)), repr((line[::-1], clue[::-1] if isinstance(clue, tuple) else clue)))


@lru_cache(maxsize=4)
def _canonical_orders(board: Board) -> tuple[bytes, list[list[int]]]:
    """A name for the board's shape, and an order of its cells for each of its symmetries."""
    tours = [_tour(board, start) for start in _starts(board)]
    least = min(shape for shape, _ in tours)
    return least, [order for shape, order in tours if shape == least]


def _starts(board: Board) -> list[_Start]:
    """The rarest kind of step along the border, which every symmetry maps to its own kind."""
    kinds: defaultdict[tuple[int, int, int], list[_Start]] = defaultdict(list)
    for (cell, beyond), ends in zip(board.edge_cells, board.edge_points, strict=True):
        if beyond == OUTSIDE:
            for here, there in (ends, ends[::-1]):
                kind = (
                    len(board.cell_points[cell]),
                    len(board.point_edges[here]),
                    len(board.point_edges[there]),
                )
                kinds[kind].append((cell, here, there))
    return kinds[min(kinds, key=lambda kind: (len(kinds[kind]), kind))]


def _tour(board: Board, start: _Start) -> tuple[bytes, list[int]]:
    """Visit the cells breadth first, numbering points as they are met. The numbers describe the board."""
    queue, seen, numbers, shape = [start], {start[0], OUTSIDE}, dict[int, int](), blake2b()
    for cell, first, second in queue:
        corners = board.cell_points[cell]
        at = corners.index(first)
        ring = corners[at:] + corners[:at]
        if ring[1] != second:
            ring = (first, *ring[:0:-1])
        shape.update(repr([numbers.setdefault(point, len(numbers)) for point in ring]).encode())
        for here, there in zip(ring, (*ring[1:], first), strict=True):
            edge = board.edge_between(here, there)
            assert edge is not None
            for neighbour in board.edge_cells[edge]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    queue.append((neighbour, there, here))
    return shape.digest(), [cell for cell, _, _ in queue]


class Seen:
    """A set of fingerprints. Past a couple of megabytes it lives in a temporary file."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE seen (fingerprint BLOB PRIMARY KEY) WITHOUT ROWID")

    def add(self, fingerprint: bytes) -> bool:
        """Whether it is new."""
        try:
            return self._database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [fingerprint]).rowcount > 0
        except sqlite3.OperationalError as error:
            raise PuzzleError(
                f"cannot keep track of the puzzles made, in a temporary file: {error}"
            ) from None

    def close(self) -> None:
        self._database.close()
