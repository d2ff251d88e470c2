"""Results files, and data sets."""

import hashlib
import json
import random
import shutil
from pathlib import Path

import pytest
from running import PATIENCE, QUICK, posix_only, started, until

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
    size = len(run("solve", "--json", input=MIXED).stdout_bytes)
    with started("solve", "-o", out, "-j", 2) as process:
        process.stdin.write(MIXED)
        process.stdin.flush()
        until(lambda: out.exists() and out.stat().st_size == size)
        for flag in ("--resume", "--force"):
            assert "still running" in run("solve", "-o", out, flag, input=MIXED).stderr
    resumed = run("solve", "-o", out, "--resume", input=MIXED * 2)
    assert "12 puzzles (6 from before)" in resumed.stderr
    assert out.read_text() == run("solve", "--json", input=MIXED * 2).stdout


@posix_only("limit on the size of a process's files")
def test_a_full_disk_leaves_whole_lines_to_resume(run, out):
    import resource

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


def deleted(lines, at):
    del lines[at]


def doubled(lines, at):
    lines.insert(at, lines[at - 1])


def swapped(lines, at):
    lines[at], lines[at + 1] = lines[at + 1], lines[at]


def edited(lines, at):
    lines[at] = lines[at].replace('"solution":[[', '"solution":[[1,')


@pytest.mark.parametrize("change", [deleted, doubled, swapped, edited])
@pytest.mark.parametrize("command", ["solve", "generate"])
def test_a_changed_line_is_named_and_the_lines_before_it_can_be_kept(run, out, command, change):
    making = ["generate", "shikaku", "--size", 3, "--level", 1, "--count", 100, "--seed", 1]
    arguments, text = (making, None) if command == "generate" else (["solve"], run(*making).stdout)
    run(*arguments, "-o", out, input=text)
    whole = out.read_text()
    change(lines := whole.splitlines(keepends=True)[:95], 79)
    out.write_text(changed := "".join(lines))
    refused = run(*arguments, "-o", out, "--resume", input=text)
    assert (refused.exit_code, out.read_text()) == (2, changed) and "at line 80." in refused.stderr
    out.write_text("".join(lines[:79]))
    assert run(*arguments, "-o", out, "--resume", input=text).exit_code == 0 and out.read_text() == whole


def test_a_line_added_at_the_end_is_refused_but_a_torn_ledger_is_not(run, out):
    run("solve", "-o", out, input=MIXED)
    whole = out.read_text()
    out.write_text(whole + whole.splitlines(keepends=True)[-1])
    assert "at line 7." in run("solve", "-o", out, "--resume", input=MIXED).stderr
    out.write_text(whole)
    with Path(f"{out}.job").open("a") as ledger:
        ledger.write('[7, "ab')
    assert "6 from before" in run("solve", "-o", out, "--resume", input=MIXED).stderr


