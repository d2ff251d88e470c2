"""Numberlink."""

from .. import rules as r

number = r.CellClues(r.Numbers(1, 250_000, hidden=False))
full = r.Flag("full")
line = r.Lines(look="paths")
numberlink = r.Genre(
    "numberlink",
    aliases=["flow", "arukone"],
    clues=[number, full],
    answer=line,
    example={"clues": r.typed(". . . 2 1 / . 4 . 4 . / . 3 1 . . / . . . 3 2 / . . . . .")},
)
numberlink.spelling = r.Spelling(labels=True)


@numberlink.rule("Join equal numbers by paths through the centres of cells. Paths never meet or cross.")
def paths(puzzle: r.CluePuzzle) -> r.Says:
    return r.joined_pairs(line, everywhere=full.of(puzzle))


@numberlink.note
def every_cell(puzzle: r.CluePuzzle) -> str | None:
    return "The paths use every cell." if full.of(puzzle) else None


@numberlink.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(3, 5, 6, 6), largest=(12, 12, 12, 10))


@numberlink.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    cells = c.Cells(number, c.Runs("g", c.Hex(c.Variant("an end whose number is hidden"))))
    yield c.Puzzlink("numlin numberlink arukone", cells, c.Called("arukone", full, unless="e"))
