"""Minesweeper's rule sheet."""

from ...core.board import MAX_CELLS
from ...core.values import plural
from ...rules import (
    TOUCHING,
    CellClues,
    CluePuzzle,
    Genre,
    Numbers,
    Quantity,
    Says,
    Shading,
    clues_count,
    clues_lack,
    count,
    typed,
)
from ...rules.puzzles import SquarePuzzle

number = CellClues(Numbers(0, 8))
total = Quantity("total", 0, MAX_CELLS, optional=True)


class _Flags(Shading):
    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """A player who leaves a cell covered does not say that it is safe."""
        return position


mine = _Flags("a mine", "safe")
minesweeper = Genre(
    "minesweeper",
    aliases=["mines"],
    clues=[number, total],
    answer=mine,
    example={"clues": typed(". 1 1 . / 3 . . . / . . 2 . / 3 . . .")},
)


@minesweeper.puzzle_class
class Minesweeper(SquarePuzzle):
    """Rows of clues: 0 to 8, "?" for a safe cell with no number, or None. `total` counts all the mines."""

    _synonyms = {"mines": "total"}  # noqa: RUF012


@minesweeper.rule(
    "Find the mines. Each number counts the mines in the cells that touch it, diagonals included."
)
def numbers() -> Says:
    return clues_count(mine, TOUCHING)


@minesweeper.rule("A number is never a mine itself.")
def numbers_are_safe() -> Says:
    return clues_lack(mine)


@minesweeper.rule("A total, if there is one, counts all the mines.")
def all_mines(puzzle: CluePuzzle) -> Says:
    if total.of(puzzle) is None:
        return None
    return count(mine[range(puzzle.board.cell_count)], total.of(puzzle), called="the whole board")


@minesweeper.impossible
def too_many(puzzle: CluePuzzle) -> str | None:
    mines, room = total.of(puzzle) or 0, puzzle.cell_clues.count(None)
    return f"the total is {mines:,}, but the cells without a clue number {room:,}" if mines > room else None


@minesweeper.note
def how_many(puzzle: CluePuzzle) -> str | None:
    return None if (mines := total.of(puzzle)) is None else f"The board holds {plural(mines, 'mine')}."


minesweeper.captions = lambda _, solution: [
    f"The filled cells are the {plural(sum(map(sum, solution)), 'mine')}."
]
