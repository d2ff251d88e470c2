"""Sentences about inside and outside."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.board import OUTSIDE, Board, per_board
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.reasoning.counts import Position
from ...engine.reasoning.summaries import within_limit
from ...engine.reasoning.words import counted, outcome, sentence, slot_names
from .telling import Told

SIDES = ("outside", "inside")
_MOST_PASSED = 6
_FAR = 9
"""A player does not count lines along a way to the border that is longer than this."""


@per_board
def _rim(board: Board) -> list[int]:
    return [edge for edge, cells in enumerate(board.edge_cells) if cells[1] == OUTSIDE]


def edges_of(board: Board, cell: int) -> Sequence[int]:
    return _rim(board) if cell == OUTSIDE else board.cell_edges[cell]


def spread(
    board: Board, position: Position, start: int, colours: Sequence[int] = ()
) -> Iterator[tuple[int, int, int]]:
    """Each cell that marked edges lead to, nearest first: (cell, the cell before it, lines crossed).

    A cell that the player has coloured is one step from what lies beyond the border.
    """
    reached, seen, sides = [(start, start, 0)], {start}, {mark >> 1: mark & 1 for mark in colours}
    for cell, before, lines in reached:
        yield cell, before, lines
        steps = [(sum(board.edge_cells[edge]) - cell, position[edge]) for edge in edges_of(board, cell)]
        leaps = [*sides.items()] if cell == OUTSIDE else [(OUTSIDE, sides.get(cell, OPEN))]
        for beyond, value in leaps + steps:
            if value != OPEN and beyond not in seen:
                seen.add(beyond)
                reached.append((beyond, cell, lines + value))


def _route(
    board: Board, position: Position, start: int, end: int, colours: Sequence[int] = ()
) -> list[tuple[int, int]]:
    """A shortest way across marked edges, if there is one: each cell, with the lines crossed so far."""
    came_from = {}
    for cell, before, lines in spread(board, position, start, colours):
        came_from[cell] = before, lines
        if cell == end:
            way = [end]
            while way[-1] != start:
                way.append(came_from[way[-1]][0])
            return [(each, came_from[each][1]) for each in reversed(way)]
    return []


def _crossing(board: Board, way: Sequence[tuple[int, int]]) -> str:
    """'through r1c2 crosses one line'."""
    through = in_words([board.cell_name(cell) for cell, _ in way[1:-1]], _MOST_PASSED)
    return f"{f'through {through} ' * bool(through)}crosses {counted(way[-1][1], 'line')}"


def _why_side(board: Board, way: Sequence[tuple[int, int]], colours: Sequence[int] = ()) -> str:
    """Why a cell is inside or outside, given its route to what lies beyond the border."""
    name, lines, last = board.cell_name(way[0][0]), way[-1][1], way[-2][0]
    if 2 * last + lines - way[-2][1] in colours:
        coloured = f"the cell {board.cell_name(last)} is coloured {SIDES[lines - way[-2][1]]}"
        if len(way) == 2:
            return coloured
        why = f"{coloured}, and going there from {name} {_crossing(board, way[:-1])}"
    elif len(way) == 2:
        why = f"the rim has {'a line' if lines else 'a crossed-out edge'} by {name}"
    else:
        why = f"leaving the board from {name} {_crossing(board, way)}"
    return f"{why}, so {name} is {SIDES[lines % 2]} the loop"


def _relation(board: Board, position: Position, one: int, other: int) -> list[str]:
    """Why two cells, which marked edges connect, are on the same side of the loop or are not."""
    start, end = sorted((one, other), key=lambda cell: (cell == OUTSIDE, cell))
    way = _route(board, position, start, end)
    if end == OUTSIDE:
        return [_why_side(board, way)]
    if OUTSIDE in dict(way):
        return _relation(board, position, start, OUTSIDE) + _relation(board, position, end, OUTSIDE)
    name, far, lines = board.cell_name(start), board.cell_name(end), way[-1][1]
    why = f"going from {name} to {far} {_crossing(board, way)}"
    if len(way) == 2:
        why = f"there is {'a line' if lines else 'a crossed-out edge'} between {name} and {far}"
    return [f"{why}, so the two are on {'opposite sides' if lines % 2 else 'the same side'} of the loop"]


def _ways_out(
    board: Board, position: Position, cells: Iterable[int], colours: Sequence[int]
) -> list[list[tuple[int, int]]]:
    ways = (_route(board, position, cell, OUTSIDE, colours) for cell in cells if cell != OUTSIDE)
    return [way for way in ways if way]


def sides_of(
    board: Board, position: Position, cells: Iterable[int], colours: Sequence[int]
) -> dict[int, int]:
    """The side of each of these cells that has a way to the border, and of the cells on that way."""
    ways = _ways_out(board, position, cells, colours)
    return {cell: (way[-1][1] - lines) % 2 for way in ways for cell, lines in way[:-1]}


def is_in_sight(board: Board, position: Position, edge: int, colours: Sequence[int]) -> bool:
    """Whether a player can see which sides the edge's cells are on, or needs colours to relate them."""
    cell, beyond = board.edge_cells[edge]
    ways = _ways_out(board, position, (cell, beyond), colours)
    return bool(ways) and (max(map(len, ways)) <= _FAR or not _route(board, position, cell, beyond))


