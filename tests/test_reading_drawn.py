"""Clues round a grid, between its cells and on its corners, and the answers that go with them."""

import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluegrid import PuzzleError, PuzzleWarning, check, dumps, from_dict, parse
from cluegrid.formats import spelling_of
from cluegrid.genres import LATER, genre_named, knowing
from cluegrid.rules.origins import RulesFile
from cluegrid.scoring.answer_files import read_answer

pytestmark = pytest.mark.filterwarnings("error::cluegrid.PuzzleWarning")


def made(genre, clues=None, **keys):
    rows = {"clues": [row.split() for row in clues.split("/")]} if clues else {}
    return from_dict({"genre": genre, **rows, **keys})


SIGNS = made(
    "futoshiki", ". . . / . . 3 / . . .", less=[[[0, 0], [0, 1]], [[1, 1], [0, 1]], [[1, 0], [2, 0]]]
)
DOTS = made("galaxies", size=[2, 3], centres=[[0.5, 0.5], [0, 2], [1, 2]])
TENTS = made("tents", ". t . / . . . / . . t", sides={"top": [1, 1, 0], "left": [1, 0, 1]})
TOWERS = made("towers", ". . . / . 3 . / . . .", sides={"top": [3, None, 1], "right": [None, 2, None]})
FLEET = made("bimaru", "< . . / . . . / w . .", sides={"top": [1, 1, 1], "left": [2, 0, 1]}, fleet=[2, 1])
ONLY_WATER = [[None] * 3, [None] * 3, ["water", None, None]]
PAIRS = made("numberlink", "1 . 1 / 2 . . / . . 2")
SLANT = made("slant", "1 . . / . 4 . / . . .")
BITS = made("binairo", "0 . / . .")
ARROWS = made("yajilin", ". . . / . 0^ . / . . .")
CAGES = [{"cells": [[0, 0], [0, 1]], "total": 2, "op": "/"}, {"cells": [[1, 0], [1, 1]], "total": 3}]
KENKEN = made("kenken", size=[2, 2], cages=CAGES)


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        (". < .   .\n    v\n.   .   3\n^\n.   .   .", SIGNS),
        ("3x3\n.<. .\n  V\n. . 3\n∧\n. . .", SIGNS),
        ("0 < 0 0\n- v -\n0 0 3\n^ - -\n0 0 0", SIGNS),
        (". < . . .\n. . v . .\n. . . . 3\n^ . . . .\n. . . . .", SIGNS),
        (",<,,,\n,,v,,\n,,,,3\n^,,,,\n,,,,", SIGNS),
        ("Futoshiki,,,,,\n,,,,,\n.,<,.,,.,\n,,v,,,\n.,,.,,3,\n^,,,,,\n.,,.,,.,", SIGNS),
        (".   .   o\n  o\n.   .   o", DOTS),
        (". . o\n o\n. . o", DOTS),
        ("2x3\n....o\n.o...\n....o", DOTS),
        ("+-+-+-+\n|    o|\n+ o + +\n|    o|\n+-+-+-+", DOTS),
        (",,,,o\n,o,,,\n,,,,o", DOTS),
        ("2 3\n3 - 0\n- - 0", DOTS),
        ("  1 1 0\n1 . t .\n0 . . .\n1 . . t", TENTS),
        (". T . 1\n. . . 0\n. . T 1\n1 1 0", TENTS),
        ("3x3\n  | 1 1 0\n--+------\n1 | . t .\n0 | . . .\n1 | . . t", TENTS),
        (" 110\n1.t.\n0...\n1..t", TENTS),
        (",1,1,0\n1,,t,\n0,,,\n1,,,t", TENTS),
        (".t.\n...\n..t\nRows: 1 0 1\nColumns: 1 1 0", TENTS),
        ("3 3\n1 1 0\n1 0 1\n- x -\n- - -\n- - x", TENTS),
        ("  3 . 1\n. . . . .\n. . 3 . 2\n. . . . .\n  . . .", TOWERS),
        ("0 3 0 1 0\n0 0 0 0 0\n0 0 3 0 2\n0 0 0 0 0\n0 0 0 0 0", TOWERS),
        (",3,,1,\n,,,,\n,,3,,2\n,,,,\n,,,,", TOWERS),
        ("...\n.3.\n...\nTop: 3 . 1\nRight: . 2 .", TOWERS),
        ("3 3 3\n3 - 1\n- - -\n- - -\n- 2 -\n- - -\n- 3 -\n- - -", TOWERS),
        ("  1 1 1\n2 < . .\n0 . . .\n1 ~ . .\nFleet: 2, 1", FLEET),
        ("Fleet:\n2 1\n  1 1 1\n2 < . .\n0 . . .\n1 w . .", FLEET),
        ("3 3 1 1 0 0 0\n1 1 1\n2 0 1\nw - -\n- - -\nx - -", FLEET),
        ("Monday\nA.A\nB..\n..B", PAIRS),
        ("Monday\na . a\nb . .\n. . b\nFull: yes", PAIRS.replace(full=True)),
        ("A B C\n. . .\nA B C", made("numberlink", "1 2 3 / . . . / 1 2 3")),
        ("1..\n.4.\n...", SLANT),
        ("2 2\n1 - -\n- 4 -\n- - -", SLANT),
        ("Distinct: no\n0.\n..", BITS.replace(distinct=False)),
        ("2 2\n1 -\n- 2", made("binairo", "0 . / . 1", distinct=False)),
        ("4 4\n1 . . .\n" + ". . . .\n" * 3, made("binairo", "1 . . ." + "/ . . . ." * 3)),
        (". . .\n. ↑0 .\n. . .", ARROWS),
        ("13 . 0\n. 1/1/? .", made("tapa", "1,3 . 0 / . 1,1,? .")),
        ("1 3\t.\t.\n.\t1 2\t2", made("tapa", "1,3 . . / . 1,2 2")),
        ("1,3\t\t\n\t\t2", made("tapa", "1,3 . . / . . 2")),
        ("\t1 . 3\n\t. 2 .", made("tapa", "1 . 3 / . 2 .")),
        ("2x2\n1 -\n- -", made("binairo", "1 . / . .")),
        ("3 3\n1 1 1\n2 0 1\n- - -\n- - -\nw - -\nFleet: 2 1", FLEET.replace(clues=ONLY_WATER)),
        ("  1 1 0\n1.t.\n0...\n1..t", TENTS),
        (" 110\n1-t-\n----\n1--t", TENTS.replace(sides={"top": [1, 1, 0], "left": [1, None, 1]})),
        ("  1 1 0\n-------\n1 - t -\n0 - - -\n1 - - t", TENTS),
        (
            "1 3\n" + "1 . .\n" * 6,
            made("tents", "/".join([". ."] * 6), sides={"top": [1, 3], "left": [1] * 6}),
        ),
        (".   .   o\n\n  o\n.   .   o", DOTS),
        ("const rooms = [[0, 0], [1, 2]]", made("norinori", regions=[[0, 0], [1, 2]])),
        ("aa\nbb\na=2÷ b=3", KENKEN),
        ("2 2\n2/ -\n3 -\n1 1\n2 2", KENKEN),
        ("2 2\n- -\n- -\n1 1\n2 [", made("norinori", regions=[[0, 0], [1, 2]])),
    ],
)
def test_what_people_type(text, puzzle):
    warnings.filterwarnings("ignore", "letters are shown as numbers")
    assert parse(text, puzzle.genre) == puzzle


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        (". < . .\n    v\n. . 3\n. . .", "futoshiki", "line 2, column 5: 'v' is not in line with one column"),
        ("< . . .\n. . .\n. . .", "futoshiki", "line 1, column 1: '<' needs a cell on each side"),
        (". < .\n.   .\n^", "futoshiki", "line 3: a row of signs belongs between"),
        (". < . | .\n. . .\n. . .", "futoshiki", "has 4 cells"),
        (".   .\n o\n.   .", "galaxies", "line 2, column 2: 'o' is not on a cell, an edge or a corner"),
        ("o . . o\n. . . .", "galaxies", "leave a row and a column between"),
        ("2 2\n4 -\n- -", "galaxies", r"line 2, column 1 \(r1c1\).*use 0 to 3"),
        (
            "  3   1\n. . . . .\n. . . . .\n. . . . .\n  . . .",
            "towers",
            "the top side has 2 clues for 3 columns",
        ),
        ("4x4\n" + ". . . . .\n" * 5, "towers", "line 1: this is not the size of the 3x3 board"),
        ("1 2 3\n2 3 1\n3 1 2", "towers", "line 1, column 1: '1' stands in a corner"),
        ("3 3 2\n" + "- - -\n" * 7, "towers", "line 1: Skyscrapers with gaps"),
        ("3 3 3 D\n" + "- - -\n" * 7, "towers", "with the extra rule 'D'"),
        ("  1 1 0\n1 . t .\n0 . .\n1 . . t", "tents", "line 3, column 1: this row has 3 cells, not 4"),
        ("  1 1 0\n1 . t .\n0 . q .\n1 . . t", "tents", r"line 3, column 5 \(r2c2\): 'q' is not a clue"),
        (". . .\n. t .\n. . t", "tents", "no clues round the grid"),
        ("Fleet: 2x1\nRows: 1 0 1\nColumns: 1 0 1", "battleships", "'2x1' could be read two ways"),
        ("2 2\n- x\n- -\n1 1\n2 2", "norinori", "line 2: the first of two grids must be empty"),
        ("1, 3 .\n. . .\n. . .", "tapa", r"\(r1c1\): '1,' is not a clue"),
        (".\t<\t.\t.\n.\t.\t.\n.\t.\t.", "futoshiki", "leave a row and a column between each two cells"),
        (".   .   o\n  o\n  o\n.   .   o", "galaxies", "line 3, column 3: this row has 0 cells"),
        ("Size: 2x2\n0 - -\n- - 0", "galaxies", "line 2: this grid is not 2x2"),
        (
            "3 3 1 1\n1 1 1\n2 0 1\n" + "- - -\n" * 3 + "Fleet: 3",
            "bimaru",
            "line 7: the size line gives this",
        ),
        (
            "Size: 5x5\n1 . .\n. 4 .",
            "slant",
            "line 2: this grid is for a 1x2 board, but the size is given as 5x5",
        ),
        ("Size: 4x4\n1 .\n. 1", "numberlink", "is for a 2x2 board"),
        ("1 . .\n. 5 .", "slant", r"line 2, column 3 \(r2c2\): the clue 5 is out of range"),
    ],
)
def test_bad_text(text, genre, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text, genre)


