"""Slitherlink's rule sheet, in plain Python."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from ...answers import miscounts, read_shading, shaded_cells
from ...core.board import OUTSIDE, Board
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import Solution
from ...core.values import Record, listed
from .puzzle import Slitherlink


def read_solution(puzzle: Slitherlink, answer: Any) -> Solution:
    """A 1 for each cell inside the loop, or the loop's points in order."""
    if isinstance(answer, Mapping) and "loop" in answer:
        return _inside(puzzle.board, answer["loop"])
    try:
        return read_shading(puzzle.board, answer)
    except PuzzleError:
        if not _starts_along_an_edge(puzzle.board, answer):
            raise
    return _inside(puzzle.board, answer)


def _starts_along_an_edge(board: Board, answer: Any) -> bool:
    try:
        points = [board.point_index(key) for key in listed(answer, "the answer")[:3]]
    except PuzzleError:
        return False
    return len(set(points)) == 3 and board.edge_between(*points[:2]) is not None


def _inside(board: Board, loop: Any) -> Solution:
    """The cells that are reached from outside the board by crossing the loop an odd number of times."""
    points = [board.point_index(key) for key in listed(loop, "the loop")]
    lines: set[int] = set()
    for start, end in pairwise(points if points[:1] == points[-1:] else [*points, points[0]]):
        edge = board.edge_between(start, end)
        if edge is None or edge in lines:
            fault = "no edge joins them" if edge is None else "it has already run along that edge"
            raise PuzzleError(
                f"the loop goes from {board.point_name(start)} to {board.point_name(end)}, but {fault}"
            )
        lines.add(edge)
    inside = {a: int(edge in lines) for edge, (a, b) in enumerate(board.edge_cells) if b == OUTSIDE}
    reached = list(inside)
    for cell in reached:
        for edge, neighbour in zip(board.cell_edges[cell], board.cell_neighbours[cell], strict=True):
            if neighbour != OUTSIDE and neighbour not in inside:
                inside[neighbour] = inside[cell] ^ (edge in lines)
                reached.append(neighbour)
    return board.shaped([inside[cell] for cell in range(board.cell_count)])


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
