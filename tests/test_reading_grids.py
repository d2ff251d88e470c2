import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluegrid import FillAPix, Gridflip, PuzzleError, PuzzleWarning, Shikaku, Slitherlink, parse

pytestmark = pytest.mark.filterwarnings("error")
_ = None


@pytest.mark.parametrize(
    "text",
    [
        "3 . 1\n. 2 .",
        "3.1\n.2.",
        "3-1\n_2_\n",
        "\ufeff\r\n3 - 1\r\n\r\n_ 2 _\r\n\r\n",
        "3 . 1\r. 2 .",
        "3\t\t1\n\t2\t",
        "3\t.\t1\t\n.\t2\t.\t",
        "\t3 . 1\n\t. 2 .",
        "3,,1\n,2,",
        "3, ., 1,\n., 2, .,",
        '"3","","1"\n"","2",""',
        "sep=;\n3;;1\n;2;",
        "3,0;;1,0\n;2,0;",
        "3.0 NaN 1.0\nnan 2.0 -1",
        "3.000e+00 nan 1.000e+00\nnan 2.000e+00 nan",
        "3,NA,1\nNA,2,NA",
        "2 3\n3 . 1\n. 2 .",
        "3 2\n3.1\n.2.",
        "2x3\n3,,1\n,2,",
        "3,2\n3,,1\n,2,",
        "2 3\n3,,1,\n,2,,",
        "# from a friend\n3 . 1\n// row two\n. 2 .\n% end",
        "A,B,C\n3,,1\n,2,",
        ",A,B,C\n1,3,,1\n2,,2,",
        "row,c1,c2,c3\n1,3,,1\n2,,2,",
        "  0 1 2\n0 3 . 1\n1 . 2 .",
        "3 . 1; . 2 .",
        "```text\n3 . 1\n. 2 .\n```",
        "[3 NaN 1; NaN 2 NaN]",
        "% a board\nx = [3, NaN, ...\n 1 % top\n NaN, 2, NaN];",
        "[[3, None, 1], [None, 2, None],]",
        "[[3, null, 1],\n [null, 2, null]]",
        "((3, '.', 1), ('', 2, float('nan')))",
        "import numpy as np\ngrid = np.array([[3, np.nan, 1],\n [-1, 2, -1]], dtype=float)",
        "[[ 3. nan  1.]\n [nan  2. nan]]",
    ],
)
def test_spellings_of_one_grid(text):
    puzzle = parse(text, "slitherlink")
    assert (puzzle, puzzle.title) == (Slitherlink([[3, _, 1], [_, 2, _]]), None)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n,\n3,", Slitherlink([[1, 2], [_, _], [3, _]])),
        ("\t\n1\t2", Slitherlink([[_, _], [1, 2]])),
        ("1,2\n3,4", Gridflip([[1, 2], [3, 4]])),
        ("2 3\n1 1", Slitherlink([[2, 3], [1, 1]])),
        ("2\n33\n22", Slitherlink([[3, 3], [2, 2]])),
        ("3\n2\n3", Slitherlink([[3], [2], [3]])),
        ("3..?", Slitherlink([[3, _, _, "?"]])),
        ("NaN\nNaN", Slitherlink([[_], [_]])),
        ("3 2\n0 2 0\n4 0 0", Shikaku([[_, 2, _], [4, _, _]])),
        ("2x1\n12\n10", Shikaku([[12], [10]])),
        ("2x2\n2 2\n1 -1", Gridflip([[2, 2], [1, -1]])),
        ("-1\n20", Gridflip([[-1], [20]])),
        (",0,1\n0,5,-6\n1,7,8", Gridflip([[5, -6], [7, 8]])),
        ("0 9\n. 0", FillAPix([[0, 9], [_, 0]])),
    ],
)
def test_look_alikes(text, expected):
    assert parse(text, expected.genre) == expected