@pytest.mark.parametrize("blank", ".-")
def test_a_lattice_that_could_be_plain_cells_is_announced(blank):
    with pytest.warns(PuzzleWarning, match="size line, 2x3"):
        assert parse("....o\n.o...\n....o".replace(".", blank), "galaxies") == DOTS


@st.composite
def puzzles(draw):
    genre = draw(st.sampled_from(["futoshiki", "galaxies", "tents", "towers", "bimaru", "slant", "tapa"]))
    rows = draw(st.integers(1, 4))
    cols = rows if genre in ("futoshiki", "towers") else draw(st.integers(1, 4))

    def some(count, *values):
        return [draw(st.sampled_from([None, *values])) for _ in range(count)]

    def grid(*values, extra=0):
        return [some(cols + extra, *values) for _ in range(rows + extra)]

    def chosen(places):
        return [place for place in places if draw(st.booleans())]

    cells = [(row, col) for row in range(rows) for col in range(cols)]
    if genre == "futoshiki":
        pairs = chosen([a, b] for a in cells for b in cells if (b[0] - a[0], b[1] - a[1]) in ((0, 1), (1, 0)))
        keys = {"clues": grid(1, rows), "less": [draw(st.permutations(pair)) for pair in pairs]}
    elif genre == "galaxies":
        halves = ([r / 2, c / 2] for r in range(2 * rows - 1) for c in range(2 * cols - 1))
        keys = {"size": [rows, cols], "centres": chosen(halves)}
    elif genre == "towers":
        keys = {
            "clues": grid(1),
            "sides": {s: some(rows, 1, rows) for s in ("top", "bottom", "left", "right")},
        }
    elif genre in ("tents", "bimaru"):
        keys = {"sides": {"top": some(cols, 0, 1, 3), "left": some(rows, 0, 2, 10)}}
        keys |= (
            {"clues": grid("tree")} if genre == "tents" else {"clues": grid("water", "left"), "fleet": [1]}
        )
    else:
        keys = {"clues": grid(0, 1, 2, extra=1) if genre == "slant" else grid([0], [1, 3], [2], [1, "?"])}
    return from_dict({"genre": genre, **keys})


