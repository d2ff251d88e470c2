"""Fingerprints of clues that point, or that lie between cells."""

import pytest

from cluegrid import parse
from cluegrid.batches.distinct import fingerprint


@pytest.mark.parametrize(
    ("genre", "puzzle", "image", "other"),
    [
        ("yajilin", "1> . .\n. . .", "1v .\n. .\n. .", "1v . .\n. . ."),
        ("tapa", "1,2 . .\n. . .", ". . 2,1\n. . .", ". 1,2 .\n. . ."),
        ("slant", "1 2 .\n. . .", ". .\n. 2\n. 1", "1 . .\n. 2 ."),
        ("futoshiki", ". < . .\n. . .\n. . .", ". . .\n^\n. . .\n. . .", ". > . .\n. . .\n. . ."),
        ("galaxies", ".o. .\n. . o", ". .\no\n. .\n\n. o", ". . .\no\n. . o"),
        ("towers", "Size: 3\nTop: 2 . .", "Size: 3\nRight: . . 2", "Size: 3\nTop: . 2 ."),
        ("numberlink", "1 . 1\n2 . 2", "7 . 7\n3 . 3", "1 . 2\n1 . 2"),
        ("binairo", "0 . . .\n. . . .", ". . . 0\n. . . .", "Distinct: no\n0 . . .\n. . . ."),
        ("heyawake", "1 . .\nRegions:\na a b", ". 1 .\nRegions:\na b b", ". . 1\nRegions:\na a b"),
        (
            "battleships",
            "Fleet: 2 1\n. . .\n1 < . .\n. . . .",
            "Fleet: 1 2\n. . 1\n. . .\n. . .\n. . v",
            "Fleet: 2 1\n. . .\n1 ^ . .\n. . . .",
        ),
    ],
)
def test_a_puzzle_is_known_when_it_is_turned(genre, puzzle, image, other):
    first, second, third = (fingerprint(parse(text, genre)) for text in (puzzle, image, other))
    assert first == second != third
