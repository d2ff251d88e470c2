"""Hints and walkthroughs send the eye to the place that their sentences are about."""

import re
import warnings

import pytest

import cluegrid
from cluegrid.cli.explaining import _told
from cluegrid.cli.reports import board
from cluegrid.draw.frames import Frame, Supposing, frames
from cluegrid.engine.reasoning.steps import Step
from cluegrid.genres import genre_named, genre_names
from cluegrid.operations.subjects import places_in, subject

DEDUCED = [name for name in genre_names() if name != "gridflip"]


@pytest.mark.parametrize("genre", DEDUCED)
def test_an_easy_steps_place_comes_from_its_sentence(genre):
    puzzle = genre_named(genre).example
    for step in cluegrid.explain(puzzle, max_level=1).steps:
        place = subject(puzzle, step)
        assert set(places_in(place)) <= set(places_in(step.text))
        assert not place.startswith("the") or place in step.text[0].lower() + step.text[1:]


@pytest.mark.parametrize(
    ("genre", "said"),
    [
        ("masyu", "at r3c4: no line joins r2c4 to r3c4"),
        ("akari", "at r1c5: r2c5 is a lamp"),
        ("battleships", "at column 3: r1c3 and r4c3 are ship parts"),
        ("futoshiki", "at row 3: r3c2 is 4"),
        ("slitherlink", "at the top left corner of r3c2: crosses"),
        ("norinori", "at the region at r3c2: "),
        ("yinyang", "at r2c3 to r3c4: r2c3 is black"),
        ("nurikabe", "unreachable: r2c1 is shaded"),
    ],
)
def test_a_run_names_the_place_to_look(genre, said):
    told = frames(cluegrid.explain(genre_named(genre).example))
    assert said in " ".join(frame.text for frame in told if frame.is_run)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (
            "In the region at r1c1, r1c2 and r2c2 are shaded: otherwise it would not fit.",
            "the region at r1c1",
        ),
        (
            "Given the digits that the cage at r1c1 can hold, in column 2, the 3 fits only in r1c2.",
            "column 2",
        ),
        ("Two lines already meet at dot 14, so the edge from dot 14 to dot 15 is crossed out.", "dot 14"),
        ("The 0 at face 11 allows no lines, so its sides are crossed out.", "face 11"),
    ],
)
def test_a_place_is_told_from_the_words_round_it(text, place):
    assert subject(genre_named("lits").example, Step("", 1, text, (), ())) == place


@pytest.mark.parametrize(
    ("summary", "is_whole"),
    [
        ("Suppose r1c1 is 1. Then r1c2 would be 2.", True),
        ("Suppose r1c1 is 1. Then nothing would fit.", False),
        ("Suppose r1c1 is 1. Then after two forced moves r1c2 would have no room.", False),
    ],
)
def test_links_are_printed_unless_the_summary_tells_them(summary, is_whole):
    link = Frame("", "r1c2 is 2.", "single", supposing=Supposing(0, None, Frame("", "").highlights, None))
    assert ("- r1c2 is 2." in _told("Move", Frame("", summary, "chain", 3, subframes=(link,)))) != is_whole


@pytest.mark.parametrize("genre", ["slitherlink", "fillapix", "masyu"])
def test_a_hint_looks_where_its_move_is_and_at_no_clue_twice(genre):
    puzzle = genre_named(genre).example
    while (hint := cluegrid.hint(puzzle, useful=True)).step:
        named = places_in(where := hint.stages[0])
        assert "around" in where or len(named) == len(set(named))
        assert set(named) <= set(places_in(" ".join(step.text for step in (*hint.before, hint.step))))
        puzzle = puzzle.replace(marks=[*puzzle.marks, *hint.step.marks])


@pytest.mark.parametrize("genre", DEDUCED)
def test_rulers_number_every_row_and_leave_the_board_as_it_is(genre):
    puzzle = genre_named(genre).example
    plain, (top, *ruled) = board(puzzle).splitlines(), board(puzzle, pointed=[]).splitlines()
    rows, cols = puzzle.size
    assert re.findall(r"\d+", top) == [str(col + 1) for col in range(cols)] or cols > 9
    assert [line.split()[0] for line in ruled if line.startswith("r")] == [f"r{n + 1}" for n in range(rows)]
    assert [line.strip() for line in plain] == [re.sub(r"^r\d+", "", line).strip() for line in ruled]


@pytest.mark.parametrize(("edge", "sign"), [([[1, 1], [2, 1]], "│"), ([[1, 1], [1, 2]], "─")])
def test_the_arrows_meet_at_the_new_line(edge, sign):
    puzzle = cluegrid.Slitherlink([[None] * 3] * 3, marks=[{"edge": edge, "value": 1}])
    lines = board(puzzle, pointed=[puzzle.position.index(1)]).splitlines()
    (row,) = (line for line in lines if line.endswith("<"))
    assert row[lines[-2].index("^")] == sign


@pytest.mark.parametrize("genre", ["slitherlink", "fillapix", "shikaku", "minesweeper", "akari"])
def test_a_format_that_loses_marks_names_those_that_keep_them(genre):
    puzzle = genre_named(genre).example
    played = puzzle.replace(marks=[mark for step in cluegrid.explain(puzzle).steps for mark in step.marks])
    with pytest.warns(cluegrid.PuzzleWarning) as heard:
        cluegrid.dumps(played, "grid")
    advised = re.search(r": (.*) can$", str(heard[0].message))[1].split(" or ")
    assert genre != "slitherlink" or advised == ["penpa", "json"]
    with warnings.catch_warnings(action="error"):
        for format in advised:
            cluegrid.dumps(played, format)
