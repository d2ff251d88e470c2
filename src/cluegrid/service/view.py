"""All that the page needs to draw a board and mark it with no round trip."""

from collections.abc import Iterable, Sequence

from ..core.board import OUTSIDE, SquareBoard
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.places import LinkPlaces
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.scene import Scene, slots_with
from ..core.values import Record
from ..draw.entries import seat
from ..draw.figure import Point
from ..draw.layout import Layout
from ..draw.lowering import lower
from ..draw.marks import clue_size, role_on_ground
from ..engine.ruled import model_of
from ..rules.base import Optimisation, genre_of
from ..rules.genre import declared
from ..rules.layers.cell_clues import CellClues
from .canvas import CLUES, Canvas, markup
from .layers import editable_layers, is_plain
from .tallies import tallies_of


def view_of(puzzle: Puzzle, deadline: Deadline) -> Record:
    genre = genre_of(puzzle)
    if (gesture := genre.gesture) is None:
        raise PuzzleError(
            f"{genre.title} cannot be played on the page yet: use solve, check or draw in a terminal"
        )
    if isinstance(genre, Optimisation):
        return _measures(puzzle) | _table(*genre.table(puzzle))
    assert isinstance(puzzle, CluePuzzle)
    canvas = Canvas(puzzle)
    # A rectangle's clue counts no fixed slots, and its model can be large.
    counted, fixed = dict[int, list[int]](), _frame(puzzle) if gesture == "rectangles" else {}
    if gesture != "rectangles" and puzzle.slots.is_binary:
        counted, fixed = _counts(puzzle, deadline)
    return bare_view(puzzle, canvas) | {
        **_places(puzzle, canvas.layout),
        **(_stamps(puzzle, canvas, fixed) if puzzle.slots.is_binary else _choices(puzzle, canvas)),
        **tallies_of(puzzle, canvas.scene),
        "notes": genre.notes(puzzle),
        "beams": canvas.scene.beams,
        "counted": counted,
        "fixed": fixed,
    }


