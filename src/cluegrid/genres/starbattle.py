"""Star Battle."""

from collections.abc import Iterator

from ..rules import (
    CluePuzzle,
    Constraint,
    Genre,
    Quantity,
    Regions,
    Says,
    Shading,
    apart,
    count,
    count_each,
    leftovers,
    lines,
    typed,
)

region = Regions(holes=True)
stars = Quantity("stars", 1, 250)
star = Shading("a star", "empty", look="star")
starbattle = Genre(
    "starbattle",
    "Star Battle",
    aliases=["queens", "two-not-touch"],
    presets={"queens": {"stars": 1}, "two-not-touch": {"stars": 2}},
    clues=[region, stars],
    answer=star,
    example={"regions": typed("a a a b b / a a b b b / c c d d d / c c c e e / c c c c e"), "stars": 1},
)


@starbattle.rule("Place stars, so that each row and each column holds the given number of them.")
def stars_in_lines(puzzle: CluePuzzle) -> Says:
    return count_each(star, lines.of(puzzle), stars.of(puzzle))


@starbattle.rule("Each outlined region holds that number too.")
def stars_in_regions(puzzle: CluePuzzle) -> Iterator[Constraint]:
    yield count_each(star, region.of(puzzle), stars.of(puzzle), called="the region at {}")
    yield count(star[region.holes(puzzle)], 0, called="the space outside the regions")


@starbattle.rule("Stars never touch, not even at a corner.")
def stars_apart() -> Says:
    return apart(star, corners=True)


@starbattle.implied("Any number of lines hold as many stars as that many regions do.")
def regions_against_lines(puzzle: CluePuzzle) -> Iterator[Constraint]:
    # On a small board, search ends sooner than these can be listed.
    for extra, missing, surplus in leftovers(puzzle, region.of(puzzle)) if puzzle.size[0] > 11 else ():
        yield count([*star[extra], *(~star)[missing]], surplus * (stars.of(puzzle) or 0) + len(missing))


@starbattle.impossible
def unequal_numbers(puzzle: CluePuzzle) -> str | None:
    (down, across), regions = puzzle.size, len(region.of(puzzle))
    if down == across == regions:
        return None
    return f"rows, columns and regions must be equally many, but there are {down}, {across} and {regions}"


@starbattle.note
def how_many(puzzle: CluePuzzle) -> str:
    return f"Each row, column and region holds {stars.of(puzzle)} star{'s' * (stars.of(puzzle) != 1)}."
