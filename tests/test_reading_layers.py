"""Text that follows from a genre's layers and kinds of value."""

import pytest

from cluegrid.formats import spelling_of
from cluegrid.genres import genre_named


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
