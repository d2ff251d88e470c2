"""Options, time limits and values at the edge of the library and the command line."""

import copy
import json
import pickle

import pytest

import cluegrid
from cluegrid import Gridflip, PuzzleError, Shikaku
from cluegrid.cli import main
from cluegrid.core.board import Board, SquareBoard

SHIKAKU, GRIDFLIP = Shikaku([[2, 2], [None, None]]), Gridflip([[2, -3], [-3, 5]])


@pytest.mark.parametrize("command", ["", *main.list_commands(None)])
def test_help(run, command):
    result = run(*command.split(), "--help")
    assert result.exit_code == 0
    assert command in result.stdout.partition("\n")[0] and "Options:" in result.stdout


def test_contest_input_starts_with_its_size(run):
    assert run("solve", "--to", "codingame", input="2 2\n0 0\n0 2\n").stdout == "0\n"
    assert run("solve", "--to", "codingame", input="2 1\n2 0\n").stdout == "1\nAA\n"
    listed = run("candidates", "--to", "codingame", input="2 3\n4 0\n0 0\n0 0\n")
    assert listed.stdout == "0 0 4\n0 0 2 2\n"
    assert run("solve", "--to", "codingame", input="2 3\n4 0\n0 0\n").exit_code == 2
    assert cluegrid.parse("2 3\n4 0\n0 0", "shikaku").board.rows == 3


def test_a_shikaku_matrix_numbers_the_rectangles(run):
    matrix = run("solve", "--to", "matrix", "-g", "shikaku", "[2 4 0; 0 0 0]").stdout
    assert matrix == "[1 2 2;\n 1 2 2]\n"
    assert run("check", "-g", "shikaku", "[2 4 0; 0 0 0]", matrix).exit_code == 0


@pytest.mark.parametrize("goal", [["--strict"], ["--objective", "any"]])
@pytest.mark.parametrize("listing", [["--all"], ["--to", "codingame"]])
def test_listing_refuses_a_goal(run, listing, goal):
    result = run("solve", "examples/shikaku.txt", *listing, *goal)
    assert result.exit_code == 2 and f"{goal[0]} cannot be used with {listing[0]}" in result.stderr


@pytest.mark.parametrize("puzzle", [SHIKAKU, GRIDFLIP])
@pytest.mark.parametrize("value", [0, None, 5])
def test_a_misspelt_option_is_refused(puzzle, value):
    with pytest.raises(PuzzleError, match="no option 'timout'"):
        cluegrid.solve(puzzle, timout=value)


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (4, 1), (3, 5)])
def test_the_cells_beside_each_edge_of_a_grid_are_those_that_have_it_as_a_side(size):
    board = SquareBoard(*size)
    assert board.edge_cells == Board.edge_cells.func(board)


def test_any_number_is_a_timeout():
    assert cluegrid.solve(SHIKAKU, 10**400).status == "unique"
    numpy = pytest.importorskip("numpy")
    for kind in (numpy.int64, numpy.float32):
        assert [cluegrid.solve(SHIKAKU, kind(limit)).status for limit in (0, 60)] == ["timeout", "unique"]


@pytest.mark.parametrize(
    "answer", [{"solution": None, "status": "timeout"}, {"marks": None}, cluegrid.solve(SHIKAKU, 0)]
)
def test_an_answer_without_a_solution_is_bad_input(answer):
    with pytest.raises(PuzzleError, match="no solution and no marks"):
        cluegrid.check(SHIKAKU, answer)


def test_flips_are_an_immutable_dictionary():
    flips = cluegrid.solve(GRIDFLIP).solution
    as_json = json.loads(json.dumps(flips))
    assert as_json == flips and (as_json != flips) is False
    assert len({flips, pickle.loads(pickle.dumps(flips)), copy.deepcopy(flips)}) == 1
    for name in ("__setitem__", "__delitem__", "__ior__", "clear", "pop", "popitem", "setdefault", "update"):
        with pytest.raises(TypeError, match="immutable"):
            getattr(flips, name)("rows")


@pytest.mark.parametrize("command", [["solve"], ["solve", "--all"], ["count"], ["convert", "--to", "grid"]])
@pytest.mark.parametrize(("given", "echoed"), [("NaN", None), ("1e999", None), ("[-Infinity]", [None])])
@pytest.mark.parametrize("clue", [4, 7])
def test_output_is_valid_json_whatever_the_id(run, command, given, echoed, clue):
    result = run(*command, "--json", input=f'{{"id": {given}, "genre": "loopy", "clues": [[{clue}]]}}')
    assert json.loads(result.stdout)["id"] == echoed
