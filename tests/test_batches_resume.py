"""Results files, and data sets."""

import json
import random
import resource
from pathlib import Path

import pytest
from running import PATIENCE, QUICK, started, until

import cluegrid
from cluegrid.batches.distinct import fingerprint
from cluegrid.operations import generate as making

MIXED = QUICK.replace("3, 3", "0, 0") + QUICK + QUICK.replace("3, 3", "null, null") + QUICK * 3
DATASET = ["generate", "shikaku", "--size", "3x3", "--level", 1, "--count", 12, "--distinct", "--steps"]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        *(([command], MIXED) for command in ("solve", "count", "grade", "explain", "audit")),
        (["solve"], "{broken\n" + MIXED),
        (["audit", "--timeout", 0], MIXED),
        (DATASET, None),
        (DATASET[:-2], None),
    ],
)
def test_resuming_from_anywhere_gives_the_same_bytes_and_status(run, out, arguments, text):
    unbroken = run(*arguments, "-o", out, input=text)
    whole = out.read_bytes()
    assert whole.count(b"\n") >= 6 and not unbroken.stdout
    for size in (
        0,
        5,
        whole.index(b"\n"),
        whole.index(b"\n") + 1,
        len(whole) // 2,
        len(whole) - 1,
        len(whole),
    ):
        out.write_bytes(whole[:size])
        resumed = run(*arguments, "-o", out, "--resume", input=text)
        assert (out.read_bytes(), resumed.exit_code) == (whole, unbroken.exit_code)
        assert resumed.stderr.rpartition(" s: ")[2] == unbroken.stderr.rpartition(" s: ")[2]


def test_a_running_job_keeps_its_file_and_a_killed_one_resumes(run, out):
    with started("solve", "-o", out, "-j", 2) as process:
        process.stdin.write(MIXED)
        process.stdin.flush()
        until(lambda: out.exists() and out.read_text().count("\n") == 6)
        for flag in ("--resume", "--force"):
            assert "still running" in run("solve", "-o", out, flag, input=MIXED).stderr
    resumed = run("solve", "-o", out, "--resume", input=MIXED * 2)
    assert "12 puzzles (6 from before)" in resumed.stderr
    assert out.read_text() == run("solve", "--json", input=MIXED * 2).stdout


def test_a_full_disk_leaves_whole_lines_to_resume(run, out):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    with started("solve", "-o", out, before=limit) as process:
        noted = process.communicate(MIXED * 20, PATIENCE)[1]
    assert process.returncode == 2 and "carry on with --resume" in noted
    assert out.read_text().endswith("}\n")
    run("solve", "-o", out, "--resume", input=MIXED * 20)
    assert out.read_text() == run("solve", "--json", input=MIXED * 20).stdout


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["solve"], MIXED, "add --resume"),
        (["grade", "--resume"], MIXED, "different command"),
        (["solve", "--resume", "--timeout", 9], MIXED, "different --timeout"),
        (["solve", "--resume"], MIXED[:-5] + "2]]}\n", "different input"),
        (["solve", "--resume"], MIXED + QUICK, "different input"),
        (["solve", "--resume"], QUICK, "different input"),
        (["solve", "--resume", "examples/shikaku.txt"], MIXED, "different input"),
        (["generate", "shikaku", "--size", "2x2", "--level", 4, "--force"], None, "Error: "),
    ],
)
def test_another_job_leaves_the_file_alone(run, out, arguments, text, cause):
    run("solve", "-o", out, input=MIXED)
    out.write_bytes(torn := out.read_bytes()[:200])
    refused = run(*arguments, "-o", out, input=text)
    assert refused.exit_code == 2 and cause in refused.stderr and out.read_bytes() == torn


def test_changed_files_and_missing_proof_are_refused(run, out, tmp_path):
    (source := tmp_path / "in.jsonl").write_text(MIXED)
    run("solve", source, "-o", out)
    assert "both read and written" in run("solve", out, "-o", out, "--force").stderr
    source.write_text(MIXED + QUICK)
    assert "different input" in run("solve", source, "-o", out, "--resume").stderr
    run("solve", source, "-o", out, "--force")
    assert out.read_text() == run("solve", "--json", source).stdout
    out.write_text(run("grade", "--json", source).stdout)
    assert "not as the job left it" in run("solve", source, "-o", out, "--resume").stderr
    Path(f"{out}.job").unlink()
    assert "missing" in run("solve", source, "-o", out, "--resume").stderr
    run(*DATASET, "--seed", 1, "-o", out, "--force")
    assert "different --seed" in run(*DATASET, "--seed", 2, "-o", out, "--resume").stderr


def images(rows):
    for _ in range(4):
        rows = [list(row) for row in zip(*rows[::-1], strict=True)]
        yield from (rows, rows[::-1])


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 2), (2, 3), (3, 3)])
def test_fingerprints_agree_just_when_grids_are_images_of_each_other(size):
    chance, pairs = random.Random(1), set()
    for _ in range(100):
        turned = list(images([[chance.choice([None, 1]) for _ in range(size[1])] for _ in range(size[0])]))
        pairs |= {(min(map(repr, turned)), fingerprint(cluegrid.FillAPix(rows))) for rows in turned}
    assert len(pairs) == len({grid for grid, _ in pairs}) == len({key for _, key in pairs})


def test_fingerprints_know_the_symmetries_of_polygon_boards():
    corners = [[2, 0], [1, 2], [-1, 2], [-2, 0], [-1, -2], [1, -2], [0, 0]]
    wheel = {"genre": "slitherlink", "vertices": corners, "faces": [[k, (k + 1) % 6, 6] for k in range(6)]}
    puzzles = (cluegrid.from_dict(wheel | {"clues": [n >> k & 1 for k in range(6)]}) for n in range(64))
    assert len(set(map(fingerprint, puzzles))) == 13  # The bracelets of six beads in two colours.


def test_a_data_set_is_graded_explained_and_without_repeats(run):
    records = list(map(json.loads, run(*DATASET, "--seed", 1).stdout.splitlines()))
    assert len({min(map(repr, images(record["clues"]))) for record in records}) == len(records) == 12
    for record in records:
        puzzle = cluegrid.from_dict(record)
        assert cluegrid.solve(puzzle).to_dict()["solution"] == record["solution"]
        assert cluegrid.explain(puzzle).to_dict()["steps"] == record["steps"]
        graded = cluegrid.grade(puzzle).to_dict()
        assert all(graded[key] == record[key] for key in ("level", "score", "techniques"))


def test_a_small_board_runs_out(run):
    result = run("generate", "gridflip", "--size", "1x1", "--count", 500, "--distinct", "--seed", 1)
    assert result.exit_code == 2 and "stopped turning up" in result.stderr
    assert 190 < len(result.stdout.splitlines()) <= 199


def test_only_a_first_failure_stops_generate(run, out, monkeypatch):
    real, arguments = making.make, ["generate", "shikaku", "--size", 4, "--count", 8]
    monkeypatch.setattr(making, "make", lambda g, r, seed, t: real(g, r, seed, 0 if seed % 2 else t))
    stopped = run(*arguments, "--seed", 1, "-o", out)
    assert (stopped.exit_code, stopped.stderr, out.exists()) == (3, "Error: out of time\n", False)
    result = run(*arguments, "--seed", 2)
    late = [(line["seed"] % 2, line.get("status")) for line in map(json.loads, result.stdout.splitlines())]
    assert (result.exit_code, len(late), set(late)) == (3, 8, {(0, None), (1, "timeout")})
    assert run(*arguments, "--seed", 2, "--distinct").stdout.count('"clues"') == 8
