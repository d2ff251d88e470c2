"""Drafts of any genre: its example, with the board resized and clues dropped, changed or moved."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random
from typing import Any

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, PuzzleError
from ..core.puzzle import CluePuzzle
from ..core.values import Record
from ..operations.solve import solve
from ..rules.auditing.variations import Variations
from ..rules.genre import Genre

_TRIES, _MOST_TRIES = 60, 300
_CONFLICTS = 1000
_ACROSS = ("top", "bottom")

Spot = tuple[Any, Any]
"""A list or a dict of a record, and the index or key of one value in it."""


def example_of(genre: Genre) -> CluePuzzle:
    assert genre.example is not None
    return genre.own(genre.example)


@cache
def drafts(genre: Genre, each: int = 3, growth: Sequence[int] = (0, 0, 0, -1, -1, -2)) -> list[CluePuzzle]:
    """Up to `each` with no solution, with one and with several. The first is the example itself.

    The sides of the others are longer than its sides by some of `growth`.
    """
    rng, solvable = Random(genre.name), [example := example_of(genre)]
    found, statuses = {example: None}, Counter([solve(example).status])
    for number in range(_MOST_TRIES if min(growth) <= 0 else _TRIES):
        if len(found) == 3 * each or (number >= _TRIES and len(statuses) == 3):
            break
        # What a few changes to the example do not give may come of changing a draft again.
        start, more = (example, growth) if number < _TRIES else (rng.choice(solvable[-8:]), [0])
        if (draft := _draft(genre, start, rng, more)) is None or draft in found or draft in solvable:
            continue
        if (status := solve(draft).status) != "none":
            solvable.append(draft)
        if statuses[status] < each:
            statuses[status] += 1
            found[draft] = None
    return list(found)


def larger_drafts(genre: Genre) -> list[CluePuzzle]:
    return drafts(genre, 2, (1, 1, 2))[1:]


@cache
def sparse(genre: Genre) -> list[CluePuzzle]:
    """The example and a larger draft, each with no clue and with one, as far as the genre allows."""
    found = list[CluePuzzle]()
    for puzzle in (example_of(genre), *larger_drafts(genre)[-1:]):
        clues = (draft := Variations(puzzle, Deadline())).clues({})
        for kept in (None, *clues[:1], *clues[-1:]):
            if draft.allows(gone := {cite: None for cite in clues if cite != kept}):
                found.append(draft.twin(gone))
    return list(dict.fromkeys(found))


def _draft(genre: Genre, start: CluePuzzle, rng: Random, growth: Sequence[int]) -> CluePuzzle | None:
    """None if the genre refuses it, or if search would be slow on it."""
    record = json.loads(json.dumps(start.to_dict() | {"marks": None, "solution": None}))
    if "faces" not in record and (more := rng.choice(growth)):
        down, across = (more, more) if rng.random() < 0.7 else (more, rng.choice(growth))
        _resize(record, start.size, (down, across), rng)
    for _ in range(rng.choice((1, 1, 2, 3))):
        rng.choice((_drop, _drop, _change, _change, _move, _move, _flip))(record, genre, rng)
    with suppress(PuzzleError):
        try:
            draft = genre.own(genre.from_dict(record))
            if genre.model(draft, Deadline(), for_marks=True).solver().solve([], _CONFLICTS) is not None:
                return draft
        except DeclarationError as error:
            raise AssertionError(f"{error}\nThe puzzle: {json.dumps(record)}") from None
    return None


def _resize(record: Record, size: Sequence[int], growth: Sequence[int], rng: Random) -> None:
    """A smaller board is a part of the old one, and a larger one repeats its last lines."""
    rows, cols = new = [max(1, side + more) for side, more in zip(size, growth, strict=True)]
    top, left = (rng.randint(0, max(0, old - side)) for old, side in zip(size, new, strict=True))

    def cut(line: list[Any], start: int, more: int) -> list[Any]:
        return (line + line[::-1] * more)[start : start + len(line) + more]

    def moved(cells: list[list[float]]) -> list[list[float]]:
        shifted = ([row - top, col - left] for row, col in cells)
        return [[row, col] for row, col in shifted if 0 <= row <= rows - 1 and 0 <= col <= cols - 1]

    down, across = rows - size[0], cols - size[1]
    for key in record.keys() & {"clues", "regions"}:
        record[key] = [cut(row, left, across) for row in cut(record[key], top, down)]
    for side, clues in record.get("sides", {}).items():
        clues[:] = cut(clues, left, across) if side in _ACROSS else cut(clues, top, down)
    if "centres" in record:
        record["centres"] = moved(record["centres"])
    if "less" in record:
        record["less"] = [pair for pair in map(moved, record["less"]) if len(pair) == 2]
    if "between" in record:
        clues = (clue | {"cells": moved(clue["cells"])} for clue in record["between"])
        record["between"] = [clue for clue in clues if len(clue["cells"]) == 2]
    if "cages" in record:
        cages = (cage | {"cells": moved(cage["cells"])} for cage in record["cages"])
        record["cages"] = [cage for cage in cages if cage["cells"]]
    record["size"] = new


def _layers(record: Record) -> Iterator[list[Spot]]:
    """For each layer that has values, the spots that can hold one."""
    for key in ("clues", "regions"):
        if grid := record.get(key):
            yield [(row, col) for row in ([grid] if "faces" in record else grid) for col in range(len(row))]
    if sides := record.get("sides"):
        yield [(clues, line) for clues in sides.values() for line in range(len(clues))]
    if cages := record.get("cages"):
        yield [(cage, "total") for cage in cages]
    if between := record.get("between"):
        yield [(clue, "value") for clue in between]


def _drop(record: Record, genre: Genre, rng: Random) -> None:
    share, left = rng.choice((0.1, 0.3, 0.6, 0.9)), rng.choice((None, None, None, None, "?", "#"))
    for spots in _layers(record | {"regions": None}):
        for holder, key in spots if rng.random() < 0.7 else ():
            if holder[key] is not None and rng.random() < share:
                holder[key] = left
    for key in ("centres", "less", "cages"):
        if key in record and left is None:
            record[key] = [each for each in record[key] if rng.random() > share / 2] or record[key][:1]


def _change(record: Record, genre: Genre, rng: Random) -> None:
    """A spot takes the value of another, or one near its own. A cell joins a region beside it."""
    if regions := rng.random() < 0.7 and "faces" not in record and record.get("regions"):
        for _ in range(rng.randint(1, 4)):
            row, col = rng.randrange(len(regions)), rng.randrange(len(regions[0]))
            down, right = rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
            if 0 <= row + down < len(regions) and 0 <= col + right < len(regions[0]):
                regions[row][col] = regions[row + down][col + right]
    elif layers := list(_layers(record)):
        holder, key = rng.choice(spots := rng.choice(layers))
        value = rng.choice([each[at] for each, at in spots if each[at] is not None] or [None])
        holder[key] = (
            _near(value if holder[key] is None else holder[key], rng) if rng.random() < 0.6 else value
        )
    elif "centres" in record:
        cells = list(map(list, product(*map(range, record["size"]))))
        chequered = cells[1::2]  # A regular pattern is the likeliest to allow several solutions.
        record["centres"] = rng.choice((chequered, [*record["centres"], rng.choice(cells)]))


def _near(value: Any, rng: Random) -> Any:
    if isinstance(value, dict):
        return {way: _near(each, rng) for way, each in value.items()}
    if isinstance(value, list):
        return [_near(each, rng) for each in value]
    return value + rng.choice((-1, 0, 1)) if isinstance(value, int) else value


def _move(record: Record, genre: Genre, rng: Random) -> None:
    for spots in _layers(record):
        (first, here), (second, there) = rng.choice(spots), rng.choice(spots)
        first[here], second[there] = second[there], first[here]
    if record.get("less"):
        rng.choice(record["less"]).reverse()
    if record.get("centres"):
        rng.choice(record["centres"])[rng.randrange(2)] += rng.choice((-1, -0.5, 0.5, 1))


def _flip(record: Record, genre: Genre, rng: Random) -> None:
    """One setting changes."""
    example = example_of(genre)
    key = rng.choice(genre.layers).key
    if isinstance(value := example.layers[key], bool):
        record[key] = not value
    elif isinstance(value, int):
        record[key] = _near(value, rng)
    elif key != "clues" and isinstance(items := record.get(key), list) and isinstance([*items, None][0], int):
        del items[rng.randrange(len(items))]
