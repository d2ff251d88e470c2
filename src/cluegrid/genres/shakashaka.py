"""Shakashaka."""

from .. import rules as r

block = r.CellClues(r.Numbers(0, 4, hidden=False) | r.Symbols({"#": "#xb■█5"}), look="block")
triangle = r.Triangles(except_on=block)
shakashaka = r.Genre(
    "shakashaka",
    clues=[block],
    answer=triangle,
    example={"clues": r.typed(". . # . . / . . . . . / . . . 2 . / 2 . . . . / . . . . .")},
)


@shakashaka.rule(
    "Blacken a triangular half of some white cells, "
    "so that every white area is a rectangle, upright or tilted.",
    each=r.points,
)
def rectangles(point: r.Point, puzzle: r.CluePuzzle) -> r.Says:
    return r.right_angles(point, puzzle.valueless)


@shakashaka.rule("A number counts the triangles that share a side with its block.", each=block)
def numbers(cell: r.Cell, clue: r.Number | str, puzzle: r.CluePuzzle) -> r.Says:
    beside = [other for other in cell.neighbours if other not in puzzle.valueless]
    return r.count(triangle.placed[beside], clue) if isinstance(clue, int) else None


@shakashaka.deduction("Of the ways to fill the cells round a point, only some suit the points next to it.")
def next_corner() -> r.Says:
    return r.ways_of(rectangles, minding=[numbers], to="fill the cells round {}", level=3, obvious=True)


@shakashaka.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(3, 4, 5, 6), largest=(20, 20, 20, 12))


@shakashaka.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("shakashaka", c.Cells(block, c.Spaced("#")))
