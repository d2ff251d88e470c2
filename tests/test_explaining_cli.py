import json
import re
from dataclasses import replace

import pytest
from conftest import ROOT
from trees import TREE

import cluegrid
from cluegrid.draw.walkthrough import to_html
from cluegrid.engine.reasoning.course import CountCourse, Guess

GAME, MISTAKE = "examples/fillapix-game.json", "examples/slitherlink-mistake.json"
LOOP = "examples/slitherlink.txt"
AMBIGUOUS = json.dumps({"genre": "fillapix", "clues": [[1, None]]})
IMPOSSIBLE = json.dumps({"genre": "fillapix", "clues": [[0, 1]]})
FINISHED = json.dumps({"genre": "fillapix", "clues": [[1]], "marks": [{"cell": [0, 0], "value": 1}]})


def unwrapped(text):
    return " ".join(text.split())


@pytest.mark.parametrize("command", ["hint", "explain", "grade"])
@pytest.mark.parametrize("path", [GAME, MISTAKE, "examples/shikaku.txt"])
def test_json_is_the_library_result(run, command, path):
    expected = getattr(cluegrid, command)(cluegrid.read(ROOT / path)).to_dict()
    assert json.loads(run(command, "--json", path).stdout) | {"id": None} == expected | {"id": None}


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_a_hint_says_no_more_than_its_stage(run, stage):
    text = run("hint", "--stage", stage, GAME).stdout
    said = [words in unwrapped(text) for words in cluegrid.hint(cluegrid.read(ROOT / GAME)).stages]
    assert (said, "┌" in text) == ([True, stage > 1, stage > 2], stage == 3)


def test_the_board_of_a_hint_has_the_move_made(run):
    assert "×" in run("hint", input=json.dumps({"genre": "fillapix", "clues": [[0, None]]})).stdout


@pytest.mark.parametrize("command", ["hint", "explain"])
def test_a_mistake_comes_first_in_the_words_of_check(run, command):
    result = run(command, MISTAKE)
    assert (result.exit_code, result.stdout) == (1, "Slitherlink 7x7\n" + run("check", MISTAKE).stdout)


def test_an_early_stage_counts_mistakes_without_placing_them(run):
    assert run("hint", "--stage", 2, MISTAKE).stdout == "Slitherlink 7x7\nMistake: 1 wrong mark.\n"


@pytest.mark.parametrize(
    ("command", "record", "status", "words"),
    [
        ("hint", AMBIGUOUS, 0, "No move is forced"),
        ("hint", IMPOSSIBLE, 1, "No solution"),
        ("hint", FINISHED, 0, "Solved"),
        ("explain", AMBIGUOUS, 0, "more than one solution"),
        ("explain", IMPOSSIBLE, 1, "No solution"),
        ("explain", FINISHED, 0, "Already solved"),
        ("grade", AMBIGUOUS, 1, "Not unique"),
        ("grade", IMPOSSIBLE, 1, "No solution"),
        ("grade", FINISHED, 0, "Level 1 (easy), score 1.001.\n  - no-room-to-spare: 1 step"),
    ],
)
def test_endings(run, command, record, status, words):
    result = run(command, input=record)
    assert (result.exit_code, words in result.stdout) == (status, True)
    assert run(command, "--json", input=record).exit_code == status


@pytest.mark.parametrize("command", ["hint", "explain", "grade"])
def test_other_genres_and_timeouts(run, command):
    assert run(command, "examples/gridflip.txt").exit_code == 2
    assert run(command, "--timeout", 0, LOOP).exit_code == 3


def test_easy_runs_are_grouped_unless_every_step_is_wanted(run):
    steps = cluegrid.explain(cluegrid.read(ROOT / LOOP)).steps
    grouped, full = (run("explain", *flags, LOOP).stdout for flags in ([], ["--every-step"]))
    spans = re.findall(r"^Steps? (\d+)(?: to (\d+))?", grouped, re.MULTILINE)
    numbers = [number for first, last in spans for number in range(int(first), int(last or first) + 1)]
    assert numbers == list(range(1, len(steps) + 1))
    assert len(spans) < len(steps) / 2
    assert all(step.text in unwrapped(full) for step in steps)
    assert all(step.text in unwrapped(grouped) for step in steps if step.level > 1)


