"""Nonograms in .non files, and Sudokus one to a line."""

import json

import pytest

from cluegrid import PuzzleError, dumps, from_dict, parse, read_all

NON = 'catalogue "x"\ntitle "A &amp; B"\nby "Me"\nwidth 3\nheight 2\n'
NON += '\nrows\n1,1\n0\n\ncolumns\n1\n\n1\ngoal "101000"\n'
LINE = "12.4" + "." * 76 + "9"


def test_non():
    puzzle = parse(NON)
    assert puzzle.sides == {"top": [[1], [], [1]], "left": [[1, 1], []]}
    assert (puzzle.title, puzzle.author, puzzle.solution) == ("A & B", "Me", ((1, 0, 1), (0, 0, 0)))
    again = parse(dumps(puzzle, "non"))
    assert (again, again.title) == (puzzle, "A & B")


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        ("color a #ff0000\n" + NON, None, "line 1: coloured Nonograms"),
        (NON.replace("1,1", "1a,1b"), None, "line 8, column 1.*coloured"),
        (NON.replace("1,1", "1,-4"), None, "line 8, column 1.*not a number"),
        (NON.replace("height 2", "height 9"), None, "line 7: 9 lines of clues should follow"),
        (NON.replace("width 3", "width 999999"), None, "line 4, column 7.*1 to 1,000"),
        (NON + NON, None, "given twice"),
        (NON, "shikaku", "holds a Nonogram"),
    ],
)
def test_bad_non(text, genre, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse(text, genre)


@pytest.mark.parametrize("text", [LINE, LINE.replace(".", "0") + "\n", f"Sudoku\n# hard\n{LINE} # 7.2"])
@pytest.mark.parametrize("genre", [None, "solo"])
def test_one_line(text, genre):
    puzzle = parse(text, genre)
    assert (puzzle.genre, puzzle.clues[0][:4], puzzle.clues[8][8]) == ("sudoku", (1, 2, None, 4), 9)
    assert dumps(puzzle, "one-line") == LINE


def test_a_bad_line_loses_only_itself(run):
    lines = ["puzzle,solution", LINE, LINE[1:], "q" + LINE[1:], LINE]
    result = run("convert", "--to", "one-line", "--json", input="\n".join(lines))
    first, short, wrong, last = map(json.loads, result.stdout.splitlines())
    assert first["text"] == last["text"] == LINE
    assert "line 3: a Sudoku on one line has 81 characters" in short["error"]
    assert "line 4, column 1: 'q'" in wrong["error"]


def test_lines_are_read_as_they_are_needed(tmp_path):
    (path := tmp_path / "many.txt").write_text(f"{LINE}\n" * 30 + "not a puzzle\n")
    assert next(read_all(path)) == parse(LINE)


@pytest.mark.parametrize(
    ("above", "below", "genre"), [("", "", "fillapix"), ("Mosaic\n", "", None), ("", "# mosaic", None)]
)
def test_a_wide_grid_of_another_genre_is_still_one_grid(above, below, genre):
    puzzle = parse(above + f"{LINE}\n" * 6 + below, genre)
    assert (puzzle.genre, puzzle.size) == ("fillapix", (6, 81))


def test_one_line_holds_only_the_plain_puzzle():
    killer = from_dict({"genre": "sudoku", "size": [9, 9], "cages": [{"cells": [[0, 0]], "total": 3}]})
    with pytest.raises(PuzzleError, match="no cages"):
        dumps(killer, "one-line")
