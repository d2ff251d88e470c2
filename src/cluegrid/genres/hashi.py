"""Hashi."""

from collections.abc import Iterator

from .. import rules as r

island = r.CellClues(r.Numbers(1, 8), look="circle")
bridges = r.Bridges(island, most=2)
hashi = r.Genre(
    "hashi",
    aliases=["bridges", "hashiwokakero"],
    clues=[island],
    answer=bridges,
    example={"clues": r.typed("3 . 4 . 3 / . . . . . / 2 . . . 2 / . . . . . / 3 . 3 . .")},
)


@hashi.rule("Join islands with horizontal or vertical bridges, at most two to a pair. Bridges do not cross.")
def no_crossing(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(bridges.built, bridges.crossings(puzzle), r.at_most(1), called="a crossing on {}")


@hashi.rule("A number counts the bridges at its island.", each=island)
def numbers(cell: r.Cell, number: r.Number, puzzle: r.CluePuzzle) -> r.Says:
    return r.total(
        bridges.at(cell, puzzle), number, called=f"the number of bridges at {puzzle.board.cell_name(cell)}"
    )


@hashi.rule("The bridges connect all the islands.")
def one_network(puzzle: r.CluePuzzle) -> r.Says:
    return r.joins(bridges.built, puzzle.clue_cells(), called="islands")


@hashi.deduction("Two 1s cannot be joined, nor two 2s by a double bridge: the pair would be cut off.")
def isolated_pair(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    islands, first_end = island.of(puzzle), dict[tuple[int, int], r.Cell]()
    small = {cell: int(number) for cell, number in islands.items() if number in (1, 2) and len(islands) > 2}
    for cell, number in small.items():
        for link in bridges.at(cell, puzzle).places:
            if (other := first_end.setdefault((link, number), cell)) != cell:
                why = f"{puzzle.clue_name(other)} and {puzzle.clue_name(cell)} must not close each other off"
                yield r.because(~bridges.being(number)[link], why, level=2, clues=[other, cell])


@hashi.impossible
def odd_total(puzzle: r.CluePuzzle) -> str | None:
    ends = sum(number for _, number in puzzle.numbered_cells())
    if ends % 2 and "?" not in puzzle.cell_clues:
        return f"every bridge has two ends, but the numbers add up to {ends:,}, which is odd"
    return None


def no_room(puzzle: r.CluePuzzle) -> str | None:
    islands = island.of(puzzle)
    if len(islands) < 2 or any(cell.step(way) in islands for cell in islands for way in (r.RIGHT, r.DOWN)):
        return "board with islands side by side, or with fewer than two"
    return None


@hashi.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((11, 11), smallest=(3, 4, 5, 7))


@hashi.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("hashi hashikake bridges", c.Cells(island, c.Runs("g", c.Hex())))
    yield c.Tatham(
        "Bridges",
        c.Cells(island, c.Runs("a", c.Signs(numbers=range(1, 9)))),
        options=r"(?:[iemd]\d+|L)*",
        written="m2",
        variants={r"m(?!2(?!\d))": "Bridges with a limit other than two", "L": "Bridges without loops"},
        least=3,
        refuses=no_room,
    )
