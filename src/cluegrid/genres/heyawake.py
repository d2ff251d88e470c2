"""Heyawake."""

from .. import rules as r

room = r.Regions()
number = r.CellClues(r.Numbers(0, 125_000), look="corner", optional=True, written_blank=True)
shaded = r.Shading()
heyawake = r.Genre(
    "heyawake",
    clues=[number, room],
    answer=shaded,
    example={
        "clues": r.typed(". . . . . / . . . 1 . / 1 . . . . / . . . . . / 2 . . . ."),
        "regions": r.typed("a a b b b / a a c d d / e e c d d / e e c f f / g g g g h"),
    },
)


@heyawake.rule("Shade some cells. A number counts the shaded cells in its outlined room.", each=number)
def numbers(cell: r.Cell, amount: r.Number, puzzle: r.CluePuzzle) -> r.Says:
    return r.count(shaded[room.around(cell, puzzle)], amount, called="the room at {}")


@heyawake.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(shaded)


@heyawake.rule("The unshaded cells are all connected.")
def one_area() -> r.Says:
    return r.connected(~shaded)


@heyawake.rule("No straight line of unshaded cells crosses two borders.")
def two_borders(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(shaded, room.spans(puzzle, borders=2), r.at_least(1))
