from ...core.board import SquareBoard
from ...core.puzzle import CluePuzzle


class FillAPix(CluePuzzle):
    """A Fill-a-Pix puzzle, from rows of clues: 0 to 9, "?" or None."""

    genre = "fillapix"
    board: SquareBoard
    counted_noun = "filled cell"
    mark_words = ("empty", "filled")
    _slot_kind = "cell"
    _clue_range = range(10)
