"""Drafts, which may be too unfinished to count as puzzles."""

from contextlib import suppress

from ..core.cells import squares
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.puzzle import CluePuzzle
from ..core.scene import Scene
from ..core.values import Record
from ..draw import givens
from ..genres import genre_named
from ..operations.generate import maker_for
from ..operations.solve import solve
from ..rules.genre import Genre, declared
from ..rules.kinds import Lists
from ..rules.layers.regions import Regions
from ..rules.layers.settings import Quantity
from ..rules.layers.side_clues import SideClues
from ..rules.setting_out import drawn_layers, has_picture
from .canvas import Canvas
from .inputs import limit_cells, puzzle_in
from .view import bare_view
from .wording import for_the_page

_PICTURE_SECONDS = 1


def show_draft(body: Record, deadline: Deadline) -> Record:
    """The draft's board, and why it is not yet a puzzle if it is not. `solve` asks for its picture too."""
    problem = None
    try:
        puzzle = puzzle_in(body)
    except PuzzleError as error:
        if not isinstance(record := body.get("puzzle"), dict):
            raise
        if not isinstance(kind := genre_named(record.get("genre")), Genre):
            raise
        puzzle, problem = kind.puzzle.unfinished(record), for_the_page(str(error))
        limit_cells(puzzle.board.cell_count)
    genre = declared(puzzle, "setting")
    draft = genre.own(puzzle)
    canvas = draft_canvas(draft, is_sound=problem is None)
    view = bare_view(draft, canvas) | {"side_boxes": _side_boxes(canvas)}
    for layer in genre.layers:
        if isinstance(layer, Regions) and not problem:
            view["regions"] = layer.of(draft)
    shown: Record = {"view": view, "problem": problem}
    deadline.check()
    if body.get("solve") and has_picture(genre.sheet) and not problem:
        shown["picture"] = solve(draft, _PICTURE_SECONDS).solution
    return shown


def draft_canvas(puzzle: CluePuzzle, is_sound: bool = True) -> Canvas:
    """With room for the side clues that are yet to be written."""
    genre = declared(puzzle, "setting")
    scene = genre.scene(puzzle.replace(marks=None)) if is_sound else Scene(puzzle.board, genre.answer.grid)
    for layer in genre.layers:
        # What a layer shows by default may rest on the very part that is not right yet.
        if not is_sound and layer.written(puzzle) is not None:
            scene = layer.drawn(puzzle, scene)
        if isinstance(layer, SideClues):
            board = squares(puzzle.board)
            depth = min(6, max(board.rows, board.cols) // 3 + 1) if isinstance(layer.kind, Lists) else 1
            scene = scene._replace(least_stack=depth)
    return Canvas(puzzle, scene)


def _side_boxes(canvas: Canvas) -> Record:
    return {
        side: [givens.side_box(canvas.layout, side, line) for line in range(len(stacks))]
        for side, stacks in canvas.scene.sides.items()
    }


def empty_record(genre: Genre, size: tuple[int, int], form: str) -> Record:
    """With the layers that a puzzle of this form needs, and the settings that a new one would have."""
    (rows, cols), named = size, genre.spelling.forms.get(form, ())
    more = genre.puzzle.clues_on_points
    empty = {
        "clues": [[None] * (cols + more)] * (rows + more),
        "regions": [[0] * cols] * rows,
        "sides": {},
        "cages": [],
    }
    keys = [layer.key for layer in drawn_layers(genre.sheet) if not layer.optional or layer.key in named]
    record: Record = {"genre": genre.name, "size": size} | {key: empty.get(key, []) for key in keys}
    least = {
        layer.key: layer._least
        for layer in genre.layers
        if isinstance(layer, Quantity) and not layer.optional
    }
    return (
        record | least | dict(maker_for(form, size).settings if genre.maker else genre.presets.get(form, {}))
    )


def blank_record(genre: Genre, size: tuple[int, int], form: str) -> Record:
    """An empty board, unless the genre refuses its size. Some refuse any board until its clues are in."""
    record = empty_record(genre, size, form)
    try:
        genre.from_dict(record)
    except PuzzleError:
        example = genre.example
        usual = example and empty_record(genre, genre.own(example).size, form)
        if "regions" not in record and not (usual and _is_refused(genre, usual)):
            raise
    return record


def _is_refused(genre: Genre, record: Record) -> bool:
    with suppress(PuzzleError):
        genre.from_dict(record)
        return False
    return True


def must_be_square(genre: Genre, side: int, form: str, deadline: Deadline) -> bool:
    """Whether the genre objects to an empty board just because it has more columns than rows."""

    def allows(size: tuple[int, int]) -> bool:
        with suppress(PuzzleError):
            record = empty_record(genre, size, form)
            if "regions" in record:
                record["regions"] = [[row] * size[1] for row in range(size[0])]
            return not genre.why_impossible(genre.from_dict(record), deadline)
        return False

    return allows((side, side)) and not any(allows((side, side + more)) for more in (1, 2))
