"""The parts of a view that say how its slots are marked, and what each mark looks like."""

from collections.abc import Iterable, Sequence

from ..core.deadline import Deadline
from ..core.marks import EMPTY
from ..core.places import LinkPlaces
from ..core.puzzle import CluePuzzle
from ..core.scene import FIGURES, MOST_SEATS, SHIP_PARTS, Scene, slots_with
from ..core.values import Record
from ..draw.entries import pencilled, seat
from ..draw.figure import Point
from ..draw.marks import token
from ..draw.theme import COLOUR_COUNT
from ..engine.ruled import model_of
from ..rules.genre import declared
from ..rules.primitives.counts import CluesLack
from .canvas import Canvas, markup_of
from .tallies import constraints_of, tallies_of


def rounded(points: Iterable[Sequence[float]]) -> list[list[float]]:
    return [[round(number, 1) for number in point] for point in points]


def marking(puzzle: CluePuzzle, canvas: Canvas, deadline: Deadline) -> Record:
    view = _places(puzzle, canvas) | _looks(puzzle, canvas)
    if not puzzle.slots.is_binary:
        return view | _choices(puzzle, canvas) | {"counted": {}, "fixed": {}}
    counted, fixed = dict[int, list[int]](), _fixed(puzzle)
    # No clue of a piece counts fixed slots, and the model can be large.
    if not declared(puzzle, "playing").answer.piece:
        counted, barred = _counts(puzzle, canvas.scene, deadline)
        fixed = barred | fixed
    return view | _stamps(puzzle, canvas, fixed) | {"counted": counted, "fixed": fixed}


def _fixed(puzzle: CluePuzzle) -> dict[int, int]:
    """Those that the answer fixes, and the cells with clues where a rule says outright what they are."""
    slots, fixed = puzzle.slots, dict(declared(puzzle, "playing").answer.fixed(puzzle))
    for _, each in constraints_of(puzzle) if slots.is_binary and slots.kind == "cell" else ():
        if isinstance(each, CluesLack):
            fixed |= {lit >> 1: 1 - lit % 2 for lit in each.trait.literals(slots, puzzle.clue_cells())}
    return fixed


def unseen_marks(puzzle: CluePuzzle, scene: Scene) -> dict[int, int]:
    """Those that the page does not show: the fixed ones, and the borders round two cells that pair off."""
    unseen, board = _fixed(puzzle), puzzle.board
    if scene.grouping == "tiles" and tallies_of(puzzle, scene)["paired"]:
        cells = puzzle.slots.places.cells_at(slots_with(puzzle.position, 0))
        unseen |= {edge: 1 for cell in cells for edge in board.cell_edges[cell] if puzzle.position[edge]}
    return unseen


def _places(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    places = puzzle.slots.places
    view: Record = {
        "slot_kind": places.kind,
        "keys": list(map(places.key, range(places.count))),
        "names": list(map(places.name, range(places.count))),
        "words": puzzle.mark_words,
        "position": list(puzzle.position),
    }
    if places.colour_count:
        view["colour_keys"] = list(map(puzzle.board.cell_key, range(places.colour_count)))
    if isinstance(places, LinkPlaces):
        view |= {"links": places.ends, "middles": rounded(map(canvas.layout.link_middle, places.ends))}
    return view


def _looks(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    """What the page needs for marks that look different together. Its `pictures` are drawn in cell 0."""
    scene = canvas.scene
    named = (
        SHIP_PARTS if scene.token == "ship" else [value for value in puzzle.slots.values if value in FIGURES]
    )
    bare = scene._replace(labels={}, symbols={})
    return {
        "marks_both": declared(puzzle, "playing").answer.marks_both,
        "tokens": (scene.empty_token, scene.token),
        "grouping": scene.grouping,
        "beams": scene.beams,
        "centres": scene.centres,
        "signs": scene.signs,
        "fleet": scene.fleet,
        "colours": scene.colours(COLOUR_COUNT),
        "pictures": {name: markup_of(token(bare, canvas.layout, 0, str(name))) for name in named},
    }


def _choices(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    """The values of a place. For cells, also how each is pencilled, and those that the player leaves be."""
    slots, scene, layout = puzzle.slots, canvas.scene, canvas.layout
    view: Record = {"choices": [None if value == EMPTY else value for value in slots.values]}
    if slots.kind != "cell":
        return view
    fixed = declared(puzzle, "playing").answer.fixed(puzzle)
    givens = {slot // slots.width: slots.values[slot % slots.width] for slot in fixed}
    view["givens"] = dict.fromkeys(puzzle.valueless) | givens
    if slots.values[0] in FIGURES:
        small = (pencilled("candidate", scene, layout, 0, value) for value in slots.values)
        return view | {"small_pictures": list(map(markup_of, small))}
    if not scene.has_seats:  # Then pencil marks take these seats in turn.
        scene = scene._replace(slots=type(slots)(slots.places, range(MOST_SEATS)))
    assert scene.slots
    x, y, _ = layout.spot(0)
    seats = (seat(scene, layout, 0, value) for value in scene.slots.values)
    return view | {"seats": rounded((left - x, top - y, size) for left, top, size in seats)}


def _stamps(puzzle: CluePuzzle, canvas: Canvas, fixed: dict[int, int]) -> Record:
    """Slots of one shape share a stamp: their marks as the genre's picture draws them, to move into place."""
    places, scene, layout = puzzle.slots.places, canvas.scene, canvas.layout
    numbers: dict[tuple[bool, tuple[Point, ...]], int] = {}
    stamps, stamp_of = list[Record](), list[int | None]([None] * places.count)
    for slot in (slot for slot in range(places.count) if slot not in fixed):
        has_clue, outline = False, list[Point]()
        if (kind := places.kind_of(slot)) == "cell":
            (cell,) = places.cells(slot)
            has_clue, outline = cell in scene.labels or cell in scene.symbols, layout.polygon(cell)
        else:
            outline += layout.link(scene.link_of(slot)) if kind == "link" else layout.edge(slot)
        (x, y), *rest = outline
        shape = has_clue, tuple((round(px - x, 1), round(py - y, 1)) for px, py in rest)
        if shape not in numbers:
            numbers[shape] = len(stamps)
            stamps.append({"slot": slot, "marks": [canvas.stamp(slot, value) for value in (0, 1)]})
        stamp_of[slot] = numbers[shape]
    return {"stamps": stamps, "stamp_of": stamp_of, "spelt": list(puzzle.slots.values)}


def _counts(
    puzzle: CluePuzzle, scene: Scene, deadline: Deadline
) -> tuple[dict[int, list[int]], dict[int, int]]:
    """The slots that each clue counts, and the holes and the cells with clues that a rule keeps at 0."""
    model, slots = model_of(puzzle, deadline, for_marks=True), puzzle.slots.count
    counted, barred = {}, dict[int, int]()
    taken = {*scene.holes, *scene.blocks, *scene.symbols, *(() if scene.small_labels else scene.labels)}
    for label, family in model.families.items():
        for place, number in enumerate(family):
            members, _, most, _ = model.kernel.count(number)
            if label != "clue":
                barred |= {slot: 0 for slot in members if most == 0 and slot in taken}
            elif isinstance(puzzle.cell_clues[place], int) and all(slot < slots for slot in members):
                counted[place] = members
    return counted, barred if puzzle.slots.kind == "cell" else {}
