"""Skyscrapers."""

from collections.abc import Iterator

from .. import rules as r

given = r.CellClues(r.Numbers(1, 64, hidden=False), optional=True, written_blank=True)
number = r.SideClues(r.Numbers(1, 64, hidden=False), sides=("top", "bottom", "left", "right"))
height = r.Digits(givens=given)
skyscrapers = r.Genre(
    "skyscrapers",
    aliases=["towers"],
    clues=[given, number],
    answer=height,
    example={
        "sides": {
            "top": [None, 4, None, None],
            "bottom": [2, 1, None, None],
            "left": [1, 4, 3, 2],
            "right": [None, 1, 2, None],
        }
    },
)
skyscrapers.spelling = r.Spelling(variants="gap gaps park parks diagonal diagonals sum sums")


@skyscrapers.rule("Each row and each column holds every digit once.", each=r.lines)
def once_in_line(line: r.Group) -> r.Says:
    return r.distinct(height[line])


@skyscrapers.rule(
    "Digits are the heights of buildings, and taller ones hide lower ones. "
    "A number outside counts the buildings seen from there.",
    each=number,
)
def numbers(line: r.Group, seen: r.Number) -> r.Says:
    return r.in_view(height[line], int(seen))


@skyscrapers.deduction("A clue that sees every building has them in rising order.")
def staircase(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    for line, seen in number.entries(puzzle):
        if seen == len(line):
            fact = r.all_of(height.holds(cell, rank) for rank, cell in enumerate(line, 1))
            why = f"from {line[0].board.cell_name(line[0])}, the {seen} sees every building, in rising order"
            yield r.because(fact, why, level=1, clues=[line])


@skyscrapers.deduction("The orders of a line that suit its clues agree on some heights.")
def line_orders() -> r.Says:
    return r.ways_of(numbers, minding=[once_in_line], follows=0, obvious=True)


skyscrapers.refuses(r.not_latin)


@skyscrapers.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    thin = ["clues"] if asked.level == 1 else True  # An easy puzzle keeps all its side clues.
    return r.Recipe((5, 5), smallest=(2, 4, 4, 5), largest=(9, 9, 8, 7), thin=thin)


@skyscrapers.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    numbers = c.Runs("g", c.Hex(None))
    parts = c.Sides(number, numbers, number.sides), c.IfAny(c.Cells(given, numbers))
    yield c.Puzzlink("skyscrapers skyscraper building", *parts)
    sides = c.Sides(number, c.Listed(c.Decimal(blank=True), "/"), number.sides)
    cells = c.IfAny(",", c.Cells(given, c.Runs("a", c.Decimal(), between="_")))
    yield c.SquareTatham("Towers", sides, cells, options="(?:d[a-z])?", least=3, most=9, highest=max)
