from ...core.board import SquareBoard
from ...core.puzzle import CluePuzzle


class Shikaku(CluePuzzle):
    """A Shikaku puzzle, from rows of clues: an area, "?" for any area, and None or 0 for a blank."""

    genre = "shikaku"
    board: SquareBoard
    counted_noun = "border"
    mark_words = ("inside a rectangle", "a border")
    _slot_kind = "edge"
    _clue_range = range(1, 10_000_001)
