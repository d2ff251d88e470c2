"""Slant."""

from collections.abc import Callable, Iterator

from .. import rules as r

IN_WORDS = dict(enumerate(("no", "one", "two", "three", "four")))

number = r.PointClues(r.Numbers(0, 4, hidden=False))
diagonal = r.Diagonals()
slant = r.Genre(
    "slant",
    aliases=["gokigen"],
    clues=[number],
    answer=diagonal,
    example={"clues": r.typed(". . . . . / . 1 . 3 1 / . 2 1 . 2 / . 1 . 3 . / . . . . .")},
)


@slant.rule("Draw a diagonal in each cell. A number counts the diagonals that meet it.", each=number)
def numbers(point: r.Point, amount: r.Number) -> r.Says:
    return r.exactly(amount, diagonal.meeting(point))


@slant.rule("The diagonals never close a loop.")
def no_loop() -> r.Says:
    return r.no_loop(diagonal)


def outer(point: r.Point, side: str) -> list[r.Condition]:
    return [meets for at, meets in zip(point.corners, diagonal.meeting(point), strict=True) if side in at]


def in_line(puzzle: r.CluePuzzle, is_wanted: Callable[[int, int], bool]) -> Iterator[r.Constraint]:
    """Each cell between two numbers meets one of them. A 2 on the way (on the border a 1) passes that on."""
    clues = {point: int(clue) for point, clue in number.entries(puzzle)}
    for start, first in clues.items():
        for way, back, ahead in ((r.RIGHT, "w", "e"), (r.DOWN, "n", "s")):
            run, width = [start], sum(ahead in side for side in start.corners)
            while (end := run[-1].step(way)) in clues and (not run[1:] or clues[run[-1]] == width):
                run.append(end)
                if is_wanted(first, last := clues[end]):
                    ends = f"{start.board.point_name(start.index)} and {start.board.point_name(end.index)}"
                    ends = ends.replace("dot", str(first), 1).replace("dot", str(last))
                    through = f", with only {width}s on the way," * bool(run[2:])
                    rest = first + last - width
                    need = (
                        f"need {IN_WORDS.get(rest, rest)} diagonal{'s' * (rest != 1)} from the cells beyond"
                    )
                    why = f"{ends}{through} share the cells between them, and {need}"
                    fact = r.exactly(rest, outer(start, back) + outer(end, ahead))
                    yield r.because(fact, why, level=2, clues=run, otherwise=f"{ends} could not both be met")


@slant.deduction("Two 1s in line, side by side or with only 2s between, get nothing from the cells beyond.")
def one_one(puzzle: r.CluePuzzle) -> r.Says:
    return in_line(puzzle, lambda first, last: first == last == 1)


@slant.deduction("Two 3s in line, side by side or with only 2s between, are met from all the cells beyond.")
def three_three(puzzle: r.CluePuzzle) -> r.Says:
    return in_line(puzzle, lambda first, last: first == last == 3)


@slant.deduction("Two numbers in line, side by side or with only 2s between, share the cells between them.")
def shared_cells(puzzle: r.CluePuzzle) -> r.Says:
    return in_line(puzzle, lambda first, last: not first == last in (1, 3))


@slant.deduction("Two 1s inside the board are never joined: the diagonals round them would close a loop.")
def diagonal_ones(puzzle: r.CluePuzzle) -> Iterator[r.Constraint]:
    ones = [point for point, clue in number.entries(puzzle) if clue == 1 and len(point.corners) == 4]
    why, loop = "to join the two 1s would put a loop round them", "a loop would close round two 1s"
    for point in ones:
        for side, across, away in (("se", 1, diagonal), ("sw", -1, ~diagonal)):
            if (other := point.step((1, across))) in ones:
                yield r.because(away[point.corners[side]], why, level=2, clues=[point, other], otherwise=loop)


@slant.deduction("The ways to meet a number without closing a loop or spoiling another agree on some cells.")
def ways_round() -> r.Says:
    return r.ways_of(numbers, to="meet {}", level=3)


@slant.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), largest=(20, 20, 20, 15))


@slant.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    corners = c.Cells(number, c.Spaced(None))
    yield c.Puzzlink("gokigen slant", corners, variants={"d": "the old applet's spelling"}, looks="c")
    corners = c.Cells(number, c.Runs("a", c.Signs(numbers=range(5))))
    yield c.Tatham("Slant", corners, options="(?:d[a-z])?", least=2)
