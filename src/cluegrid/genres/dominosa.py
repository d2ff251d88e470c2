"""Dominosa."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import isqrt

from .. import rules as r

number = r.CellClues(r.Numbers(0, 498, hidden=False))
border = r.Partition("domino", look="tiles")
dominosa = r.Genre(
    "dominosa",
    aliases=["dominoes"],
    clues=[number],
    answer=border,
    example={"clues": r.typed("1 1 0 0 3 / 3 2 2 0 2 / 2 0 0 3 3 / 1 1 3 1 2")},
)


def highest(puzzle: r.CluePuzzle) -> int:
    return max((clue for _, clue in puzzle.numbered_cells()), default=0)


@dominosa.rule("Cut the board into dominoes of two cells each.", each=r.cells)
def one_partner(cell: r.Cell) -> r.Says:
    return r.one_join(border, border.round(cell), called=cell.board.cell_name(cell))


@dominosa.rule("The dominoes are a full set: each pair of numbers, doubles included, is on exactly one.")
def full_set(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    clues, places = puzzle.cell_clues, dict[frozenset[object], list[int]]()
    for edge, first, second in border.inner(puzzle):
        places.setdefault(frozenset((clues[first], clues[second])), []).append(edge)
    for low, high in combinations_with_replacement(range(highest(puzzle) + 1), 2):
        yield r.one_join(border, places.get(frozenset((low, high)), ()), called=f"the {low}-{high} domino")


@dominosa.deduction("The places for a domino that strand no cell and no other domino agree on some edges.")
def either_place() -> r.Says:
    return r.ways_of(
        full_set, minding=[one_partner, full_set], to="place {}", level=3, follows=1, obvious=True
    )


@dominosa.deduction("The partners for a cell that strand no other cell and no domino agree on some edges.")
def either_partner() -> r.Says:
    return r.ways_of(
        one_partner, minding=[one_partner, full_set], to="pair off {}", level=3, follows=1, obvious=True
    )


@dominosa.refuses
def misshapen(puzzle: r.CluePuzzle) -> str | None:
    board, side = puzzle.board, isqrt(puzzle.board.cell_count)
    if board.cell_count != side * (side + 1):
        return f"a full set of dominoes covers a board such as {side}x{side + 1}, but this one is {board}"
    if None in puzzle.cell_clues:
        return f"every cell needs a number, but {board.cell_name(puzzle.cell_clues.index(None))} has none"
    if highest(puzzle) == side and 0 not in puzzle.cell_clues:
        return f"a set of dominoes starts at 0: on a {board} board, write 0 to {side - 1}, not 1 to {side}"
    if (top := highest(puzzle)) != side - 1:
        return f"a set up to {top} covers {(top + 1) * (top + 2):,} cells, but the board is {board}"
    return None


@dominosa.impossible
def miscounted(puzzle: r.CluePuzzle) -> str | None:
    due = highest(puzzle) + 2
    for each in range(due - 1):
        if (times := puzzle.cell_clues.count(each)) > due:
            return f"the board shows {each} in {times:,} cells, but a full set has it {due:,} times"
    return None


@dominosa.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((7, 8), smallest=(2, 3, 4, 5))


def uneven(puzzle: r.CluePuzzle) -> str | None:
    counts = set(map(puzzle.cell_clues.count, range(highest(puzzle) + 1)))
    return "board on which one number occurs more often than another" if len(counts) > 1 else None


@dominosa.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    cells = c.Cells(number, c.Listed(c.Bracketed()))
    yield c.SquareTatham("Dominosa", cells, beyond=(1, 2), options="(?:a|d[a-z])*", least=2, refuses=uneven)
