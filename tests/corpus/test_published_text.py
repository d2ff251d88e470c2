"""Every published text reads as its record, and is written again."""

import json
import re

import pytest

import cluegrid
from cluegrid.genres import LATER

FILES = [
    "akari",
    "hashi",
    "kakuro",
    "masyu",
    "nonogram",
    "nonogram-survey",
    "nurikabe",
    "starbattle",
    "sudoku",
    *sorted(LATER - {"futoshiki", "tapa"}),
]


@pytest.mark.filterwarnings("error::cluegrid.PuzzleWarning")
@pytest.mark.parametrize("name", FILES)
def test_text_reads_as_its_record(shared, name):
    lines = (shared / "genres" / "corpus" / f"{name}.jsonl").read_text().splitlines()
    for number, record in enumerate(map(json.loads, lines)):
        form = re.match("jigsaw|killer", record["id"].lower())
        genre, puzzle = form[0] if form else record["genre"], cluegrid.from_dict(record)
        read = cluegrid.parse(record["text"], genre)
        # The text does not state these, which the records take from the solution.
        puzzle = puzzle.replace(
            **{key: getattr(read, key) for key in ("full", "distinct") if key in read._fields}
        )
        assert read == puzzle, record["id"]
        if number % 10 == 0:
            assert cluegrid.parse(cluegrid.dumps(puzzle, "grid")) == puzzle, record["id"]
            for format in ("csv", "janko"):
                assert cluegrid.parse(cluegrid.dumps(puzzle, format), genre) == puzzle, record["id"]
