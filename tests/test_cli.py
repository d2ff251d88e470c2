import json
import subprocess
import sys
from textwrap import dedent

import pytest
from registry import own_registry

import cluegrid
from cluegrid.genres import BUILT_IN

TWO_WAYS = "2 2\n2 0\n0 2\n"


def lines(result):
    return list(map(json.loads, result.stdout.splitlines()))


@pytest.mark.parametrize("genre", ["fillapix", "shikaku", "slitherlink", "gridflip"])
def test_examples_solve_and_their_answers_check(run, tmp_path, genre):
    example = f"examples/{genre}.txt"
    assert "proved" in run("solve", example).stdout
    solved = run("solve", "--json", example)
    assert lines(solved) == [cluegrid.solve(cluegrid.read(example)).to_dict()]
    (tmp_path / "answer.json").write_text(solved.stdout)
    assert run("check", example, tmp_path / "answer.json").stdout == "Solved: every rule holds.\n"


def test_a_bad_puzzle_costs_only_its_own_line(run):
    records = [{"id": n, "genre": "loopy", "clues": [[clue]]} for n, clue in enumerate((4, 7, 1))]
    result = run("solve", "--json", "-", input="\n".join(map(json.dumps, records)))
    assert [(line["id"], line["status"]) for line in lines(result)] == [
        (0, "unique"),
        (1, "error"),
        (2, "none"),
    ]
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["solve", "-g", "loopy", "[3 3]"], 0),
        (["solve", "-g", "loopy", "[0 0]"], 1),
        (["solve", "[3 3]"], 2),
        (["solve", "missing.txt"], 2),
        (["solve", "--strict", "examples/shikaku.txt"], 2),
        (["grade", "examples/gridflip.txt"], 2),
        (["solve", "--timeout", "0", "examples/shikaku.txt"], 3),
        (["check", "-g", "loopy", "[3 3]", "[1 0]"], 1),
        (["reach", "[1 1; 1 1]", "[1 1; 1 -1]"], 1),
        (["reach", "[1 1; 1 1]", "[1 -1; 1 -1]"], 0),
    ],
)
def test_exit_status(run, arguments, status):
    assert run(*arguments).exit_code == status


def test_contest_formats(run):
    assert run("solve", "--to", "codingame", input=TWO_WAYS).stdout == "2\nAA\nBB\n"
    listed = run("candidates", "--to", "codingame", input=TWO_WAYS).stdout
    assert listed == "0 0 2\n0 0 1 2\n0 0 2 1\n1 1 2\n0 1 1 2\n1 0 2 1\n"
    assert run("solve", "--to", "matrix", "-g", "mosaic", "[4 NaN; NaN NaN]").stdout == "[1 1;\n 1 1]\n"


def test_all_solutions_make_one_json_object(run):
    (listed,) = lines(run("solve", "--all", "--json", "-g", "shikaku", input=TWO_WAYS))
    assert (listed["status"], listed["count"], len(listed["solutions"])) == ("multiple", 2, 2)


def test_a_board_in_the_terminal(run):
    assert "┌───────┐\n│ 3   3 │\n└───────┘\nUnique" in run("solve", "-g", "loopy", "[3 3]").stdout


def test_a_closed_pipe_ends_an_endless_listing_quietly():
    command = [sys.executable, "-m", "cluegrid", "solve", "--all", "-g", "mosaic", str([[None] * 9] * 9)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_genres_lists_them_all(run):
    with own_registry():
        assert [line.split()[0] for line in run("genres").stdout.splitlines()] == list(BUILT_IN)
        assert {each["name"]: tuple(each["aliases"]) for each in lines(run("genres", "--json"))} == BUILT_IN


@pytest.mark.parametrize("name", BUILT_IN)
def test_genres_shows_an_example_that_can_be_typed_back(run, name):
    (shown,) = lines(run("genres", name, "--json"))
    assert cluegrid.check(puzzle := cluegrid.from_dict(shown["example"])).status == "solved"
    text = run("genres", name).stdout
    assert all(f"[{rule['name']}]" in text for rule in shown["rules"])
    typed = text.partition("An example:\n")[2].partition("\nIts solution:")[0]
    assert cluegrid.parse(dedent(typed), name) == puzzle
    assert ("hint" in shown["commands"]) == (run("hint", json.dumps(puzzle.to_dict())).exit_code != 2)


def test_check_names_the_rule_and_the_place(run):
    checked = run("check", '{"genre": "sudoku", "size": [4, 4]}', "[1 2 3 4; 2 3 4 1; 3 4 1 2; 4 1 2 3]")
    assert "r1c1 to r2c2 has more than one 2, at r1c2 and r2c1 [once-in-box]\n" in checked.stdout
