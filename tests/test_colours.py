"""Cells that a player has coloured as inside the loop or outside it."""

import pickle
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_
from random import Random
from urllib.parse import quote

import pytest

import cluegrid
from cluegrid import Mark, PuzzleError, Slitherlink, rules
from cluegrid.cli.checking import verdict
from cluegrid.core.marks import OPEN
from cluegrid.core.scene import Highlights
from cluegrid.draw.frames import slot_values
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import scene_of
from cluegrid.draw.terminal import as_text
from cluegrid.formats import read_marks
from cluegrid.rules.base import genre_of

CLUES = [[3, 3, None], [None, None, 0]]
LINE = {"edge": [[0, 0], [0, 1]], "value": 1}
INSIDE, OUTSIDE = {"cell": [0, 0], "value": 1}, {"cell": [1, 2], "value": 0}
TRIANGLES = {
    "vertices": [[0, 0], [2, 0], [1, 2], [3, 2]],
    "faces": [[0, 1, 2], [1, 3, 2]],
    "clues": [3, None],
}


def test_a_puzzle_keeps_its_colours():
    puzzle = Slitherlink(CLUES, marks=[OUTSIDE, LINE, INSIDE, INSIDE])
    assert puzzle.to_dict()["marks"] == [LINE, INSIDE, OUTSIDE]
    assert puzzle.colours == {0: 1, 5: 0}
    assert puzzle.position == Slitherlink(CLUES, marks=[LINE]).position
    assert puzzle != Slitherlink(CLUES, marks=[LINE])
    for twin in (
        pickle.loads(pickle.dumps(puzzle)),
        puzzle.replace(id=1),
        cluegrid.from_dict(puzzle.to_dict()),
    ):
        assert (twin, hash(twin), twin.colours) == (puzzle, hash(puzzle), puzzle.colours)
    assert puzzle.replace(marks=None).colours == {}
    with pytest.raises(TypeError):
        puzzle.colours[1] = 1


def test_on_polygons_a_cell_is_a_face():
    puzzle = Slitherlink(**TRIANGLES, marks=[Mark(cell=1, value=0), {"cell": 0, "value": 1}])
    assert puzzle.colours == {0: 1, 1: 0}
    assert set(puzzle.position) == {OPEN}
    assert as_text(scene_of(puzzle)).endswith(
        "inside, counting from 0: 0. Cells outside, counting from 0: 1."
    )


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ([LINE, {"cell": [2, 0], "value": 1}], r"mark 2: the cell .* is off the 2x3 board"),
        ([{"cell": [0, 0], "value": "in"}], "mark 1: its value must be 0 or 1"),
        ([{"cell": 3, "value": 1}], r"a cell is \[row, col\]"),
        ([INSIDE, INSIDE | {"value": 0}], "mark 2: r1c1 is marked both 0 and 1"),
    ],
)
def test_bad_colours_are_refused(marks, words):
    with pytest.raises(PuzzleError, match=words):
        Slitherlink(CLUES, marks=marks)


def test_borders_take_no_colours():
    with pytest.raises(PuzzleError, match="marks here look like"):
        cluegrid.Shikaku([[2, None]], marks=[INSIDE])


def test_pictures_show_colours():
    puzzle = Slitherlink(CLUES, marks=[INSIDE, OUTSIDE])
    assert {"inner", "outer"} <= {shape.role for shape in lower(scene_of(puzzle)).shapes}
    assert "░3░" in (text := as_text(scene_of(puzzle)))
    assert "~0~" in text


@pytest.mark.parametrize(("kind", "role"), [("new", "new-colour"), ("supposed",) * 2, ("wrong",) * 2])
def test_highlights_take_colours_as_they_take_slots(kind, role):
    puzzle = Slitherlink(CLUES)
    lit = Highlights(**{kind: slot_values(puzzle, [INSIDE])})
    assert {"inner", role} <= {shape.role for shape in lower(scene_of(puzzle).lit(lit)).shapes}


def colour(row, col, value):
    return Mark(cell=(row, col), value=value)


def all_marks(puzzle, solution):
    """Every edge and then every cell, as this solution has them."""
    position = genre_of(puzzle).answer.position_of(puzzle, solution)
    cells = list(chain(*solution)) if isinstance(solution[0], tuple) else solution
    return puzzle.slots.marks(position + bytes(cells))


