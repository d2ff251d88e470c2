"""Nurikabe."""

from .. import rules as r

size = r.CellClues(r.Numbers(1, 250_000))
shaded = r.Shading()
nurikabe = r.Genre(
    "nurikabe",
    clues=[size],
    answer=shaded,
    example={"clues": r.typed(". . 3 . 3 / . . . . . / . . 1 . . / . . . . . / 2 . . 2 .")},
)


@nurikabe.rule("Shade cells to leave unshaded islands. Each island holds one number, which is its size.")
def islands() -> r.Says:
    return r.areas(~shaded, called="island")


@nurikabe.rule("The shaded cells are all connected.")
def one_wall() -> r.Says:
    return r.connected(shaded, called="the wall")


@nurikabe.rule("No 2x2 square is all shaded.")
def no_pool() -> r.Says:
    return r.no_square(shaded)


@nurikabe.technique("Three shaded cells of a 2x2 square leave the fourth unshaded.", of="forbidden-shape")
def pool(step: r.Situation) -> bool:
    return True


@nurikabe.technique("The wall takes the only way that keeps it in one piece.", of="keep-connected")
def whole_wall(step: r.Situation) -> bool:
    return True


@nurikabe.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(2, 3, 4, 5))


@nurikabe.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("nurikabe", c.Cells(size, c.Runs("g", c.Hex())))
