"""Binairo."""

from .. import rules as r

given = r.CellClues(r.Numbers(0, 1, hidden=False))
distinct = r.Flag("distinct", default=True)
one = r.Shading("a 1", "a 0", look="bits", givens=given)
binairo = r.Genre(
    "binairo",
    aliases=["takuzu", "unruly"],
    clues=[given, distinct],
    answer=one,
    example={
        "clues": r.typed(". 1 . 0 0 . / . 0 . . . . / . . . . 0 1 / . 0 . . . . / . 1 . . 0 . / . . . 0 . 0")
    },
)
binairo.spelling = r.Spelling(published_signs={"1": 0, "2": 1}, published_settings={"distinct": False})


@binairo.rule("Fill the cells with 0s and 1s. Each row and column has as many 0s as 1s.", each=r.lines)
def half_and_half(line: r.Group) -> r.Says:
    return r.count(one[line], len(line) // 2)


@binairo.rule("No three cells next to each other in a line are alike.")
def no_three() -> r.Says:
    shapes = [(0, 0), (0, 1), (0, 2)], [(0, 0), (1, 0), (2, 0)]
    return [
        r.no_shape(trait, shape, would="make three in a row") for trait in (one, ~one) for shape in shapes
    ]


@binairo.rule("No two rows are the same, and no two columns, unless the puzzle allows it.")
def unlike_lines(puzzle: r.CluePuzzle) -> r.Says:
    return [r.unlike(one, lines.of(puzzle)) for lines in (r.rows, r.columns) if distinct.of(puzzle)]


@binairo.note
def repeats_allowed(puzzle: r.CluePuzzle) -> str | None:
    return None if distinct.of(puzzle) else "Here two rows or two columns may be the same."


@binairo.deduction("A line can be finished in only a few ways, which agree on some cells.")
def line_endings() -> r.Says:
    return r.ways_of(half_and_half, to="finish {}", others=40)


@binairo.technique("Two alike side by side have the other digit at each end.", of="forbidden-shape")
def pair(step: r.Situation) -> bool | str:
    first, second = (step.puzzle.board.cell_name(cell) for cell in step.focus if cell not in step.cells)
    return step.cells != step.focus[1:2] and f"{first} and {second} are alike, and a third may not follow"


@binairo.technique("A gap between two alike takes the other digit.", of="forbidden-shape")
def gap(step: r.Situation) -> str:
    return f"{step.puzzle.board.cell_name(step.cells[0])} lies between two that are alike"


@binairo.technique("A line with all of one digit is filled with the other.", of="satisfied no-room-to-spare")
def line_count(step: r.Situation) -> bool:
    return True


@binairo.technique("A line may not be finished as a copy of another.", of="line-endings unlike-lines")
def duplicate_lines(step: r.Situation) -> bool:
    return "unlike-lines" in step.rules


@binairo.refuses
def odd_side(puzzle: r.CluePuzzle) -> str | None:
    why = f"a Binairo has an even number of rows and of columns, but this one is {puzzle.board}"
    return why if any(side % 2 for side in puzzle.size) else None


@binairo.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(2, 4, 6, 6))


def too_long(puzzle: r.CluePuzzle) -> str | None:
    different_lines = {6: 14, 8: 34, 10: 84, 12: 208, 14: 518, 16: 1296, 18: 3254, 20: 8196}
    short, long = sorted(puzzle.size)
    is_over = distinct.of(puzzle) and long > different_lines.get(short, long)
    return "board with more lines than can differ" if is_over else None


@binairo.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    parts = c.Cells(given, c.Gaps({"a": 0, "A": 1})), c.Switch("u", distinct)
    yield c.Tatham("Unruly", *parts, options="u?(?:d[ten])?", least=6, refuses=too_long)
