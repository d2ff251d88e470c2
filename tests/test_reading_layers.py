"""Text that follows from a genre's layers and kinds of value."""

import json
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluegrid import PuzzleError, PuzzleWarning, check, dumps, from_dict, parse, solve
from cluegrid.formats import spelling_of
from cluegrid.genres import genre_named, knowing
from cluegrid.rules.origins import RulesFile
from cluegrid.scoring.answer_files import read_answer

pytestmark = pytest.mark.filterwarnings("error")
GENRES = ["akari", "hashi", "kakuro", "masyu", "nonogram", "nurikabe", "starbattle", "sudoku"]
SUDOKU, NONOGRAM, QUEENS = (genre_named(name).example for name in ("sudoku", "nonogram", "starbattle"))
JIGSAW = SUDOKU.replace(regions=[list(row) for row in ("aaab", "acbb", "ccdb", "cddd")])
CAGES = [{"cells": [[0, 0], [0, 1]], "total": 3}, {"cells": [[2, 3], [3, 3]], "total": 7}]
KILLER = from_dict({"genre": "sudoku", "size": [4, 4], "cages": CAGES})


@pytest.mark.parametrize(
    ("genre", "words"),
    [
        ("masyu", "w for white, b for black"),
        ("kakuro", r"7\16"),
        ("nonogram", '"Rows:"'),
        ("starbattle", '"Stars:"'),
        ("sudoku", '"Cages:"'),
        ("minesweeper", "a flag is F"),
        ("gridflip", "a whole number in every cell"),
    ],
)
def test_spelling_is_described(genre, words):
    assert words in spelling_of(genre_named(genre))


def sudoku(side, first_row=(), **keys):
    rows = [[*first_row, *[None] * (side - len(first_row))], *[[None] * side] * (side - 1)]
    return from_dict({"genre": "sudoku", "clues": rows, **keys})


def grids(*cells):
    rows = st.integers(1, 4).map(
        lambda width: st.lists(st.sampled_from(cells), min_size=width, max_size=width)
    )
    return rows.flatmap(lambda row: st.lists(row, min_size=1, max_size=4))


def puzzles(genre, **layers):
    return st.fixed_dictionaries({"genre": st.just(genre), **layers}).map(from_dict)


RUNS = st.lists(st.none() | st.lists(st.integers(1, 12), max_size=3), min_size=1, max_size=3)
PUZZLES = st.one_of(
    puzzles("akari", clues=grids(None, "#", "?", 0, 1, 2)),
    puzzles("masyu", clues=grids(None, "white", "black")),
    puzzles("hashi", clues=grids(None, "?", 1, 2, 3)),
    puzzles("kakuro", clues=grids(None, "#", {"down": 3}, {"across": 12}, {"across": "?", "down": 4})),
    puzzles("starbattle", regions=grids(0, 1, 2, 3, None), stars=st.integers(1, 3)),
    puzzles("nonogram", sides=st.fixed_dictionaries({"top": RUNS, "left": RUNS})),
)


@pytest.mark.parametrize("format", ["grid", "csv", "matrix", "janko", "non"])
@given(puzzle=PUZZLES)
def test_what_is_written_reads_back_or_is_refused(puzzle, format):
    with warnings.catch_warnings(record=True, action="always") as heard:
        try:
            text = dumps(puzzle, format)
        except PuzzleError:
            assert format not in ("grid", "csv")
            return
    with warnings.catch_warnings(action="error" if format == "grid" else "ignore"):
        warnings.filterwarnings("ignore", ".*separate pieces")
        assert heard or parse(text, None if format in ("grid", "non") else puzzle.genre) == puzzle


