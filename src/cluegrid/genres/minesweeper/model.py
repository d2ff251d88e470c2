from ...core.deadline import Deadline
from ...core.puzzle import Solution
from ...engine.model import Groups, Model
from .puzzle import Minesweeper

AROUND = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def constrain(puzzle: Minesweeper, model: Model) -> None:
    """Each clue counts the mines round it and is not a mine; the total counts them all."""
    board = puzzle.board
    model.variables(board.cell_count)
    model.clues(Groups.windows(board.rows, board.cols, AROUND))
    model.never(puzzle.clue_cells(), label="clue cell")
    if puzzle.total is not None:
        everywhere = Groups([tuple(range(board.cell_count))])
        model.count(everywhere, range(puzzle.total, puzzle.total + 1), label="whole board")


def decode(puzzle: Minesweeper, model: Model, values: bytes) -> Solution:
    return puzzle.board.shaped(values)


def plainly_impossible(puzzle: Minesweeper, deadline: Deadline) -> str | None:
    room = puzzle.cell_clues.count(None)
    if puzzle.total is not None and puzzle.total > room:
        return f"the total is {puzzle.total:,}, but the cells without a clue number {room:,}"
    return None
