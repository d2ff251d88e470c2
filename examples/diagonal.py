"""Diagonal Sudoku, a variant that the manual's "Adding a genre" builds."""

from cluegrid.genres.sudoku import digit, sudoku
from cluegrid.rules import cell_at, distinct, typed

diagonal = sudoku.variant(
    "diagonal",
    "Diagonal Sudoku",
    example={"clues": typed("1 2 . . / . . . . / . . . . / . . 4 .")},
)


@diagonal.rule("Each of the two long diagonals holds every digit once.")
def once_in_diagonal(puzzle):
    side = puzzle.size[0]
    falling = [cell_at(puzzle, row, row) for row in range(side)]
    rising = [cell_at(puzzle, row, side - 1 - row) for row in range(side)]
    yield distinct(digit[falling], called="the diagonal from {}")
    yield distinct(digit[rising], called="the diagonal from {}")
