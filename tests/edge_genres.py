"""Genres with clues between cells, declared as a user would declare them."""

from cluegrid import rules as r


def between(text):
    """From words such as "0001=w": the rows and columns of two cells, and the clue."""
    return [
        {"cells": [[int(a), int(b)], [int(c), int(d)]], "value": "".join(value)}
        for a, b, c, d, _, *value in text.split()
    ]


def once_in_line(line):
    return r.distinct(digit[line])


def consecutive(first, second):
    return abs(first - second) == 1


def double(first, second):
    return first == 2 * second or second == 2 * first


def neither(first, second):
    return not (consecutive(first, second) or double(first, second))


given = r.CellClues(r.Numbers(1, 9, hidden=False), optional=True, written_blank=True)
digit = r.Digits(givens=given)
dot = r.EdgeClues(r.Symbols({"white": "w", "black": "b"}), look="pearl")
kropki = r.Genre(
    "kropki",
    clues=[given, dot],
    answer=digit,
    example={
        "clues": r.typed(". . . . / . . . . / . 3 . . / . . . ."),
        "between": between(
            "0001=w 0102=b 1112=b 1213=w 2021=w 3233=w 0111=b 0212=b "
            "1020=w 1121=w 1222=w 1323=w 2030=b 2333=b"
        ),
    },
)
kropki.refuses(r.not_latin)
kropki.rule("Each row and each column holds every digit once.", each=r.lines)(once_in_line)


@kropki.rule("A white dot joins consecutive digits.", each=dot.showing("white"))
def white_dots(pair):
    return r.satisfy(digit[pair], consecutive)


@kropki.rule("A black dot joins a digit and its double.", each=dot.showing("black"))
def black_dots(pair):
    return r.satisfy(digit[pair], double)


@kropki.rule("Digits with no dot between them are neither consecutive nor double.", each=dot.blanks)
def no_dot(pair):
    return r.satisfy(digit[pair], neither)


total = r.EdgeClues(r.Numbers(3, 17, hidden=False))
sums = r.Genre(
    "pair-sums",
    clues=[given, total],
    answer=digit,
    example={"size": [4, 4], "between": between("0203=4 0313=7 1213=6 3132=4")},
)
sums.refuses(r.not_latin)
sums.rule("Each row and each column holds every digit once.", each=r.lines)(once_in_line)


@sums.rule("A number between two cells is their sum.", each=total)
def pair_sum(pair, number):
    return r.total(digit[pair], number)


shaded = r.Shading()
likeness = r.EdgeClues(r.Symbols({"same": "=", "opposite": "x"}))
likes = r.Genre("likes", clues=[likeness], answer=shaded)


@likes.rule("Each row has just one shaded cell.", each=r.rows)
def one_in_row(row):
    return r.count(shaded[row], 1)


@likes.rule("Two cells are alike across an =, and differ across an x.", each=likeness)
def alike(pair, sign):
    return r.same(shaded[pair[0]], shaded[pair[1]] if sign == "same" else ~shaded[pair[1]])
