"""Battleships."""

from .. import rules as r

ENDS = {"top": r.DOWN, "bottom": r.UP, "left": r.RIGHT, "right": r.LEFT}
PARTS = dict(water="w~≈", single="o●", middle="m■", top="^▲", bottom="v▼", left="<◀", right=">▶")  # noqa: C408

part = r.CellClues(r.Symbols(PARTS), look="ship", optional=True, written_blank=True)
number = r.SideClues(r.Numbers(0, 250_000, hidden=False))
lengths = r.Quantities("fleet", 1, 500, look="ships")
ship = r.Shading("a ship part", "water", look="ship")
battleships = r.Genre(
    "battleships",
    aliases=["battleship", "bimaru"],
    clues=[part, number, lengths],
    answer=ship,
    example={
        "clues": r.typed(". . . . . / . . . . . / . . w . . / . . . . . / . . . . ."),
        "sides": {"top": [1, 1, 2, 0, 3], "left": [3, 1, 2, 1, 0]},
        "fleet": [3, 2, 1, 1],
    },
)
battleships.spelling = r.Spelling(published_signs=dict(zip("xomnswe", PARTS, strict=True)))


@battleships.rule("Place every ship of the fleet in the grid, straight across or down.")
def whole_fleet(puzzle: r.CluePuzzle) -> r.Says:
    return r.fleet(ship, lengths.of(puzzle))


@battleships.rule("Ships never touch, not even at a corner.")
def ships_apart() -> r.Says:
    return [r.no_shape(ship, [(0, 0), (1, side)], would="touch at a corner") for side in (1, -1)]


@battleships.rule("A number counts the ship parts in its row or column.", each=number)
def numbers(line: r.Group, amount: r.Number) -> r.Says:
    return r.count(ship[line], amount)


@battleships.rule("The water and the parts of ships that are shown stay as they are.", each=part)
def shown_parts(cell: r.Cell, shown: str) -> r.Says:
    if shown == "water":
        return ~ship[cell]
    up, right, down, left = beside = [ship[cell.step(way)] for way in r.DIRECTIONS]
    if shown == "middle":
        return ship[cell] & r.same(up, down) & r.same(left, right) & r.same(up, ~left)
    ways = zip(r.DIRECTIONS, beside, strict=True)
    return ship[cell] & r.all_of(each if way == ENDS.get(shown) else ~each for way, each in ways)


@battleships.implied("The lines without a number hold the rest of the fleet.")
def rest_of_fleet(puzzle: r.CluePuzzle) -> r.Says:
    return r.in_all(ship, number, sum(lengths.of(puzzle)))


@battleships.deduction("The ways to place a line's ship parts agree on some cells, in it or beside it.")
def line_parts() -> r.Says:
    return r.ways_of(numbers, minding=[ships_apart], to="fill {}")


@battleships.deduction("A long ship, or one that is partly shown, has few berths, which agree on some cells.")
def berths() -> r.Says:
    minded = whole_fleet, ships_apart
    near = r.ways_of(whole_fleet, minding=minded, to="place {}", others=40)
    return near, r.ways_of(whole_fleet, minding=[*minded, numbers], to="place {}", others=40, level=3)


@battleships.technique("A part that is shown tells which way its ship lies.", of="shown-parts")
def ship_shape(step: r.Situation) -> str:
    (cell,) = step.focus
    lies = {"single": "is a whole ship", "middle": "has more of its ship on two opposite sides"}
    what = lies.get(str(shown := step.puzzle.cell_clues[cell]), "ends a ship")
    return f"the {shown} part at {step.puzzle.board.cell_name(cell)} {what}"


@battleships.refuses
def no_fleet(puzzle: r.CluePuzzle) -> str | None:
    return None if lengths.of(puzzle) else 'a Battleships puzzle needs its "fleet": the length of each ship'


@battleships.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    # Each shorter kind has one more ship, and a large board has more of all. They cover about a quarter.
    down, across = asked.size or (10, 10)
    longest = sum(down * across >= cells for cells in (0, 16, 32, 64, 110))
    kinds, more = range(min(longest, max(down, across)), 0, -1), max(0, (down * across - 136) // 58)
    fleet = tuple(length for number, length in enumerate(kinds, 1 + more) for _ in range(number))
    least, most = (3, 5, 6, 6), (20, 20, 15, 12)
    return r.Recipe((10, 10), {"fleet": fleet}, smallest=least, largest=most, density=0.2, thin=["clues"])


@battleships.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    signs = dict(zip("0123456", ("water", *ENDS, "middle", "single"), strict=True))
    odd = dict.fromkeys("789a", c.Variant("a ship that bends")) | {".": c.Variant("a part of unknown shape")}
    sides, cells = c.Sides(number, c.Runs("g", c.Hex(None, 255))), c.Runs("g", c.Signs(signs | odd))
    yield c.Puzzlink("battleship", sides, c.Cells(part, cells), c.Fleet(lengths))