@pytest.mark.parametrize(
    ("text", "expected", "doubt"),
    [
        ("2 2\n2 0\n2 0", Shikaku([[2, _], [2, _]]), "under a size line"),
        ("2,2\n1,1\n3,3", Slitherlink([[2, 2], [1, 1], [3, 3]]), "read as a row"),
        ("1 2\n3 4", Gridflip([[1, 2], [3, 4]]), "read as a row"),
        ("2\t1\n3\t3", Slitherlink([[2, 1], [3, 3]]), "read as a row"),
        ("1\n5", Gridflip([[1], [5]]), "read as a row"),
        ("0,1,2\n3,4,5", Gridflip([[0, 1, 2], [3, 4, 5]]), "numbers the columns"),
        ("1,−2,\n3,4,\n,,", Gridflip([[1, -2], [3, 4]]), "left out"),
        ("0,1,2,3,4,5\n1,,,,,2", Slitherlink([[1, _, _, _, _, 2]]), "numbers the columns"),
        ("1,,\n,2,", Slitherlink([[1, _, _], [_, 2, _]]), "last column"),
        ("1,\n,2\n,", Slitherlink([[1, _], [_, 2], [_, _]]), "rows without clues"),
        ("3,,,\n,,3,", Shikaku([[3, _, _], [_, _, 3]]), "without the empty last column"),
        ("Week 2,,\n,,\n3,,\n,,3", Shikaku([[3, _, _], [_, _, 3]]), "without the empty row under"),
        ("Monday,,\n,,\n1,,2", FillAPix([[_, _, _], [1, _, 2]]), "empty row under the title"),
    ],
)
def test_a_judgement_is_announced(text, expected, doubt):
    with pytest.warns(PuzzleWarning, match=doubt):
        assert parse(text, expected.genre) == expected


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Fill-a-Pix", None),
        ("mosaic,,", None),
        ("Fill a Pix no. 12, 2x3", "Fill a Pix no. 12, 2x3"),
        ('"Mosaic, easy",,', "Mosaic, easy"),
    ],
)
def test_a_title_names_the_genre(line, title):
    puzzle = parse(f"{line}\n1,,2\n,3,")
    assert (puzzle, puzzle.title) == (FillAPix([[1, _, 2], [_, 3, _]]), title)


def test_a_title_never_outranks_the_genre_given():
    assert parse("Mosaic floor\n3 . 2", "loopy") == Slitherlink([[3, _, 2]])
    with pytest.warns(PuzzleWarning, match="the title says fillapix"):
        assert parse("Fill-a-Pix no. 3\n3 . 2", "loopy") == Slitherlink([[3, _, 2]])


def test_a_size_may_take_two_lines():
    assert parse("2\n3\n3.1\n.2.", "loopy") == Slitherlink([[3, _, 1], [_, 2, _]])


@pytest.mark.parametrize("grid", ["1 . 2\n. 3 .", "1.2\n.3.", "1;;2\n;3;", "2 3\n1.2\n.3.", "[1 - 2; - 3 -]"])
@pytest.mark.parametrize("title", ["Cat", "Puzzle 12", "May 3, 2025", "Day 4 (hard)"])
def test_other_titles_are_kept(title, grid):
    puzzle = parse(f"{title}\n{grid}", "fillapix")
    assert (puzzle, puzzle.title) == (FillAPix([[1, _, 2], [_, 3, _]]), title)


