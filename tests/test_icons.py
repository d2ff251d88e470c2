"""Answers that are named pictures: icons, and folders of one's own."""

import json
from pathlib import Path

import pytest
from PIL import Image

import cluegrid
from cluegrid import PuzzleError, generate
from cluegrid.cli import datasets
from cluegrid.core.deadline import Deadline
from cluegrid.engine.making.icons import icons, icons_for, renderings
from cluegrid.engine.making.icons.snapping import snapped
from cluegrid.service.judging import check_play

GENRES = ["fillapix", "nonogram"]


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_icons_are_those_of_the_list():
    listed = (
        (Path(__file__).parents[1] / "scripts" / "icons.csv").read_text(encoding="utf-8").splitlines()[1:]
    )
    assert [f"{icon.name},{icon.least}" for icon in icons().values()] == [
        e.rpartition(",")[0] for e in listed
    ]
    assert all(len(icon.bitmap()) == icon.height for icon in icons().values())


def test_a_thin_line_between_two_cells_is_kept():
    cells, wrong = snapped(["0" * 6 + "1" * 4 + "0" * 10] * 4, 1, 5)
    assert (sum(cells[0]), wrong) == (1, 0)


@pytest.mark.parametrize("side", [10, 11, 12, 15])
def test_a_symmetric_icon_stays_symmetric_and_keeps_its_stem(side):
    drawn = renderings(icons()["anchor"], (side, side))
    assert all(row == row[::-1] and (side - len(row)) % 2 == 0 for rows in drawn for row in rows)
    assert all(row[len(row) // 2] for row in drawn[0][side // 2 :])


def test_an_oblong_board_gets_icons_of_its_shape():
    wide, tall = ({icon.name for icon in icons_for(size)} for size in ((12, 24), (24, 12)))
    assert "bus" in wide - tall
    assert "ladder" in tall - wide


@pytest.mark.parametrize(
    ("genre", "size", "level"),
    [
        *(("fillapix", 14, level) for level in (1, 2, 3, 4)),
        *(("nonogram", 15, level) for level in (1, 3, 4)),
        ("nonogram", (12, 20), 1),
        ("fillapix", (85, 90), 1),
    ],
)
def test_an_answer_is_its_icon_at_the_level_asked_for(genre, size, level):
    puzzle = generate(genre, size, level, seed=1)
    assert (cluegrid.solve(puzzle).status, cluegrid.grade(puzzle).level) == ("unique", level)
    ink = [sum(map(sum, rows)) for rows in renderings(icons()[puzzle.picture.lower()], puzzle.size)]
    assert min(abs(each - sum(map(sum, puzzle.solution))) for each in ink) <= 8


@pytest.mark.parametrize("genre", GENRES)
def test_abstract_shapes_have_no_name(genre):
    assert generate(genre, seed=1, picture="none").picture is None
    assert generate(genre, 9, seed=1).to_dict() == generate(genre, 9, seed=1, picture="none").to_dict()


def test_symmetry_is_of_a_nonograms_picture_and_of_a_fillapixs_clues():
    turned = generate("nonogram", seed=1, symmetry="half-turn")
    assert turned.picture
    assert turned.solution == tuple(row[::-1] for row in turned.solution[::-1])
    duck = generate("fillapix", seed=1, symmetry="left-right", picture="Duck")
    assert duck.picture == "duck"
    assert all((row[at] is None) == (row[~at] is None) for row in duck.clues for at in range(15))


def test_a_named_icon_gets_a_board_that_it_fits():
    assert generate("fillapix", seed=1, picture="snowman").size == (20, 20)


@pytest.mark.parametrize(
    ("genre", "options", "why"),
    [
        ("nonogram", {"picture": "elefant"}, "no file, folder or icon has this name: .* elephant"),
        ("nonogram", {"picture": "owl", "size": 10}, "so small a board: try 15x15"),
        ("nonogram", {"picture": "duck", "symmetry": "left-right"}, "turned up for the icon 'duck'"),
        ("akari", {"picture": "duck"}, "picture does not apply"),
    ],
)
def test_an_icon_that_cannot_be_had(genre, options, why):
    with pytest.raises(PuzzleError, match=why):
        generate(genre, seed=1, **options)


@pytest.mark.parametrize("genre", GENRES)
def test_the_name_comes_only_with_the_answer(run, tmp_path, genre):
    puzzle = generate(genre, 10, seed=1, picture="duck")
    (file := tmp_path / "puzzle.json").write_text(cluegrid.dumps(puzzle, "json"))
    assert "Picture: duck." in run("solve", file).stdout
    for shown in (cluegrid.prompt(puzzle), run("hint", file).stdout, run("draw", file).stdout):
        assert puzzle.size[0] < len(shown) and "duck" not in shown
    marks = [
        {"cell": [row, col], "value": 1}
        for row in range(10)
        for col in range(10)
        if puzzle.solution[row][col]
    ]
    cards = [check_play({"puzzle": puzzle.to_dict() | {"marks": m}}, Deadline()) for m in (marks, marks[1:])]
    assert cards[0]["text"] == "Every rule holds. Picture: duck."
    assert "duck" not in json.dumps(cards[1])


def test_a_name_left_on_other_clues_is_not_shown(run, tmp_path):
    duck, other = (generate("nonogram", 10, seed=1, picture=name).to_dict() for name in ("duck", "house"))
    (file := tmp_path / "puzzle.json").write_text(json.dumps(duck | {"sides": other["sides"]}))
    shown = run("solve", file).stdout
    assert "Unique" in shown and "duck" not in shown


@pytest.mark.parametrize("held", [[[0, 1]], {"url": "a"}, 7, "x" * 500, "\x1b[2J"])
def test_a_record_opens_whatever_it_holds_as_a_picture(held):
    assert cluegrid.from_dict({"genre": "fillapix", "clues": [[1]], "picture": held}).picture is None


def test_a_run_does_not_repeat_itself_and_a_seed_gives_its_puzzle_again(run):
    made = records(run("generate", "nonogram", "--size", 10, "--count", 20, "--seed", 1))
    assert len({each["picture"] for each in made}) == 20
    assert [each.to_dict() for each in generate("nonogram", 10, seed=1, count=20)] == made
    assert generate("nonogram", 10, seed=made[-1]["seed"]).to_dict() == made[-1]


@pytest.mark.parametrize("options", [(), ("--distinct",), ("--split", "70,30")])
def test_a_run_that_passes_over_icons_is_resumed(run, tmp_path, monkeypatch, options):
    monkeypatch.setattr(datasets, "_SEEDS_WITH_ICONS", 25)
    file = tmp_path / "set.jsonl"
    command = "generate", "nonogram", "--size", 10, "--count", 30, "--seed", 1, "-o", file, *options
    run(*command, "-j", 1)
    whole = file.read_text().splitlines(keepends=True)
    names = [json.loads(line).get("picture") for line in whole]
    if options:
        assert names[0] and names[-1] is None
        assert len(set(names)) == sum(map(bool, names)) + 1
    file.write_text("".join(whole[:17]))
    run(*command, "--resume", "-j", 1 if options else 2)
    assert len(whole) == 30 and file.read_text() == "".join(whole)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "plus.txt").write_text(".#.\n###\n.#.\n")
    (folder / "corner.csv").write_text("1,1,1\n1,0,0\n1,0,0\n")
    Image.frombytes("L", (3, 3), bytes([0] * 3 + [255] * 6)).save(folder / "top bar.PNG")
    for other in ("LICENSE", ".hidden.txt", "notes.md"):
        (folder / other).write_text("Not a picture.")
    return folder


@pytest.mark.parametrize("genre", GENRES)
def test_a_folder_gives_each_picture_in_turn(run, folder, genre):
    made = records(run("generate", genre, "--picture", folder, "--count", 4, "--seed", 2))
    assert [each["picture"] for each in made] == ["corner", "plus", "top bar", "corner"]
    assert [each.to_dict() for each in generate(genre, seed=2, count=4, picture=folder)] == made
    alone = generate(genre, seed=made[1]["seed"], picture=folder / "plus.txt")
    assert (alone.picture, alone.solution) == (None, ((0, 1, 0), (1, 1, 1), (0, 1, 0)))
    assert alone == cluegrid.from_dict(made[1])


def test_a_bad_folder_is_named(folder):
    (folder / "a.txt").write_text("#.\n#?\n")
    with pytest.raises(PuzzleError, match=r"a\.txt: r2c2"):
        generate("nonogram", picture=folder)
    (empty := folder / "empty").mkdir()
    with pytest.raises(PuzzleError, match="empty: the folder holds no picture"):
        generate("nonogram", picture=empty)


def test_a_job_covers_what_its_folder_holds(run, folder, tmp_path):
    command = "generate", "nonogram", "--picture", folder, "--count", 3, "-o", tmp_path / "set.jsonl", "-j", 1
    assert run(*command).exit_code == run(*command, "--resume").exit_code == 0
    (folder / "plus.txt").write_text("###\n###\n.#.\n")
    assert run(*command, "--resume").exit_code == 2
