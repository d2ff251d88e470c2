"""Norinori."""

from .. import rules as r

region = r.Regions()
shaded = r.Shading()
norinori = r.Genre(
    "norinori",
    clues=[region],
    answer=shaded,
    example={"regions": r.typed("a a a b b / a a b b b / c d b b b / c d d b b / c e e e e")},
)


@norinori.rule("Shade two cells in each outlined region.")
def two_in_region(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(shaded, region.of(puzzle), 2, called="the region at {}")


@norinori.rule("Each shaded cell shares a side with exactly one other, to form a domino.")
def dominoes() -> r.Says:
    return r.area_sizes(shaded, 2, called="shaded area")
