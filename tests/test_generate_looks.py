"""Puzzles that look set by hand: customary symmetry, motifs, the mix of clues, and patterns."""

from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

import cluegrid
from cluegrid import PuzzleError, generate
from cluegrid.operations.patterns import read_pattern

PATTERN = Path(__file__).parents[1] / "examples" / "patterns" / "heart.txt"
CROSS = [[0, 1, 0], [1, 1, 1]]


def places(puzzle):
    return [[int(clue is not None) for clue in row] for row in puzzle.clues]


def is_symmetric(puzzle):
    cells = list(chain(*places(puzzle)))
    return cells == cells[::-1]


def share(puzzles, *values):
    counts = Counter(clue for puzzle in puzzles for clue in chain(*puzzle.clues) if clue is not None)
    return sum(counts[value] for value in values) / counts.total()


@pytest.mark.parametrize("genre", ["slitherlink", "shikaku", "kurodoko", "fillomino"])
def test_symmetry_is_the_default_where_it_is_the_custom(genre):
    usual, plain = generate(genre, (7, 8), seed=1), generate(genre, (7, 8), seed=1, symmetry="none")
    assert is_symmetric(usual)
    assert not is_symmetric(plain)
    assert usual.id != plain.id


def test_a_default_symmetry_gives_way_and_one_that_is_asked_for_does_not():
    assert generate("shikaku", 2, 1, seed=1).level == 1
    assert generate("slitherlink", 3, seed=1, tiling="kagome").level
    assert is_symmetric(generate("slitherlink", 4, 2, seed=1, symmetry="half-turn"))
    assert not is_symmetric(generate("kurodoko", 3, 3, seed=1))
    with pytest.raises(PuzzleError, match="turned up"):
        generate("shikaku", 2, 1, seed=1, symmetry="half-turn")


def test_the_mix_of_clues_is_like_the_published_one():
    assert 0.22 < share(generate("shikaku", 10, 1, seed=1, count=12), 2, 3) < 0.45
    assert 0.05 < share(generate("slitherlink", 10, 3, seed=1, count=8), 0) < 0.15
    assert 0.05 < share(generate("slitherlink", 7, 1, seed=1, count=20), 0) < 0.15


def test_clues_repeat_a_figure():
    def repeats(puzzle):
        cells = {(r, c) for r, row in enumerate(places(puzzle)) for c, shown in enumerate(row) if shown}
        views = Counter(
            tuple((r + down, c + right) in cells for down in (-1, 0, 1) for right in (-1, 0, 1))
            for r, c in cells
        )
        return sum(count * (count - 1) for count in views.values()) / len(cells) ** 2

    usual, plain = (
        sum(map(repeats, generate("slitherlink", 10, 2, seed=1, count=6, symmetry=each)))
        for each in (None, "none")
    )
    assert usual > 2.5 * plain


@pytest.mark.parametrize(
    ("genre", "level"),
    [("slitherlink", 2), ("shikaku", 1), ("minesweeper", 2), ("sudoku", 1), ("hashi", 1), ("akari", 1)],
)
def test_the_clues_are_just_the_cells_of_the_pattern(genre, level):
    puzzle = generate(genre, level=level, seed=1, pattern=PATTERN)
    assert places(puzzle) == read_pattern(PATTERN)
    assert (cluegrid.solve(puzzle).status, cluegrid.grade(puzzle).level) == ("unique", level)


@pytest.mark.parametrize(
    "genre",
    ["fillomino", "cave", "kakuro", "masyu", "numberlink", "nurikabe", "tapa", "tents", "yajilin"],
)
def test_a_puzzle_lends_its_pattern(genre):
    model = generate(genre, 5, 1, seed=1)
    puzzle = generate(genre, level=1, seed=2, pattern=model)
    assert places(puzzle) == places(model)
    assert cluegrid.grade(puzzle).level == 1


def test_spaces_between_ones_are_no_gaps(tmp_path):
    (path := tmp_path / "full.txt").write_text("1 1 1\n1 1 1\n")
    assert list(map(list, read_pattern(path))) == [[1, 1, 1]] * 2


