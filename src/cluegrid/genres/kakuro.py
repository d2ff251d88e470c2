"""Kakuro."""

from collections.abc import Iterator, Mapping

from .. import rules as r

block = r.CellClues(r.Sums(r.Numbers(1, 45)) | r.BLOCK, look="block")
digit = r.Digits(range(1, 10), except_on=block)
kakuro = r.Genre(
    "kakuro",
    aliases=["cross-sums"],
    clues=[block],
    answer=digit,
    example={"clues": r.typed(r"# 4\ 20\ # / \4 . . 16\ / \19 . . . / # \17 . .")},
)


@kakuro.rule("Write a digit from 1 to 9 in each white cell. No digit repeats in a run, across or down.")
def no_repeat(puzzle: r.CluePuzzle) -> r.Says:
    return (r.distinct(digit[run]) for run in r.stretches(r.lines.of(puzzle), block.of(puzzle)))


@kakuro.rule("The different digits of a run add up to the number in the block before it.", each=block)
def sums(cell: r.Cell, clue: object, puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    for way, amount in clue.items() if isinstance(clue, Mapping) else ():
        run = cell.ray(r.RIGHT if way == "across" else r.DOWN, until=puzzle.valueless)
        called = "" if run else f"the empty run {way} from {puzzle.board.cell_name(cell)}"
        yield r.total(digit[run], amount, different=True, called=called)


@kakuro.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), symmetry="half-turn", smallest=(3, 3, 4, 5))


@kakuro.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("kakuro", c.FramedSums(block))
