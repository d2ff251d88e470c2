"""Hashi."""

from ..rules import (
    Bridges,
    Cell,
    CellClues,
    CluePuzzle,
    Genre,
    Number,
    Numbers,
    Says,
    at_most,
    count_each,
    joins,
    total,
    typed,
)

island = CellClues(Numbers(1, 8), look="circle")
bridges = Bridges(island, most=2)
hashi = Genre(
    "hashi",
    aliases=["bridges"],
    clues=[island],
    answer=bridges,
    example={"clues": typed("3 . 4 . 3 / . . . . . / 2 . . . 2 / . . . . . / 3 . 3 . .")},
)


@hashi.rule("Join islands with straight bridges, at most two between a pair. Bridges do not cross.")
def no_crossing(puzzle: CluePuzzle) -> Says:
    return count_each(bridges.built, bridges.crossings(puzzle), at_most(1), called="a crossing on {}")


@hashi.rule("A number counts the bridges at its island.", each=island)
def numbers(cell: Cell, number: Number, puzzle: CluePuzzle) -> Says:
    return total(
        bridges.at(cell, puzzle), number, called=f"the number of bridges at {puzzle.board.cell_name(cell)}"
    )


@hashi.rule("The bridges connect all the islands.")
def one_network(puzzle: CluePuzzle) -> Says:
    return joins(bridges.built, puzzle.clue_cells())


@hashi.impossible
def odd_total(puzzle: CluePuzzle) -> str | None:
    ends = sum(number for _, number in puzzle.numbered_cells())
    if ends % 2 and "?" not in puzzle.cell_clues:
        return f"every bridge has two ends, but the numbers add up to {ends:,}, which is odd"
    return None
