"""Nurikabe."""

from ..rules import CellClues, Genre, Numbers, Says, Shading, areas, connected, no_square, typed

size = CellClues(Numbers(1, 250_000))
shaded = Shading()
nurikabe = Genre(
    "nurikabe",
    clues=[size],
    answer=shaded,
    example={"clues": typed(". . 4 . . / . . . . . / . 1 . . . / . . . . 1 / . 3 . . .")},
)


@nurikabe.rule("Shade cells to leave unshaded islands. Each island holds one number, which is its size.")
def islands() -> Says:
    return areas(~shaded)


@nurikabe.rule("The shaded cells are all connected.")
def one_wall() -> Says:
    return connected(shaded)


@nurikabe.rule("No 2x2 square is all shaded.")
def no_pool() -> Says:
    return no_square(shaded)