UNIQUE = Slitherlink([[3, 2, 3, None], [1, 1, None, 0], [0, None, 0, None]])
_ANSWER = all_marks(UNIQUE, cluegrid.solve(UNIQUE).solution)
LINES, COLOURS = [mark for mark in _ANSWER if mark.edge and mark.value], list(_ANSWER[-12:])


def own_loop_genre():
    """Its first rule has variables of its own, which come before those of the loop."""
    line, number = rules.Fences(), rules.CellClues(rules.Numbers(0, 4))
    genre = rules.Genre("paddock", clues=[number], answer=line)

    @genre.rule("Among the first edges, two lines are followed by a gap.")
    def pattern():
        return reduce(or_, (line[edge] & line[edge + 1] & ~line[edge + 2] for edge in range(9)))

    @genre.rule("Draw one loop.")
    def loop():
        return rules.one_loop(line)

    return genre.from_dict({"clues": [[None] * 3] * 2})


@pytest.mark.parametrize(
    "make",
    [
        lambda: Slitherlink([[None, 2, None], [None, None, None], [3, None, None]]),
        lambda: Slitherlink(**TRIANGLES | {"clues": [None, None]}),
        lambda: UNIQUE,
        own_loop_genre,
    ],
    ids=["ambiguous", "polygons", "unique", "own genre"],
)
def test_check_agrees_with_the_list_of_solutions(make):
    puzzle, rng = make(), Random(1)
    solutions = [set(all_marks(puzzle, solution)) for solution in cluegrid.solutions(puzzle)]
    slots, seen = puzzle.slots, set()
    for _ in range(60):
        places = rng.sample(range(slots.count, len(puzzle.coloured_position)), 2)
        marks = {slots.mark(at, rng.randrange(2)) for at in [*places, rng.randrange(slots.count)]}
        found = cluegrid.check(puzzle.replace(marks=list(marks)))
        seen.add(found.status)
        assert (found.status == "mistake") == (not any(marks <= each for each in solutions))
        if never := marks.difference(*solutions):
            assert set(found.mistakes) == never
        else:
            assert any(marks - set(found.mistakes) <= each for each in solutions)
    assert {"mistake", "on-track"} <= seen


@pytest.mark.parametrize("make", [lambda: Slitherlink([[None] * 3] * 2), own_loop_genre], ids=["ours", "own"])
def test_steps_settle_just_what_the_colours_force(make):
    puzzle, rng = make(), Random(1)
    solutions = [all_marks(puzzle, solution) for solution in cluegrid.solutions(puzzle)]
    for size in [1, 2, 3, 4, 5, 6] * 3:
        played = puzzle.replace(marks=rng.sample(rng.choice(solutions)[-6:], size))
        fitting = [set(each) for each in solutions if set(played.marks) <= set(each)]
        forced = {mark for mark in set.intersection(*fitting) if mark.edge}
        found = cluegrid.explain(played)
        assert {mark for step in found.steps for mark in step.marks} == forced
        assert found.status == ("multiple" if fitting[1:] else "solved")
        assert (cluegrid.hint(played).status == "step") == bool(forced)
        assert (cluegrid.hint(played, useful=True).status == "step") == any(mark.value for mark in forced)


def test_colours_alone_do_not_finish_a_game():
    assert cluegrid.check(UNIQUE.replace(marks=COLOURS)).status == "on-track"
    assert cluegrid.check(UNIQUE.replace(marks=[*COLOURS, *LINES])).status == "solved"


def test_a_wrong_colour_spoils_a_finished_loop():
    played = UNIQUE.replace(marks=[*LINES, wrong := colour(2, 3, 1)])
    assert cluegrid.check(played).mistakes == cluegrid.hint(played).mistakes == (wrong,)
    assert cluegrid.explain(played).status == "mistake"
    assert "r3c4 should be outside the loop" in verdict(found := cluegrid.check(played))
    assert verdict(found, count_only=True) == "Mistake: 1 wrong mark."
    assert found.violations == ("r3c4 has the wrong colour, since it is outside the loop",)
    assert "!" in as_text(scene_of(found))


def test_where_lines_and_colours_fit_different_solutions_the_colours_are_blamed():
    blank = Slitherlink([[None, None]])
    marks = [*all_marks(blank, ((1, 0),))[:-2], colour(0, 1, 1)]
    assert cluegrid.check(blank.replace(marks=marks)).mistakes == (colour(0, 1, 1),)


