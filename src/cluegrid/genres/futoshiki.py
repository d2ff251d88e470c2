"""Futoshiki."""

from collections.abc import Iterator
from itertools import pairwise

from .. import rules as r

given = r.CellClues(r.Numbers(1, 64, hidden=False), optional=True, written_blank=True)
sign = r.LessSigns()
digit = r.Digits(givens=given)
futoshiki = r.Genre(
    "futoshiki",
    aliases=["unequal"],
    clues=[given, sign],
    answer=digit,
    example={
        "clues": r.typed(". . . . / . . 3 . / . . . . / 4 . . ."),
        "less": [[[0, 3], [0, 2]], [[1, 0], [0, 0]], [[1, 1], [1, 0]], [[2, 2], [1, 2]]],
    },
)
futoshiki.spelling = r.Spelling(variants="adjacent consecutive")


@futoshiki.rule("Each row and each column holds every digit once.", each=r.lines)
def once_in_line(line: r.Group) -> r.Says:
    return r.distinct(digit[line])


@futoshiki.rule("A sign between two cells points at the smaller digit.", each=sign)
def signs(pair: r.Group) -> r.Says:
    return r.increasing(digit[pair])


@futoshiki.deduction("Along a chain of signs, each digit must leave room for those below it and above it.")
def rising_chain(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    for chain in r.chains(sign.of(puzzle)):
        yield r.because(r.increasing(digit[chain]), "the digits rise", level=2, clues=pairwise(chain))


@futoshiki.deduction("The few pairs of digits that suit a sign all rule out the same digits round it.")
def sign_in_line() -> r.Says:
    return r.ways_of(signs, minding=[once_in_line], to="satisfy {}", level=3, follows=0, obvious=True)


futoshiki.refuses(r.not_latin)


@futoshiki.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((5, 5), smallest=(2, 4, 4, 5), largest=(12, 12, 9, 9))


@futoshiki.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    cells, variants = c.SignedCells(given, sign), {"^a": "Adjacent, whose bars join consecutive digits"}
    yield c.SquareTatham("Unequal", cells, options="a?(?:d[a-z])?", variants=variants, least=3, most=32)
