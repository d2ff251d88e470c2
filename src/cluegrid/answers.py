"""What the genres' rule checkers have in common. Like them, it shares nothing with the solver."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from .core.board import Board, SquareBoard
from .core.clues import read_number
from .core.errors import PuzzleError, quoted
from .core.marks import OPEN
from .core.puzzle import CluePuzzle, Solution
from .core.values import grid_rows, listed, plain, plural

_SYMBOLS = dict.fromkeys("#xX█■*", 1) | dict.fromkeys(".-_·□", 0)


def read_shading(board: Board, answer: Any) -> Solution:
    """An answer that gives each cell a 1 or a 0."""
    if isinstance(board, SquareBoard):
        rows = grid_rows(answer, "the answer")
        if (len(rows), len(rows[0])) != (board.rows, board.cols):
            raise PuzzleError(f"the answer is {len(rows)}x{len(rows[0])}, but the board is {board}")
        cells = list(chain.from_iterable(rows))
    else:
        cells = list(listed(answer, "the answer"))
        if len(cells) != board.cell_count:
            raise PuzzleError(
                f"the answer has {plural(len(cells), 'cell')}, but the board has {board.cell_count}"
            )
    for cell, given in enumerate(map(plain, cells)):
        value = (
            _SYMBOLS.get(given) if isinstance(given, str) else int(given) if isinstance(given, bool) else None
        )
        cells[cell] = read_number(given) if value is None else value
        if cells[cell] not in (0, 1):
            raise PuzzleError(
                f"the answer has {quoted(given)} at {board.cell_name(cell)}, where 1 or 0 belongs"
            )
    return board.shaped(cells)


def shaded_cells(board: Board, solution: Solution) -> bytes:
    return bytes(chain.from_iterable(solution) if isinstance(board, SquareBoard) else solution)


def miscounts(puzzle: CluePuzzle, position: bytes, counted: Iterable[Iterable[int]]) -> Iterator[str]:
    """The clues that cannot be met, given the slots that each cell's clue would count."""
    noun = puzzle.counted_noun
    for cell, (clue, slots) in enumerate(zip(puzzle.cell_clues, counted, strict=True)):
        if isinstance(clue, int):
            values = [position[slot] for slot in slots]
            have, undecided = values.count(1), values.count(OPEN)
            if have > clue or (have < clue and not undecided):
                yield f"{puzzle.clue_name(cell)} has {plural(have, noun)}"
            elif have + undecided < clue:
                yield f"{puzzle.clue_name(cell)} has room for only {plural(have + undecided, noun)}"