def swapped(marks):
    return [replace(mark, value=1 - mark.value) for mark in marks]


def from_elsewhere(format, marks):
    """What is read from a player's own file, in which green is 1 and nothing says what that means."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"cluegrid.formats.{format}.LEGEND", "")
        return cluegrid.parse(cluegrid.dumps(UNIQUE.replace(marks=marks), format))


each_format = pytest.mark.parametrize("format", ["pzprv3", "penpa"])


@each_format
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("marks", [COLOURS, swapped(COLOURS), [*LINES, colour(2, 3, 1)]])
def test_written_colours_come_back_even_if_they_are_wrong(format, marks):
    puzzle = UNIQUE.replace(marks=marks)
    assert cluegrid.parse(text := cluegrid.dumps(puzzle, format)) == puzzle
    if format == "pzprv3":
        assert cluegrid.parse("https://puzz.link/p?" + quote(text.replace("\n", "/"))) == puzzle


@each_format
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lines", [[], LINES[:2], LINES])
@pytest.mark.parametrize("colours", [COLOURS, COLOURS[:1], COLOURS[-2:]])
def test_a_player_may_take_either_paint_for_inside(format, lines, colours):
    meant = UNIQUE.replace(marks=[*lines, *colours])
    assert from_elsewhere(format, [*lines, *colours]) == meant
    assert from_elsewhere(format, [*lines, *swapped(colours)]) == meant


@each_format
@pytest.mark.parametrize("lines", [[], LINES])
def test_a_painted_cell_that_does_not_fit_is_left_out(format, lines):
    with pytest.warns(cluegrid.PuzzleWarning, match="colours of 1 cell are left out"):
        game = from_elsewhere(format, [*lines, *swapped(COLOURS[:-1]), COLOURS[-1]])
    assert game == UNIQUE.replace(marks=[*lines, *COLOURS[:-1]])


@each_format
@pytest.mark.filterwarnings("ignore::cluegrid.PuzzleWarning")
@pytest.mark.parametrize("most_searched", [0, 100])
def test_paint_never_puts_a_player_in_the_wrong(format, most_searched, monkeypatch):
    monkeypatch.setattr("cluegrid.formats.paints._MOST_CELLS_SEARCHED", most_searched)
    rng = Random(1)
    for _ in range(20):
        painted = [swapped([mark])[0] if rng.random() < 0.2 else mark for mark in rng.sample(COLOURS, 9)]
        assert cluegrid.check(from_elsewhere(format, [*LINES[:2], *painted])).status == "on-track"


@each_format
@pytest.mark.parametrize(
    ("lines", "painted"),
    [
        ([], [replace(mark, value=1) for mark in COLOURS]),
        ([], [*COLOURS[:4], *swapped(COLOURS[-2:])]),
        (LINES, [*COLOURS[:6], *swapped(COLOURS[6:])]),
    ],
    ids=["all green", "each patch its own way", "left over beside a finished loop"],
)
def test_paint_that_means_something_else_is_left_out(format, lines, painted):
    with pytest.warns(cluegrid.PuzzleWarning, match="colours of .* are left out"):
        assert from_elsewhere(format, [*lines, *painted]) == UNIQUE.replace(marks=lines)


def test_without_a_solution_the_lines_say_which_paint_is_inside():
    text = "pzprv3.1/slither/1/2/4 4 /2 1 /{} 1 0 /0 0 /0 0 /"
    assert cluegrid.parse(text.format(1)).colours == {0: 1, 1: 0}
    assert cluegrid.parse(text.format(-1)).colours == {0: 0, 1: 1}


@pytest.mark.parametrize("format", ["puzzlink", "tatham", "tatham-save", "grid"])
def test_other_formats_say_that_they_lose_colours(format):
    with pytest.warns(cluegrid.PuzzleWarning, match="cannot hold"):
        assert not cluegrid.parse(cluegrid.dumps(UNIQUE.replace(marks=COLOURS), format), "slitherlink").marks


def test_a_file_of_progress_brings_its_colours(tmp_path):
    played = UNIQUE.replace(marks=[*LINES[:2], *COLOURS[:3]])
    (file := tmp_path / "game.txt").write_text(cluegrid.dumps(played, "pzprv3"))
    assert read_marks(file, UNIQUE) == played
    file.write_text(as_text(scene_of(played)), encoding="utf-8")
    with pytest.raises(PuzzleError):
        read_marks(file, UNIQUE)
