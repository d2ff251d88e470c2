"""Sudoku, with boxes of any shape, jigsaw regions and killer cages."""

from collections.abc import Sequence
from math import isqrt

from ..rules import (
    Cage,
    Cages,
    Cell,
    CellClues,
    CluePuzzle,
    Digits,
    Genre,
    Group,
    Number,
    Numbers,
    Quantities,
    Regions,
    Says,
    boxes,
    distinct,
    lines,
    total,
    typed,
)

LARGEST = 64


def box_size(puzzle: CluePuzzle) -> tuple[int, ...]:
    return box.of(puzzle) or (isqrt(puzzle.size[0]),) * 2


def plain_boxes(puzzle: CluePuzzle) -> Sequence[Group]:
    return boxes(puzzle, *box_size(puzzle))


given = CellClues(Numbers(1, LARGEST, hidden=False), optional=True)
box = Quantities("box", 1, LARGEST)
region = Regions(otherwise=plain_boxes)
cage = Cages(Numbers(1, LARGEST**2), optional=True)
digit = Digits()
sudoku = Genre(
    "sudoku",
    aliases=["solo", "jigsaw", "killer"],
    clues=[given, box, region, cage],
    answer=digit,
    example={"clues": typed("1 . . . / . . 2 . / . 3 . . / . . . 4")},
)


@sudoku.rule("Write a digit in each empty cell.", each=given)
def givens(cell: Cell, value: Number) -> Says:
    return digit.holds(cell, value)


@sudoku.rule("Each row and each column holds every digit once.", each=lines)
def once_in_line(line: Group) -> Says:
    return distinct(digit[line])


@sudoku.rule("Each outlined box or region holds every digit once.", each=region)
def once_in_box(cells: Group) -> Says:
    return distinct(digit[cells])


@sudoku.rule("A dotted cage, if there is one, has no repeat and adds up to its number.", each=cage)
def cage_total(cells: Group, clue: Cage) -> Says:
    return total(digit[cells], clue.total, different=True, called="the cage at {}")


@sudoku.refuses
def misshapen(puzzle: CluePuzzle) -> str | None:
    (side, across), name, shape = puzzle.size, puzzle.board.cell_name, box_size(puzzle)
    if side != across or side > LARGEST:
        return f"a Sudoku is square, and at most {LARGEST}x{LARGEST}, but this one is {puzzle.board}"
    if high := [cell for cell, value in puzzle.numbered_cells() if value > side]:
        return f"{puzzle.clue_name(high[0])} is too high: the digits run from 1 to {side}"
    if region.data(puzzle) is None and (len(shape) != 2 or shape[0] * shape[1] != side):
        return f'a {puzzle.board} Sudoku needs "regions", or a "box" of [height, width] that has {side} cells'
    if region.data(puzzle) and box.of(puzzle):
        return 'a Sudoku has a "box" or "regions", but not both'
    odd = [cells for cells in region.of(puzzle) if len(cells) != side]
    return f"the region at {name(odd[0][0])} has {len(odd[0])} cells, but needs {side}" if odd else None
