"""Cave."""

from .. import rules as r

number = r.CellClues(r.Numbers(1, 250_000))
shaded = r.Shading(look="dotted")
cave = r.Genre(
    "cave",
    aliases=["corral", "bag"],
    clues=[number],
    answer=shaded,
    example={"clues": r.typed(". . . 3 . / 2 . . . . / . . . 7 5 / . . 5 . . / 3 . . . .")},
)


@cave.rule("Shade cells to leave a cave that holds all the numbers.")
def numbers_unshaded() -> r.Says:
    return r.clues_lack(shaded, cited=True)


@cave.rule(
    "A number counts the cells that it sees in its row and column, itself included, up to a shaded cell.",
    each=number,
)
def numbers(cell: r.Cell, amount: r.Number) -> r.Says:
    return r.sees(~shaded, cell, amount)


@cave.rule("The cells of the cave are all connected.")
def one_cave() -> r.Says:
    return r.connected(~shaded, called="the cave")


@cave.rule("Every shaded area reaches the border.")
def walls_reach_out() -> r.Says:
    return r.connected(shaded, to_border=True)


@cave.implied("Where two walls meet only at a corner, they cut the cave in two.")
@cave.deduction("No 2x2 square can be a checkerboard.")
def no_checkers() -> r.Says:
    return r.because(r.no_checkers(shaded), "its two walls would cut the cave in two", level=1)


@cave.deduction("A number can see its cells in only a few ways, which agree on some cells.")
def sight_lines() -> r.Says:
    return r.ways_of(numbers, minding=[no_checkers], to="wall in {}")


@cave.deduction("However a number is walled in, the walls must get out and the cave must stay whole.")
def way_out() -> r.Says:
    return r.ways_of(numbers, minding=[no_checkers, one_cave, walls_reach_out], to="wall in {}", level=3)


@cave.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(1, 3, 4, 4), density=0.45)


@cave.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("cave bag corral", c.Cells(number, c.Runs("g", c.Hex())))
