"""Cells that a player has coloured as inside the loop or outside it."""

import pickle

import pytest

import cluegrid
from cluegrid import Mark, PuzzleError, Slitherlink
from cluegrid.core.marks import OPEN
from cluegrid.core.scene import Highlights
from cluegrid.draw.frames import slot_values
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import scene_of
from cluegrid.draw.terminal import as_text

CLUES = [[3, 3, None], [None, None, 0]]
LINE = {"edge": [[0, 0], [0, 1]], "value": 1}
INSIDE, OUTSIDE = {"cell": [0, 0], "value": 1}, {"cell": [1, 2], "value": 0}
TRIANGLES = {
    "vertices": [[0, 0], [2, 0], [1, 2], [3, 2]],
    "faces": [[0, 1, 2], [1, 3, 2]],
    "clues": [3, None],
}


def test_a_puzzle_keeps_its_colours():
    puzzle = Slitherlink(CLUES, marks=[OUTSIDE, LINE, INSIDE, INSIDE])
    assert puzzle.to_dict()["marks"] == [LINE, INSIDE, OUTSIDE]
    assert puzzle.colours == {0: 1, 5: 0}
    assert puzzle.position == Slitherlink(CLUES, marks=[LINE]).position
    assert puzzle != Slitherlink(CLUES, marks=[LINE])
    for twin in (
        pickle.loads(pickle.dumps(puzzle)),
        puzzle.replace(id=1),
        cluegrid.from_dict(puzzle.to_dict()),
    ):
        assert (twin, hash(twin), twin.colours) == (puzzle, hash(puzzle), puzzle.colours)
    assert puzzle.replace(marks=None).colours == {}
    with pytest.raises(TypeError):
        puzzle.colours[1] = 1


def test_on_polygons_a_cell_is_a_face():
    puzzle = Slitherlink(**TRIANGLES, marks=[Mark(cell=1, value=0), {"cell": 0, "value": 1}])
    assert puzzle.colours == {0: 1, 1: 0}
    assert set(puzzle.position) == {OPEN}
    assert as_text(scene_of(puzzle)).endswith(
        "inside, counting from 0: 0. Cells outside, counting from 0: 1."
    )


@pytest.mark.parametrize(
    ("marks", "words"),
    [
        ([LINE, {"cell": [2, 0], "value": 1}], r"mark 2: the cell .* is off the 2x3 board"),
        ([{"cell": [0, 0], "value": "in"}], "mark 1: its value must be 0 or 1"),
        ([{"cell": 3, "value": 1}], r"a cell is \[row, col\]"),
        ([INSIDE, INSIDE | {"value": 0}], "mark 2: r1c1 is marked both 0 and 1"),
    ],
)
def test_bad_colours_are_refused(marks, words):
    with pytest.raises(PuzzleError, match=words):
        Slitherlink(CLUES, marks=marks)


def test_borders_take_no_colours():
    with pytest.raises(PuzzleError, match="marks here look like"):
        cluegrid.Shikaku([[2, None]], marks=[INSIDE])


def test_pictures_show_colours():
    puzzle = Slitherlink(CLUES, marks=[INSIDE, OUTSIDE])
    assert {"inner", "outer"} <= {shape.role for shape in lower(scene_of(puzzle)).shapes}
    assert "░3░" in (text := as_text(scene_of(puzzle)))
    assert "~0~" in text


@pytest.mark.parametrize("kind", ["new", "supposed", "wrong"])
def test_highlights_take_colours_as_they_take_slots(kind):
    puzzle = Slitherlink(CLUES)
    lit = Highlights(**{kind: slot_values(puzzle, [INSIDE, LINE])})
    assert {"inner", kind} <= {shape.role for shape in lower(scene_of(puzzle).lit(lit)).shapes}
