"""Suguru."""

from .. import rules as r


def digits(puzzle: r.CluePuzzle) -> range:
    return range(1, max(map(len, region.of(puzzle)), default=1) + 1)


given = r.CellClues(r.Numbers(1, 250_000, hidden=False), optional=True, written_blank=True)
region = r.Regions()
digit = r.Digits(digits, givens=given)
suguru = r.Genre(
    "suguru",
    aliases=["tectonic"],
    clues=[given, region],
    answer=digit,
    example={
        "clues": r.typed("3 . . . / . . . . / . . . . / . 2 . 4"),
        "regions": r.typed("a a a b / c a a b / c d d b / c d d d"),
    },
)


@suguru.rule("Fill each outlined region with the digits from 1 to its size, once each.", each=region)
def one_to_size(cells: r.Group) -> r.Says:
    return r.numbered(digit[cells], called="the region at {}")


@suguru.rule("Equal digits never touch, not even at a corner.")
def equals_apart(puzzle: r.CluePuzzle) -> r.Says:
    return [r.apart(digit.being(value), corners=True) for value in puzzle.slots.values]


@suguru.deduction("A cell that touches all of a region's places for a digit cannot have that digit.")
def touches_all() -> r.Says:
    return r.ways_of(one_to_size, minding=[equals_apart], to="fill {}", others=0, follows=0, obvious=True)


@suguru.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((8, 8), smallest=(3, 4, 4, 5))


@suguru.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    holes = c.RefusedBits("Suguru with cells left out of the board")
    yield c.Puzzlink("suguru", c.Borders(region), c.Cells(given, c.Runs("g", c.Hex(None))), holes)