@pytest.mark.parametrize("format", ["grid", "csv", "janko"])
@given(puzzle=puzzles())
def test_what_is_written_reads_back(puzzle, format):
    try:
        text = dumps(puzzle, format)
    except PuzzleError:
        # It has no signs, only one dot to a cell, and a size line that can pass for a row.
        assert format == "janko"
        assert puzzle.genre in ("futoshiki", "galaxies") or min(puzzle.size) < 3
        return
    with warnings.catch_warnings(action="error" if format == "grid" else "ignore"):
        assert parse(text, None if format == "grid" else puzzle.genre) == puzzle


@pytest.mark.parametrize("format", ["grid", "csv"])
@pytest.mark.parametrize(
    "puzzle",
    [
        made("numberlink", "2 1 / 2 3 / 1 3"),
        made("binairo", "1 1 / . ."),
        made("tapa", ". / 1,3 / 1,?"),
        made("slant", ". 2 1 / . . . / . 1 . / . 1 . / 1 . ."),
    ],
)
def test_narrow_boards_read_back(puzzle, format):
    assert parse(dumps(puzzle, format), puzzle.genre) == puzzle


@pytest.mark.parametrize("name", sorted(LATER))
def test_examples_are_typed_and_described(name):
    genre = genre_named(name)
    assert parse(dumps(genre.example, "grid")) == genre.example == parse(dumps(genre.example, "csv"), name)
    assert "JSON" not in spelling_of(genre)
    assert "Type an answer" in spelling_of(genre)


