"""The command line's quick ways to read and print give just what the general ways do."""

import io
import json
import random

import pytest

import cluegrid
from cluegrid.core.values import thaw
from cluegrid.draw.terminal import as_text
from cluegrid.formats.sources import Entry, _split
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.kernel

PLAIN = [None, True, False, 0, 7, 10, -1, 10**17, "", "a b", "],"]
ODD = [0.5, -0.0, 1e-7, 1e22, 10**18, -(2**63), 2**63, 10**40, "é😀", "\ud800", '\n\t\\"/', "\b\0", "\x7f"]


def any_value(chance, leaves, depth=3):
    if not depth or chance.random() < 0.2:
        return chance.choice(leaves)
    items = [any_value(chance, leaves, depth - 1) for _ in range(chance.randrange(4))]
    return items if chance.random() < 0.6 else dict(zip("abc", items, strict=False))


def test_thawing_leaves_json_as_it_is():
    chance = random.Random(2)
    for _ in range(500):
        value = any_value(chance, PLAIN + ODD)
        assert repr(thaw(value)) == repr(value)


def test_a_file_of_grids_is_printed_as_each_is_drawn(run):
    rows = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
    chance, records = random.Random(4), []
    for layout in [
        {"genre": "sudoku"},
        {"genre": "sudoku", "regions": [[row] * 4 for row in range(4)]},
        {"genre": "sudoku", "cages": [{"cells": [[0, 0], [0, 1]], "total": 3}]},
        {"genre": "futoshiki", "less": [[[0, 0], [0, 1]]]},
        {"genre": "futoshiki", "less": [[[1, 0], [1, 1]]]},
        {"genre": "skyscrapers", "sides": {"top": [3, 2, 2, 1]}},
    ]:
        for share in (0.5, 0.8, 1, 0, 0.5):
            clues = [[digit if chance.random() < share else None for digit in row] for row in rows]
            records.append(layout | {"clues": clues})
    printed = run("solve", input="\n".join(map(json.dumps, records))).stdout.split("\n\n")
    for record, text in zip(records, printed, strict=True):
        result = cluegrid.solve(puzzle := cluegrid.from_dict(record))
        for solution in filter(None, [result.solution, result.other]):
            assert as_text(genre_of(puzzle).scene(puzzle, solution)) in text


def test_a_sudoku_on_one_line_is_answered_before_the_next_is_read():
    class OneLine(io.StringIO):
        def readline(self, size=-1):
            assert self.tell() == 0
            return super().readline(size)

    entry = next(_split(OneLine("1" + "." * 80 + "\n"), Entry("", genre="sudoku")))
    assert entry.load().clues[0][0] == 1


def test_a_line_of_json_that_ends_within_a_string(run):
    said = run("solve", input='{"id":"torn","genre":"sud\n{}\n').stderr
    assert "line 1, column 26: not valid JSON: the line ends before the closing quotation mark" in said
