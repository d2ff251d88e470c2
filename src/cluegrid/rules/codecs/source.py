"""A text that is being read, and the two ways in which a codec fails."""

import re

from ...core.board import Board
from ...core.errors import PuzzleError, quoted, warn
from ...core.values import Record


class Unheld(PuzzleError):
    """Raised in writing. Its text follows the words "this format cannot hold"."""


class Source:
    """The body of a link or the description of an ID, how far it has been read, and what it has given."""

    board: Board

    def __init__(self, text: str, options: str, *, exact: bool) -> None:
        """Tatham's IDs are `exact`. puzz.link takes whatever a link leaves out as blank."""
        self.text, self.options, self.exact, self.at = text, options, exact, 0
        self.record: Record = {}
        self.name = "the ID" if exact else "the link"

    def take(self, pattern: str, what: str) -> str:
        """The text that comes next, which must match the regular expression."""
        if (found := re.compile(pattern).match(self.text, self.at)) is None:
            raise self.lacks(what)
        self.at = found.end()
        return found[0]

    def at_break(self) -> bool:
        """Whether the text, or a section of it, ends here."""
        return self.text[self.at : self.at + 1] in (",/" if self.exact else "/")

    def lacks(self, what: str) -> PuzzleError:
        if self.at >= len(self.text):
            return PuzzleError(f"{self.name} stops where a {what} should come: was it cut short?")
        return PuzzleError(
            f"{self.name} is damaged: {quoted(self.text[self.at :])}, "
            f"at character {self.at + 1:,} of its clues, starts no {what}"
        )

    def stopped(self, cells: int, count: int) -> None:
        """Only so many of `count` cells were there."""
        if not self.at_break():
            raise self.lacks("clue")
        if self.exact:
            raise PuzzleError(
                f"the ID describes {cells:,} cell{'s' * (cells != 1)}, but the board has {count:,}"
            )
        if cells:
            warn(f"the link stops after {cells:,} of its {count:,} cells: was it cut short?")

    def finish(self) -> None:
        rest = self.text[self.at :]
        if self.exact and rest.strip("/"):
            raise PuzzleError(f"the ID describes more than its board holds: {quoted(rest)} is left over")
        if (rest := rest.partition("/")[0]).strip("."):
            warn(f"the link goes on after its last cell: {quoted(rest)} was ignored")
