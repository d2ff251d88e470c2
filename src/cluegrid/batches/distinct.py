"""Telling puzzles apart, however they are turned or mirrored."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from ..core.board import OUTSIDE, Board, SquareBoard
from ..core.cells import cells_of
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import Puzzle
from ..rules.answers.figures import Diagonals, Triangles
from ..rules.base import genre_of
from ..rules.genre import Genre
from ..rules.kinds import Lengths, Numbers
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Setting
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
from ..rules.puzzles import DeclaredPuzzle

_Start = tuple[int, int, int]
"""A cell, one of its corners, and the corner to go to next."""

_FIGURES = {"\\": (0, 3), "/": (1, 2), "nw": (0, 1, 2), "ne": (0, 1, 3), "sw": (0, 2, 3), "se": (1, 2, 3)}
"""The corners of its cell that each one touches, in reading order."""


class _Order(NamedTuple):
    cells: list[int]
    points: dict[int, int]
    """Each point in turn, with its number."""


def fingerprint(puzzle: Puzzle) -> bytes:
    """Equal for puzzles that have the same clues on the same board, up to rotation and reflection."""
    shape, orders = _canonical_orders(puzzle.board)
    least = min(repr(_read(puzzle, order)) for order in orders)
    return blake2b(shape + least.encode(), digest_size=16).digest()


def solution_fingerprint(puzzle: Puzzle) -> bytes:
    """Equal for puzzles that have the same solution, up to rotation and reflection, whatever their clues."""
    shape, orders = _canonical_orders(puzzle.board)
    marks = list(_marks_on_points(puzzle))
    turned = (
        sorted((sorted(map(order.points.__getitem__, at)), value) for at, value in marks) for order in orders
    )
    return blake2b(shape + repr(min(turned)).encode(), digest_size=16).digest()


def _marks_on_points(puzzle: Puzzle) -> Iterator[tuple[Sequence[int], str]]:
    """Each mark of the solution as some points, which turn with the board, and a value, which does not."""
    board, genre, solution = puzzle.board, genre_of(puzzle), puzzle.solution
    if not isinstance(genre, Genre):
        rows, cols = set(solution["rows"]), set(solution["cols"])
        flipped = (cell for cell in cells_of(board) if (cell.row in rows) != (cell.col in cols))
        yield from ((board.cell_points[cell], "") for cell in flipped)
        return
    if isinstance(genre.answer, Diagonals | Triangles):
        for corners, figure in zip(
            map(sorted, board.cell_points), chain.from_iterable(solution), strict=True
        ):
            yield [corners[at] for at in _FIGURES.get(figure, ())], ""
        return
    slots = (own := genre.own(puzzle)).slots
    for mark in slots.marks(genre.answer.position_of(own, solution).replace(b"\0", bytes([OPEN]))):
        if mark.edge is not None:
            yield list(map(board.point_index, mark.edge)), ""
            continue
        cells = map(board.cell_index, mark.link or [mark.cell])
        points = sorted(point for cell in cells for point in board.cell_points[cell])
        yield points, str(mark.value)


def _read(puzzle: Puzzle, order: _Order) -> list[object]:
    """The clues, with the cells and the points numbered in this order."""
    if not isinstance(puzzle, DeclaredPuzzle):
        cells = list(chain.from_iterable(getattr(puzzle, puzzle._fields[0])))
        return [cells[cell] for cell in order.cells]
    rank, found = {cell: rank for rank, cell in enumerate(order.cells)}, list[object]()
    for layer in puzzle._sheet.layers:
        if isinstance(layer, CellClues):
            found.append(_cell_clues(puzzle, layer, order))
        elif isinstance(layer, PointClues):
            found.append([layer.data(puzzle)[point] for point in order.points])
        elif isinstance(layer, SideClues):
            lines = [([rank[cell] for cell in line], clue) for line, clue in layer.entries(puzzle)]
            found.append(
                sorted(_either_way(*each) if len(layer.sides) <= 2 else repr(each) for each in lines)
            )
        elif isinstance(layer, Regions | Cages | Centres | EdgeClues):
            groups = layer.entries(puzzle)
            found.append(sorted(repr((sorted(map(rank.__getitem__, cells)), clue)) for cells, clue in groups))
        elif isinstance(layer, LessSigns):
            found.append(sorted((rank[smaller], rank[larger]) for smaller, larger in layer.of(puzzle)))
        elif isinstance(layer, Setting):
            found.append(sorted(value) if isinstance(value := layer.of(puzzle), tuple) else value)
    return found


def _cell_clues(puzzle: DeclaredPuzzle, layer: CellClues[object], order: _Order) -> list[object]:
    clues: list[object] = [puzzle.cell_clues[cell] for cell in order.cells]
    if genre_of(puzzle).spelling.labels:
        numbers: dict[object, int] = {None: 0}
        return [numbers.setdefault(clue, len(numbers)) for clue in clues]
    rooms = [each for each in puzzle._sheet.layers if isinstance(each, Regions)]
    if layer.look == "corner" and rooms:  # Such a clue is its region's, whichever cell shows it.
        held = {room: sorted(repr(puzzle.cell_clues[cell]) for cell in room) for room in rooms[0].of(puzzle)}
        owner: dict[int, str] = {cell: f"{shown}" for room, shown in held.items() for cell in room}
        return list(map(owner.get, order.cells))
    if isinstance(layer.kind, Numbers):
        return clues
    if isinstance(layer.kind, Lengths):
        return [sorted(map(str, clue)) if isinstance(clue, tuple) else clue for clue in clues]
    sides = _sides(puzzle.board, order)
    return [_turned(clue, sides) for clue in clues]


def _sides(board: Board, order: _Order) -> dict[object, object]:
    """For each word that names a side of the board, the numbers of that side's ends."""
    if not isinstance(board, SquareBoard):
        return {}
    last = (board.rows + 1) * (board.cols + 1) - 1
    nw, ne, sw, se = (order.points[point] for point in (0, board.cols, last - board.cols, last))
    ends = {
        "up": (nw, ne),
        "top": (nw, ne),
        "down": (sw, se),
        "bottom": (sw, se),
        "left": (nw, sw),
        "right": (ne, se),
        "across": (ne, se),
    }
    return {word: sorted(pair) for word, pair in ends.items()}


def _turned(clue: object, sides: Mapping[object, object]) -> object:
    """The clue in terms that turn with the board."""
    if isinstance(clue, Mapping):
        return sorted(repr((sides.get(way), number)) for way, number in clue.items())
    return sides.get(clue, clue)


def _either_way(line: list[int], clue: object) -> str:
    """A line that has a clue at only one end says the same when both are reversed."""
    return min(repr((line, clue)), repr((line[::-1], clue[::-1] if isinstance(clue, tuple) else clue)))


@lru_cache(maxsize=4)
def _canonical_orders(board: Board) -> tuple[bytes, list[_Order]]:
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


def _tour(board: Board, start: _Start) -> tuple[bytes, _Order]:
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
    return shape.digest(), _Order([cell for cell, _, _ in queue], numbers)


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
