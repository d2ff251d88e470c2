"""The command line's quick ways to read and print give just what the general ways do."""

import json
import random

import pytest

import cluegrid
from cluegrid.cli.reports import json_line
from cluegrid.core.values import thaw
from cluegrid.draw.terminal import as_text
from cluegrid.kernel._search import read_plain_json, write_plain_json
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.kernel

PLAIN = [None, True, False, 0, 7, 10, -1, 10**17, "", "a b", "],"]
ODD = [0.5, -0.0, 1e-7, 1e22, 10**18, -(2**63), 2**63, 10**40, "é😀", "\ud800", '\n\t\\"/', "\b\0", "\x7f"]


def any_value(chance, leaves, depth=3):
    if not depth or chance.random() < 0.2:
        return chance.choice(leaves)
    items = [any_value(chance, leaves, depth - 1) for _ in range(chance.randrange(4))]
    return items if chance.random() < 0.6 else dict(zip("abc", items, strict=False))


def test_plain_json_is_read_and_written_natively():
    chance = random.Random(1)
    for _ in range(300):
        value = [any_value(chance, PLAIN)] * chance.choice([1, 300])
        assert write_plain_json(value) == json.dumps(value, separators=(",", ":"))
        assert repr(read_plain_json(json.dumps(value, indent=chance.choice([None, 1])))) == repr(value)


def test_odd_json_is_written_as_the_json_module_does():
    chance = random.Random(2)
    for _ in range(500):
        value = any_value(chance, PLAIN + ODD)
        assert json_line(value) == json.dumps(value, separators=(",", ":"))
        assert repr(thaw(value)) == repr(value)


def test_damaged_json_is_refused_or_read_as_the_json_module_does():
    chance, read = random.Random(3), 0
    for _ in range(6000):
        text = json.dumps([any_value(chance, PLAIN + ODD, 2)], ensure_ascii=chance.random() < 0.5)
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(["", *'01-.e,:"\\[]{} n\0\n']) + text[at + chance.randrange(2) :]
        if (value := read_plain_json(text)) is not None:
            assert repr(value) == repr(json.loads(text))
            read += 1
    assert 300 < read < 3000


@pytest.mark.parametrize(
    "text", ['{"a": 1, "a": 2}', "[" * 17 + "]" * 17, "[" * 10**6, '["\\', "[01]", "[1,]"]
)
def test_some_json_is_left_to_the_careful_reader(text):
    assert read_plain_json(text) is None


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
