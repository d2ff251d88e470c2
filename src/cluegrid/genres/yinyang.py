"""Yin-Yang."""

from .. import rules as r

stone = r.CellClues(r.Symbols({"white": "wo○⚪", "black": "b●⚫"}), look="pearl")
black = r.Shading("black", "white", look="stones", givens=stone)
yinyang = r.Genre(
    "yinyang",
    "Yin-Yang",
    clues=[stone],
    answer=black,
    example={"clues": r.typed("b . . . . / . . . . . / . . w . . / . b b b b / . . . . w")},
)


@yinyang.rule("The black cells are all connected, and so are the white ones.")
def two_areas() -> r.Says:
    return r.connected(black), r.connected(~black)


@yinyang.rule("No 2x2 square is all of one colour.")
def no_square() -> r.Says:
    return r.no_square(black), r.no_square(~black)


def round_the_rim(state: tuple[int, int], colour: int) -> tuple[int, int] | None:
    last, stretches = state
    return state if colour == last else (colour, stretches + 1) if stretches < 3 else None


@yinyang.implied("The colours never cross: not in a 2x2 square, and not round the border.")
def no_crossing(puzzle: r.CluePuzzle) -> r.Says:
    return r.no_checkers(black), r.scan(black[r.rim(puzzle)], (-1, 0), round_the_rim, bool)
