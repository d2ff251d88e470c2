from ...core.deadline import Deadline
from ...core.puzzle import Solution
from ...core.values import plural
from ...engine.model import Model, boxes
from .puzzle import Shikaku


def constrain(puzzle: Shikaku, model: Model) -> None:
    """Exact cover: every cell lies in one rectangle, which holds one clue and has that clue's area."""
    board = puzzle.board
    anchors = [(cell, area, area) for cell, area in puzzle.numbered_cells()]
    unknown = _unknown_cells(puzzle)
    spare = board.cell_count - sum(area for _, area, _ in anchors)
    if spare < len(unknown) or (spare and not unknown):
        model.refute()
    if model.for_marks:
        model.variables(board.edge_count)
        least, most = 1, board.cell_count
    else:
        most = max(0, spare - len(unknown) + 1)
        least = most if len(unknown) == 1 else 1
    model.cover_with_boxes(board, anchors + [(cell, least, most) for cell in unknown])


def decode(puzzle: Shikaku, model: Model, values: bytes) -> Solution:
    return tuple(sorted(model.kernel.chosen_boxes(values)))


def rectangles(puzzle: Shikaku, deadline: Deadline) -> list[tuple[int, int, int, int, int]]:
    """(row, col, height, width, clue's cell) for each rectangle that suits one clue and covers no other."""
    anchors = [(cell, area, area) for cell, area in puzzle.numbered_cells()]
    anchors += [(cell, 1, puzzle.board.cell_count) for cell in _unknown_cells(puzzle)]
    return boxes(puzzle.board, anchors, deadline)


def plainly_impossible(puzzle: Shikaku, deadline: Deadline) -> str | None:
    cells, unknown = puzzle.board.cell_count, len(_unknown_cells(puzzle))
    total = sum(area for _, area in puzzle.numbered_cells())
    if total + unknown > cells or (total < cells and not unknown):
        more = " and each ? needs a cell" if unknown else ""
        return f"the areas sum to {total:,}{more}, but the board has {plural(cells, 'cell')}"
    # A ? always fits its own cell, so here it need only stand in the others' way.
    anchors = [(cell, area, area) for cell, area in puzzle.numbered_cells()]
    anchors += [(cell, 1, 1) for cell in _unknown_cells(puzzle)]
    fitted = {box[4] for box in boxes(puzzle.board, anchors, deadline)}
    unfitted = (cell for cell, _, _ in anchors if cell not in fitted)
    return next((f"no rectangle fits {puzzle.clue_name(cell)}" for cell in unfitted), None)


def _unknown_cells(puzzle: Shikaku) -> list[int]:
    clues = puzzle.cell_clues
    return [cell for cell, clue in enumerate(clues) if clue == "?"] if "?" in set(clues) else []
