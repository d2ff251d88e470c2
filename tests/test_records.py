"""The native readers give what the careful ones do, and leave them all that is odd."""

import random

import pytest

import cluegrid
from cluegrid.core.board import square_board
from cluegrid.core.cells import cells_of
from cluegrid.kernel import _search

pytestmark = pytest.mark.kernel


class Number(int):
    """An int that no native reader takes for one."""


def outcome(record):
    try:
        return repr(cluegrid.from_dict(record).to_dict())
    except cluegrid.PuzzleError as error:
        return str(error)


def test_equal_values_that_are_spelt_differently_are_not_confused():
    for good, bad in [(1, True), ({"down": 1}, {"down": True})]:
        genre = "masyu" if good == 1 else "kakuro"
        cluegrid.from_dict({"genre": genre, "clues": [[good, None], [None, None]]})
        with pytest.raises(cluegrid.PuzzleError, match="r2c1: True is not a"):
            cluegrid.from_dict({"genre": genre, "clues": [[good, None], [bad, None]]})


@pytest.mark.parametrize("clue", [5, -2, 2**64, 2**64 + 1, -(2**70), "x", [1], Number(1)])
def test_a_bad_clue_is_placed_each_time_that_it_is_read(clue):
    for _ in range(2):
        assert outcome({"genre": "slitherlink", "clues": [[1, "2"], [None, clue]]}).startswith("r2c2: ")
        assert outcome({"genre": "slant", "clues": [[1, "2", 0], [None, 1, clue]]}).startswith("r2c3: ")


def test_lists_at_the_sides_may_be_spelt_in_any_way():
    def read(top):
        return outcome({"genre": "nonogram", "sides": {"top": top, "left": [[1], [1], []]}})

    assert read([[1, 1], [], None]) == read(["1 1", [0], None]) == read([(1.0, 1), 0, "."])
    assert read([[1], [1, True], []]).startswith("the top clue of column 2: True is not a number")
    assert read([[1], [1], [1, 0]]).startswith("the top clue of column 3: 0 is not a number")


def test_centres_are_read_as_the_careful_reader_does():
    rng = random.Random(1)
    for _ in range(200):
        centres = [[rng.choice([0, 0.5, 1, 1.0, 1.5, 2]) for _ in "rc"] for _ in range(4)]
        centres[-1][rng.randrange(2)] = rng.choice([0, 1, 2.5, 3, -0.5, 0.25, True, float("nan"), 10**30])
        record = {"genre": "galaxies", "size": [3, 4], "centres": centres}
        unusual = type("Pair", (list,), {})
        assert outcome(record) == outcome(record | {"centres": list(map(unusual, centres))})


def test_a_warning_about_a_key_is_given_whenever_it_applies():
    record = {"genre": "shikaku", "clues": [[1]]}
    for quiet, loud in [({"regions": None}, {"regions": [[1]]}), ({"variant": "classic"}, {"variant": "x"})]:
        cluegrid.from_dict(record | quiet)
        with pytest.warns(cluegrid.PuzzleWarning):
            cluegrid.from_dict(record | loud)
    cluegrid.from_dict(record | {"title": "a", "titel": "b"})
    with pytest.warns(cluegrid.PuzzleWarning, match="did you mean"):
        cluegrid.from_dict(record | {"titel": "b"})


def test_labels_are_numbered_as_they_come():
    assert _search.plain_labels([["b", 700], [700, None], ["b", 0]], True) == (0, 1, 1, None, 0, 2)
    assert _search.plain_labels([[1, None]], False) is _search.plain_labels([[1, 1.0]], True) is None


def test_only_well_formed_cages_are_plain():
    def read(*cages):
        return _search.plain_cages(cages, cells_of(square_board(2, 3)), 3, lambda *clue: clue)

    first, second = {"cells": [[1, 2], [0, 2]], "total": 3, "op": "+"}, {"cells": [[0, 1]]}
    assert read(first, second) == (((1,), (None, None)), ((2, 5), (3, "+")))
    for odd in [{"cells": []}, {"cells": [[0, 2]]}, {"cells": [[2, 0]]}, {"total": True}, {"sum": 1}]:
        assert read(first, second | odd) is None


def test_solutions_are_cut_into_rows():
    assert _search.in_rows(b"\0\1\2\xff", 2) == _search.in_rows([0, 1, 2, 255], 2) == ((0, 1), (2, 255))
    assert _search.chosen_values(b"\0\1\2\0\1\1\1", 3, "ab") == ("b", None, "a")
    with pytest.raises(ValueError, match="do not fill"):
        _search.in_rows(b"abc", 2)
    with pytest.raises(IndexError):
        _search.chosen_values(b"abc", 2, "ab")