@pytest.mark.parametrize(
    ("text", "genre", "message"),
    [
        ("1 2\n3 .", None, "--genre"),
        ("", "shikaku", "empty"),
        ("only words", "shikaku", "no grid"),
        ("Title\n\n1 . 2\n.  7 .", "slitherlink", r"line 4, column 4 \(r2c2\): the clue 7 is out of range"),
        ("1,,2\n,,x", "fillapix", r"line 2, column 3 \(r2c3\): 'x'"),
        ("oops 1 2\n1 2 3", "fillapix", "line 1, column 1 .*'oops'"),
        ("1 2 oops 3\n1 2 3\n1 2 3", "fillapix", "line 1"),
        ("# 1 2\n1 2 3", "fillapix", "line 1, column 1"),
        ("1ab2\n1..2", "fillapix", "line 1, column 2"),
        ("x = [1 2;\n 3 4.5]", "gridflip", "line 2, column 4"),
        ("1 2 3\n1 2\n1 2 3", "fillapix", "line 2, column 4: .* 2 cells, but others have 3"),
        ("123\n12\n123", "fillapix", "line 2.* 2 cells, but others have 3"),
        ("1,2,3\n1,2,3,\n1,2,3", "fillapix", "line 2"),
        ("4 4\n1 2 3\n1 2 3", "fillapix", "line 1: '4 4' is neither"),
        ("2 2\n1 -2\n3 4", "gridflip", "2x2 grid .* or a 3x2 grid"),
        ("2\t2\n4\t.\n.\t.", "fillapix", "2x2 grid .* or a 3x2 grid"),
        ("1 2\n3 x", "fillapix", r"line 2, column 3 \(r2c2\)"),
        ("2 2\n3 x\n1 1", "fillapix", r"r1c2.*2x2 grid under a size line"),
        ("12\n34", "gridflip", "could be"),
        (",1,2\n1,,\n2,,", "fillapix", "could be"),
        ("1;1,000\n2;3", "gridflip", "1,000"),
        ("1;1.000\n2;3", "gridflip", "1.000"),
        ("1 1.23E+11", "gridflip", "1.23E"),
        ("1..\n...\n..1\n\n2..\n...\n..2", "fillapix", "line 5: a second grid"),
        ("3.2..1.2.", "loopy", "one row or a 3x3 grid"),
        ("a32b1c2", "loopy", "game ID without its size"),
        ("12 3\n 4  \n2 2 ", "fillapix", "a space cannot stand for a blank"),
        ("1 . 2\n. 3 .\nmade today", "fillapix", "line 3.*remark"),
        ("one . two\n1 2 3", "fillapix", "r1c1"),
        ("[1 2; 3 4]'", "gridflip", "after the closing bracket"),
        ("[[1, 2], [3, 4]", "gridflip", "closing"),
        ("[[1,,2]]", "fillapix", "missing"),
        ("['3.', '2.']", "fillapix", "rows or cells"),
        pytest.param("1 " + "9" * 5000, "gridflip", "line 1, column 3", id="giant number"),
        pytest.param("[" * 100_000, "fillapix", "line 1", id="deep"),
        pytest.param(("1 " * 2000 + "\n") * 2000, "gridflip", "limit", id="large"),
        pytest.param("." * 2_000_000, "fillapix", "limit", id="long"),
        ("1 \0 2", "fillapix", "NUL"),
    ],
)
def test_refusals_name_place_and_cause(text, genre, message):
    with pytest.raises(PuzzleError, match=message):
        parse(text, genre)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "row",
    [
        ",,maybe 3",
        "one,two,3",
        ",,#DIV/0!",
        ",,three",
        ",,inf",
        ",one,two",
        "#REF!,,",
        "#NAME?,#NUM!,",
        "Err:502,,",
        "inf,,",
    ],
)
def test_a_first_row_with_a_bad_cell_is_no_title(row, separator):
    with pytest.raises(PuzzleError, match=r"line 1, column \d \(r1c\d\)"):
        parse(f"{row}\n3,,\n,,3".replace(",", separator), "shikaku")


PIECES = [*'0123-.,;?"#[](){}x \t\n\n\n', "A,B", "Shikaku", "NaN", "sep=", "2 2\n", '"clues":', "²", "\x0c"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["shikaku", "loopy", "gridflip"]))
def test_any_text_is_a_puzzle_or_a_puzzle_error(pieces, genre):
    with warnings.catch_warnings(action="ignore", category=PuzzleWarning):
        try:
            assert parse("".join(pieces), genre).board.cell_count > 0
        except PuzzleError as error:
            assert str(error)


def test_a_line_under_a_title_is_not_a_row():
    for line in ("-------", "======="):
        puzzle = parse(f"Shikaku\n{line}\n2 . .\n. 4 .")
        assert (puzzle.size, puzzle.title) == ((2, 3), None)
    with pytest.warns(PuzzleWarning, match="line 2: the dashes were read as a line under the title"):
        assert parse("Shikaku\n-----\n2...3").size == (1, 5)
    assert parse("Shikaku\n-----\n4---6").size == (2, 5)


def test_misplaced_titles_and_markdown_tables_get_a_remedy():
    with pytest.raises(PuzzleError, match="move it to cell A1"):
        parse(",,,\n,Shikaku,,\n,2,,\n,,4,")
    with pytest.raises(PuzzleError, match="delete the table's bars"):
        parse("Shikaku\n| 2 | . |\n|---|---|\n| . | 2 |")