def test_written_forms():
    assert dumps(SIGNS, "grid") == "Futoshiki\n. < .   .\n    v\n.   .   3\n^\n.   .   ."
    assert dumps(TENTS, "grid") == "Tents\n    1 1 0\n1 | . t .\n0 | . . .\n1 | . . t"
    assert dumps(DOTS, "grid").splitlines()[2:4] == ["| .   .   o |", "+   o   +   +"]
    assert dumps(FLEET, "janko") == "3 3 1 1 0 0 0\n1 1 1\n2 0 1\nw - -\n- - -\nx - -"
    assert dumps(ARROWS, "janko") == "3 3\n- - -\n- 0n -\n- - -"
    with pytest.warns(PuzzleWarning, match='cannot hold the puzzle\'s "full"'):
        dumps(PAIRS.replace(full=True), "janko")


@pytest.mark.parametrize(
    ("puzzle", "answer", "status"),
    [
        (SLANT, "\\/\n/\\", "solved"),
        (SLANT, "//\n//", "mistake"),
        (SLANT, "My answer\n\\ .\n. \\", "on-track"),
        (made("shakashaka", ". . 1 / . . #"), "nw ne 1\nSW se #", "solved"),
        (made("shakashaka", ". . 1 / . . #"), "◤◥.\n◣..", "mistake"),
        (DOTS, "aab\naac", "solved"),
        (DOTS, "1 1 2\n1 1 2", "mistake"),
        (DOTS, "a a .\n. . .", "on-track"),
        (made("dominosa", "0 0 0 / 1 1 1"), "a a b\nc c b", "solved"),
        (made("galaxies", size=[1, 3], centres=[[0, 0], [0, 1], [0, 2]]), "a b a", "solved"),
        (SIGNS, "1 < 3   2\n    v\n2   1   3\n^\n3   2   1", "solved"),
        (SIGNS, "132\n213\n321", "solved"),
        (TOWERS, "  3 . 1\n. 1 2 3 .\n. 2 3 1 2\n. 3 1 2 .\n  . . .", "solved"),
        (TOWERS, "1 2 3\n2 3 1\n3 1 2", "solved"),
        (TENTS, "  1 1 0\n1 A t .\n0 . . .\n1 . A t", "solved"),
        (TENTS, "o x -\n- - -\n- o x", "solved"),
        (FLEET, "< > .\n. . .\nw . o", "solved"),
        (FLEET, "##.\n...\n..#", "solved"),
        (BITS, "0 1\n1 0", "solved"),
        (BITS, "0 1\n. .", "on-track"),
        (made("yinyang", "b . / . w"), "b b\nw w", "solved"),
        (made("hitori", "1 1 2 / 2 3 1"), "# 1 2\n2 3 1", "solved"),
        (PAIRS, "1 1 1\n2 2 2\n. . 2", "solved"),
        (made("hitori", "1 1 2 / 2 3 1"), "# 1 .\n. . .", "solved"),
        (PAIRS, "1 1 1\n2 # #\n2 2 2", "solved"),
        (made("numberlink", "1 . . 1"), "0 0 0 1", "mistake"),
        (ARROWS, "SE EW SW\nNS - NS\nNE EW NW", "solved"),
        (PAIRS, "AAA\nB..\nBBB", "solved"),
        (PAIRS, "1─1\n2─┐\n..2", "solved"),
        (PAIRS, "r1c1-r1c3\nr2c1-r3c1-r3c3", "solved"),
        (ARROWS, "┌ ─ ┐\n│ 0^ │\n└ ─ ┘", "solved"),
        (ARROWS, "se ew sw\nns - ns\nne ew nw", "solved"),
    ],
)
def test_typed_answers(tmp_path, puzzle, answer, status):
    (path := tmp_path / "answer.txt").write_text(answer, encoding="utf-8")
    assert check(puzzle, read_answer(path, puzzle)).status == status


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("1 1 1\n2 2 2\n. 2 2", "beside itself at r2c2"),
        ("1─1\n2─┐\n.│2", "leads nowhere"),
        ("1 1 1\n3 3 3\n. . 3", "has 3 at r2c1, but the clue is 2"),
        ("1 . 1\n2 . .\n. . 2", "shows no line"),
    ],
)
def test_grids_that_show_no_lines(answer, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_answer(answer, PAIRS)


@pytest.mark.parametrize(
    ("text", "genre"),
    [
        ("Picross: the cave\nRows: 1\nColumns: 1", "nonogram"),
        ("Tents\nNonogram\nRows: 1\nColumns: 1", "nonogram"),
        ("Two galaxies\n# a shikaku\n2 . .\n. 4 .", "shikaku"),
        ("Cave\n" + "." * 81, "sudoku"),
        ("Sudoku\n..BAG" + "." * 11 + ("\n" + "." * 16) * 15, "sudoku"),
        ("Range, number 4\n2 . .\n. . .", "kurodoko"),
        ("Jigsaw Suguru\n1 .\n. .\nRegions:\naa\nbb", "suguru"),
        ("Tapa: mosaic\n2 . .\n. . .", "tapa"),
        ("Daily cave\n2 . .\n. . .", "cave"),
    ],
)
def test_later_names_give_way_in_titles(text, genre):
    assert parse(text).genre == genre


def test_a_title_that_names_another_genre_is_announced():
    with pytest.warns(PuzzleWarning, match="the title says tapa"):
        parse("Tapa 12\n2 . .\n. . .", "cave")


def test_everyday_words_name_no_genre():
    with pytest.raises(PuzzleError, match="names no known genre"):
        parse("Hidden singles\n1 . .\n. . .")
    titled = parse("The bat cave\n2 . .\n. 4 .", "shikaku")
    assert dumps(titled, "grid").startswith("Shikaku: The bat cave\n")


def test_a_users_genre_may_have_a_later_name(tmp_path):
    (path := tmp_path / "own.py").write_text(
        "from cluegrid.genres.nurikabe import nurikabe\nown = nurikabe.variant('cave', aliases=['towers'])"
    )
    with knowing((RulesFile.read(str(path)),)):
        assert genre_named("cave") is genre_named("towers")
        assert genre_named("cave").sheet.is_users
    assert not genre_named("cave").sheet.is_users
