"""Slant."""

from .. import rules as r

number = r.PointClues(r.Numbers(0, 4, hidden=False))
diagonal = r.Diagonals()
slant = r.Genre(
    "slant",
    aliases=["gokigen"],
    clues=[number],
    answer=diagonal,
    example={"clues": r.typed(". . . . . / . 1 . 3 1 / . 2 1 . 2 / . 1 . 3 . / . . . . .")},
)


@slant.rule("Draw a diagonal in each cell. A number counts the diagonals that meet it.", each=number)
def numbers(point: r.Point, amount: r.Number) -> r.Says:
    return r.exactly(amount, diagonal.meeting(point))


@slant.rule("The diagonals never close a loop.")
def no_loop() -> r.Says:
    return r.no_loop(diagonal)


@slant.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    corners = c.Cells(number, c.Spaced(None))
    yield c.Puzzlink("gokigen slant", corners, variants={"d": "the old applet's spelling"}, looks="c")
    corners = c.Cells(number, c.Runs("a", c.Signs(numbers=range(5))))
    yield c.Tatham("Slant", corners, options="(?:d[a-z])?", least=2)
