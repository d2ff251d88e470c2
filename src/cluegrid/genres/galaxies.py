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


@galaxies.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(2, 7, 7, 7))


def crowded(puzzle: r.CluePuzzle) -> str | None:
    cells = [cell for under in centre.of(puzzle) for cell in under]
    return None if 0 < len(cells) == len(set(cells)) else "board with no dot, or with two on one cell"


@galaxies.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    # Both programs have white dots and black ones, which differ only in the picture that they paint.
    dots = c.Dots(centre, c.Trailing("g", True, True))
    yield c.Puzzlink("tentaisho", dots, c.RefusedBits("Galaxies with cells left out of the board"))
    dots = c.Dots(centre, c.Gaps({"a": True, "A": True}, closed=False))
    yield c.Tatham("Galaxies", dots, options="(?:d[a-z])?", least=3, refuses=crowded)