def edge_told(puzzle: CluePuzzle, position: Position, mark: int, colours: Sequence[int]) -> Told:
    board, cells = puzzle.board, puzzle.board.edge_cells[mark >> 1]
    ways, sides = _ways_out(board, position, cells, colours), sides_of(board, position, cells, colours)
    if not ways:
        cell, other = cells
        why, way = sentence(*_relation(board, position, cell, other)), _route(board, position, cell, other)
        return Told(f"{why} So {outcome(puzzle, [mark])}.", focus=dict(way))
    full = " ".join(sentence(_why_side(board, way, colours)) for way in ways)
    brief = " and ".join(f"{board.cell_name(n)} is {SIDES[sides[n]]}" for n in cells if n != OUTSIDE)
    rim = "The loop follows the rim only beside cells that are inside, so" if OUTSIDE in cells else "So"
    whys = full, f"Going by the lines crossed on the way to them, {brief}."
    return Told(within_limit(f"{why} {rim} {outcome(puzzle, [mark])}." for why in whys), (), sides, sides)


def clash(board: Board, edge: int) -> str:
    cell, beyond = board.edge_cells[edge]
    if beyond == OUTSIDE:
        return f"the marks would put {board.cell_name(cell)} both inside and outside the loop"
    names = f"{board.cell_name(cell)} and {board.cell_name(beyond)}"
    return f"{names} would be on the same side of the loop by one route, and on opposite sides by another"


def twins(puzzle: CluePuzzle, position: Position, edges: list[int], near: list[int]) -> Iterator[str]:
    """Which of these open edges inside and outside tie together, and why; ever more briefly."""
    board, heads, flips = puzzle.board, dict[int, int](), dict[int, int]()
    for head in (cell for edge in edges for cell in board.edge_cells[edge]):
        if head not in heads:
            for cell, _, lines in spread(board, position, head):
                heads[cell], flips[cell] = head, lines
    beside = {edge: sorted(board.edge_cells[edge], key=heads.__getitem__) for edge in edges}
    groups: dict[tuple[int, ...], list[int]] = {}
    for edge, cells in beside.items():
        groups.setdefault(tuple(heads[cell] for cell in cells), []).append(edge)

    found, brief = [], []
    for first, *others in (group for group in groups.values() if len(group) > 1):
        pairs = [
            (a, b) for edge in others for a, b in zip(beside[first], beside[edge], strict=True) if a != b
        ]
        halves: tuple[list[int], list[int]] = [first], []
        for edge in others:
            halves[sum(flips[cell] for cell in beside[first] + beside[edge]) % 2].append(edge)
        tie = _tie(puzzle, *halves, near)
        brief.append(tie)
        if pairs:
            found += [why for pair in dict.fromkeys(pairs) for why in _relation(board, position, *pair)]
            found.append(f"so {tie}")
        else:
            cell, beyond = board.edge_cells[first]
            far = "the outside" if beyond == OUTSIDE else board.cell_name(beyond)
            found.append(f"{tie}, since each parts {board.cell_name(cell)} from {far}")
    yield " ".join(map(sentence, dict.fromkeys(found)))
    yield sentence(f"going by inside and outside, {', and '.join(brief)}")
    yield "Open edges that part the same two colours are all lines or all crossed out."


def _tie(puzzle: CluePuzzle, alike: list[int], opposed: list[int], near: list[int]) -> str:
    if not opposed:
        each = "both" if len(alike) == 2 else "all"
        return f"{slot_names(puzzle, alike, near)} are {each} lines or {each} crossed out"
    if len(alike) == len(opposed) == 1:
        return f"exactly one of {slot_names(puzzle, alike + opposed, near)} is a line"
    first, second = (slot_names(puzzle, half, near) for half in (alike, opposed))
    return f"the loop takes either {first}, or else {second}"
