"""Hitori."""

from .. import rules as r

number = r.CellClues(r.Numbers(1, 9999, hidden=False))
shaded = r.Shading()
hitori = r.Genre(
    "hitori",
    aliases=["singles"],
    clues=[number],
    answer=shaded,
    example={"clues": r.typed("2 3 5 4 1 / 1 2 4 1 5 / 3 2 3 1 1 / 3 2 1 5 2 / 4 5 2 1 3")},
)


@hitori.rule("Shade cells, so that no unshaded number repeats in a row or a column.")
def no_repeat(puzzle: r.CluePuzzle) -> r.Says:
    return r.clues_differ(~shaded, r.lines.of(puzzle))


@hitori.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(shaded)


@hitori.rule("The unshaded cells are all connected.")
def one_area() -> r.Says:
    return r.connected(~shaded)
