"""Nonogram."""

from .. import rules as r
from ..rules.primitives.runs import LONGEST_LINE

lengths = r.SideClues(r.Lists(1, LONGEST_LINE), look="fives")
shaded = r.Shading()
nonogram = r.Genre(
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
def run_lengths(line: r.Group, numbers: tuple[int, ...]) -> r.Says:
    return r.runs(shaded[line], numbers)


@nonogram.technique(
    "A run that is put in a line at the edge starts runs in the crossing lines, which must fit too.",
    of="would-block chain",
)
def edge_logic(step: r.Situation) -> bool:
    cell, puzzle = step.cells[0], step.puzzle
    return cell.row in (0, puzzle.size[0] - 1) or cell.col in (0, puzzle.size[1] - 1)


@nonogram.refuses
def too_long(puzzle: r.CluePuzzle) -> str | None:
    if max(puzzle.size) > LONGEST_LINE:
        return f"a {puzzle.board} Nonogram is past the limit of {LONGEST_LINE:,} cells in a line"
    return None


@nonogram.impossible
def unequal_totals(puzzle: r.CluePuzzle) -> str | None:
    left, top = lengths.of(puzzle)["left"], lengths.of(puzzle)["top"]
    across, down = (sum(map(sum, filter(None, side))) for side in (left, top))
    if across != down and None not in left + top:
        return f"the rows' numbers add up to {across:,}, but the columns' add up to {down:,}"
    return None


def overfull(puzzle: r.CluePuzzle) -> str | None:
    spare = (len(line) + 1 - sum(numbers) - len(numbers) for line, numbers in lengths.entries(puzzle))
    return "puzzle with a line that is too short for its runs" if min(spare, default=0) < 0 else None


@nonogram.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((15, 15), smallest=(1, None, 4, 5))


@nonogram.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("nonogram", c.Stacks(lengths))
    sides = c.Sides(lengths, c.Listed(c.Dotted(), "/"))
    yield c.Tatham("Pattern", sides, c.Refused(",", "Pattern with some cells given"), refuses=overfull)
