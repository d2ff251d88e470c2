from typing import Any

from ...errors import PuzzleError, quoted
from ...puzzle import CluePuzzle
from ...values import Record, plain


class Slitherlink(CluePuzzle):
    """A Slitherlink puzzle, from rows of clues: 0 to 4, "?" or None.

    With `full`, the loop must visit every point.
    """

    genre = "slitherlink"
    full: bool
    _fields = (*CluePuzzle._fields, "full")
    mark_words = ("crossed out", "a line")
    _slot_kind = "edge"
    _clue_range = range(5)

    def __init__(self, clues: Any, marks: Any = None, *, full: bool = False, **details: Any) -> None:
        if plain(full) not in (True, False, None):
            raise PuzzleError(f'"full" must be true or false, not {quoted(full)}')
        vars(self)["full"] = bool(full)
        super().__init__(clues, marks, **details)

    def _content(self) -> Record:
        return super()._content() | ({"full": True} if self.full else {})
