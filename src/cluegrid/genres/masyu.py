"""Masyu."""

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
    return r.all_of(line.leaves(cell, way).implies(line.leaves(cell.step(way), way)) for way in r.DIRECTIONS)


@masyu.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    packed = c.Cells(pearl, c.Packed(None, "white", "black"))
    yield c.Puzzlink("mashu masyu pearl", packed, variants={"f": "Masyu whose loop visits every cell"})
    spaced = c.Cells(pearl, c.Runs("a", c.Signs({"W": "white", "B": "black"})))
    yield c.Tatham("Pearl", spaced, options="(?:d[a-z])?n?", least=5)
