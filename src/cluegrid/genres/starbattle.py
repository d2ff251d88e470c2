"""Star Battle."""

from collections.abc import Iterator

from .. import rules as r

region = r.Regions(holes=True)
stars = r.Quantity("stars", 1, 250)
star = r.Shading("a star", "empty", look="star")
starbattle = r.Genre(
    "starbattle",
    "Star Battle",
    aliases=["queens", "two-not-touch"],
    presets={"queens": {"stars": 1}, "two-not-touch": {"stars": 2}},
    clues=[region, stars],
    answer=star,
    example={"regions": r.typed("a a a b b / a a b b b / c c d d d / c c c e e / c c c c e"), "stars": 1},
)
starbattle.spelling = r.Spelling(units={"stars": "★"})


@starbattle.rule("Place stars, so that each row and each column holds the given number of them.")
def stars_in_lines(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(star, r.lines.of(puzzle), stars.of(puzzle))


@starbattle.rule("Each outlined region holds that number too.")
def stars_in_regions(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    yield r.count_each(star, region.of(puzzle), stars.of(puzzle), called="the region at {}")
    yield r.count(star[region.holes(puzzle)], 0, called="the space outside the regions")


@starbattle.rule("Stars never touch, not even at a corner.")
def stars_apart() -> r.Says:
    return r.apart(star, corners=True)


@starbattle.implied("Any number of lines hold as many stars as that many regions do.")
def regions_against_lines(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    # On a small board, search ends sooner than these can be listed.
    for extra, missing, surplus in r.leftovers(puzzle, region.of(puzzle)) if puzzle.size[0] > 11 else ():
        yield r.count([*star[extra], *(~star)[missing]], surplus * (stars.of(puzzle) or 0) + len(missing))


@starbattle.technique("A 2x2 block holds at most one star.", of="counting confinement overlapping-groups")
def blocks(step: r.Situation) -> bool:
    return "stars-apart" in step.rules


@starbattle.technique("Some regions fill as many lines, or the other way round.", of="counting")
def regions_and_lines(step: r.Situation) -> bool:
    return "stars-in-regions" in step.rules


@starbattle.impossible
def unequal_numbers(puzzle: r.CluePuzzle) -> str | None:
    (down, across), regions = puzzle.size, len(region.of(puzzle))
    if down == across == regions:
        return None
    return f"rows, columns and regions must be equally many, but there are {down}, {across} and {regions}"


def too_few_regions(puzzle: r.CluePuzzle, _: object) -> str | None:
    missing = puzzle.size[0] - len(region.of(puzzle))
    return f"It needs {missing} more region{'s' * (missing > 1)}." if missing > 0 else None


starbattle.unfinished = too_few_regions


@starbattle.note
def how_many(puzzle: r.CluePuzzle) -> str:
    return f"Each row, column and region holds {stars.of(puzzle)} star{'s' * (stars.of(puzzle) != 1)}."


@starbattle.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    # An easy puzzle starts from a region of one cell, which cannot hold two stars.
    number = asked.settings.get("stars", 1 if asked.level == 1 else None)
    side = asked.size[0] if asked.size else max(8, 4 * (number or 2) + 2)
    number = number or max(1, (side - 2) // 4)
    smallest = (4, 4, 5, 6) if number == 1 else (None, 8, 9, 9)
    return r.Recipe((side, side), {"stars": number}, smallest=smallest, layout="territories")


@starbattle.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("starbattle", c.Amount(stars), "/", c.Borders(region))
