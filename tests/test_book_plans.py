"""Books from plans."""

import re

import pytest
from books import TINY, lines_of
from conftest import ROOT

from cluegrid import Shikaku
from cluegrid.batches.distinct import fingerprint
from cluegrid.book.plan import read_plan
from cluegrid.cli.book_stock import Stock

PART = '[[part]]\ngenre = "shikaku"\ncount = 2\n'


@pytest.fixture
def plan(tmp_path):
    def write(text):
        (path := tmp_path / "plans" / "plan.toml").parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
        return path

    return write


def puzzles_of(path):
    return [item.result.puzzle for item in Stock(False, None, 1).planned(read_plan(path).parts)]


def test_a_plan_gives_the_same_bytes_on_any_number_of_cores(run, plan, path, pages):
    made = '[[part]]\ngenre = "sudoku"\ncount = 3\nsize = 4\nlevel = "easy"\nsettings = {box = [2, 2]}\n'
    file = plan(
        f'title = "Żółw"\npress = true\nhints = true\nintroduction = "hello.txt"\n{made}{PART}'
        'size = "5x5-6x6"\nlevel = 3\n[[part]]\nfiles = ["mine.jsonl"]\n'
    )
    file.with_name("hello.txt").write_text("Dzień dobry.", encoding="utf-8")
    file.with_name("mine.jsonl").write_text(lines_of(TINY, Shikaku([[None], [2]])), encoding="utf-8")
    done = run("book", file, "-o", path, "--author", "Us")
    assert "(6 puzzles," in done.stdout and "part 3: left out puzzle 2 of mine.jsonl" in done.stderr
    assert re.match("Żółw.*Us .*Dzień dobry.*Hint on page", " ".join(pages()))
    assert run("book", file, "-o", path.with_stem("other"), "--author", "Us", "--jobs", 2).exit_code == 0
    assert path.with_stem("other").read_bytes() == path.read_bytes()


def test_a_part_follows_the_seed_and_not_the_other_genres(plan):
    alone = puzzles_of(plan(f"{PART}size = 5"))
    assert puzzles_of(plan(f'[[part]]\ngenre = "hitori"\ncount = 1\nsize = 4\n{PART}size = 5'))[1:] == alone
    assert puzzles_of(plan(f"seed = 1\n{PART}size = 5")) != alone


def test_a_picture_may_be_an_icon_a_folder_or_none(plan):
    parts = (("duck", 1), ("none", 1), ("mine", 2))
    file = plan(
        "".join(f'[[part]]\ngenre = "nonogram"\ncount = {n}\npicture = "{name}"\n' for name, n in parts)
    )
    (folder := file.with_name("mine")).mkdir()
    (folder / "bar.txt").write_text("###\n...\n")
    (folder / "hook.txt").write_text("###\n#..\n")
    assert [puzzle.picture for puzzle in puzzles_of(file)] == ["duck", None, "bar", "hook"]


def test_a_folder_that_is_too_small_and_a_changed_picture_are_named(run, plan, path):
    file = plan('[[part]]\ngenre = "nonogram"\ncount = 9\npicture = "mine"\n')
    (folder := file.with_name("mine")).mkdir()
    (folder / "slope.txt").write_text("#.\n.#\n")
    said = run("book", file.rename(file.with_name("plan.toml.txt")), "-o", path).stderr
    assert "part 1: slope: the picture was not proved unique" in said and "more than 1 picture" in said


def test_no_puzzle_comes_twice_even_from_two_parts(plan):
    puzzles = puzzles_of(plan('[[part]]\ngenre = "shikaku"\ncount = 6\nsize = 3\nlevel = 1\n' * 2))
    assert len(set(map(fingerprint, puzzles))) == len(puzzles) == 12


@pytest.mark.parametrize("count", [5, 7])
def test_no_picture_comes_twice_while_others_are_left(plan, monkeypatch, count):
    monkeypatch.setattr(
        Shikaku, "picture", property(lambda it: "abcde"[fingerprint(it)[0] % 5]), raising=False
    )
    puzzles = puzzles_of(plan(f'[[part]]\ngenre = "shikaku"\ncount = {count}\nsize = 5\nlevel = 1'))
    pictures = [puzzle.picture for puzzle in puzzles]
    assert sorted(pictures[:5]) == list("abcde") and len(set(pictures[5:])) == count - 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title = Winter", "this is not TOML.*line 1"),
        ("title = “Winter”", "this is not TOML.*straight quotes"),
        ("[[part]]\ngenre = 'nonogram'\ncount = 1\npicture = 'dukc'", "part 1: .*nearest names are.* duck"),
        ("title = 'Winter'", "at least one part"),
        (f"per-page = 2\n{PART}", "plan.toml: unknown key 'per-page': did you mean per_page"),
        (f"press = 'yes'\n{PART}", "plan.toml: press must be true or false, not 'yes'"),
        (f"paper = 'huge'\n{PART}", "plan.toml: unknown paper"),
        (f"introduction = 'absent.txt'\n{PART}", "cannot read the introduction .*plans.absent.txt"),
        (f"{PART}title = 'Winter'", "part 1: unknown key 'title'.*above the first"),
        (f"{PART}{PART}size = 7.5", "part 2: size must be text in quotes or a whole number, not 7.5"),
        (f"{PART}level = 'tough'", "part 1: level must be"),
        (f"{PART}tiling = 'cairo'", "part 1: tiling does not apply"),
        (f"{PART}files = ['a.txt']", "part 1: unknown key 'count': a part either has files"),
        ("[part]\ngenre = 'shikaku'", r"part must be tables.*\[\[part\]\]"),
        ("[[part]]\ngenre = 'shikaku'", "part 1: a part needs a genre and a count"),
        ("[[part]]\ngenre = 'chess'\ncount = 1", "part 1: .*'chess'"),
        ("[[part]]\ngenre = 'shikaku'\ncount = true", "count must be a whole number, not true"),
        ("[[part]]\ngenre = 'shikaku'\ncount = 5001", "limit of 5,000"),
        ("[[part]]\ngenre = 'shikaku'\ncount = 9\nsize = 2\nlevel = 1", "part 1: only . new puzzles? of 9"),
        ("[[part]]\nfiles = 'absent.txt'", "plans.absent.txt"),
    ],
)
def test_a_mistake_in_a_plan_is_named(run, plan, path, text, message):
    done = run("book", plan(text), "-o", path)
    assert done.exit_code == 2 and re.search(message, done.stderr) and not path.exists()


def test_a_plan_that_runs_out_of_time_writes_nothing(run, plan, path):
    done = run("book", plan(PART), "-o", path, "--timeout", 0)
    assert done.exit_code == 3 and "part 1: out of time" in done.stderr and not path.exists()


def test_the_example_plan_is_for_200_puzzles():
    options, parts = read_plan(ROOT / "examples" / "book.toml")
    assert sum(part.total for part in parts) == 200
    assert options["introduction"].is_file() and options["copyright"].is_file()
