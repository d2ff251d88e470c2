import json
import random

import pytest
from boards import MAKERS, blank, brute_force, random_puzzles

import cluegrid
from cluegrid import FillAPix, Mark, PuzzleError, Shikaku, Slitherlink
from cluegrid.rules.base import genre_of


@pytest.mark.parametrize(
    ("puzzle", "answer", "violation"),
    [
        (FillAPix([[1, None]]), [[1, 1]], "the 1 at r1c1 has 2 filled cells"),
        (Slitherlink([[2]]), [[1]], "the 2 at r1c1 has 4 lines"),
        (Slitherlink(blank(1, 2)), [[0, 0]], "nothing is drawn"),
        (Slitherlink(blank(1, 3)), [[1, 0, 1]], "closes without taking in the other lines"),
        (Slitherlink(blank(3, 3)), [[1, 1, 1], [1, 0, 1], [1, 1, 1]], "closes without"),
        (Slitherlink(blank(2, 2)), [[1, 0], [0, 1]], "4 lines meet at the dot at the top left of r2c2"),
        (Slitherlink(blank(1, 2), full=True), [[1, 0]], "misses the dot at the top right of r1c2"),
        (Shikaku([[2, None, 1]]), [[0, 0, 1, 2]], "no rectangle covers r1c3"),
        (Shikaku([[2, None, 2]]), [[0, 0, 1, 2], [0, 1, 1, 2]], "overlap at r1c2"),
        (Shikaku([[2, 1]]), [[0, 0, 1, 2]], "holds 2 clues"),
        (Shikaku([[1, None]]), [[0, 0, 1, 2]], "has 2 cells, but holds the 1 at r1c1"),
        (Shikaku([[1, None]]), [[0, 0, 1, 1], [0, 1, 1, 1]], "at r1c2 holds no clue"),
        (Shikaku([[2]]), [[0, 0, 1, 2]], "leaves the board"),
    ],
)
def test_each_broken_rule_is_named_with_its_place(puzzle, answer, violation):
    found = cluegrid.check(puzzle, answer)
    assert found.status == "mistake"
    assert violation in " ".join(found.violations)


def test_a_lettered_shikaku_answer():
    assert cluegrid.check(Shikaku([[2, None], [None, 2]]), ["AA", "BB"]).status == "solved"


def test_an_answer_of_the_wrong_shape_is_bad_input():
    with pytest.raises(PuzzleError, match="the answer is 1x1, but the board is 1x2"):
        cluegrid.check(FillAPix([[1, None]]), [[1]])


def test_a_wrong_mark_is_found_before_it_breaks_a_rule():
    wrong = Mark(cell=(0, 0), value=1)
    found = cluegrid.check(FillAPix([[1, 1, 1]], [wrong]))
    assert (found.status, found.mistakes, found.violations) == ("mistake", (wrong,), ())


@pytest.mark.parametrize("genre", MAKERS)
def test_marks_are_judged_as_brute_force_would(genre):
    rng = random.Random(2)
    for puzzle in random_puzzles(genre, 60, [(2, 3), (3, 3)]):
        rules, slots = genre_of(puzzle), puzzle.slots
        ends = [rules.answer.position_of(puzzle, solution) for solution in brute_force(puzzle)]
        marks = {slot: rng.randrange(2) for slot in sorted(rng.sample(range(slots.count), 2))}
        found = cluegrid.check(puzzle.replace(marks=[slots.mark(*mark) for mark in marks.items()]))
        fits = any(all(end[slot] == value for slot, value in marks.items()) for end in ends)
        assert (found.status != "mistake") == fits
        if ends and (
            wrong := [slots.mark(s, v) for s, v in marks.items() if all(end[s] != v for end in ends)]
        ):
            assert list(found.mistakes) == wrong
        for end in ends[:2]:
            drawn = [mark for mark in slots.marks(end) if mark.value] or slots.marks(end)
            assert cluegrid.check(puzzle.replace(marks=drawn)).status == "solved"
            part = bytes(value if rng.random() < 0.7 else 2 for value in end)
            assert rules.sheet.broken(puzzle, part) == []


def test_an_l_shaped_piece_is_called_no_rectangle():
    puzzle = Shikaku([[3, None], [None, 1]])
    assert cluegrid.check(puzzle, ["AA", "AB"]).violations == ("the region at r1c1 is not a rectangle",)
    borders = [Mark(edge=((1, 1), end), value=1) for end in [(1, 2), (2, 1)]]
    assert "the region at r1c1 is not a rectangle" in cluegrid.check(puzzle.replace(marks=borders)).violations


@pytest.mark.parametrize(
    "puzzle",
    [
        Slitherlink([[2, 1, 2], [1, 0, 1], [2, 1, 2]]),
        Slitherlink([[3, 3], [None, None]]),
        Slitherlink([5, 5, 2, None], tiling="honeycomb", size=(2, 2)),
    ],
)
def test_the_loop_that_solve_gives_is_an_answer(puzzle, run):
    loop = cluegrid.solve(puzzle).loop
    for answer in (loop, [*loop, loop[0]], {"loop": loop[::-1]}):
        assert cluegrid.check(puzzle, answer).status == "solved"
        assert run("check", cluegrid.dumps(puzzle), json.dumps(answer)).exit_code == 0


def test_a_wrong_loop():
    puzzle, square = Slitherlink([[3, 3]]), [[0, 0], [0, 1], [1, 1], [1, 0]]
    assert "the 3 at r1c1 has 4 lines" in cluegrid.check(puzzle, square).violations
    with pytest.raises(PuzzleError, match="no edge joins them"):
        cluegrid.check(puzzle, square[:3])


@pytest.mark.parametrize("name", ["binairo", "yinyang", "slant"])
def test_where_both_values_are_written_a_blank_cell_is_not_finished(name):
    genre = cluegrid.genres.genre_named(name)
    puzzle = genre.example
    position = genre.answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    free = [slot for slot in range(len(position)) if slot not in genre.answer.fixed(puzzle)]

    def status(slots):
        return cluegrid.check(puzzle.replace(marks=[puzzle.slots.mark(k, position[k]) for k in slots])).status

    assert status([slot for slot in free if position[slot]]) == "on-track"
    assert status(free) == "solved"
