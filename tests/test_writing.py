import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluegrid import FillAPix, Gridflip, PuzzleError, PuzzleWarning, Shikaku, Slitherlink, dumps, parse
from cluegrid.formats import dump_matrix
from cluegrid.genres.shikaku.contest import LETTERS, lettered


def grids(cells):
    rows = st.integers(1, 4).map(lambda width: st.lists(cells, min_size=width, max_size=width))
    return rows.flatmap(lambda row: st.lists(row, min_size=1, max_size=4))


PUZZLES = st.one_of(
    grids(st.none() | st.integers(0, 3)).map(Slitherlink),
    grids(st.none() | st.integers(0, 9)).map(FillAPix),
    grids(st.none() | st.integers(1, 12)).map(Shikaku),
    grids(st.integers(-12, 12)).map(Gridflip),
)


@pytest.mark.parametrize("format", ["json", "grid", "csv", "matrix"])
@given(puzzle=PUZZLES)
def test_round_trip(puzzle, format):
    with warnings.catch_warnings(action="ignore" if format == "csv" else "error"):
        assert parse(dumps(puzzle, format), None if format in ("json", "grid") else puzzle.genre) == puzzle


def test_each_format():
    puzzle = Shikaku([[None, 2, None], [4, None, None]])
    assert dumps(puzzle) == '{"genre":"shikaku","clues":[[null,2,null],[4,null,null]]}'
    assert dumps(puzzle, "grid") == "Shikaku\n. 2 .\n4 . ."
    assert dumps(puzzle, "csv") == ",2,\n4,,"
    assert dumps(puzzle, "matrix") == "[NaN   2 NaN;\n   4 NaN NaN]"
    assert dumps(puzzle, "codingame") == "3 2\n0 2 0\n4 0 0"
    assert dump_matrix([[1, 0], [0, 1]]) == "[1 0;\n 0 1]"


@pytest.mark.parametrize(
    "title", ["1 2 3", "A mosaic", "Shikaku 7", "two\nlines", "# [1]", "a,b;c", "a b", "c1 c2"]
)
def test_no_title_spoils_a_grid(title):
    puzzle = Shikaku([[3, None, None]], title=title)
    assert parse(dumps(puzzle, "grid")) == puzzle
    square = Slitherlink([[1, 2, None], [2, None, 0], [3, 1, 1]], title=title)
    assert parse(dumps(square, "grid"), "slitherlink") == square


@pytest.mark.parametrize(
    ("puzzle", "format", "lost"),
    [
        (Slitherlink([[4]], full=True), "grid", "full"),
        (FillAPix([[1]], [{"cell": [0, 0], "value": 1}]), "csv", "marks"),
        (FillAPix([["?"]]), "matrix", r"\?"),
    ],
)
def test_losses_are_announced(puzzle, format, lost):
    with pytest.warns(PuzzleWarning, match=lost):
        dumps(puzzle, format)


@pytest.mark.parametrize(
    ("puzzle", "format", "cause"),
    [
        (FillAPix([[0]]), "codingame", "not available"),
        (Shikaku([["?"]]), "codingame", "cannot hold"),
        (Shikaku([[1]]), "xml", "choose from"),
    ],
)
def test_refusals(puzzle, format, cause):
    with pytest.raises(PuzzleError, match=cause):
        dumps(puzzle, format)


def test_letters_follow_reading_order():
    puzzle = Shikaku([[2, 2, None], [None, None, 2]])
    assert lettered(puzzle, [(1, 1, 1, 2), (0, 0, 2, 1), (0, 1, 1, 2)]) == ["ABB", "ACC"]


def test_past_52_letters_neighbours_still_differ():
    cells = [(row, col, 1, 1) for row in range(2) for col in range(52)]
    assert lettered(Shikaku([[1] * 52] * 2), cells) == [LETTERS, LETTERS[1:] + "A"]