@pytest.fixture
def released(run, tmp_path, monkeypatch):
    """Work among results that cluegrid 0.1.0 left unfinished, when it reached a limit on file size."""
    shutil.copytree(Path(__file__).with_name("batches-0.1.0"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


RELEASED_SOLVE = ["solve", "puzzles.jsonl", "-o", "solved.jsonl", "--resume"]


def test_results_of_an_earlier_release_resume_with_a_warning(run, released):
    resumed = run(*RELEASED_SOLVE)
    assert resumed.exit_code == 0 and "20 puzzles (14 from before)" in resumed.stderr
    assert (
        f"Warning: solved.jsonl was begun by cluegrid 0.1.0, and this is {cluegrid.__version__}"
        in resumed.stderr
    )
    assert Path("solved.jsonl").read_text() == run("solve", "--json", "puzzles.jsonl").stdout
    assert run(*RELEASED_SOLVE).stderr.startswith("20 puzzles (20 from before)")


@pytest.mark.parametrize("change", [deleted, doubled, swapped, edited])
@pytest.mark.parametrize(("at", "named"), [(5, "one of lines 5 to 8."), (9, "line 10."), (12, "line 13.")])
def test_changed_results_of_an_earlier_release_are_refused(run, released, change, at, named):
    """Its checksums stop at line 8. The first eleven puzzles have ids, and the rest have none."""
    change(lines := Path("solved.jsonl").read_text().splitlines(keepends=True), at)
    Path("solved.jsonl").write_text("".join(lines))
    refused = run(*RELEASED_SOLVE)
    assert refused.exit_code == 2 and f"left it, at {named}" in refused.stderr


@pytest.mark.parametrize(("name", "options"), [("made", ["--seed", 1]), ("distinct", ["--distinct"])])
def test_a_data_set_of_an_earlier_release_is_finished_without_loss_or_doubling(run, released, name, options):
    before = (out := Path(f"{name}.jsonl")).read_text()
    arguments = [
        "generate",
        "shikaku",
        "--size",
        3,
        "--level",
        1,
        "--count",
        14,
        *options,
        "-o",
        out,
        "--resume",
    ]
    for change in (deleted, doubled, swapped):
        change(lines := before.splitlines(keepends=True), 8)
        out.write_text("".join(lines))
        # With --distinct, a missing line looks like a seed that was passed over, and is made up for.
        if (name, change) != ("distinct", deleted):
            assert "not as the job left it" in run(*arguments).stderr
    out.write_text(before)
    resumed = run(*arguments)
    assert resumed.exit_code == 0 and "0.1.0" in resumed.stderr and out.read_text().startswith(before)
    records = list(map(json.loads, out.read_text().splitlines()))
    assert len(records) == len({r["id"] for r in records}) == len({r["seed"] for r in records}) == 14
    if name == "distinct":
        assert len({fingerprint(cluegrid.from_dict(record)) for record in records}) == 14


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
    monkeypatch.setattr(making, "make", lambda g, r, seed, t, _: real(g, r, seed, 0 if seed % 2 else t))
    stopped = run(*arguments, "--seed", 1, "-o", out)
    assert (stopped.exit_code, stopped.stderr, out.exists()) == (3, "Error: out of time\n", False)
    result = run(*arguments, "--seed", 2)
    late = [(line["seed"] % 2, line.get("status")) for line in map(json.loads, result.stdout.splitlines())]
    assert (result.exit_code, len(late), set(late)) == (3, 8, {(0, None), (1, "timeout")})
    assert run(*arguments, "--seed", 2, "--distinct").stdout.count('"clues"') == 8


def test_old_lines_that_do_not_show_their_puzzles_are_done_again(run, out):
    text = "".join(json.dumps({"genre": "fillapix", "clues": [[None] * n]}) + "\n" for n in range(1, 8))
    run("count", "-o", out, input=text)
    lines, (head, *rest) = (
        out.read_text().splitlines(keepends=True),
        Path(f"{out}.job").read_text().splitlines(),
    )
    written = {4: hashlib.sha256("".join(lines[:4]).encode()).hexdigest()}
    sparse = json.loads(head) | {"format": 1, "read": json.loads(rest[-1]), "written": written}
    Path(f"{out}.job").write_text(json.dumps(sparse))
    out.write_text("".join(lines[:4] + lines[5:]))
    resumed = run("count", "-o", out, "--resume", input=text)
    assert "last 2 lines" in resumed.stderr and "7 puzzles (4 from before)" in resumed.stderr
    assert out.read_text() == "".join(lines)


def test_results_saved_with_other_line_endings_resume(run, out):
    run("solve", "-o", out, input=MIXED)
    whole = out.read_text()
    out.write_text("".join(whole.splitlines(keepends=True)[:3]), newline="\r\n")
    for before in (3, 6):
        assert f"({before} from before)" in run("solve", "-o", out, "--resume", input=MIXED).stderr
    assert out.read_text() == whole


def test_an_alias_is_the_same_genre(run, out):
    run("generate", "loopy", "--size", 3, "--count", 2, "-o", out)
    assert (
        "2 from before"
        in run("generate", "slitherlink", "--size", 3, "--count", 2, "-o", out, "--resume").stderr
    )
    assert (
        "genre (it was 'slitherlink')" in run("generate", "rect", "--size", 3, "-o", out, "--resume").stderr
    )


def test_a_refusal_says_what_the_job_was(run, out):
    run("solve", "examples/shikaku.txt", "-o", out, "--timeout", 50)
    refused = run("solve", "./examples/shikaku.txt", "-o", out, "--resume").stderr
    assert "--timeout (it was 50.0)" in refused and "it read examples/shikaku.txt:" in refused
