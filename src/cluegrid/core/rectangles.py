"""Rectangles of cells, and the regions that borders cut a board into."""

from collections.abc import Container, Iterator, Sequence

from .board import OUTSIDE, SquareBoard

Rectangle = tuple[int, int, int, int]
"""(row, col, height, width)"""


class Misshapen(tuple[int, ...]):
    """In an answer that should be made of rectangles, the cells of a piece that is not one."""


def cells_in(board: SquareBoard, rectangle: Sequence[int]) -> list[int]:
    row, col, height, width = rectangle[:4]
    return [r * board.cols + c for r in range(row, row + height) for c in range(col, col + width)]


def bounding_box(board: SquareBoard, cells: Sequence[int]) -> Rectangle:
    rows, cols = zip(*map(board.cell_key, cells), strict=True)
    return min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def span_name(rectangle: Sequence[int]) -> str:
    row, col, height, width = rectangle[:4]
    first = f"r{row + 1}c{col + 1}"
    return first if height == width == 1 else f"{first} to r{row + height}c{col + width}"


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
