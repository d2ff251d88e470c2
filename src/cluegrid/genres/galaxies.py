"""Galaxies."""

from .. import rules as r

centre = r.Centres()
border = r.Partition("galaxy")
galaxies = r.Genre(
    "galaxies",
    aliases=["tentaisho"],
    clues=[centre],
    answer=border,
    example={"size": [5, 5], "centres": [[0, 1], [0, 2.5], [1, 2.5], [1.5, 0], [3, 3], [3, 4], [3.5, 1]]},
)


@galaxies.rule(
    "Cut the board into galaxies. Each holds one dot, and looks the same after a half turn about it."
)
def symmetric(puzzle: r.CluePuzzle) -> r.Says:
    return r.symmetric_areas(centre.of(puzzle), called="galaxy")
