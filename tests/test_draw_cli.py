import json

import pytest

import cluegrid
from cluegrid.draw.pictures import to_svg

GAME = {"id": "same", "genre": "loopy", "clues": [[3, 3]], "marks": [{"edge": [[0, 0], [0, 1]], "value": 1}]}


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["draw"], lambda puzzle: puzzle),
        (["draw", "--bare"], lambda puzzle: puzzle.replace(marks=None)),
        (["draw", "--solution"], cluegrid.solve),
        (["solve", "--json"], cluegrid.solve),
    ],
)
def test_marks_bare_puzzle_or_solution(run, tmp_path, arguments, shown):
    assert run(*arguments, "-o", tmp_path / "game.SVG", input=json.dumps(GAME)).exit_code == 0
    assert (tmp_path / "game.SVG").read_text() == to_svg(shown(cluegrid.from_dict(GAME)))


@pytest.mark.parametrize("command", [["draw", "--solution"], ["solve"]])
def test_each_puzzle_has_its_own_file(run, tmp_path, command):
    records = [GAME, GAME | {"clues": [[0, 0]]}, GAME, GAME | {"clues": [[None, None]]}]
    result = run(*command, "-o", tmp_path / "a.svg", input="\n".join(map(json.dumps, records)))
    assert {path.name for path in tmp_path.iterdir()} == {"a.svg", "a-3.svg", "a-4.svg"}
    assert (result.exit_code, "No solution" in result.output, "Not unique" in result.output) == (
        1,
        True,
        True,
    )


def test_a_picture_leaves_json_output_clean(run, tmp_path):
    result = run("solve", "--json", "-o", tmp_path / "a.svg", "examples/gridflip.txt")
    assert json.loads(result.stdout)["status"] == "optimal"


@pytest.mark.parametrize(
    ("arguments", "name", "message"),
    [
        (["draw"], "a.jpg", ".svg or .png"),
        (["solve"], "a", ".svg or .png"),
        (["draw"], "missing/a.svg", "cannot write"),
        (["draw", "--bare", "--solution"], "a.svg", "does not go with"),
        (["solve", "--all"], "a.svg", "one solution"),
    ],
)
def test_bad_requests_write_nothing(run, tmp_path, arguments, name, message):
    result = run(*arguments, "-o", tmp_path / name, "examples/shikaku.txt")
    assert (result.exit_code, message in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_without_a_file_the_picture_goes_to_the_terminal(run):
    stars = {"genre": "starbattle", "regions": [[0]], "stars": 1, "marks": [{"cell": [0, 0], "value": 0}]}
    for flags, cell, code in (
        ([], " × ", 0),
        (["--bare"], " · ", 0),
        (["--solution"], " ★ ", 0),
        (["--mistakes"], " ×!", 1),
    ):
        result = run("draw", *flags, input=json.dumps(stars))
        assert (result.exit_code, result.output.splitlines()[2]) == (code, f"┃{cell}┃")
        assert "holds 1 star" in result.output
