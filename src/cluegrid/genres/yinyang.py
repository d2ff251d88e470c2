"""Yin-Yang."""

from .. import rules as r

stone = r.CellClues(r.Symbols({"white": "wo○⚪", "black": "b●⚫"}), look="pearl", noun="stone")
black = r.Shading("black", "white", look="stones", givens=stone)
yinyang = r.Genre(
    "yinyang",
    "Yin-Yang",
    clues=[stone],
    answer=black,
    example={"clues": r.typed("b . . . . / . . . . . / . . w . . / . b b b b / . . . . w")},
)


@yinyang.rule("Make each cell black or white. The black cells are all connected, and so are the white ones.")
def two_areas() -> r.Says:
    return r.connected(black), r.connected(~black)


@yinyang.rule("No 2x2 square is all of one colour.")
def no_square() -> r.Says:
    return r.no_square(black), r.no_square(~black)


def round_the_rim(state: tuple[int, int], colour: int) -> tuple[int, int] | None:
    last, stretches = state
    return state if colour == last else (colour, stretches + 1) if stretches < 3 else None


@yinyang.implied("The colours never cross in a 2x2 square.")
@yinyang.deduction("No 2x2 square can be a checkerboard.")
def no_checkers() -> r.Says:
    return r.because(r.no_checkers(black), "one colour would cut the other in two", level=1)


@yinyang.implied("The colours never cross round the border.")
@yinyang.deduction("Each colour meets the border in at most one stretch.")
def border(puzzle: r.CluePuzzle) -> r.Says:
    fact = r.scan(black[r.rim(puzzle)], (-1, 0), round_the_rim, bool)
    why = "a colour that met the border in two stretches would cut the other in two"
    return r.because(fact, why, level=2, otherwise="the colours would cross round the border")


@yinyang.deduction("A 2x2 square needs both colours, and the ways to give it them agree on some cells.")
def mixed_square() -> r.Says:
    return r.ways_of(no_square, minding=[no_checkers], to="mix the colours in {}")


@yinyang.deduction("However a 2x2 square is mixed, each colour must find a way to link up.")
def linking_up() -> r.Says:
    return r.ways_of(no_square, minding=[no_checkers, two_areas], to="mix the colours in {}", level=3)


@yinyang.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(2, 3, 4, 5), largest=(20, 20, 20, 15))


@yinyang.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("yinyang", c.Cells(stone, c.Packed(None, "white", "black")))
