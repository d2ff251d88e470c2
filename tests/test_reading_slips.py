"""Text that is easily misread: titles that promise more, doubtful signs, and typed answers."""

import json

import pytest

from cluegrid import PuzzleError, PuzzleWarning, check, dumps, from_dict, parse, solve
from cluegrid.genres import genre_named, knowing
from cluegrid.rules.origins import RulesFile
from cluegrid.scoring.answer_files import read_answer

pytestmark = pytest.mark.filterwarnings("error")
SUDOKU, HEART, HASHI, MASYU, KAKURO, STARS = (
    genre_named(name).example for name in ("sudoku", "nonogram", "hashi", "masyu", "kakuro", "starbattle")
)
GIVENS, REGIONS = "\n1...\n..2.\n.3..\n...4", "\naaabb\naabbb\nccddd\ncccee\ncccce"
COLUMNS, LINE = "\nColumns: 2 4 4 4 2", "12" + "." * 79
RING = parse("Masyu\nb..\n...\n...")


@pytest.fixture
def judged(tmp_path):
    def judge(puzzle, text):
        (path := tmp_path / "answer.txt").write_text(text, encoding="utf-8")
        return check(puzzle, read_answer(path, puzzle)).status

    return judge


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("Sudoku 4 x 4, easy" + GIVENS, SUDOKU),
        ("Sudoku" + GIVENS.replace(".", "?"), SUDOKU),
        ("Sudoku\n1.....2..3.....4", SUDOKU),
        ("Nonogram\nRows:\n1. 1 1\n2. 5\n3. 5\n4. 3\n5. 1" + COLUMNS, HEART),
        ("Nonogram\nAcross: 1) 1 1 / 2) 5 / 3) 5 / 4) 3 / 5) 1\nDown: 2 4 4 4 2", HEART),
        ("Nonogram\nRows:\n1. 1.\n5.\n5.\n3.\n1." + COLUMNS, HEART),
        ("Hashiwokakero\n1.1", parse("Hashi\n1.1")),
        ("Star Battle 1★" + REGIONS, STARS),
        ("Star Battle (1 star)" + REGIONS, STARS),
        ("Star Battle\n2 stars" + REGIONS, STARS.replace(stars=2)),
        ("Masyu\n⚪.⚫", parse("Masyu\nw.b")),
        ("Akari\nB.1\n..B", parse("Akari\n#.1\n..#")),
        ("Minesweeper\n2x1\n#\n#", from_dict({"genre": "minesweeper", "clues": [[None], [None]]})),
    ],
)
def test_spellings(text, puzzle):
    assert parse(text) == puzzle


@pytest.mark.parametrize("column", [["#", {"down": 3}], [{"down": 3}, "#"], ["#", "#"], ["#", None, "#"]])
@pytest.mark.parametrize("format", ["csv", "grid"])
def test_a_column_of_blocks_reads_back(column, format):
    puzzle = from_dict({"genre": "kakuro", "clues": [[cell] for cell in column]})
    assert parse(dumps(puzzle, format), "kakuro") == puzzle


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Sudoku X" + GIVENS, "'Sudoku X' may name a variant"),
        ("# Anti-Knight Sudoku" + GIVENS, "may name a variant"),
        ("Diagonal Sudoku\n" + LINE, "may name a variant"),
        (LINE + " diagonal", "may name a variant"),
        ("Toroidal Nurikabe\n1 . .", "may name a variant"),
        ("Jigsaw Sudoku" + GIVENS, "there are no regions"),
        ("Killer" + GIVENS, "there are no cages"),
        ("Masyu\n..0\n.b.", r"line 2, column 3 \(r1c3\): 0 was read as a blank"),
        ("Sudoku\n0...\n..2.\n.3..\n...1", "0 was read as a blank"),
        ("Nonogram\n2 1\n1\n-\n1", "line 4, column 1: a dash was read as no clue"),
        ("Queens\n2 stars" + REGIONS, "2 was not taken"),
    ],
)
def test_doubts(text, doubt):
    with pytest.warns(PuzzleWarning, match=doubt):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nonogram\nRows:\n1\n-\n1" + COLUMNS, "line 4, column 1: a dash could mean two things"),
        ("Nonogram\nRows:\n1. 1\n3. 2" + COLUMNS, "line 4, column 1: the list is numbered"),
        ("Kurotto\n1 2\n2 2", "the title 'Kurotto' names no known genre.*--rules"),
        ("Killer\naabc\nddbc\nedff\neggf\na=3 b=4", "line 6: 'a=3' looks like the total of a cage.*Cages:"),
        ("Kakuro\n# 2O\\\n\\4 .", "'2O' is not a sum: use DOWN"),
        ("Kakuro\n# 4\\\\\n\\4 .", r"'4\\\\' is not a clue"),
        ("Puzzle 2 Star Battle" + REGIONS, '"Stars: 1"'),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text)


