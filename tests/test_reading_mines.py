"""Minesweeper positions as players type them."""

import json
import warnings

import pytest

from cluegrid import PuzzleError, PuzzleWarning, dumps, from_dict, parse, read, read_all

pytestmark = pytest.mark.filterwarnings("error")
_ = None


def position(clues, **more):
    return from_dict({"genre": "mines", "clues": clues, **more})


GRID = "# # # #\n1 2 # #\n0 1 # #"
BOARD = position([[_, _, _, _], [1, 2, _, _], [0, 1, _, _]])


@pytest.mark.parametrize("covered", "#xXH?.")
@pytest.mark.parametrize("gap", [" ", "", ",", "\t", ";"])
@pytest.mark.parametrize("above", ["", "Minesweeper\n", "# from my phone\n", "3x4\n"])
def test_covered_cells(covered, gap, above):
    assert parse(above + GRID.replace("#", covered).replace(" ", gap), "mines") == BOARD


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("? . 1", [["?", _, 1]]),
        ("? # 1", [["?", _, 1]]),
        ("1#1\n111\n", [[1, _, 1], [1, 1, 1]]),
        ("1x1\n111", [[1, _, 1], [1, 1, 1]]),
        ("1x2x1\n11211", [[1, _, 2, _, 1], [1, 1, 2, 1, 1]]),
        ("[['#', 1], ['#', 1]]  # top", [[_, 1], [_, 1]]),
        ('{"clues": [["?", 0]]}', [["?", 0]]),
    ],
)
def test_look_alikes(text, clues):
    assert parse(text, "mines") == position(clues)


@pytest.mark.parametrize("flag", "F*M")
def test_flags_become_marks(flag):
    marks = [{"cell": [0, 0], "value": 1}]
    assert parse(f"{flag} 1 ?\n1 1 ?", "mines") == position([[_, 1, _], [1, 1, _]], marks=marks)
    assert parse(f"Mines left: 1\n{flag}1?\n11?", "mines").total == 2


@pytest.mark.parametrize(
    "text",
    [
        f"Mines: 3\n{GRID}",
        f"{GRID}\nmines = 3",
        f"Minesweeper 4x3, 3 mines\n{GRID}",
        f"Minesweeper no. 12 (3 mines)\n{GRID}",
        f"Minesweeper 4x3x3\n{GRID}",
        f"4x3x3\n{GRID}",
        f"# Mines: 3\n{GRID}",
        "Mines,3,,\n" + GRID.replace(" ", ","),
        "Mines: 3,,,\n" + GRID.replace(" ", ","),
        json.dumps(BOARD.to_dict() | {"mines": 3}),
        dumps(BOARD.replace(total=3, title="Not 7 mines"), "grid"),
    ],
)
def test_where_the_total_may_stand(text):
    assert parse(text, "mines") == BOARD.replace(total=3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Mines: 3\n4x3x2\n{GRID}", "twice"),
        (f"9x9x10\n{GRID}", "'9x9' is neither"),
        ("###\n12##\n01##", "line 1.*3 cells"),
        ("# # oops #\n1 2 # #", "r1c3"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text, "mines")


def test_doubts_are_announced():
    with pytest.warns(PuzzleWarning, match="in a comment"):
        assert parse(f"// 2 mines found so far\n{GRID}", "mines") == BOARD
    with pytest.warns(PuzzleWarning, match="write 0 for an empty cell"):
        parse(". 1 #\n. 1 #", "mines")
    with pytest.warns(PuzzleWarning, match='"mines" is ignored'):
        assert position([[1, _]], mines=[[0, 1]]).total is None
    with pytest.warns(PuzzleWarning, match=r"cannot hold \?"):
        dumps(position([["?", 0]]), "grid")


def test_a_total_given_by_the_caller(tmp_path):
    (path := tmp_path / "board.txt").write_text(f"Minesweeper\n{GRID}")
    assert parse(GRID, "mines", total=2) == read(path, total=2) == BOARD.replace(total=2)
    assert [puzzle.total for puzzle in read_all(path, total=0)] == [0]
    with pytest.warns(PuzzleWarning, match="3 gives way to 2"):
        assert parse(f"Mines: 3\n{GRID}", total=2).total == 2
    with pytest.raises(PuzzleError, match="takes none"):
        parse("1 2 3", "gridflip", total=2)


@pytest.mark.parametrize("more", [[], ["--jobs", 2]])
def test_the_total_option(run, more):
    done = run("count", "--json", "-g", "mines", "--total", 2, *more, "1 # # # #\n", "1 # # #\n")
    assert [json.loads(line)["count"] for line in done.stdout.splitlines()] == [3, 2]


def test_a_job_is_not_resumed_with_another_total(run, tmp_path):
    job = ["count", "examples/minesweeper.txt", "-o", tmp_path / "out.jsonl"]
    run(*job, "--total", 8)
    assert "--total" in run(*job, "--resume", "--total", 9).stderr


@pytest.mark.parametrize(
    "line",
    [
        "Mines: 1/3",
        "Mines left: 2 / 3",
        "Flags: 1/3",
        "1/3 mines",
        "Marked: 4 of 3",
        "3 mines",
        "Easy, with 3 mines",
    ],
)
def test_a_counter_gives_the_total(line):
    assert parse(f"Minesweeper\n{line}\n{GRID}") == BOARD.replace(total=3)


def test_too_many_flags_leave_less_than_no_mines():
    assert parse("Minesweeper\nMines left: -1\nF F\n1 1").total == 1


@pytest.mark.parametrize(
    "title",
    ["Level 3 Mines", "Day 2 mines", "No. 3 Mines", "2024 Mines", "Mines 3", "Flags: 2", "Mines: 1/3/24"],
)
def test_a_number_that_may_be_no_total_is_not_taken_for_one(title):
    with pytest.warns(PuzzleWarning, match="was not read as the total"):
        puzzle = parse(f"{title}\n{GRID}", "mines")
    assert (puzzle, puzzle.title) == (BOARD, title)
    assert parse(f"{title}\nMines: 4\n{GRID}", "mines").total == 4


def test_a_bad_cell_is_told_how_players_spell_cells():
    with pytest.raises(PuzzleError, match=r"r1c2.*# for a covered cell, or F for a flag"):
        parse("# 🚩 #\n1 1 1", "mines")


@pytest.mark.parametrize("title", ["99 mines", "Day 2 mines", "1/3 mines"])
def test_a_written_title_does_not_become_a_total(title):
    puzzle = position([[1, *[_] * 11]] * 12, title=title)
    text = dumps(puzzle, "grid")
    with warnings.catch_warnings(action="ignore"):
        assert parse(text).total is None
