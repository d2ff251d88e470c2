"""Akari."""

from ..rules import (
    BLOCK,
    DIRECTIONS,
    CellClues,
    CluePuzzle,
    Genre,
    Numbers,
    Says,
    Shading,
    at_least,
    at_most,
    clues_count,
    clues_lack,
    count_each,
    lines,
    sights,
    stretches,
    typed,
)

block = CellClues(Numbers(0, 4) | BLOCK, look="block")
lamp = Shading("a lamp", "empty", look="lamp")
akari = Genre(
    "akari",
    aliases=["lightup"],
    clues=[block],
    answer=lamp,
    example={"clues": typed(". 3 . 1 . / . . # . . / . . . . . / . . 3 . . / . # . 2 .")},
)


@akari.rule("Put lamps in white cells. A lamp lights its row and its column, as far as a black block.")
def lamps_on_white() -> Says:
    return clues_lack(lamp)


@akari.rule("Every white cell is lit.")
def all_lit(puzzle: CluePuzzle) -> Says:
    return count_each(lamp, sights(puzzle, block.of(puzzle)), at_least(1), called="the view from {}")


@akari.rule("No lamp lights another.")
def lamps_apart(puzzle: CluePuzzle) -> Says:
    return count_each(lamp, stretches(lines.of(puzzle), block.of(puzzle)), at_most(1))


@akari.rule("A number counts the lamps that share a side with its block.")
def numbers() -> Says:
    return clues_count(lamp, DIRECTIONS)
