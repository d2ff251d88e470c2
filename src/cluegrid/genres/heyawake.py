"""Heyawake."""

from collections.abc import Iterator

from .. import rules as r

room = r.Regions()
number = r.CellClues(r.Numbers(0, 125_000), look="corner", optional=True, written_blank=True)
shaded = r.Shading(look="dotted")
heyawake = r.Genre(
    "heyawake",
    clues=[number, room],
    answer=shaded,
    example={
        "clues": r.typed("1 . 1 . . / . . . . . / . . 2 . . / . . . . . / . . . 1 ."),
        "regions": r.typed("a a b b b / a a b b b / c c d e e / c c d e e / f f d g g"),
    },
)


@heyawake.rule("Shade some cells. A number counts the shaded cells in its outlined room.", each=number)
def numbers(cell: r.Cell, amount: r.Number, puzzle: r.CluePuzzle) -> r.Says:
    return r.count(shaded[room.around(cell, puzzle)], amount, called="the room at {}")


@heyawake.rule("Shaded cells never share a side.")
def shaded_apart() -> r.Says:
    return r.apart(shaded)


@heyawake.rule("The unshaded cells are all connected.")
def one_area() -> r.Says:
    return r.connected(~shaded)


@heyawake.rule("No straight line of unshaded cells crosses two borders between rooms.")
def two_borders(puzzle: r.CluePuzzle) -> r.Says:
    return r.count_each(shaded, room.spans(puzzle, borders=2), r.at_least(1))


@heyawake.implied("A crowded room has few corners to spare.")
def crowded_rooms(puzzle: r.CluePuzzle) -> r.Says:
    said = (r.packed(shaded, room.around(cell, puzzle), amount) for cell, amount in number.entries(puzzle))
    return [each for each in said if each is not None]


@heyawake.deduction("A room has only a few patterns that fit, and they agree on some cells.")
def room_patterns() -> r.Says:
    return r.ways_of(numbers, minding=[shaded_apart], to="shade {}", others=2)


@heyawake.deduction("A line across two borders needs a shaded cell, and its few places agree on some cells.")
def line_of_rooms() -> r.Says:
    return r.ways_of(two_borders, minding=[shaded_apart], to="break {}", others=2)


@heyawake.deduction("However a room or a line is shaded, the unshaded cells must find a way round.")
def way_round() -> Iterator[r.Constraint]:
    yield r.ways_of(numbers, minding=[shaded_apart, one_area], to="shade {}", others=2, level=3)
    yield r.ways_of(two_borders, minding=[shaded_apart, one_area], to="break {}", others=2, level=3)


@heyawake.deduction("Each pattern of a room leaves some runs with one cell to break them, and they agree.")
def room_and_runs() -> r.Says:
    return r.ways_of(numbers, minding=[shaded_apart, two_borders], to="shade {}", level=3, others=2)


@heyawake.technique("A line that crosses two borders needs a shaded cell.", of="no-room-to-spare")
def three_rooms(step: r.Situation) -> bool | str:
    first, last = map(step.puzzle.board.cell_name, (step.focus[0], step.focus[-1]))
    why = f"the run from {first} to {last} crosses two borders, and has one cell left to break it"
    return "two-borders" in step.rules and why


@heyawake.impossible
def two_numbers(puzzle: r.CluePuzzle) -> str | None:
    first, clues = dict[r.Group, r.Cell](), puzzle.cell_clues
    for cell, amount in number.entries(puzzle):
        cells = room.around(cell, puzzle)
        if cells and amount != "?" and clues[other := first.setdefault(cells, cell)] != amount:
            return f"{puzzle.clue_name(other)} and {puzzle.clue_name(cell)} are in one room"
    return None


@heyawake.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    parts = (3, 4, 6, 6, 6, 8, 9, 9, 12)
    return r.Recipe(
        (10, 10),
        smallest=(1, 3, 4, 4),
        largest=(20, 20, 15, 12),
        layout="rooms",
        density=0.9,
        parts=parts,
        dull=[0],
    )


@heyawake.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("heyawake heyawacky", c.Borders(room), c.RoomNumbers(number, room, c.Runs("g", c.Hex())))
