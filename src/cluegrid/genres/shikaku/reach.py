"""What the marks say about where rectangles lie. A mark of 0 joins two cells; 1 is a border between them."""

from collections.abc import Iterator

from ...core.board import SquareBoard
from ...core.puzzle import CluePuzzle
from ...core.rectangles import Rectangle, bounding_box, cells_in
from ...engine.reasoning.counts import Position


def held(board: SquareBoard, cells: list[int], position: Position) -> Rectangle:
    """The least that a rectangle with these cells covers, given the cells that marks have joined."""
    top, left, height, width = bounding_box(board, cells)
    bottom, right = top + height, left + width
    while True:
        up, down = (0 in _across(board, position, row, left, right) for row in (top, bottom))
        back, on = (0 in _down(board, position, col, top, bottom) for col in (left, right))
        if not (up or down or back or on):
            return top, left, bottom - top, right - left
        top, bottom, left, right = top - up, bottom + down, left - back, right + on


def contenders(puzzle: CluePuzzle, board: SquareBoard, cell: int, position: Position) -> list[int]:
    """The clues whose sizes decide who can reach a cell: with some size, each of them could."""
    clues = puzzle.cell_clues
    if clues[cell] is not None:
        return [cell]
    seen = {
        clue
        for down in (-1, 1)
        for right in (-1, 1)
        for clue in _in_sight(puzzle, board, cell, down, right, position)
        if clues[clue] != "?"
    }
    return [c for c in sorted(seen) if _is_free(puzzle, board, held(board, [cell, c], position), position)]


def _across(board: SquareBoard, position: Position, row: int, left: int, right: int) -> Position:
    first = board.horizontal(row, left)
    return position[first : first + right - left]


def _down(board: SquareBoard, position: Position, col: int, top: int, bottom: int) -> Position:
    return position[board.vertical(top, col) : board.vertical(bottom, col) : board.cols + 1]


def _is_free(puzzle: CluePuzzle, board: SquareBoard, box: Rectangle, position: Position) -> bool:
    """Whether it holds just one clue, and no border."""
    top, left, height, width = box
    return (
        sum(puzzle.cell_clues[cell] is not None for cell in cells_in(board, box)) == 1
        and not any(1 in _across(board, position, top + n, left, left + width) for n in range(1, height))
        and not any(1 in _down(board, position, left + n, top, top + height) for n in range(1, width))
    )


def _in_sight(
    puzzle: CluePuzzle, board: SquareBoard, cell: int, down: int, right: int, position: Position
) -> Iterator[int]:
    """The clues in one quarter of the board that span, with the cell, a box free of clues and borders."""
    first_row, first_col = board.cell_key(cell)
    width = board.cols - first_col if right > 0 else first_col + 1
    for row in range(first_row, board.rows if down > 0 else -1, down):
        for step, col in enumerate(range(first_col, first_col + width * right, right)):
            walled = (step and position[board.vertical(row, col + (right < 0))] == 1) or (
                row != first_row and position[board.horizontal(row + (down < 0), col)] == 1
            )
            if walled or puzzle.cell_clues[row * board.cols + col] is not None:
                width = step
                if not walled:
                    yield row * board.cols + col
                break
        if not width:
            return
