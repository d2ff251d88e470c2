"""What a player types by hand: progress, natural spellings, and slips that must be pointed out."""

import json

import pytest
from click.testing import CliRunner

from cluegrid import PuzzleError, PuzzleWarning, check, dumps, from_dict, parse, read, solve
from cluegrid.cli import main
from cluegrid.formats import read_marks
from cluegrid.genres import BUILT_IN, genre_named

pytestmark = pytest.mark.filterwarnings("error")
TENTS, KENKEN, YAJILIN = (genre_named(name).example for name in ("tents", "kenken", "yajilin"))
CAGES = "KenKen\nAABB\nACCB\nDDEF\nGGEF\n"
RING = "Masyu\nb..\n...\n..."


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize("name", sorted(BUILT_IN.keys() - {"gridflip"}))
def test_a_solution_as_marks_is_solved(name):
    puzzle = genre_named(name).example
    assert check(read_marks(json.dumps(solve(puzzle).to_dict()), puzzle)).status == "solved"


@pytest.mark.parametrize(
    ("puzzle", "typed", "marks"),
    [
        ("Hitori\n1 1 2\n2 3 1\n3 2 3", "# 1 2\n2 x 1\n3 2 3", {(0, 0): 1, (1, 1): 0}),
        ("Fill-a-Pix\n1 . .\n. . .", "# . .\n. . 0", {(0, 0): 1, (1, 2): 0}),
        ("Nurikabe\n1 . .\n. . 1", "[[null, 1, null], [null, null, null]]", {(0, 1): 1}),
        ("Binairo\n....\n....", "1 . . .\n. . . .", {(0, 0): 1}),
        ("Shakashaka\n...\n...", "nw . .\n. . .", {(0, 0): "nw"}),
        ("Hashi\n2.3\n...\n..1", "r1c1=r1c3", {((0, 0), (0, 2)): 2}),
        (RING, "r1c1-r1c2", {((0, 0), (0, 1)): 1}),
        (RING, "┌ . .\n. . .\n. . .", {((0, 0), (0, 1)): 1, ((0, 0), (1, 0)): 1}),
        (
            "Yajilin\n. . .\n. . .\n. . #",
            "# . .\n. ─ .\nx . #",
            {(0, 0): 1, (2, 0): 0, ((1, 0), (1, 1)): 1, ((1, 1), (1, 2)): 1},
        ),
    ],
)
def test_blanks_in_progress_stay_open(puzzle, typed, marks):
    assert {mark.cell or mark.link: mark.value for mark in read_marks(typed, parse(puzzle)).marks} == marks


def test_commands_start_from_typed_marks():
    tents, typed = dumps(TENTS), "A t . . .\nt . t . .\n. . . . .\n. t . . t\n. . . . ."
    assert run("check", tents, typed).exit_code == 1
    assert run("check", tents, "--marks", typed).stdout == "On track: no mark is wrong.\n"
    wrong = typed.replace("A t .", ". t A").replace("A . .", ". A .")
    for command in ("hint", "explain"):
        assert run(command, tents, "--marks", typed).exit_code == 0
        assert "r1c4 should not be" in run(command, tents, "--marks", wrong).stdout
    assert "--marks takes one" in run("hint", tents, tents, "--marks", typed).stderr
    assert "r1c2 should not be shaded" in run("check", dumps(YAJILIN), ".#...\n" + ".....\n" * 4).stdout
    assert run("check", RING, "r1c1-r1c3-r3c3-r3c1-r1c1").stdout == "Solved: every rule holds.\n"


@pytest.mark.parametrize("name", ["fixed.txt", "fixed.json"])
def test_audit_writes_its_repair(tmp_path, name):
    draft, path = "Sudoku\n1...\n....\n....\n....", tmp_path / name
    assert run("audit", draft, draft, "--repair-to", path).exit_code == 2
    assert "needs no repair" in run("audit", dumps(TENTS), "--repair-to", path).stderr
    assert not path.exists()
    assert run("audit", draft, "--repair-to", path).exit_code == 1
    assert solve(read(path)).status == "unique"
    assert path.read_text().startswith("{") == name.endswith("json")


