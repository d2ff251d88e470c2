"""Shakashaka."""

from collections.abc import Callable
from functools import cache

from .. import rules as r

CLOCKWISE = ("nw", "ne", "se", "sw")

block = r.CellClues(r.Numbers(0, 4, hidden=False) | r.Symbols({"#": "#xb■█5"}), look="block")
triangle = r.Triangles(except_on=block)
shakashaka = r.Genre(
    "shakashaka",
    clues=[block],
    answer=triangle,
    example={"clues": r.typed(". . . . . / # . . . . / . . . . 3 / . . . . . / . 1 . . .")},
)


@cache
def has_right_angles(sides: tuple[str, ...]) -> Callable[..., bool]:
    """Tests the cells on these sides of a point. Each fills two eighths of a turn, white or black."""

    def test(*triangles: str) -> bool:
        eighths = ["##"] * 4
        for side, corner in zip(map(CLOCKWISE.index, sides), triangles, strict=True):
            eighths[side] = (
                ("..", ".#", "##", "#.")[CLOCKWISE.index(corner) - side] if corner in CLOCKWISE else ".."
            )
        before, _, after = "".join(eighths).partition("#")
        return all(len(angle) in (0, 2, 4, 8) for angle in (after + before).split("#"))

    return test


@shakashaka.rule(
    "Put black triangles in some white cells, so that every white area is a rectangle, upright or tilted.",
    each=r.points,
)
def rectangles(point: r.Point, puzzle: r.CluePuzzle) -> r.Says:
    white = {side: cell for side, cell in point.corners.items() if cell not in puzzle.valueless}
    return r.satisfy(triangle[white.values()], has_right_angles(tuple(white))) if white else None


@shakashaka.rule("A number counts the triangles that share a side with its block.", each=block)
def numbers(cell: r.Cell, clue: r.Number | str, puzzle: r.CluePuzzle) -> r.Says:
    beside = [other for other in cell.neighbours if other not in puzzle.valueless]
    return r.count(triangle.placed[beside], clue) if isinstance(clue, int) else None


@shakashaka.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("shakashaka", c.Cells(block, c.Spaced("#")))
