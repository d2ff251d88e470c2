"""KenKen."""

from .. import rules as r

cage = r.Cages(r.Numbers(0, 2**30 - 1), ops="+-*/", look="outlined")
given = r.CellClues(r.Numbers(1, 64, hidden=False), optional=True)
digit = r.Digits(givens=given)
kenken = r.Genre(
    "kenken",
    "KenKen",
    aliases=["calcudoku", "keen", "mathdoku"],
    clues=[given, cage],
    answer=digit,
    example={
        "size": [4, 4],
        "cages": [
            {"cells": [[0, 0], [0, 1], [1, 0]], "total": 9, "op": "+"},
            {"cells": [[0, 2], [0, 3], [1, 3]], "total": 4, "op": "*"},
            {"cells": [[1, 1], [1, 2]], "total": 5, "op": "+"},
            {"cells": [[2, 0], [2, 1]], "total": 3, "op": "-"},
            {"cells": [[2, 2], [3, 2]], "total": 2, "op": "-"},
            {"cells": [[2, 3], [3, 3]], "total": 5, "op": "+"},
            {"cells": [[3, 0], [3, 1]], "total": 2, "op": "-"},
        ],
    },
)


@kenken.rule("Each row and each column holds every digit once.", each=r.lines)
def once_in_line(line: r.Group) -> r.Says:
    return r.distinct(digit[line])


@kenken.rule(
    "The digits of an outlined cage make its number, by the operation shown or else by any of +, −, × and ÷. "
    "To subtract or divide, start from the largest.",
    each=cage,
)
def cage_total(cells: r.Group, clue: r.Cage) -> r.Says:
    return r.makes(digit[cells], clue.total, clue.op, latin=True, called="the cage at {}")


@kenken.deduction("A cage keeps digits that it must have in a line, and must leave the line its others.")
def cage_in_line() -> r.Says:
    return r.ways_of(cage_total, minding=[once_in_line], to="fill {}", others=0, follows=0, obvious=True)


@kenken.deduction("Some ways to fill a cage would leave the cages or the lines round it no way at all.")
def cage_against_cage() -> r.Says:
    return r.ways_of(cage_total, minding=[once_in_line], to="fill {}", level=3, follows=0, obvious=True)


kenken.refuses(r.not_latin)


@kenken.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((6, 6), smallest=(3, 4, 4, 5), largest=(15, 15, 15, 9), parts=(2, 2, 2, 2, 2, 3, 3, 3, 4))


@kenken.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    # With m, the game hides the signs, but its ID still says that each cage multiplies.
    yield c.SquareTatham("Keen", c.WorkedCages(cage), options="(?:d[a-z])?m?", least=3, most=9)
