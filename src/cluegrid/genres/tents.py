"""Tents."""

from collections.abc import Iterator

from .. import rules as r

tree = r.CellClues(r.Symbols({"tree": "t♣🌲🌳"}), look="tree")
number = r.SideClues(r.Numbers(0, 125_000, hidden=False))
tent = r.Shading("a tent", "grass", look="tent")
tents = r.Genre(
    "tents",
    clues=[tree, number],
    answer=tent,
    example={
        "clues": r.typed(". t . . . / t . t . . / . . . . . / . t . . t / . . . . ."),
        "sides": {"top": [2, 1, 1, 0, 1], "left": [2, 0, 1, 0, 2]},
    },
)
tents.spelling = r.Spelling(published_signs={"x": "tree"})


@tents.rule("Give each tree its own tent, in a cell that shares a side with it. Pitch no other tents.")
def one_for_each_tree(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    yield r.clues_lack(tent)
    yield r.paired_off(tent, tree.of(puzzle), called="tree")


@tents.rule("Tents never touch, not even at a corner.")
def tents_apart() -> r.Says:
    return r.apart(tent, corners=True)


@tents.rule("A number counts the tents in its row or column.", each=number)
def numbers(line: r.Group, amount: r.Number) -> r.Says:
    return r.count(tent[line], amount)


@tents.implied("There are as many tents as trees.")
def as_many_as_trees(puzzle: r.CluePuzzle) -> r.Says:
    return r.in_all(tent, number, len(tree.of(puzzle)))


@tents.deduction("Wherever its tent goes, a tree keeps tents out of the cells that touch all its spots.")
def tree_spots() -> r.Says:
    return r.ways_of(one_for_each_tree, minding=[tents_apart], to="pitch a tent by {}")


@tents.deduction("A line's tents fit in only a few ways, which settle cells in it and beside it.")
def line_packing() -> r.Says:
    return r.ways_of(numbers, minding=[tents_apart], to="fit the tents into {}")


@tents.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(3, 4, 6, 7))


@tents.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    trees = c.Cells(tree, c.Trailing("i", "tree", padded=False))
    yield c.Puzzlink("tents", c.Sides(number, c.Runs("g", c.Hex(None, 255))), trees)
    given = {"!": "Tents with some tents given", "-": "Tents with some grass given"}
    trees = c.Cells(tree, c.Gaps({"_": "tree"}, variants=given))
    sides = c.Sides(number, c.Listed(c.Decimal(zero=True), ","))
    yield c.Tatham("Tents", trees, ",", sides, options="(?:d[a-z])?", least=4)
