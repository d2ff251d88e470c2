"""Slitherlink's rule sheet, in plain Python."""

from collections.abc import Iterator
from typing import Any

from ...answers import miscounts, read_shading, shaded_cells
from ...board import Board
from ...marks import OPEN
from ...puzzle import Solution
from ...values import Record
from .puzzle import Slitherlink


def read_solution(puzzle: Slitherlink, answer: Any) -> Solution:
    return read_shading(puzzle.board, answer)


def position_of(puzzle: Slitherlink, solution: Solution) -> bytes:
    inside = shaded_cells(puzzle.board, solution) + b"\0"  # the last is at index OUTSIDE
    return bytes([inside[first] != inside[second] for first, second in puzzle.board.edge_cells])


def violations(puzzle: Slitherlink, solution: Solution) -> list[str]:
    return position_violations(puzzle, position_of(puzzle, solution))


def position_violations(puzzle: Slitherlink, position: bytes) -> list[str]:
    board = puzzle.board
    broken = [*miscounts(puzzle, position, board.cell_edges), *_bad_dots(puzzle, position)]
    if not any(position):
        broken.append("nothing is drawn, and that is not a loop")
    lines = position.count(1)
    broken += [
        f"the loop through {board.point_name(cycle[0])} closes without taking in the other lines"
        for cycle in cycles(board, position)
        if len(cycle) < lines
    ]
    return broken


def extras(puzzle: Slitherlink, solution: Solution) -> Record:
    loop = next(cycles(puzzle.board, position_of(puzzle, solution)), [])
    return {"loop": tuple(map(puzzle.board.point_key, loop))}


def _bad_dots(puzzle: Slitherlink, position: bytes) -> Iterator[str]:
    board = puzzle.board
    for point, edges in enumerate(board.point_edges):
        values = [position[edge] for edge in edges]
        lines, undecided = values.count(1), values.count(OPEN)
        if lines > 2:
            yield f"{lines} lines meet at {board.point_name(point)}"
        elif lines == 1 and not undecided:
            yield f"the line ends at {board.point_name(point)}"
        elif puzzle.full and lines + undecided < 2:
            yield f"the loop misses {board.point_name(point)}"


def cycles(board: Board, position: bytes) -> Iterator[list[int]]:
    """The points, in order, of each closed loop of lines that has no branch."""
    joined: dict[int, list[int]] = {}
    for (first, second), value in zip(board.edge_points, position, strict=True):
        if value == 1:
            joined.setdefault(first, []).append(second)
            joined.setdefault(second, []).append(first)
    for start in sorted(joined):
        path, point = [], start
        while len(ahead := joined.pop(point, [])) == 2:
            path.append(point)
            point = ahead[len(path) > 1 and ahead[0] == path[-2]]
        if path and point == start:
            yield path
