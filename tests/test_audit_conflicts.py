"""Conflicts among the parts of a layout, checked by trying every answer on small boards."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from cluegrid import audit, from_dict, solve
from cluegrid import rules as r

CELLS = list(product(range(3), range(4)))


def beside(cell, cells):
    return [other for other in cells if abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1]


def is_joined(cells):
    for cell in (reached := list(cells)[:1]):
        reached += [other for other in beside(cell, cells) if other not in reached]
    return len(reached) == len(cells)


def rows_of(values):
    return [[values.get((row, col)) for col in range(4)] for row in range(3)]


def impossible_audits(make):
    drafts = (from_dict(make(Random(seed))) for seed in range(200))
    found = (audit(draft) for draft in drafts if solve(draft).status == "none")
    return [each for _, each in zip(range(12), found, strict=False)]


def assert_minimal(parts, can_hold):
    assert not can_hold(parts)
    assert all(can_hold([other for other in parts if other != part]) for part in parts)


def shape_of(cells):
    """The distances between its cells tell a tetromino from the others."""
    return sorted((a - c) ** 2 + (b - d) ** 2 for a, b in cells for c, d in cells)


def is_wall(shaded):
    squares = (set(product((row, row + 1), (col, col + 1))) for row, col in shaded)
    return is_joined(shaded) and not any(square <= shaded for square in squares)


def has_tetrominoes(shaded, regions):
    pieces = [shaded.intersection(region) for region in regions]
    return all(len(piece) == 4 and is_joined(piece) for piece in pieces) and not any(
        shape_of(one) == shape_of(two) and is_joined(one | two)
        for one in pieces
        for two in pieces
        if one != two
    )


def is_dominoes(shaded):
    return all(len(beside(cell, shaded)) == 1 for cell in shaded)


def has_two_each(shaded, regions):
    return all(len(shaded.intersection(region)) == 2 for region in regions)


@pytest.mark.parametrize(
    ("genre", "count", "suits_board", "suits_regions"),
    [("lits", 2, is_wall, has_tetrominoes), ("norinori", 3, is_dominoes, has_two_each)],
)
def test_regions(genre, count, suits_board, suits_regions):
    def make(rng):
        labels = {cell: label for label, cell in enumerate(rng.sample(CELLS, count))}
        while len(labels) < len(CELLS):
            cell = rng.choice(list(labels))
            labels.setdefault(rng.choice(beside(cell, CELLS)), labels[cell])
        return {"genre": genre, "regions": rows_of(labels)}

    every = ({cell for bit, cell in enumerate(CELLS) if bits >> bit & 1} for bits in range(1 << len(CELLS)))
    shadings, audits = list(filter(suits_board, every)), impossible_audits(make)
    assert max(len(found.conflict) for found in audits) > 1
    for found in audits:
        regions = [cite.place for cite in found.conflict]
        assert_minimal(regions, lambda kept: any(suits_regions(shaded, kept) for shaded in shadings))


def test_pairs():
    def record(ends):
        return {"genre": "numberlink", "clues": rows_of(ends)}

    def make(rng):
        return record({cell: 1 + index // 2 for index, cell in enumerate(rng.sample(CELLS, 6))})

    for found in impossible_audits(make):
        ends = {(row, col): found.puzzle.clues[row][col] for row, col in found.conflict}

        def can_hold(kept, ends=ends):
            fewer = {cell: number for cell, number in ends.items() if number in kept}
            return not fewer or solve(from_dict(record(fewer))).status != "none"

        assert set(Counter(ends.values()).values()) == {2}
        assert_minimal(sorted(set(ends.values())), can_hold)


def test_dots():
    def make(rng):
        return {"genre": "galaxies", "size": [3, 4], "centres": rng.sample(CELLS, rng.choice((5, 6)))}

    def turned(cell, dot):
        return 2 * dot[0] - cell[0], 2 * dot[1] - cell[1]

    def can_hold(kept, dots):
        free, reach = [cell for cell in CELLS if cell not in dots], {dot: [dot] for dot in dots}
        for dot, cells in reach.items():
            for cell in cells:
                cells += [at for at in beside(cell, free) if turned(at, dot) in free and at not in cells]
        for owners in product(*([dot for dot in dots if cell in reach[dot]] for cell in free)):
            owner = dict(zip(free + dots, [*owners, *dots], strict=True))
            areas = {dot: {cell for cell in CELLS if owner[cell] == dot} for dot in dots}
            is_symmetric = all(owner[turned(cell, dot)] == dot for dot in kept for cell in areas[dot])
            if is_symmetric and all(map(is_joined, areas.values())):
                return True
        return False

    drafts = [make(Random(seed)) for seed in range(400)]
    reached = [each for each in drafts if solve(from_dict(each)).reason is None]
    blamed = [(each["centres"], found) for each in reached if (found := audit(from_dict(each))).conflict]
    assert len(blamed) > 3
    for dots, found in blamed:
        assert_minimal([cite.place for cite in found.conflict], lambda kept, dots=dots: can_hold(kept, dots))


@cache
def tilings(cells):
    if not cells:
        return [[]]
    return [
        [(cells[0], other), *rest]
        for other in beside(cells[0], cells)
        for rest in tilings(tuple(cell for cell in cells[1:] if cell != other))
    ]


def test_the_numbers_of_dominoes():
    def make(rng):
        return {
            "genre": "dominosa",
            "clues": rows_of(dict(zip(rng.sample(CELLS, 12), [0, 1, 2] * 4, strict=True))),
        }

    def can_hold(kept, clues):
        for tiling in tilings(tuple(CELLS)):
            laid = [Counter(clues[row][col] for row, col in pair if (row, col) in kept) for pair in tiling]
            whole = [tuple(sorted(each.elements())) for each in laid if each.total() == 2]
            full_set = map(Counter, combinations_with_replacement(range(3), 2))
            if len(set(whole)) == len(whole) and all(any(each <= due for each in laid) for due in full_set):
                return True
        return False

    for found in impossible_audits(make):
        assert_minimal(found.conflict, lambda kept, clues=found.puzzle.clues: can_hold(kept, clues))
        assert solve(found.repaired).status == "unique"


def test_a_number_that_is_too_common_is_the_conflict():
    found = audit(from_dict({"genre": "dominosa", "clues": r.typed("0 1 2 2 / 0 1 1 0 / 2 0 2 2")}))
    assert found.conflict == ((0, 2), (0, 3), (2, 0), (2, 2), (2, 3))


def test_blocks_are_cleared_where_one_less_is_not_enough():
    clues = r.typed(". . # # # / . . . . . / # . . # # / . . . . . / . . . . .")
    found = audit(from_dict({"genre": "yajilin", "clues": clues}))
    assert (found.status, solve(found.repaired).status) == ("none", "unique")
