"""Hitori."""

from collections.abc import Iterator
from itertools import pairwise

from .. import rules as r

number = r.CellClues(r.Numbers(1, 9999, hidden=False))
shaded = r.Shading(look="ringed")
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


@hitori.deduction("One of two equal numbers is shaded, so a cell between them is not.")
def sandwich(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    shown, name = puzzle.cell_clues, puzzle.board.cell_name
    for line in r.lines.of(puzzle):
        for first, between, last in zip(line, line[1:], line[2:], strict=False):
            if shown[first] == shown[last] is not None:
                why = f"{name(between)} lies between two {shown[first]}s, one of which must be shaded"
                yield r.because(~shaded[between], why, level=1, clues=[first, last])


@hitori.deduction("One of two equal numbers side by side stays, so any other in their line is shaded.")
def pair(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    shown, name = puzzle.cell_clues, puzzle.board.cell_name
    for line in r.lines.of(puzzle):
        for two in pairwise(line):
            twin = shown[two[0]]
            if twin == shown[two[1]] is not None:
                others = [cell for cell in line if shown[cell] == twin and cell not in two]
                why = f"one of the {twin}s at {name(two[0])} and {name(two[1])} must stay unshaded"
                yield r.because(r.all_of(shaded[others]), why, level=1, clues=[*two, *others])


@hitori.deduction("Of some equal numbers in a line, whichever is shaded, some cells come out the same.")
def either_twin() -> r.Says:
    return r.ways_of(no_repeat, minding=[shaded_apart], to="shade {}")


@hitori.deduction("Whichever twin is shaded, the unshaded cells must find a way round it.")
def way_round() -> r.Says:
    return r.ways_of(no_repeat, minding=[shaded_apart, one_area], to="shade {}", level=3)


@hitori.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((8, 8), smallest=(3, 5, 5, 5))


@hitori.codecs
def codecs() -> r.Codecs:
    from string import ascii_letters, digits

    from ..rules import codecs as c

    yield c.Puzzlink("hitori", c.Cells(number, c.Listed(c.Base36())))
    cells = c.Cells(number, c.Listed(c.Signs(numbers=range(1, 62), digits=digits + ascii_letters)))
    yield c.Tatham("Singles", cells, options="(?:d[a-z])?", least=2, most=62, highest=max)