def bare_view(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    """Enough to draw the puzzle and edit it, but not to play it."""
    return {
        **_measures(puzzle),
        **_geometry(canvas.layout),
        **_clues(puzzle, canvas.scene),
        "board": canvas.board(),
        "cover": canvas.cover(),
        "clue_range": _clue_range(puzzle),
        "layers": editable_layers(puzzle),
        "plain": is_plain(declared(puzzle, "setting")),
    }


def _measures(puzzle: Puzzle) -> Record:
    board = puzzle.board
    view = {"gesture": genre_of(puzzle).gesture, "size": str(board), "cell_count": board.cell_count}
    return view | ({"rows": board.rows, "cols": board.cols} if isinstance(board, SquareBoard) else {})


def _clues(puzzle: CluePuzzle, scene: Scene) -> Record:
    """Those that are written, and the role of each that is not on the bare board."""
    clues = [
        clue if isinstance(clue, int) else scene.labels.get(cell)
        for cell, clue in enumerate(puzzle.cell_clues)
    ]
    roles = {
        cell: role_on_ground(scene, cell) for cell in (*scene.blocks, *scene.rings) if cell in scene.labels
    }
    if scene.slots and scene.slot_kind == "cell":
        roles = dict.fromkeys(scene.labels, "given") | roles
    spoken = {cell: str(puzzle.cell_clues[cell]) for cell in scene.symbols} | dict.fromkeys(
        set(scene.blocks) - set(scene.labels), "block"
    )
    for cell, sums in scene.splits.items():
        spoken[cell] = ", ".join(
            f"{text} {way}" for text, way in zip(sums, ("down", "across"), strict=True) if text
        )
    return {"clues": clues, "clue_roles": roles, "spoken": spoken}


def _table(values: Sequence[Sequence[int]], scene: Scene) -> Record:
    layout = Layout(scene)
    return {
        "width": layout.width,
        "height": layout.height,
        "board": markup(lower(scene), (*CLUES, "margin")),
        "origin": layout.origin,
        "pitch": layout.scale,
        "values": values,
    }


def _rounded(points: Iterable[Sequence[float]]) -> list[list[float]]:
    return [[round(number, 1) for number in point] for point in points]


def _geometry(layout: Layout) -> Record:
    board = layout.board
    spots = map(layout.spot, range(board.cell_count))
    return {
        "width": layout.width,
        "height": layout.height,
        "points": _rounded(map(layout.point, range(board.point_count))),
        "spots": _rounded((x, y, room, clue_size(room)) for x, y, room in spots),
        "cell_points": board.cell_points,
        "cell_edges": board.cell_edges,
        "cell_names": list(map(board.cell_name, range(board.cell_count))),
        "edge_points": board.edge_points,
    }


def _places(puzzle: CluePuzzle, layout: Layout) -> Record:
    places = puzzle.slots.places
    view: Record = {
        "slot_kind": places.kind,
        "keys": list(map(places.key, range(places.count))),
        "names": list(map(places.name, range(places.count))),
        "words": puzzle.mark_words,
        "position": list(puzzle.position),
    }
    if isinstance(places, LinkPlaces):
        view |= {"links": places.ends, "middles": _rounded(map(layout.link_middle, places.ends))}
    return view


def _choices(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    """The values of a place. For cells, also where each is pencilled, and those that the player leaves be."""
    slots, layout = puzzle.slots, canvas.layout
    if slots.kind != "cell":
        return {"choices": list(slots.values)}
    shown = declared(puzzle, "playing").answer.with_givens(puzzle, bytes([OPEN]) * slots.count)
    givens = {slot // slots.width: slots.values[slot % slots.width] for slot in slots_with(shown, 1)}
    x, y, _ = layout.spot(0)
    seats = (seat(canvas.scene, layout, 0, value) for value in slots.values)
    return {
        "choices": list(slots.values),
        "givens": dict.fromkeys(puzzle.valueless) | givens,
        "seats": _rounded((left - x, top - y, size) for left, top, size in seats),
    }


def _stamps(puzzle: CluePuzzle, canvas: Canvas, fixed: dict[int, int]) -> Record:
    """Slots of one shape share a stamp: their marks as the genre's picture draws them, to move into place."""
    slots, layout = puzzle.slots, canvas.layout
    free = [slot for slot in range(slots.count) if slot not in fixed]
    scenes = [
        genre_of(puzzle).scene(puzzle.replace(marks=[slots.mark(slot, value) for slot in free]))
        for value in (0, 1)
    ]
    numbers: dict[tuple[bool, tuple[Point, ...]], int] = {}
    stamps, stamp_of = list[Record](), list[int | None]([None] * slots.count)

    def outline(slot: int) -> Sequence[Point]:
        if slots.kind == "link":
            return layout.link(canvas.scene.link_of(slot))
        return layout.polygon(slot) if slots.kind == "cell" else layout.edge(slot)

    for slot in free:
        (x, y), *rest = outline(slot)
        has_clue = slots.kind == "cell" and (slot in canvas.scene.labels or slot in canvas.scene.symbols)
        shape = has_clue, tuple((round(px - x, 1), round(py - y, 1)) for px, py in rest)
        if shape not in numbers:
            numbers[shape] = len(stamps)
            stamps.append(
                {"slot": slot, "marks": [canvas.stamp(scenes[value], slot, value) for value in (0, 1)]}
            )
        stamp_of[slot] = numbers[shape]
    return {"stamps": stamps, "stamp_of": stamp_of}


def _counts(puzzle: CluePuzzle, deadline: Deadline) -> tuple[dict[int, list[int]], dict[int, int]]:
    """The slots that each clue counts, and those that another rule keeps at 0 whatever the player does."""
    model, slots = model_of(puzzle, deadline, for_marks=True), puzzle.slots.count
    counted, fixed = {}, dict[int, int]()
    for label, family in model.families.items():
        for place, number in enumerate(family):
            members, _, most, _ = model.kernel.count(number)
            if label != "clue":
                fixed |= {slot: 0 for slot in members if most == 0 and slot < slots}
            elif isinstance(puzzle.cell_clues[place], int) and all(slot < slots for slot in members):
                counted[place] = members
    return counted, fixed


def _frame(puzzle: CluePuzzle) -> dict[int, int]:
    return {edge: 1 for edge, cells in enumerate(puzzle.board.edge_cells) if OUTSIDE in cells}


def _clue_range(puzzle: CluePuzzle) -> Record:
    """What a setter may type. `most` has one number a cell, and `digits` is for the genre at any size."""
    kinds = [layer.kind for layer in declared(puzzle, "playing").layers if isinstance(layer, CellClues)]
    board, allowed = puzzle.board, (kinds and kinds[0].plain_numbers) or range(1)
    if isinstance(board, SquareBoard):
        most = [min(allowed[-1], max(board.cell_count, 9))] * board.cell_count
    else:
        most = list(map(len, board.cell_edges))
    highest = allowed[-1] if isinstance(board, SquareBoard) else max(most)
    return {"least": allowed[0], "most": most, "digits": len(str(highest))}
