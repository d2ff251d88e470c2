"""Cave."""

from .. import rules as r

number = r.CellClues(r.Numbers(1, 250_000))
shaded = r.Shading()
cave = r.Genre(
    "cave",
    aliases=["corral", "bag"],
    clues=[number],
    answer=shaded,
    example={"clues": r.typed(". . . 3 . / 2 . . . . / . . . 7 5 / . . 5 . . / 3 . . . .")},
)


@cave.rule("Shade cells to leave a cave that holds all the numbers.")
def numbers_unshaded() -> r.Says:
    return r.clues_lack(shaded)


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
def no_checkers() -> r.Says:
    return r.no_checkers(shaded)
