"""Sentences about inside and outside."""

from itertools import combinations

from ...board import OUTSIDE, Board
from ...marks import OPEN
from ...puzzle import CluePuzzle
from ...reasoning.counts import Position
from ...reasoning.words import slot_names
from ...values import plural


def lines_crossed(board: Board, position: Position, start: int, barred: int = -1) -> dict[int, int]:
    """For each cell that marked edges lead to, the lines on a shortest walk there from `start`."""
    crossed, reached = {start: 0}, [start]
    for cell in reached:
        rim = (edge for edge, cells in enumerate(board.edge_cells) if cells[1] == OUTSIDE)
        for edge in rim if cell == OUTSIDE else board.cell_edges[cell]:
            beyond = sum(board.edge_cells[edge]) - cell
            if position[edge] != OPEN and edge != barred and beyond not in crossed:
                crossed[beyond] = crossed[cell] + position[edge]
                reached.append(beyond)
    return crossed


def relation(board: Board, position: Position, first: int, second: int, barred: int = -1) -> str:
    """Why two cells, which marked edges connect, are on the same side of the loop or are not."""
    first, second = max(first, second), min(first, second)
    lines = lines_crossed(board, position, first, barred)[second]
    crossing = f"crosses {plural(lines, 'line') if lines else 'no lines'}"
    if second == OUTSIDE:
        name, side = board.cell_name(first), "inside" if lines % 2 else "outside"
        return f"a walk over marked edges from {name} off the board {crossing}, so {name} is {side} the loop"
    sides = "opposite sides" if lines % 2 else "the same side"
    walk = f"a walk over marked edges from {board.cell_name(second)} to {board.cell_name(first)}"
    return f"{walk} {crossing}, so they are on {sides} of the loop"


def twins(puzzle: CluePuzzle, position: Position, edges: list[int], near: list[int]) -> list[str]:
    """For the open edges that inside and outside tie together, why, and what follows."""
    board, found, tied = puzzle.board, [], set[int]()
    family: dict[int, tuple[int, int]] = {}
    for cell in (cell for edge in edges for cell in board.edge_cells[edge]):
        if cell not in family:
            family.update({other: (cell, n) for other, n in lines_crossed(board, position, cell).items()})
    for first, second in combinations(edges, 2):
        cells = [sorted(board.edge_cells[edge], key=lambda cell: family[cell][0]) for edge in (first, second)]
        matched = list(zip(*cells, strict=True))
        if second in tied or any(family[a][0] != family[b][0] for a, b in matched):
            continue
        tied.add(second)
        found += [relation(board, position, a, b) for a, b in matched if a != b]
        names = slot_names(puzzle, [first, second], near)
        if sum(family[cell][1] for pair in matched for cell in pair) % 2:
            found.append(f"that makes exactly one of {names} a line")
        else:
            found.append(f"that makes {names} both lines, or neither")
    return found