def test_cases_are_indented_a_link_at_a_time(run, monkeypatch):
    monkeypatch.setattr("cluegrid.operations.explain.explain", lambda *_, **__: TREE)
    assert run("explain", GAME).stdout.splitlines()[1:11] == [
        "Step 1 (deep-search, extreme): Two cases fail.",
        "    Suppose A.",
        "    - Then not B.",
        "        Suppose C.",
        "        - Then D.",
        "        - D clashes.",
        "    - So not C.",
        "    - That clashes.",
        "    Suppose E.",
        "    - E clashes.",
    ]


def test_a_short_case_is_not_told_twice(run, monkeypatch):
    (tree,) = TREE.steps
    brief = replace(tree, level=3, substeps=tree.substeps[-2:])
    for step, is_told in ((brief, False), (replace(brief, level=4), True), (replace(tree, level=3), True)):
        found = replace(TREE, steps=(step,))
        monkeypatch.setattr("cluegrid.operations.explain.explain", lambda *_, found=found, **__: found)
        assert ("Suppose E." in run("explain", GAME).stdout) == is_told


def test_easy_steps_name_no_group_that_the_board_lacks(run):
    record = json.dumps(cluegrid.generate("dominosa", (4, 5), level=1, seed=1).to_dict())
    text = unwrapped(run("explain", input=record).stdout)
    assert ("joins" in text, "the group of" in text, "the region at" in text) == (True, False, False)


def test_a_stall_shows_the_board_and_the_way_on(run):
    result = run("explain", "--max-level", 1, "examples/fillapix.txt")
    where = cluegrid.hint(cluegrid.read(ROOT / GAME)).stages[0]
    assert (result.exit_code, "█" in result.stdout) == (0, True)
    assert "with 27 cells undecided" in result.stdout
    assert where in unwrapped(result.stdout)


def test_each_puzzle_has_its_own_page(run, tmp_path):
    result = run("explain", "--json", "-o", tmp_path / "a.html", GAME, MISTAKE)
    assert [json.loads(line)["status"] for line in result.stdout.splitlines()] == ["solved", "mistake"]
    for name, path in (("a.html", GAME), ("a-2.html", MISTAKE)):
        assert (tmp_path / name).read_text("utf-8") == to_html(cluegrid.explain(cluegrid.read(ROOT / path)))


@pytest.mark.parametrize(("name", "message"), [("a.svg", "end in .html"), ("missing/a.html", "cannot write")])
def test_bad_page_names_write_nothing(run, tmp_path, name, message):
    result = run("explain", "-o", tmp_path / name, GAME)
    assert (result.exit_code, message in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("command", ["hint", "explain", "grade"])
def test_uniqueness_is_assumed_only_if_asked_for_and_true(run, monkeypatch, command):
    assumed = []
    monkeypatch.setattr(CountCourse, "assume_unique", lambda course: assumed.append(course.model.puzzle))
    narrowed = json.loads(AMBIGUOUS) | {"marks": [{"cell": [0, 0], "value": 0}]}
    for record in (AMBIGUOUS, IMPOSSIBLE, json.dumps(narrowed)):
        assert run(command, "--assume-unique", input=record).stdout == run(command, input=record).stdout
    assert (run(command, LOOP).exit_code, assumed) == (0, [])
    assert (run(command, "--assume-unique", LOOP).exit_code, len(assumed)) == (0, 1)


@pytest.mark.parametrize("command", ["explain", "grade"])
@pytest.mark.parametrize(("begun", "other"), [([], ["--assume-unique"]), (["--assume-unique"], [])])
def test_a_batch_resumes_only_with_the_assumption_that_it_began_with(run, tmp_path, command, begun, other):
    job = command, GAME, "-o", tmp_path / "results.jsonl"
    assert run(*job, *begun).exit_code == 0
    refused = run(*job, *other, "--resume")
    assert (refused.exit_code, "a different --assume-unique" in refused.stderr) == (2, True)
    assert run(*job, *begun, "--resume").exit_code == 0


def test_a_guess_is_offered_where_no_move_is_forced(run, monkeypatch):
    assert json.loads(run("hint", "--json", input=AMBIGUOUS).stdout).keys().isdisjoint({"safest", "risk"})
    monkeypatch.setattr(CountCourse, "guess", lambda *_: Guess((0, 1), 0.5, ("There.", "So.", "Try it.")))
    found = json.loads(run("hint", "--json", input=AMBIGUOUS).stdout)
    assert [found[key] for key in ("status", "step", "safest", "risk")] == ["multiple", None, [0, 1], 0.5]
    assert run("hint", input=AMBIGUOUS).stdout.endswith("Where: There.\nHow: So.\nGuess: Try it.\n")
    assert run("hint", "--stage", 1, input=AMBIGUOUS).stdout.endswith("these marks.\nWhere: There.\n")
