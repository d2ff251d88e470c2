"""Fillomino."""

from .. import rules as r

given = r.CellClues(r.Numbers(1, 250_000, hidden=False))
size = r.Sizes(givens=given)
fillomino = r.Genre(
    "fillomino",
    aliases=["filling"],
    clues=[given],
    answer=size,
    example={"clues": r.typed(". 4 1 3 . / . . . 3 3 / . 4 1 4 4 / 5 . 2 . . / 3 . . . 4")},
)


@fillomino.rule(
    "Write a number in every cell, so that each connected area of one number has that many cells. "
    "An area need not hold a given number."
)
def areas() -> r.Says:
    return r.own_sizes(size)


@fillomino.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    parts = (1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8)
    symmetry = None if asked.level == 4 else "half-turn"  # It would take ten times as long.
    return r.Recipe((10, 10), symmetry=symmetry, smallest=(1, 3, 3, 4), largest=(20, 20, 20, 12), parts=parts)


@fillomino.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    parts = c.Cells(given, c.Runs("g", c.Hex(None))), c.RefusedBits("Fillomino with some borders given")
    yield c.Puzzlink("fillomino fillomino01", *parts, variants={"t": "Fillomino with no area above 3"})
    cells = c.Cells(given, c.Runs("a", c.Signs({"0": None}, range(1, 10))))
    yield c.Tatham("Filling", cells, highest=lambda rows, cols: min(max(rows, cols, 3), 9))
