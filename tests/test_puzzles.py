import pickle
from pathlib import Path

import numpy as np
import pytest

import cluegrid
import cluegrid.rules
from cluegrid import FillAPix, PuzzleError, Shikaku, Slitherlink


def test_puzzles_and_results_are_immutable_comparable_and_picklable():
    puzzle = Slitherlink([[3, "?"]], [{"edge": [[0, 1], [0, 0]], "value": 1}], id="a", full=True)
    for thing in (puzzle, cluegrid.solve(puzzle), cluegrid.count(puzzle), cluegrid.check(puzzle)):
        copy = pickle.loads(pickle.dumps(thing))
        assert (copy, hash(copy), copy.to_dict()) == (thing, hash(thing), thing.to_dict())
        with pytest.raises(AttributeError):
            thing.marks = ()
    assert cluegrid.from_dict(puzzle.to_dict()) == puzzle != puzzle.replace(full=False)


def test_arrays_go_in_and_come_out():
    result = cluegrid.solve(FillAPix(np.array([[4, np.nan], [-1, np.nan]])))
    assert np.asarray(result.solution).tolist() == [[1, 1], [1, 1]]


def test_zero_is_blank_in_shikaku_only():
    assert (Shikaku([[0, 2]]).clues, FillAPix([[0, 2]]).clues) == (((None, 2),), ((0, 2),))


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"clues": [[1], [1, 2]]}, "row 2 of clues has 2 cells"),
        ({"clues": [[1, 5]]}, "r1c2: the clue 5 is out of range"),
        ({"clues": [[True]]}, "r1c1: True is not a clue"),
        ({"clues": [[1.5]]}, "r1c1: 1.5 is not a clue"),
        ({"clues": []}, "empty"),
        ({"clues": [[None] * 501] * 500}, "past the limit"),
        ({"clues": [[1]], "marks": [{"link": [[0, 0], [0, 1]], "value": 1}]}, "mark 1"),
        ({"clues": [[1]], "marks": [{"edge": [[0, 0], [1, 1]], "value": 1}]}, "no edge joins"),
        ({"clues": [[1]], "marks": [{"edge": [[0, 0], [0, -1]], "value": 1}]}, "off the 1x1 board"),
        ({"clues": [[1]], "genre": "crossword"}, "unknown genre"),
        ({}, 'needs "clues"'),
    ],
)
def test_bad_records_name_the_place_and_cause(record, message):
    with pytest.raises(PuzzleError, match=message):
        cluegrid.from_dict({"genre": "loopy"} | record)


@pytest.mark.parametrize("package", [cluegrid, cluegrid.rules])
def test_every_public_name_loads_and_is_in_the_type_stub(package):
    stub = {"__name__": package.__name__, "__package__": package.__name__}
    exec(Path(package.__file__).with_suffix(".pyi").read_text(), stub)
    assert sorted(stub["__all__"]) == package.__all__
    assert all(stub[name] is getattr(package, name) for name in package.__all__)
