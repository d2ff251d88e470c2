"""Kakuro."""

from collections.abc import Iterator, Mapping

from ..rules import (
    BLOCK,
    DOWN,
    RIGHT,
    CellClues,
    CluePuzzle,
    Constraint,
    Digits,
    Genre,
    Numbers,
    Says,
    Sums,
    distinct,
    lines,
    stretches,
    total,
    typed,
)

block = CellClues(Sums(Numbers(1, 45)) | BLOCK, look="block")
digit = Digits(range(1, 10), except_on=block)
kakuro = Genre(
    "kakuro",
    aliases=["cross-sums"],
    clues=[block],
    answer=digit,
    example={"clues": typed(r"# 4\ 20\ # / \4 . . 16\ / \19 . . . / # \17 . .")},
)


@kakuro.rule("Write a digit from 1 to 9 in each white cell. No digit repeats in a run, across or down.")
def no_repeat(puzzle: CluePuzzle) -> Says:
    return (distinct(digit[run]) for run in stretches(lines.of(puzzle), block.of(puzzle)))


@kakuro.rule("A run adds up to the number in the block before it.")
def sums(puzzle: CluePuzzle) -> Iterator[Constraint]:
    blocks = block.of(puzzle)
    for cell, clue in blocks.items():
        for way, amount in clue.items() if isinstance(clue, Mapping) else ():
            run = cell.ray(RIGHT if way == "across" else DOWN, until=blocks)
            called = "" if run else f"the empty run {way} from {puzzle.board.cell_name(cell)}"
            yield total(digit[run], amount, different=True, called=called)