def test_a_default_flag_is_named_where_it_may_be_the_cause():
    loose = "Numberlink\n1 . 1\n. . ."
    assert '"Full: yes"' in run("solve", loose).stderr
    assert not run("solve", loose, "--json").stderr
    assert '"Distinct: no"' in run("count", "Unruly\n0 1\n. .\n. .\n. .").stderr
    assert not run("count", "Unruly\n. .\n. .").stderr


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (CAGES + "A 9+\nB 4x\nC 5+\nD 3-\nE 2-\nF 5+\nG 2-", KENKEN),
        (CAGES + "A=+9 B=x4 C=+5 D=-3 E=-2 F=+5 G=-2", KENKEN),
        ("KenKen\nAA\nBB\nA=2: B=3+", parse("KenKen\nAA\nBB\nA=2/ B=3+")),
        ("Tents\nRows: 2 0 1 0 2\nCols: 2 1 1 0 1\n.t...\nt.t..\n.....\n.t..t\n.....", TENTS),
        ("Norinori\nRooms:\naab\nabb", parse("Norinori\naab\nabb")),
        ("Bimaru\nShips: 1\n. . 1\n. . 0\n1 0", parse("Bimaru\nFleet: 1\n. . 1\n. . 0\n1 0")),
        ("Galaxies 3x3\n. . .\n. o .\n. . .", from_dict({"size": [3, 3], "centres": [[1, 1]]}, "galaxies")),
        (
            "Galaxies 2x2\n. . .\n. o .\n. . .",
            from_dict({"size": [2, 2], "centres": [[0.5, 0.5]]}, "galaxies"),
        ),
        ("Sudoku 2x2\n1...\n..2.\n.3..\n...4", genre_named("sudoku").example),
    ],
)
def test_natural_spellings(text, puzzle):
    assert parse(text) == puzzle


@pytest.mark.parametrize("format", ["grid", "csv"])
@pytest.mark.parametrize("side", [3, 4])
def test_a_puzzle_with_no_cages_reads_back(format, side):
    puzzle = from_dict({"genre": "kenken", "size": [side, side], "cages": []})
    assert parse(dumps(puzzle, format), "kenken") == puzzle


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Norinori\naab\nbbb\nbaa", "region 'a' is in 2 separate pieces, at r1c1 and r3c2"),
        ("KenKen\nab\nba\na=2+ b=4+", "cage '[ab]' is in 2 separate pieces"),
        ("Cave 3x3\n2 . .\n. . .", "the title says 3x3, but the board is 2x3"),
        ("Slant 3x3\n1..\n...\n...", "the board is 2x2: its clues stand on corners"),
        ("Numberlink\nR . R\nG . G", "G is 7, R is 18"),
    ],
)
def test_likely_slips_bring_a_warning(text, doubt):
    with pytest.warns(PuzzleWarning, match=doubt):
        parse(text)


@pytest.mark.parametrize(
    ("text", "genre", "advice"),
    [
        ("Hitori\n1 # 2\n2 3 1", None, "--marks FILE"),
        ("Binairo\n. b\n. .", None, "use 0 or 1"),
        ("Yajilin\n. 1 v .\n. . .\n. . .", None, "none between a number and its arrow"),
        ("Skyscraper\n. .\n. .", None, "did you mean skyscrapers"),
        (". .\n. .", "tentai show", "did you mean galaxies"),
        (dumps(KENKEN, "tatham"), None, "^this game ID needs --genre .*reads as kenken$"),
        (dumps(TENTS, "tatham"), None, "^this game ID needs --genre .*reads as tents$"),
    ],
)
def test_errors_say_what_to_type(text, genre, advice):
    with pytest.raises(PuzzleError, match=advice):
        parse(text, genre)
