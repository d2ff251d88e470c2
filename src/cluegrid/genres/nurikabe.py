"""Nurikabe."""

from .. import rules as r

size = r.CellClues(r.Numbers(1, 250_000))
shaded = r.Shading()
nurikabe = r.Genre(
    "nurikabe",
    clues=[size],
    answer=shaded,
    example={"clues": r.typed(". . 4 . . / . . . . . / . 1 . . . / . . . . 1 / . 3 . . .")},
)


@nurikabe.rule("Shade cells to leave unshaded islands. Each island holds one number, which is its size.")
def islands() -> r.Says:
    return r.areas(~shaded)


@nurikabe.rule("The shaded cells are all connected.")
def one_wall() -> r.Says:
    return r.connected(shaded)


@nurikabe.rule("No 2x2 square is all shaded.")
def no_pool() -> r.Says:
    return r.no_square(shaded)


@nurikabe.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("nurikabe", c.Cells(size, c.Runs("g", c.Hex())))
