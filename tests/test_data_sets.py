"""generate's ranges, prompts and splits."""

import json
from collections import Counter

import pytest

import cluegrid
from cluegrid.batches.distinct import solution_fingerprint
from cluegrid.genres import BUILT_IN, genre_named


def records(result):
    assert result.exit_code == 0, result.stderr
    return list(map(json.loads, result.stdout.splitlines()))


def test_ranges_are_covered_and_a_seed_makes_its_puzzle_again(run):
    asked = "generate", "loopy", "--size", "4x5-6x7", "--level", "easy-2", "--prompt"
    made = records(run(*asked, "--count", 40, "--seed", 1))
    kinds = {(len(each["clues"]), len(each["clues"][0]), each["level"]) for each in made}
    assert kinds == {(side, side + 1, level) for side in (4, 5, 6) for level in (1, 2)}
    assert records(run(*asked, "--seed", made[7]["seed"])) == [made[7]]
    again = cluegrid.generate("loopy", "4x5..6x7", range(1, 3), made[7]["seed"])
    assert again.to_dict() | {"prompt": cluegrid.prompt(again)} == made[7]


def test_a_range_leaves_out_what_cannot_be_made(run):
    assert run("generate", "binairo", "--size", "4-6", "--level", 1).stderr.startswith("Warning: the range")
    with pytest.warns(cluegrid.PuzzleWarning, match="leaves out 5x5"):
        assert {each.board.rows for each in cluegrid.generate("binairo", "4-6", 1, 1, count=8)} == {4, 6}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--size", "9-5"], "smaller to the larger"),
        (["--size", "1-9999"], "limit"),
        (["--level", "hard-easy"], "easier to the harder"),
        (["--level", "1-9"], "level must be"),
        (["--size", "1-2", "--level", "4-5"], "can be made"),
        *(
            (["--split", bad], "--split takes")
            for bad in ("", "80", "a=1,a=2", "a=1,2", "1,0", "1,2,3,4", "1,x")
        ),
        (["--prompt", "--to", "grid"], "--to goes with none"),
    ],
)
def test_bad_requests(run, options, cause):
    result = run("generate", "shikaku", *options)
    assert result.exit_code == 2 and cause in result.stderr


def images(rows):
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        yield from (rows, rows[::-1])


def test_parts_have_their_sizes_share_no_solution_and_resume(run, tmp_path):
    asked = "generate", "loopy", "--size", 3, "--count", 50, "--seed", 2, "--split", "60,20,20"
    made = records(run(*asked))
    assert Counter(each["split"] for each in made) == {"train": 30, "validation": 10, "test": 10}
    owners = {(min(images(each["solution"])), each["split"]) for each in made}
    assert len(owners) == len(dict(owners)) < 50

    file = tmp_path / "set.jsonl"
    assert run(*asked, "-o", file).exit_code == 0
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) * 9 // 10])
    assert run(*asked, "-o", file, "--resume").exit_code == 0
    assert file.read_bytes() == whole and list(map(json.loads, whole.splitlines())) == made


MIRRORED = {"/": "\\", "\\": "/", "nw": "sw", "sw": "nw", "ne": "se", "se": "ne"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_solution_has_one_fingerprint_however_it_is_turned(name):
    """The clues are left as they are, so only genres whose places do not depend on them are turned."""
    puzzle = genre_named(name).example
    solution = cluegrid.solve(puzzle).solution
    own = solution_fingerprint(puzzle.replace(solution=solution))
    last = puzzle.board.rows - 1
    if name == "gridflip":
        turned = {"rows": [last - row for row in solution["rows"]], "cols": solution["cols"]}
        other = {"rows": [], "cols": []}
    elif name == "shikaku":
        turned = [(last + 1 - row - height, col, height, width) for row, col, height, width in solution]
        other = [(0, 0, *puzzle.size)]
    elif puzzle.slots.kind == "link":
        turned = [
            (*min(ends), *max(ends))
            for a, b, c, d, *_ in solution
            if (ends := [(last - a, b), (last - c, d)])
        ]
        other = solution[1:]
    else:
        turned = [[MIRRORED.get(cell, cell) for cell in row] for row in solution[::-1]]
        other = [solution[0]] * len(solution)
    if name not in ("hashi", "yajilin", "kakuro", "suguru"):
        assert solution_fingerprint(puzzle.replace(solution=turned)) == own
    assert solution_fingerprint(puzzle.replace(solution=other)) != own
