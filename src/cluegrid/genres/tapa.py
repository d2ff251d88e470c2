"""Tapa."""

from functools import cache
from itertools import compress, product

from .. import rules as r

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))

clue = r.CellClues(r.Lengths(r.Numbers(0, 8), longest=4))
shaded = r.Shading(look="dotted")
tapa = r.Genre(
    "tapa",
    clues=[clue],
    answer=shaded,
    example={"clues": r.typed(". . . 4 . / 1,3 . . . . / . . . . 5 / . . . . . / . 4 . 3 .")},
)


@cache
def rings_by_runs() -> dict[tuple[int, ...], list[bytes]]:
    found: dict[tuple[int, ...], list[bytes]] = {}
    for ring in map(bytes, product((0, 1), repeat=8)):
        gap = ring.find(0)
        runs = sorted(len(run) for run in (ring[gap:] + ring[:gap]).split(b"\0") if run) or [0]
        found.setdefault(tuple(runs), []).append(ring)
    return found


@cache
def rings(lengths: tuple[r.Number, ...]) -> list[bytes]:
    """Each way to shade the eight cells round a clue. A lone ? may stand for 0."""
    return sorted(
        ring
        for runs, own in rings_by_runs().items()
        if len(runs) == len(lengths) and all(n == "?" or lengths.count(n) <= runs.count(n) for n in lengths)
        for ring in own
    )


@tapa.rule("Shade some cells, but none that holds a clue.")
def clues_unshaded() -> r.Says:
    return r.clues_lack(shaded, cited=True)


@tapa.rule(
    "A clue gives the lengths of the shaded runs in the eight cells round it, in any order.", each=clue
)
def runs_round(cell: r.Cell, lengths: tuple[r.Number, ...]) -> r.Says:
    around = list(map(cell.step, RING))
    ways = (tuple(compress(around, ring)) for ring in rings(lengths))
    on_board = [[at for at in way if at is not None] for way in ways if None not in way]
    return r.one_way(shaded[cell.touching], on_board)


@tapa.rule("The shaded cells are all connected.")
def one_wall() -> r.Says:
    return r.connected(shaded, called="the wall")


@tapa.rule("No 2x2 square is all shaded.")
def no_square() -> r.Says:
    return r.no_square(shaded)


@tapa.deduction("The patterns round a clue that break no other rule agree on some cells.")
def fitting_patterns() -> r.Says:
    return r.ways_of(runs_round, minding=[no_square], to="shade round {}")


@tapa.deduction("A 2x2 square needs an unshaded cell, and its places agree on some cells.")
def open_square() -> r.Says:
    return r.ways_of(no_square, to="keep {} from filling up")


@tapa.deduction("Whichever pattern a clue takes, the wall must find a way out of it.")
def way_out() -> r.Says:
    return r.ways_of(runs_round, minding=[no_square, one_wall], to="shade round {}", level=3)


@tapa.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    return r.Recipe((10, 10), smallest=(1, 3, 5, 5), density=0.7)


@tapa.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("tapa", c.Cells(clue, c.Runs("g", c.Ring())))
