"""Kurodoko."""

from .. import rules as r

number = r.CellClues(r.Numbers(1, 250_000), look="circle")
shaded = r.Shading(look="dotted")
kurodoko = r.Genre(
    "kurodoko",
    aliases=["kuromasu", "range"],
    clues=[number],
    answer=shaded,
    example={"clues": r.typed(". . . . . / 8 . . 8 7 / . 8 . . . / . . . . . / . . . . 2")},
)


@kurodoko.rule("Shade some cells, but none that holds a number.")
def numbers_unshaded() -> r.Says:
    return r.clues_lack(shaded, cited=True)


@kurodoko.rule(
    "A number counts the cells that it sees in its row and column, itself included, up to a shaded cell.",
    each=number,
)
def numbers(cell: r.Cell, amount: r.Number) -> r.Says:
    return r.sees(~shaded, cell, amount)


@kurodoko.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(shaded)


@kurodoko.rule("The unshaded cells are all connected.")
def one_area() -> r.Says:
    return r.connected(~shaded)


@kurodoko.deduction("A number can see its cells in only a few ways, which agree on some cells.")
def sight_lines() -> r.Says:
    return r.ways_of(numbers, minding=[shaded_apart], to="close off {}")


@kurodoko.deduction("However a number is closed off, the unshaded cells must find a way round.")
def way_round() -> r.Says:
    return r.ways_of(numbers, minding=[shaded_apart, one_area], to="close off {}", level=3)


@kurodoko.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((9, 9), symmetry="half-turn", density=0.4, dull=range(9, 100))


@kurodoko.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("kurodoko", c.Cells(number, c.Runs("g", c.Hex())))
    yield c.Tatham(
        "Range",
        c.Cells(number, c.Runs("a", c.Decimal(), between="_")),
        highest=lambda rows, cols: rows + cols - 1,
        refuses=lambda puzzle: "board whose sides add up to over 128" if sum(puzzle.size) > 128 else None,
    )
