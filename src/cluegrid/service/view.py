"""All that the page needs to draw a board and mark it with no round trip."""

from collections.abc import Sequence

from ..core.board import SquareBoard
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.scene import Scene
from ..core.values import Record
from ..draw.layout import Layout
from ..draw.lowering import lower
from ..draw.marks import UNDER_TOTAL, clue_size, clues, plain_role, role_on_ground
from ..rules.answers.figures import Triangles
from ..rules.answers.shading import Shading
from ..rules.base import Optimisation, genre_of
from ..rules.genre import Genre, declared
from ..rules.layers.cell_clues import CellClues
from .canvas import CLUES, Canvas, markup, markup_of
from .layers import editable_layers, is_plain
from .marking import marking, rounded
from .tallies import tallies_of


def view_of(puzzle: Puzzle, deadline: Deadline) -> Record:
    genre = genre_of(puzzle)
    if genre.gesture is None:
        raise PuzzleError(
            f"{genre.title} cannot be played on the page yet: use solve, check or draw in a terminal"
        )
    if isinstance(genre, Optimisation):
        return _measures(puzzle) | _table(*genre.table(puzzle))
    assert isinstance(puzzle, CluePuzzle)
    canvas = Canvas(puzzle)
    return bare_view(puzzle, canvas) | {
        **marking(puzzle, canvas, deadline),
        **tallies_of(puzzle, canvas.scene),
        "notes": genre.notes(puzzle),
    }


def bare_view(puzzle: CluePuzzle, canvas: Canvas) -> Record:
    """Enough to draw the puzzle and edit it, but not to play it."""
    return {
        **_measures(puzzle),
        **_geometry(canvas.layout),
        **_clues(puzzle, canvas.scene, canvas.layout),
        "board": canvas.board(),
        "cover": canvas.cover(),
        "clue_range": _clue_range(puzzle),
        "layers": editable_layers(puzzle),
        "plain": is_plain(genre := declared(puzzle, "setting")),
        "daylight": _needs_white_paper(genre),
    }


def _needs_white_paper(genre: Genre) -> bool:
    """Whether the player blackens the paper. Stones are black and white on any ground."""
    answer = genre.answer
    is_black = isinstance(answer, Shading) and "black" in answer.words[1] and answer.look != "stones"
    return is_black or isinstance(answer, Triangles)


def _measures(puzzle: Puzzle) -> Record:
    board = puzzle.board
    view = {"gesture": genre_of(puzzle).gesture, "size": str(board), "cell_count": board.cell_count}
    return view | ({"rows": board.rows, "cols": board.cols} if isinstance(board, SquareBoard) else {})


def _clues(puzzle: CluePuzzle, scene: Scene, layout: Layout) -> Record:
    """Those that are written, with the role of each that is not usual, or its SVG if it is not one text."""
    written = [
        clue if isinstance(clue, int) else scene.labels.get(cell)
        for cell, clue in enumerate(puzzle.cell_clues)
    ]
    roles = {
        cell: role_on_ground(scene, cell) for cell in (*scene.blocks, *scene.rings) if cell in scene.labels
    }
    if plain_role(scene) != "clue":
        roles = dict.fromkeys(scene.labels, plain_role(scene)) | roles
    spoken = {cell: str(puzzle.cell_clues[cell]) for cell in scene.symbols} | dict.fromkeys(
        set(scene.blocks) - set(scene.labels), "block"
    )
    for cell, sums in scene.splits.items():
        spoken[cell] = ", ".join(
            f"{text} {way}" for text, way in zip(sums, ("down", "across"), strict=True) if text
        )
    shaped = scene.labels if scene.small_labels else scene.clusters
    return {
        "clues": written,
        "clue_roles": roles,
        "clue_shapes": {cell: markup_of(clues(scene, layout, [cell])) for cell in shaped},
        "drop": UNDER_TOTAL * (not scene.dashed_cages),
        "spoken": spoken,
        "point_clues": scene.points,
    }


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


def _geometry(layout: Layout) -> Record:
    board = layout.board
    spots = map(layout.spot, range(board.cell_count))
    return {
        "width": layout.width,
        "height": layout.height,
        "points": rounded(map(layout.point, range(board.point_count))),
        "spots": rounded((x, y, room, clue_size(room)) for x, y, room in spots),
        "boxed": layout.is_boxed,
        "cell_points": board.cell_points,
        "cell_edges": board.cell_edges,
        "cell_names": list(map(board.cell_name, range(board.cell_count))),
        "edge_points": board.edge_points,
    }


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
