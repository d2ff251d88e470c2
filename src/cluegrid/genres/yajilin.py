"""Yajilin."""

from collections.abc import Iterator, Mapping

from .. import rules as r

arrow = r.CellClues(r.Arrows(r.Numbers(0, 125_000)) | r.BLOCK)
line = r.ShadedLines(except_on=arrow)
yajilin = r.Genre(
    "yajilin",
    clues=[arrow],
    answer=line,
    example={"clues": r.typed(". . 1v . . / . . . . . / . . . . . / . . 0> . . / . . . 1< .")},
)


@yajilin.rule("Draw one loop through the centres of cells. It never crosses itself, or enters a clue.")
def single_loop() -> r.Says:
    return r.one_loop(line)


@yajilin.rule("Shade each empty cell that the loop misses.", each=arrow.blanks)
def loop_or_shade(cell: r.Cell) -> r.Says:
    return r.same(line.shaded[cell], ~line.visits(cell))


@yajilin.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(line.shaded)


@yajilin.rule("A number counts the shaded cells in the direction of its arrow, up to the border.", each=arrow)
def arrows(cell: r.Cell, clue: Mapping[str, r.Number] | str) -> Iterator[r.Constraint]:
    for way, amount in clue.items() if isinstance(clue, Mapping) else ():
        yield r.count(line.shaded[cell.ray(r.Arrows.WAYS[way])], amount)


@yajilin.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    variants = {"o": "Yajilin whose shaded cells are all outside the loop"}
    yield c.Puzzlink("yajilin yajirin", c.Cells(arrow, c.Runs("a", c.Arrow())), variants=variants, looks="b")


yajilin.spelling = r.Spelling(variants="regional")
