"""On the web page, a player drags whole rectangles."""

from ...core.values import plural
from ...operations.audit import Audit
from .picture import drawn_rectangles
from .puzzle import Shikaku

GESTURE = "rectangles"
PIECE = "rectangle"
pieces = drawn_rectangles


def unfinished(puzzle: Shikaku, found: Audit) -> str | None:
    """Until its clues are enough to cover the board, a draft has no solution and no clue is to blame."""
    cells, unknown = puzzle.board.cell_count, puzzle.cell_clues.count("?")
    covered = sum(area for _, area in puzzle.numbered_cells())
    if covered + unknown >= cells:
        return None
    if not unknown:
        return f"The clues add up to {covered:,} of the {cells:,} cells."
    bare = [key for key in found.unfitted if puzzle.cell_clues[puzzle.board.cell_index(key)] is None]
    return f"No clue can reach {plural(len(bare), 'cell')} yet." if bare else None
