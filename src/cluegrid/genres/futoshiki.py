"""Futoshiki."""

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
futoshiki.refuses(r.not_latin)


@futoshiki.rule("Each row and each column holds every digit once.", each=r.lines)
def once_in_line(line: r.Group) -> r.Says:
    return r.distinct(digit[line])


@futoshiki.rule("A sign between two cells points at the smaller digit.", each=sign)
def signs(pair: r.Group) -> r.Says:
    return r.increasing(digit[pair])


@futoshiki.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    cells, variants = c.SignedCells(given, sign), {"^a": "Adjacent, whose bars join consecutive digits"}
    yield c.SquareTatham("Unequal", cells, options="a?(?:d[a-z])?", variants=variants, least=3, most=32)


futoshiki.spelling = r.Spelling(variants="adjacent consecutive")