@pytest.mark.parametrize("format", ["grid", "csv"])
@pytest.mark.parametrize(
    "puzzle",
    [
        *(genre_named(name).example for name in GENRES),
        *(JIGSAW, KILLER, JIGSAW.replace(cages=CAGES), sudoku(4), sudoku(6, [1], box=[3, 2])),
        KILLER.replace(cages=[{"cells": [[0, 0]], "total": None}, {"cells": [[1, 1]], "total": "?"}]),
        sudoku(9, cages=[{"cells": [divmod(cell, 9)], "total": 5} for cell in range(81)]),
        *(QUEENS.replace(stars=2, title=title) for title in ("Queens", "Stars: 3 queens", "a b c d e")),
        SUDOKU.replace(title="Killer level"),
    ],
)
def test_round_trip(puzzle, format):
    assert parse(dumps(puzzle, format), None if format == "grid" else puzzle.genre) == puzzle


def test_written_forms():
    assert dumps(KILLER, "grid") == "Sudoku\nCages:\na a . .\n. . . .\n. . . b\n. . . b\na=3 b=7"
    assert dumps(QUEENS, "grid").startswith("Star Battle\nStars: 1\na a a b b\n")
    assert dumps(QUEENS, "janko").startswith("5 5 1\n1 1 1 2 2\n")
    assert dumps(NONOGRAM, "grid") == "Nonogram\nRows:\n1 1\n5\n5\n3\n1\nColumns:\n2\n4\n4\n4\n2"
    assert dumps(genre_named("kakuro").example, "janko").startswith("4 4\n- 4, 20, -\n,4 0 0 16,\n")


@pytest.mark.parametrize(
    ("puzzle", "format", "cause"),
    [
        (NONOGRAM, "matrix", "one grid of clues"),
        (JIGSAW, "matrix", "one grid of clues"),
        (genre_named("masyu").example, "matrix", "only numbers"),
        (SUDOKU.replace(cages=CAGES), "janko", "cannot hold"),
        (sudoku(6, box=[3, 2]), "janko", "cannot hold"),
    ],
)
def test_refusals_to_write(puzzle, format, cause):
    with pytest.raises(PuzzleError, match=cause):
        dumps(puzzle, format)


@pytest.mark.parametrize(
    ("text", "genre", "puzzle"),
    [
        ("1000\n0020\n0300\n0004", "sudoku", SUDOKU),
        ("1x xx\nxx 2x\n\nx3 xx\nxx x4", "sudoku", SUDOKU),
        ("Sudoku\n1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4", None, SUDOKU),
        ("+--+--+\n|1-|--|\n|--|2-|\n+--+--+\n|-3|--|\n|--|-4|\n+--+--+", "sudoku", SUDOKU),
        ("1.|..\n..|2.\n-----\n.3|..\n..|.4", "sudoku", SUDOKU),
        ("4,,,,,,,,\n" + ",,,,,,,,.\n" * 8, "sudoku", sudoku(9, [4])),
        ("000000004\n" + "000000000\n" * 8, "sudoku", sudoku(9, [None] * 8 + [4])),
        ("1---\n----\n----\n----", "sudoku", sudoku(4, [1])),
        ("x = [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]", "sudoku", SUDOKU),
        ("1.|..|..\n" + "..|..|..\n" * 5, "sudoku", sudoku(6, [1], box=[3, 2])),
        ("1AG" + "0" * 13 + ("\n" + "0" * 16) * 15, "sudoku", sudoku(16, [1, 10, 16])),
        ("Sudoku\nAPC" + "." * 13 + ("\n" + "." * 16) * 15, None, sudoku(16, [1, 16, 3])),
        ("Jigsaw\n1...\n..2.\n.3..\n...4\n\naaab\nacbb\nccdb\ncddd", None, JIGSAW),
        ("Sudoku\n1...\n..2.\n.3..\n...4\nregions\naaab\nacbb\nccdb\ncddd", None, JIGSAW),
        ("Killer Sudoku\nCages:\naa..\n....\n...b\n...b\na = 3, b: 7", None, KILLER),
        ("4 4\n3 - - -\n- - - -\n- - - 7\n- - - -\n1 1 - -\n- - - -\n- - - 2\n- - - 2", "killer", KILLER),
        ("Queens\nAAABB\nAABBB\nCCDDD\nCCCEE\nCCCCE", None, QUEENS),
        ("5x5\nAAABB\nAABBB\nCCDDD\nCCCEE\nCCCCE", "Two Not Touch", QUEENS.replace(stars=2)),
        ("Monday's\nred red\nred blue", "queens", QUEENS.replace(regions=[[0, 0], [0, 1]])),
        ("A B C\nA B C\nA B C\nstars = 1", "starbattle", QUEENS.replace(regions=[[0, 1, 2]] * 3)),
        ("Heart\ncolumns\n2\n4\n4\n4\n2\n\nrows\n1,1\n5\n5\n3\n1", "nonogram", NONOGRAM),
        ("Picross\nrows: 1 1 / 5 / 5 / 3 / 1\ncols: 2 4 4 4 2", None, NONOGRAM),
        ("rows: 1 1, 5, 5, 3, 1\ncols: 2, 4, 4, 4, 2", "nonogram", NONOGRAM),
        ("rows = [[1, 1], [5], [5],\n [3], [1]]\ncols = [[2], [4], [4], [4], [2]]", "nonogram", NONOGRAM),
        ("5 5\n2\n4\n4\n4\n2\n1 1\n5\n5\n3\n1", "nonogram", NONOGRAM),
        ("- 4, 20, -\n,4 0 0 16,\n,19 0 0 0\n- ,17 0 0", "kakuro", genre_named("kakuro").example),
        ("Masyu\n...○.\n....o\n.....\n.W●.b\n.....", None, genre_named("masyu").example),
    ],
)
def test_what_people_type(text, genre, puzzle):
    assert parse(text, genre) == puzzle


