"""Nonogram."""

from ..rules import CluePuzzle, Genre, Group, Lists, Says, Shading, SideClues, runs

LONGEST_LINE = 1000

lengths = SideClues(Lists(1, LONGEST_LINE))
shaded = Shading()
nonogram = Genre(
    "nonogram",
    aliases=["pic-a-pix", "picross", "pattern", "griddler"],
    clues=[lengths],
    answer=shaded,
    example={"sides": {"top": [2, 4, 4, 4, 2], "left": ["1 1", 5, 5, 3, 1]}},
)


@nonogram.rule(
    "Shade cells so that the numbers beside each row and above each column are the lengths of its shaded "
    "runs, in order.",
    each=lengths,
)
def run_lengths(line: Group, numbers: tuple[int, ...]) -> Says:
    return runs(shaded[line], numbers)


@nonogram.refuses
def too_long(puzzle: CluePuzzle) -> str | None:
    if max(puzzle.size) > LONGEST_LINE:
        return f"a {puzzle.board} Nonogram is past the limit of {LONGEST_LINE:,} cells in a line"
    return None


@nonogram.impossible
def unequal_totals(puzzle: CluePuzzle) -> str | None:
    left, top = lengths.of(puzzle)["left"], lengths.of(puzzle)["top"]
    across, down = (sum(map(sum, filter(None, side))) for side in (left, top))
    if across != down and None not in left + top:
        return f"the rows' numbers add up to {across:,}, but the columns' add up to {down:,}"
    return None
