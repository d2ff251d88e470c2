"""Which part of its board a hint shows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor
from typing import Any

from ..core.board import SquareBoard
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle
from ..draw.cropping import Window
from ..engine.reasoning.steps import Step
from .moments import Moment, cells_named

_FEWEST_LINES = 5
_MOST_SHOWN = 0.65
"""A window that would hold more of the board than this saves too little to be worth the cut."""
_LINES = re.compile(r"\b(row|column)s? ((?:\d+(?:, | and | or | to )?)+)", re.IGNORECASE)
Place = tuple[float, float]
"""A row and a column."""


def window_on(moment: Moment) -> Window | None:
    """All that the step marks, cites, names or rests on, and a cell more. None stands for the whole board."""
    puzzle, step = moment.position, moment.step
    if not isinstance(board := puzzle.board, SquareBoard) or puzzle.layers.get("fleet"):
        return None  # Polygons have no rulers to find a place by, and a fleet is counted over the whole sea.
    rows, cols = zip(*_marked(puzzle, moment.grounds, board), *_places(puzzle, step, board), strict=True)
    window = Window(_span(rows, board.rows), _span(cols, board.cols))
    return window if len(window.rows) * len(window.cols) <= _MOST_SHOWN * board.cell_count else None


def _places(puzzle: CluePuzzle, step: Step, board: SquareBoard) -> Iterator[Place]:
    yield from _marked(puzzle, (*step.marks, *step.colours, *step.pencilled), board)
    yield from _pairs((step.clues, step.focus, step.dots, tuple(cite.place for cite in step.cites)))
    yield from cells_named(step.text)
    lines: list[Any] = [cite.place for cite in step.cites if cite.layer == "sides"]
    for kind, numbers in _LINES.findall(step.text):
        lines += ((kind.lower(), int(number) - 1) for number in re.findall(r"\d+", numbers))
    for way, line in lines:
        is_row = way in ("row", "left", "right")
        yield from ((line, 0), (line, board.cols - 1)) if is_row else ((0, line), (board.rows - 1, line))
    for part in step.substeps:
        yield from _places(puzzle, part, board)


def _marked(puzzle: CluePuzzle, marks: Iterable[Mark], board: SquareBoard) -> Iterator[Place]:
    slots = puzzle.slots
    cells = slots.places.cells_at((slots.literal_of(mark) >> 1) // slots.width for mark in marks)
    return (divmod(cell, board.cols) for cell in cells)


def _pairs(nested: object) -> Iterator[Place]:
    """A clue's place may be a cell, a point between cells, or several cells."""
    match nested:
        case (int() | float() as row, int() | float() as col):
            yield row, col
        case tuple():
            yield from (pair for part in nested for pair in _pairs(part))


def _span(lines: Sequence[float], count: int) -> range:
    start, stop = floor(min(lines)) - 1, ceil(max(lines)) + 2
    length = max(_FEWEST_LINES, min(stop, count) - max(start, 0))
    start = max(0, min(count - length, (start + stop - length + 1) // 2))
    # A cut takes nearly as much room as a last line would, and the board's edge is a landmark.
    return range(start if start > 1 else 0, start + length if start + length < count - 1 else count)
