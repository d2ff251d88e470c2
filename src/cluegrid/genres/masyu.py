"""Masyu."""

from ..rules import (
    DIRECTIONS,
    DOWN,
    RIGHT,
    Cell,
    CellClues,
    Genre,
    Lines,
    Says,
    Symbols,
    all_of,
    none_of,
    one_loop,
    typed,
)

pearl = CellClues(Symbols({"white": "wo○", "black": "b●"}), look="pearl")
line = Lines()
masyu = Genre(
    "masyu",
    aliases=["pearl"],
    clues=[pearl],
    answer=line,
    example={"clues": typed(". . . w . / . . . . w / . . . . . / . w b . b / . . . . .")},
)


@masyu.rule("Draw one loop through the centres of cells, which never crosses or touches itself.")
def single_loop() -> Says:
    return one_loop(line)


@masyu.rule("The loop goes straight through a white pearl.", each=pearl.showing("white"))
def straight_through_white(cell: Cell) -> Says:
    return line.straight(cell)


@masyu.rule("The loop turns just before or just after a white pearl.", each=pearl.showing("white"))
def turn_beside_white(cell: Cell) -> Says:
    return none_of(line.leaves(cell.step(way, -2), way, 4) for way in (RIGHT, DOWN))


@masyu.rule("The loop turns on a black pearl.", each=pearl.showing("black"))
def turn_on_black(cell: Cell) -> Says:
    return line.turns(cell)


@masyu.rule("The loop goes straight just before and just after a black pearl.", each=pearl.showing("black"))
def straight_beside_black(cell: Cell) -> Says:
    return all_of(line.leaves(cell, way).implies(line.leaves(cell.step(way), way)) for way in DIRECTIONS)