def test_no_row_of_a_pattern_is_lost(tmp_path):
    assert read_pattern(["1,0", ",", "0,1"]) == [[1, 0], [0, 0], [0, 1]]
    assert read_pattern(["  ", "##", "  "]) == [[0, 0], [1, 1], [0, 0]]
    for text, cause in (("#oo#\n#..#", "r1c2 must be"), ("My Slitherlink\n1 0\n0 1", "remove the title")):
        (path := tmp_path / "pattern.txt").write_text(text)
        with pytest.raises(PuzzleError, match=cause):
            read_pattern(path)


def test_patterns_that_leave_nothing_to_solve():
    assert generate("fillomino", seed=1, pattern=["####"] * 4).level == 1
    with pytest.raises(PuzzleError, match="pattern"):
        generate("hashi", seed=1, pattern=["....", ".#..", "....", "...."])


def test_a_default_look_gives_way_before_the_default_level():
    assert {
        generate(genre, size, seed=seed).level
        for genre, size in (("shikaku", 10), ("kurodoko", 3))
        for seed in range(6)
    } == {2}


def test_the_pattern_enters_the_id():
    assert len({generate("slitherlink", seed=1, pattern=each).id for each in (["##"], ["#."])}) == 2


def test_a_changed_pattern_is_another_job(run, tmp_path):
    pattern, out = tmp_path / "pattern.txt", tmp_path / "out.jsonl"
    command = "generate", "slitherlink", "--pattern", pattern, "--seed", 1, "-o", out
    pattern.write_text("##")
    assert run(*command).exit_code == run(*command, "--resume").exit_code == 0
    pattern.write_text("#.")
    assert "with a different input" in run(*command, "--resume").stderr


@pytest.mark.parametrize(
    "text",
    [
        ".#.\n###\n",
        "My cross\r\n\r\n. # .\r\n# # #\r\n",
        " #\n###",
        "0,1,0,\n1,1,1,\n,,,\n",
        ";x;\nx;x;x\n",
        "0.0 1.0 0.0\n1.0 1.0 1.0\n",
        "[[0, 1, 0], [1, 1, 1]]",
        "Slitherlink\n. 0 .\n1 0 1\n",
        ". 12 .\n3 4 5\n",
        '{"genre": "akari", "clues": [[null, "#", null], [0, 1, "#"]]}',
    ],
)
def test_a_pattern_is_read_as_it_is_typed(tmp_path, text):
    (path := tmp_path / "pattern.txt").write_bytes(text.encode())
    assert read_pattern(path) == CROSS


@pytest.mark.parametrize(
    ("genre", "pattern", "options", "message"),
    [
        ("shikaku", ["#.", "."], {}, "the pattern: row 2 has 1 cell, but row 1 has 2"),
        ("shikaku", ["#?"], {}, "the pattern: r1c2 must be # or 1"),
        ("shikaku", ["1 0 ."], {}, "the pattern: it has both 0 and dots"),
        ("shikaku", [".."], {}, "the pattern has no cell for a clue"),
        ("shikaku", ["##"], {}, "no Shikaku fits the pattern"),
        ("shikaku", CROSS, {"symmetry": "half-turn"}, "the pattern settles where the clues stand"),
        ("slitherlink", CROSS, {"tiling": "cairo"}, "the pattern is a grid of squares"),
        ("slitherlink", ["#..", "...", "..."], {"level": 1}, "turned up for the pattern"),
        ("kakuro", ["###", "#..", "..."], {}, "the pattern must fill the top row .* lacks r3c1"),
        ("numberlink", ["#..", ".#.", "..#"], {}, "the pattern's cells cannot be joined in pairs"),
        ("nurikabe", ["##.", "...", "..."], {}, "no solution with a clue in each cell of the pattern"),
        ("slant", CROSS, {}, "pattern does not apply to making Slant"),
        ("hitori", [[1] * 4] * 4, {}, "pattern does not apply to making Hitori"),
    ],
)
def test_a_pattern_is_refused_with_its_cause(genre, pattern, options, message):
    with pytest.raises(PuzzleError, match=message):
        generate(genre, seed=1, pattern=pattern, **options)
