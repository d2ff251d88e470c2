"""Akari."""

from .. import rules as r

block = r.CellClues(r.Numbers(0, 4) | r.Symbols({"#": "#xb■█"}), look="block")
lamp = r.Shading("a lamp", "empty", look="lamp")
akari = r.Genre(
    "akari",
    aliases=["lightup"],
    clues=[block],
    answer=lamp,
    example={"clues": r.typed(". 3 . 1 . / . . # . . / . . . . . / . . 3 . . / . # . 2 .")},
)


@akari.rule("Put lamps in white cells. A lamp lights its row and its column, as far as a black block.")
def lamps_on_white() -> r.Says:
    return r.clues_lack(lamp)


@akari.rule("Every white cell is lit.")
def all_lit(puzzle: r.CluePuzzle) -> r.Says:
    return r.all_seen(lamp, block.of(puzzle), verb="light")


@akari.rule("No lamp lights another.")
def lamps_apart(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(lamp, r.stretches(r.lines.of(puzzle), block.of(puzzle)), r.at_most(1))


@akari.rule("A number counts the lamps that share a side with its block.")
def numbers() -> r.Says:
    return r.clues_count(lamp, r.DIRECTIONS)


@akari.technique("A cell that only one open cell can still light needs a lamp there.", of="only-one-sees")
def only_lamp_left(step: r.Situation) -> bool:
    return True


@akari.technique("A lamp at a corner of a number would light two of the number's sides.", of="would-block")
def diagonal_of_number(step: r.Situation) -> bool:
    corners = {cell for clue in step.clues[:1] for cell in clue.touching if cell not in clue.neighbours}
    return step.rules == {"numbers"} and len(step.clues) == 1 and not corners.isdisjoint(step.cells)


@akari.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), symmetry="half-turn", smallest=(2, 3, 4, 5))


@akari.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("akari lightup", c.Cells(block, c.Spaced("#")), instead={"?": "#"})
    cells = c.Cells(block, c.Runs("a", c.Signs({"B": "#"}, range(5))))
    yield c.Tatham("Light Up", cells, options=r"(?:[bsd]\d+|r)*", instead={"?": "#"}, least=2)
