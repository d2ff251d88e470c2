"""What the page says of a draft that is still being typed."""

from collections.abc import Sequence

from ...core.puzzle import CluePuzzle
from ...core.values import plural


def unfinished(puzzle: CluePuzzle, unreached: Sequence[int]) -> str | None:
    """Until its clues are enough to cover the board, a draft has no solution and no clue is to blame."""
    cells, unknown = puzzle.board.cell_count, puzzle.cell_clues.count("?")
    covered = sum(area for _, area in puzzle.numbered_cells())
    if covered + unknown >= cells:
        return None
    if not unknown:
        return f"The clues add up to {covered:,} of the {cells:,} cells."
    bare = [cell for cell in unreached if puzzle.cell_clues[cell] is None]
    return f"No clue can reach {plural(len(bare), 'cell')} yet." if bare else None
