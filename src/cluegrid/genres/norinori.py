"""Norinori."""

from .. import rules as r

region = r.Regions()
shaded = r.Shading(look="dotted")
norinori = r.Genre(
    "norinori",
    clues=[region],
    answer=shaded,
    example={"regions": r.typed("a a a b b / a a b b b / c d b b b / c d d b b / c e e e e")},
)
norinori.spelling = r.Spelling(published_blank_grid=True)


@norinori.rule("Shade two cells in each outlined region.")
def two_in_region(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(shaded, region.of(puzzle), 2, called="the region at {}")


@norinori.rule("Each shaded cell shares a side with exactly one other, to form a domino.")
def dominoes() -> r.Says:
    return r.area_sizes(shaded, 2, called="domino")


@norinori.deduction("The ways to shade a region's two cells, each in a domino, agree on some cells.")
def domino_placements() -> r.Says:
    return r.ways_of(two_in_region, minding=[dominoes], to="shade {}")


@norinori.deduction("Each way to shade a region settles cells of the regions beside it, and the ways agree.")
def regions_together() -> r.Says:
    return r.ways_of(
        two_in_region,
        minding=[dominoes, two_in_region],
        to="shade {}",
        level=3,
        others=0,
    )


@norinori.technique("A finished domino has no other shaded cell beside it.", of="full-size")
def finished_domino(step: r.Situation) -> bool:
    return True


@norinori.technique("A shaded cell with only one open neighbour pairs up with it.", of="must-grow")
def only_partner(step: r.Situation) -> bool:
    return True


@norinori.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    parts = (2, 2, 3, 4, 5, 6, 7, 8, 10)
    return r.Recipe((10, 10), smallest=(4, 4, 5, 5), largest=(15, 15, 15, 12), parts=parts)


@norinori.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("norinori", c.Borders(region))
