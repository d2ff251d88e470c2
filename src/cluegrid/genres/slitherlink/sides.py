"""Sentences about inside and outside."""

from collections.abc import Iterator

from ...core.board import OUTSIDE, Board, per_board
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.reasoning.counts import Position
from ...engine.reasoning.words import MOST_NAMED, counted, outcome, sentence, slot_names


@per_board
def _rim(board: Board) -> list[int]:
    return [edge for edge, cells in enumerate(board.edge_cells) if cells[1] == OUTSIDE]


def _spread(board: Board, position: Position, start: int) -> Iterator[tuple[int, int, int]]:
    """Each cell that marked edges lead to, nearest first: (cell, the cell before it, lines crossed)."""
    reached, seen = [(start, start, 0)], {start}
    for cell, before, lines in reached:
        yield cell, before, lines
        for edge in _rim(board) if cell == OUTSIDE else board.cell_edges[cell]:
            if position[edge] != OPEN and (beyond := sum(board.edge_cells[edge]) - cell) not in seen:
                seen.add(beyond)
                reached.append((beyond, cell, lines + position[edge]))


def _route(board: Board, position: Position, start: int, end: int) -> tuple[list[int], int]:
    """The cells on a shortest way across marked edges, without its ends, and the lines that it crosses."""
    came_from, way = {}, list[int]()
    for cell, before, lines in _spread(board, position, start):
        came_from[cell] = before
        if cell == end:
            while (cell := came_from[cell]) != start:
                way.append(cell)
            return way[::-1], lines
    raise AssertionError("the kernel ties only cells that marked edges connect")


def _relation(board: Board, position: Position, one: int, other: int) -> list[str]:
    """Why two cells, which marked edges connect, are on the same side of the loop or are not."""
    start, end = sorted((one, other), key=lambda cell: (cell == OUTSIDE, cell))
    way, lines = _route(board, position, start, end)
    if OUTSIDE in way:
        return _relation(board, position, start, OUTSIDE) + _relation(board, position, end, OUTSIDE)
    name, through = board.cell_name(start), in_words(list(map(board.cell_name, way)), MOST_NAMED)
    crossing = f"through {through} crosses {counted(lines, 'line')}"
    edge = "a line" if lines else "a crossed-out edge"
    if end == OUTSIDE:
        why = f"leaving the board from {name} {crossing}" if way else f"the rim has {edge} by {name}"
        return [f"{why}, so {name} is {'inside' if lines % 2 else 'outside'} the loop"]
    far = board.cell_name(end)
    why = f"going from {name} to {far} {crossing}" if way else f"there is {edge} between {name} and {far}"
    return [f"{why}, so the two are on {'opposite sides' if lines % 2 else 'the same side'} of the loop"]


def edge_text(puzzle: CluePuzzle, position: Position, mark: int) -> str:
    cell, beyond = puzzle.board.edge_cells[mark >> 1]
    why = " ".join(map(sentence, _relation(puzzle.board, position, cell, beyond)))
    rim = "The loop follows the rim only beside cells that are inside, so" if beyond == OUTSIDE else "So"
    return f"{why} {rim} {outcome(puzzle, [mark])}."


def clash(board: Board, edge: int) -> str:
    cell, beyond = board.edge_cells[edge]
    if beyond == OUTSIDE:
        return f"the marks would put {board.cell_name(cell)} both inside and outside the loop"
    names = f"{board.cell_name(cell)} and {board.cell_name(beyond)}"
    return f"{names} would be on the same side of the loop by one route, and on opposite sides by another"


def twins(puzzle: CluePuzzle, position: Position, edges: list[int], near: list[int]) -> list[str]:
    """Which of these open edges inside and outside tie together, and why."""
    board, heads, flips = puzzle.board, dict[int, int](), dict[int, int]()
    for head in (cell for edge in edges for cell in board.edge_cells[edge]):
        if head not in heads:
            for cell, _, lines in _spread(board, position, head):
                heads[cell], flips[cell] = head, lines
    beside = {edge: sorted(board.edge_cells[edge], key=heads.__getitem__) for edge in edges}
    groups: dict[tuple[int, ...], list[int]] = {}
    for edge, cells in beside.items():
        groups.setdefault(tuple(heads[cell] for cell in cells), []).append(edge)

    found = []
    for first, *others in (group for group in groups.values() if len(group) > 1):
        pairs = [
            (a, b) for edge in others for a, b in zip(beside[first], beside[edge], strict=True) if a != b
        ]
        halves: tuple[list[int], list[int]] = [first], []
        for edge in others:
            halves[sum(flips[cell] for cell in beside[first] + beside[edge]) % 2].append(edge)
        tie = _tie(puzzle, *halves, near)
        if pairs:
            found += [why for pair in dict.fromkeys(pairs) for why in _relation(board, position, *pair)]
            found.append(f"so {tie}")
        else:
            cell, beyond = board.edge_cells[first]
            far = "the outside" if beyond == OUTSIDE else board.cell_name(beyond)
            found.append(f"{tie}, since each parts {board.cell_name(cell)} from {far}")
    return list(map(sentence, dict.fromkeys(found)))


def _tie(puzzle: CluePuzzle, alike: list[int], opposed: list[int], near: list[int]) -> str:
    if not opposed:
        each = "both" if len(alike) == 2 else "all"
        return f"{slot_names(puzzle, alike, near)} are {each} lines or {each} crossed out"
    if len(alike) == len(opposed) == 1:
        return f"exactly one of {slot_names(puzzle, alike + opposed, near)} is a line"
    first, second = (slot_names(puzzle, half, near) for half in (alike, opposed))
    return f"the loop takes either {first}, or else {second}"