def test_janko_names_what_it_cannot_hold():
    with pytest.raises(PuzzleError, match='the puzzle\'s "box"'):
        dumps(from_dict({"genre": "sudoku", "size": [6, 6], "box": [3, 2]}), "janko")


def test_a_variant_reads_its_parents_text(tmp_path):
    (path := tmp_path / "loose.py").write_text(
        "from cluegrid.genres.sudoku import sudoku\nloose = sudoku.variant('loose', without=['cage-total'])"
    )
    with knowing((RulesFile.read(str(path)),)):
        for text in (dumps(SUDOKU, "puzzlink"), LINE):
            puzzle = parse(text, "loose")
            assert (puzzle.genre, puzzle.clues) == ("loose", parse(text).clues)
        with pytest.warns(PuzzleWarning, match="not read as loose"):
            assert parse(dumps(SUDOKU), "loose") == SUDOKU


@pytest.mark.parametrize(
    ("puzzle", "answer", "status"),
    [
        (HEART, "x#x#x\n#####\n#####\nx###x\nxx#xx", "solved"),
        (HEART, "X■X■X\n■■■■■\n■■■■■\nX■■■X\nXX■XX", "solved"),
        (parse("Fill-a-Pix\n2 . 0\n. . ."), "#xx\n#xx", "solved"),
        (parse("Akari\n1 . #\n# . ."), "# * #\n# . *", "solved"),
        (SUDOKU, "BACD\nCDBA\nDCAB\nABDC", "mistake"),
        (SUDOKU, "Mine\nA B D C\nC D B A\nD C A B\nB A C D", "solved"),
        (SUDOKU, "12..\n..2.\n.3..\n...4", "on-track"),
        (SUDOKU, "[[1,2,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", "on-track"),
        (SUDOKU, "14..\n..2.\n.3..\n...4", "mistake"),
        (SUDOKU, ".243\n34.1\n4.12\n213.", "solved"),
        (KAKURO, dumps(KAKURO, "grid"), "on-track"),
        (parse("Hashi\n2.3.1"), "r1c1 r1c3 2\nR1C5, R1C3", "solved"),
        (parse("Hashi\n2.3.1"), "r1c1=r1c3-r1c5", "solved"),
        (parse("Hashi\n2.3.1"), "r1c1-r1c3 2, r1c3-r1c5 1", "solved"),
        (parse("Hashi\n2.3.1"), "r1c1-r1c3-r1c5", "mistake"),
        (RING, "r1c1-r1c2-r1c3-r3c3 -> r3c1\nr3c1-r1c1", "solved"),
    ],
)
def test_answers(judged, puzzle, answer, status):
    assert judged(puzzle, answer) == status


def test_an_answer_in_sixteen_letters(judged):
    rows = ["".join(chr(65 + (4 * row + row // 4 + col) % 16) for col in range(16)) for row in range(16)]
    assert judged(from_dict({"genre": "sudoku", "size": [16, 16]}), "\n".join(rows)) == "solved"


@pytest.mark.parametrize(
    ("puzzle", "answer", "cause"),
    [
        (HEART, "o#o#o\n#####\n#####\no###o\noo#oo", "'#' and 'o' could each mark a cell"),
        (HEART, "\n", "there is no answer here"),
        (HASHI, "1 1 1 3 2", "bare numbers count from 0"),
        (HASHI, "3=4-3", "line 1.*is not a link: write a link as r1c1"),
        (HASHI, "r1c1 r1c3\nr0c0 r0c2", "line 2.*r0c0 is off the 5x5 board"),
        (MASYU, "r1c1 r1c2 r2c1 r2c2", "is not a link"),
        (MASYU, "r1c1-r2c2", "line 1.*no link joins r1c1 and r2c2"),
    ],
)
def test_bad_answers(judged, puzzle, answer, cause):
    with pytest.raises(PuzzleError, match=cause):
        judged(puzzle, answer)


def test_doubtful_answers(judged):
    with pytest.warns(PuzzleWarning, match="bare numbers count from 0"):
        assert judged(RING, "1 1 1 2") == "mistake"
    with pytest.warns(PuzzleWarning, match="x was read as an empty cell"):
        assert judged(parse("Fill-a-Pix\n2 . 0\n. . ."), "#x.\n#x.") == "solved"


def test_the_listing_shows_each_form_and_how_to_answer(run):
    for alias, text in genre_named("sudoku").spelling.examples.items():
        assert solve(parse(text)).status == "unique"
        assert text.splitlines()[-1] in run("genres", alias).output
    assert "r1c1 r1c3 2" in json.loads(run("genres", "hashi", "--json").output)["spelling"]
