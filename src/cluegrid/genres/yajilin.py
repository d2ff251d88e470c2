"""Yajilin."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations

from .. import rules as r

arrow = r.CellClues(r.Arrows(r.Numbers(0, 125_000)) | r.BLOCK)
line = r.ShadedLines(except_on=arrow)
yajilin = r.Genre(
    "yajilin",
    clues=[arrow],
    answer=line,
    example={"clues": r.typed(". . 1v . . / . . . . . / . . . . . / . . 0> . . / . . . 1< .")},
)
yajilin.spelling = r.Spelling(variants="regional")


@yajilin.rule("Draw one loop through the centres of cells. It never crosses itself, and avoids the clues.")
def single_loop() -> r.Says:
    return r.one_loop(line)


@yajilin.rule("Shade each empty cell that the loop misses.", each=arrow.blanks)
def loop_or_shade(cell: r.Cell) -> r.Says:
    return r.shaded_or_passed(line, cell)


@yajilin.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(line.shaded)


@yajilin.rule("A number counts the shaded cells in the direction of its arrow, up to the border.", each=arrow)
def arrows(cell: r.Cell, clue: Mapping[str, r.Number] | str) -> Iterator[r.Constraint]:
    name = cell.board.cell_name(cell)
    for way, amount in clue.items() if isinstance(clue, Mapping) else ():
        yield r.count(line.shaded[cell.ray(r.Arrows.WAYS[way])], amount, called=f"the arrow at {name}")


@lru_cache(maxsize=4096)
def room_to_pass(cell: r.Cell, size: tuple[int, int]) -> r.Constraint:
    ways, name = [way for way in r.DIRECTIONS if cell.step(way) is not None], cell.board.cell_name(cell)
    fact = r.all_of(
        ~line.shaded[cell.step(shut)]
        | r.any_of(line.leaves(cell, way) for way in ways if way not in (shut, one))
        for shut, one in permutations(ways, 2)
    )
    why = f"with a shaded cell beside it, {name} would be on the loop but have no way through"
    return r.because(fact, why, level=2, otherwise=f"the loop could not get through {name}")


@yajilin.deduction("A cell with only two open sides, as in a corner, has no shaded cell beyond either.")
def corner(puzzle: r.CluePuzzle) -> r.Says:
    return [room_to_pass(cell, puzzle.size) for cell, _ in arrow.blanks.entries(puzzle)]


@yajilin.deduction("The ways to shade an arrow's cells that leave the loop its way agree on some cells.")
def arrow_patterns() -> r.Says:
    return r.ways_of(arrows, minding=[shaded_apart, loop_or_shade], follows=0, obvious=True)


@yajilin.deduction("Each way to shade an arrow's cells forces a few lines, and the ways agree on some marks.")
def arrow_and_loop() -> r.Says:
    return r.ways_of(arrows, minding=[shaded_apart, loop_or_shade], level=3, obvious=True)


@yajilin.deduction("Whichever way the loop takes at a cell, or if it misses it, some marks are the same.")
def either_way() -> r.Says:
    minded = [single_loop, shaded_apart, loop_or_shade]
    return r.ways_of(single_loop, minding=minded, to="pass through or shade {}", level=3, obvious=True)


@yajilin.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(4, 4, 5, 5), largest=(15, 15, 15, 12))


@yajilin.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    variants = {"o": "Yajilin whose shaded cells are all outside the loop"}
    yield c.Puzzlink("yajilin yajirin", c.Cells(arrow, c.Runs("a", c.Arrow())), variants=variants, looks="b")