def test_guesses_are_announced():
    with pytest.warns(PuzzleWarning, match="2 high and 3 wide"):
        assert parse("1.....\n" + "......\n" * 5, "sudoku") == sudoku(6, [1], box=[2, 3])
    with pytest.warns(PuzzleWarning, match="raised by one"):
        assert parse("09F" + "." * 13 + ("\n" + "." * 16) * 15, "sudoku") == sudoku(16, [1, 10, 16])


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        (". w\n. q", "masyu", r"line 2, column 3 \(r2c2\): 'q' is not a clue: use w for white"),
        ("1...\n..7.\n....\n....", "sudoku", r"line 2, column 3 \(r2c3\).*too high"),
        ("0G1" + "." * 13 + ("\n" + "." * 16) * 15, "sudoku", "line 1, column 2.*cannot both be digits"),
        (".....\n" * 5, "sudoku", "cannot be cut into boxes"),
        ("....\n" * 4, "killer", 'needs its cages: add them under "Cages:"'),
        ("4 4\n" + "- - - -\n" * 4 + "1 1 2 2\n" * 4, "sudoku", "line 6: a second grid.*jigsaw or killer"),
        ("Cages:\naa..\n....\n...b\n...b\na=3", "sudoku", "line 4, column 4.*'b' has no total"),
        ("Cages:\naa..\n....\n....\n....\na=3 c=4", "sudoku", "line 6, column 5: the cage 'c' has no cells"),
        ("Cages:\naa..\n....\n....\n....\na=3 a=4", "sudoku", "two totals"),
        ("aab\nabb\nccc", "starbattle", '"Stars: 1", or give --genre queens or two-not-touch'),
        ("Stars: 2\naab\nabb\nccc", "queens", 'queens means "stars": 1'),
        ("Stars: many\naab\nabb\nccc", "starbattle", "line 1, column 8"),
        ("aab\nab\nccc", "queens", "line 2.*has 2 cells"),
        ("aab\nabb\nccc", None, "does not say its genre"),
        ("rows\n1\n1", "nonogram", 'needs a line such as "Columns:"'),
        ("rows\n1\n\n1\ncolumns\n2", "nonogram", "line 3: this empty line could be a clue"),
        ("rows\n1\n1 2r\ncolumns\n2", "nonogram", "line 3, column 3.*coloured"),
        ("rows\n1\nrows\n2", "nonogram", "line 3: 'rows' is given twice"),
        ("rows: " + "1 " * 20_000 + "\ncolumns: 1", "nonogram", "line 1: this side is past the limit"),
        ("Size: big", "sudoku", "line 1, column 7: a side of the board"),
        ("Size: 999999999", "sudoku", "past the limit"),
        ("rows: 1,1\ncolumns: 1 0 1", "nonogram", "one clue or several"),
        ("2 3\n1\n1\n1\n1 1", "nonogram", "line 1: a 2x3 board takes 5 lines here, but it has 4"),
        ("rows\n" + "1\n" * 1001 + "columns\n1", "nonogram", "past the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_text(text, genre, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text, genre)


OWN_GENRE = """
from cluegrid import rules as r

sides, digit = r.SideClues(r.Numbers(1, 9), ("top", "right")), r.Digits()
genre = r.Genre("typed-towers", clues=[r.Cages(r.Numbers(1, 99), "+*"), sides, r.Flag("wraps")], answer=digit)


@genre.rule("No digit repeats in a line.", each=r.lines)
def latin(line):
    return r.distinct(digit[line])
"""


def test_a_declared_genre_needs_no_line_for_its_text(tmp_path):
    (path := tmp_path / "towers.py").write_text(OWN_GENRE)
    text = "Typed-Towers\nWraps: yes\nCages:\na a b\na . b\na=6* b=3+\nRight:\n2 .\nTop:\n. 1 ."
    with knowing((RulesFile.read(str(path)),)):
        puzzle = parse(text)
        assert puzzle.to_dict()["cages"][1] == {"cells": [[0, 2], [1, 2]], "total": 3, "op": "+"}
        assert (puzzle.wraps, puzzle.sides) == (True, {"top": [None, 1, None], "right": [2, None]})
        assert dumps(puzzle, "grid") == text


def test_an_alias_reaches_the_reader(run):
    result = run("convert", "-g", "Two Not Touch", "--to", "json", input="aab\nabb\nccc")
    assert json.loads(result.output)["stars"] == 2


@pytest.mark.parametrize("name", GENRES)
def test_a_solution_checks_as_json_and_as_a_matrix(run, name):
    puzzle = genre_named(name).example
    assert run("check", dumps(puzzle), json.dumps(solve(puzzle).solution)).exit_code == 0
    matrix = run("solve", dumps(puzzle), "--to", "matrix")
    if puzzle.slots.kind == "link":
        assert "not a matrix" in matrix.output
    else:
        assert run("check", dumps(puzzle), matrix.output).exit_code == 0


@pytest.mark.parametrize(
    ("text", "answer", "status"),
    [
        (dumps(SUDOKU), "12|43\n34|21\n--+--\n43|12\n21|34", "solved"),
        (dumps(SUDOKU), "1 2 4 3\n3 4 2 1\n4 3 1 2\n2 1 4 4", "mistake"),
        (dumps(NONOGRAM), ".#.#.\n#####\n#####\n.###.\n..#..", "solved"),
        (dumps(NONOGRAM), "5 5\n- x - x -\nx x x x x\nx x x x x\n- x x x -\n- - x - -", "solved"),
        ("Queens\naabb\naabb\nccdd\nccdd", "xQxx\nxxxQ\nQxxx\nxxQx", "solved"),
        ("Akari\n1 . #\n# . .", "1 * #\n# . *", "solved"),
        ("Akari\n1 . #\n# . .", "1 . #\n# o .", "mistake"),
        ("Akari\n1 . .\n# # #", "1 o .\n# # #", "solved"),
        ("Nurikabe\n1 . 1\n. . .", "1#1\n###", "solved"),
        ("Kakuro\n# 1\\ 2\\\n\\3 . .", "# 1\\ 2\\\n\\3 1 2", "solved"),
        ("Hashi\n2 . 2", "0 0 0 2 2\n", "solved"),
    ],
)
def test_typed_answers(tmp_path, text, answer, status):
    (path := tmp_path / "answer.txt").write_text(answer)
    puzzle = parse(text)
    assert check(puzzle, read_answer(path, puzzle)).status == status
