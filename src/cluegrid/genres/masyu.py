"""Masyu."""

from collections.abc import Iterator
from itertools import product

from .. import rules as r

pearl = r.CellClues(r.Symbols({"white": "wo○⚪1", "black": "b●⚫2"}), look="pearl")
line = r.Lines()
masyu = r.Genre(
    "masyu",
    aliases=["pearl"],
    clues=[pearl],
    answer=line,
    example={"clues": r.typed(". . . w . / . . . . w / . . . . . / . w b . b / . . . . .")},
)


@masyu.rule("Draw one loop through the centres of cells, which never crosses or touches itself.")
def single_loop() -> r.Says:
    return r.one_loop(line)


@masyu.rule("The loop goes straight through a white pearl.", each=pearl.showing("white"))
def straight_through_white(cell: r.Cell) -> r.Says:
    return line.straight(cell)


@masyu.rule("The loop turns just before or just after a white pearl.", each=pearl.showing("white"))
def turn_beside_white(cell: r.Cell) -> r.Says:
    return r.none_of(line.leaves(cell.step(way, -2), way, 4) for way in (r.RIGHT, r.DOWN))


@masyu.rule("The loop turns on a black pearl.", each=pearl.showing("black"))
def turn_on_black(cell: r.Cell) -> r.Says:
    return line.turns(cell)


@masyu.rule("The loop goes straight just before and just after a black pearl.", each=pearl.showing("black"))
def straight_beside_black(cell: r.Cell) -> r.Says:
    return r.all_of(line.leaves(cell, way).implies(line.goes_on(cell.step(way), way)) for way in r.DIRECTIONS)


@masyu.deduction("The loop cannot run along three white pearls in a row, so it crosses each.")
def row_of_whites(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    whites = dict(pearl.showing("white").entries(puzzle))
    for cell, way in product(whites, (r.RIGHT, r.DOWN)):
        if len(row := [each for each in cell.around(way.opposite, (0, 0), way) if each in whites]) == 3:
            why = f"along three white pearls, the loop could not turn beside {puzzle.board.cell_name(cell)}"
            yield r.because(~line.leaves(cell, way), why, level=2, clues=row)


@masyu.deduction("Black pearls side by side point away from each other.")
def blacks_side_by_side(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    blacks = dict(pearl.showing("black").entries(puzzle))
    for cell, way in product(blacks, (r.RIGHT, r.DOWN)):
        if (other := cell.step(way)) in blacks:
            why = "a line from one black pearl could not go straight through the next"
            yield r.because(~line.leaves(cell, way), why, level=2, clues=[cell, other])


@masyu.technique("The border leaves a pearl fewer ways to go.", of="straight-through-white turn-on-black")
def pearl_at_border(step: r.Situation) -> bool | str:
    (cell,), is_black = step.clues, "turn-on-black" in step.rules
    inwards = [way.opposite for way in r.DIRECTIONS if cell.step(way, 1 + is_black) is None]
    ends = [way for way in r.DIRECTIONS if cell.step(way, 2) in step.cells]
    is_forced = inwards and cell in step.cells and (not is_black or set(ends) == set(inwards))
    return bool(is_forced) and f"at the border, {(black_pearl if is_black else white_pearl)(step)}"


@masyu.technique(
    "The loop goes straight through a white pearl, and turns beside it.", of="straight-through-white"
)
def white_pearl(step: r.Situation) -> str:
    return f"the loop must go straight through {step.puzzle.clue_name(step.clues[0])} and turn next to it"


@masyu.technique(
    "The loop turns on a black pearl, and goes straight for two cells each way.", of="turn-on-black"
)
def black_pearl(step: r.Situation) -> str:
    return f"{step.puzzle.clue_name(step.clues[0])} needs a long straight arm across and another up or down"


@masyu.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(3, 4, 4, 5), dull=["white"])


@masyu.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    packed = c.Cells(pearl, c.Packed(None, "white", "black"))
    yield c.Puzzlink("mashu masyu pearl", packed, variants={"f": "Masyu whose loop visits every cell"})
    spaced = c.Cells(pearl, c.Runs("a", c.Signs({"W": "white", "B": "black"})))
    yield c.Tatham("Pearl", spaced, options="(?:d[a-z])?n?", least=5)
