"""Sudoku, with boxes of any shape, jigsaw regions and killer cages."""

from collections.abc import Iterator, Sequence
from math import isqrt, prod

from .. import rules as r

LARGEST = 64


def box_size(puzzle: r.CluePuzzle) -> tuple[int, ...]:
    return box.of(puzzle) or (isqrt(puzzle.size[0]),) * 2


def plain_boxes(puzzle: r.CluePuzzle) -> Sequence[r.Group]:
    return r.boxes(puzzle, *box_size(puzzle))


given = r.CellClues(r.Numbers(1, LARGEST, hidden=False), optional=True)
box = r.Quantities("box", 1, LARGEST)
region = r.Regions(otherwise=plain_boxes)
cage = r.Cages(r.Numbers(1, LARGEST**2), optional=True)
digit = r.Digits(givens=given)
sudoku = r.Genre(
    "sudoku",
    aliases=["solo", "jigsaw", "killer"],
    clues=[given, box, region, cage],
    answer=digit,
    example={"clues": r.typed("1 . . . / . . 2 . / . 3 . . / . . . 4")},
)
sudoku.spelling = r.Spelling(
    box="box",
    forms={"jigsaw": ("clues", "regions"), "killer": ("cages",)},
    examples={
        "jigsaw": "Jigsaw\n1 2 . .\n. . . .\n. . . .\n. . 3 .\nRegions:\na a a b\nc a b b\nc c d b\nc d d d",
        "killer": "Killer\nCages:\na a b c\nd e b c\nd e f f\ng h h i\na=3 b=4 c=6 d=5 e=5 f=7 g=4 h=5 i=1",
    },
    variants="x diagonal diagonals knight king hyper windoku thermo thermometer arrow sandwich kropki xv "
    "consecutive nonconsecutive odd greater inequality whispers renban palindrome disjoint miracle samurai",
)


@sudoku.rule("Each row and each column holds every digit once.", each=r.lines)
def once_in_line(line: r.Group) -> r.Says:
    return r.distinct(digit[line])


@sudoku.rule("Each outlined box or region holds every digit once.", each=region)
def once_in_box(cells: r.Group) -> r.Says:
    return r.distinct(digit[cells])


@sudoku.rule("A dotted cage, if there is one, has no repeat and adds up to its number.", each=cage)
def cage_total(cells: r.Group, clue: r.Cage) -> r.Says:
    return r.total(digit[cells], clue.total, different=True, called="the cage at {}")


@sudoku.deduction("A line or a box has a known total, 45 on a 9x9 board, which the cages nearly account for.")
def rule_of_45(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    totals, each = {cells: clue.total for cells, clue in cage.of(puzzle)}, sum(range(puzzle.size[0] + 1))
    for cells, total, cages, why, different in r.unaccounted(puzzle, region.of(puzzle), totals, each):
        called = f"what is left over ({', '.join(map(puzzle.board.cell_name, cells))})"
        fact = r.total(digit[cells], total, different=different, called=called)
        yield r.because(fact, why, level=2 if different else 3, clues=cages)


@sudoku.technique("Only a few sets of different digits make a cage's total.", of="combinations limits")
def cage_combinations(step: r.Situation) -> bool:
    return True


@sudoku.refuses
def misshapen(puzzle: r.CluePuzzle) -> str | None:
    (side, across), name, shape = puzzle.size, puzzle.board.cell_name, box_size(puzzle)
    if side != across or side > LARGEST:
        return f"a Sudoku is square, and at most {LARGEST}x{LARGEST}, but this one is {puzzle.board}"
    if high := [cell for cell, value in puzzle.numbered_cells() if value > side]:
        return f"{puzzle.clue_name(high[0])} is too high: the digits run from 1 to {side}"
    if region.data(puzzle) is None and (len(shape) != 2 or shape[0] * shape[1] != side):
        return f'a {puzzle.board} Sudoku needs jigsaw "regions", or a "box" [height, width] of {side} cells'
    if region.data(puzzle) and box.of(puzzle):
        return 'a Sudoku has a "box" or "regions", but not both'
    odd = [cells for cells in region.of(puzzle) if len(cells) != side]
    return f"the region at {name(odd[0][0])} has {len(odd[0])} cells, but needs {side}" if odd else None


@sudoku.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    side = asked.size[0] if asked.size else prod(asked.settings.get("box", (3, 3)))
    height = max(each for each in range(1, isqrt(side) + 1) if side % each == 0)
    boxes = (
        {} if asked.form == "jigsaw" or height in (1, side // height) else {"box": (height, side // height)}
    )
    symmetry = None if asked.form == "killer" else "half-turn"
    return r.Recipe((side, side), boxes, symmetry, smallest=(1, 5, 5, 6))


@sudoku.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("sudoku", c.UsualBoxes(box), c.Cells(given, c.Runs("g", c.Hex())))
    cells = c.Cells(given, c.Runs("a", c.Decimal(), between="_"))
    extras = c.When("j", ",", c.Walls(region)), c.When("k", ",", c.WalledCages(cage))
    yield c.BoxedTatham("Solo", box, cells, *extras, variants={"x": "Solo X, whose diagonals count too"})
