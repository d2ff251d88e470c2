"""Shikaku's rule sheet, in plain Python."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any

from ...core.board import OUTSIDE, SquareBoard
from ...core.clues import read_number
from ...core.errors import PuzzleError, quoted
from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...core.values import Record, grid_rows, in_words, listed, plural
from .puzzle import Shikaku

Rectangle = tuple[int, int, int, int]


def read_solution(puzzle: Shikaku, answer: Any) -> Solution:
    """Rows of [row, col, height, width], or a grid that gives each rectangle's cells one label."""
    board, rows = puzzle.board, listed(answer, "the answer")
    if not rows:
        return ()
    rows = grid_rows([list(row) if isinstance(row, str) else row for row in rows], "the answer")
    numbers = [[n for n in map(read_number, row) if n is not None] for row in rows]
    is_list = all(len(row) == len(rows[0]) == 4 and min(row[2:]) >= 1 for row in numbers)
    rectangles = tuple(sorted(map(tuple, numbers))) if is_list else None
    # On a board four cells wide, numbers may be either; a list that tiles it has a rectangle at [0, 0].
    if (len(rows), len(rows[0])) == (board.rows, board.cols) and not (
        rectangles and rectangles[0][:2] == (0, 0)
    ):
        return _labelled_pieces(board, [label for row in rows for label in row])
    if rectangles is None:
        raise PuzzleError(
            f"the answer must list rectangles as [row, col, height, width], or be a {board} grid of labels, "
            f"but it starts {quoted(rows[0])}"
        )
    return rectangles


class _Misshapen(tuple[int, ...]):
    """The cells of a labelled piece that is no rectangle."""


def _labelled_pieces(board: SquareBoard, labels: Sequence[Any]) -> tuple[Rectangle | _Misshapen, ...]:
    borders = bytes([b == OUTSIDE or labels[a] != labels[b] for a, b in board.edge_cells])
    boxes = ((bounding_box(board, region), region) for region in regions(board, borders, through=(0,)))
    return tuple(box if box[2] * box[3] == len(cells) else _Misshapen(cells) for box, cells in sorted(boxes))


def cells_of(board: SquareBoard, rectangle: Sequence[int]) -> list[int]:
    row, col, height, width = rectangle[:4]
    return [r * board.cols + c for r in range(row, row + height) for c in range(col, col + width)]


def bounding_box(board: SquareBoard, cells: Sequence[int]) -> Rectangle:
    rows, cols = zip(*map(board.cell_key, cells), strict=True)
    return min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def span_name(rectangle: Sequence[int]) -> str:
    row, col, height, width = rectangle[:4]
    first = f"r{row + 1}c{col + 1}"
    return first if height == width == 1 else f"{first} to r{row + height}c{col + width}"


def position_of(puzzle: Shikaku, solution: Solution) -> bytes:
    owner = {cell: box for box in solution for cell in cells_of(puzzle.board, box)}
    return bytes([owner.get(first) != owner.get(second) for first, second in puzzle.board.edge_cells])


def violations(puzzle: Shikaku, solution: Solution) -> list[str]:
    board, broken = puzzle.board, list[str]()
    covered: Counter[int] = Counter()
    for rectangle in solution:
        if isinstance(rectangle, _Misshapen):
            covered.update(rectangle)
            broken.append(f"the region at {board.cell_name(rectangle[0])} is not a rectangle")
            continue
        row, col, height, width = rectangle
        if min(row, col) < 0 or row + height > board.rows or col + width > board.cols:
            broken.append(f"the rectangle at {span_name(rectangle)} leaves the board")
        else:
            covered.update(cells := cells_of(board, rectangle))
            broken += _clue_faults(puzzle, cells, f"the rectangle at {span_name(rectangle)}")
    for fault, cells in (
        ("no rectangle covers", [cell for cell in range(board.cell_count) if not covered[cell]]),
        ("rectangles overlap at", sorted(cell for cell, times in covered.items() if times > 1)),
    ):
        if cells:
            broken.append(f"{fault} {in_words(list(map(board.cell_name, cells)))}")
    return broken


def position_violations(puzzle: Shikaku, position: bytes) -> list[str]:
    board, broken = puzzle.board, list[str]()
    for region in regions(board, position, through=(0,)):
        sides = {edge for cell in region for edge in board.cell_edges[cell]}
        inner = Counter(edge for cell in region for edge in board.cell_edges[cell]) - Counter(sides)
        name = f"the region at {board.cell_name(region[0])}"
        broken += [
            f"{board.edge_name(edge)} is a border inside {name}" for edge in inner if position[edge] == 1
        ]
        if any(
            position[edge] == OPEN and board.edge_cells[edge][1] != OUTSIDE for edge in sides - set(inner)
        ):
            broken += _clue_faults(puzzle, region, name, growing=True)
    for region in regions(board, position, through=(0, OPEN)):
        # Borders wall this region in, but open edges may still cut it up.
        name, (_, _, height, width) = (
            f"the region at {board.cell_name(region[0])}",
            bounding_box(board, region),
        )
        edges = {
            edge for cell in region for edge in board.cell_edges[cell] if board.edge_cells[edge][1] != OUTSIDE
        }
        if sum(puzzle.cell_clues[cell] is not None for cell in region) < 2 or all(
            position[e] != OPEN for e in edges
        ):
            broken += _clue_faults(puzzle, region, name)
            broken += [f"{name} is not a rectangle"] * (height * width != len(region))
    return list(dict.fromkeys(broken))


def extras(puzzle: Shikaku, solution: Solution) -> Record:
    return {}


def _clue_faults(puzzle: Shikaku, cells: Sequence[int], name: str, growing: bool = False) -> Iterator[str]:
    held = [cell for cell in cells if puzzle.cell_clues[cell] is not None]
    area = puzzle.cell_clues[held[0]] if held else None
    if len(held) > 1:
        yield f"{name} holds {len(held)} clues: {in_words(list(map(puzzle.clue_name, held)))}"
    elif not held and not growing:
        yield f"{name} holds no clue"
    elif isinstance(area, int) and (len(cells) > area or (len(cells) < area and not growing)):
        yield f"{name} has {plural(len(cells), 'cell')}, but holds {puzzle.clue_name(held[0])}"


def regions(board: SquareBoard, position: bytes, through: Container[int]) -> Iterator[list[int]]:
    """The groups of cells that are joined across edges with one of these values."""
    seen = {OUTSIDE}
    for start in range(board.cell_count):
        if start not in seen:
            seen.add(start)
            region = [start]
            for cell in region:
                for edge, neighbour in zip(board.cell_edges[cell], board.cell_neighbours[cell], strict=True):
                    if position[edge] in through and neighbour not in seen:
                        seen.add(neighbour)
                        region.append(neighbour)
            yield sorted(region)
