"""A text that is being read, and the two ways in which a codec fails."""

import re
from typing import NamedTuple

from ...core.board import Board
from ...core.errors import PuzzleError, quoted, warn
from ...core.values import Record, plural


class Unheld(PuzzleError):
    """Raised in writing. Its text follows the words "this format cannot hold"."""


class Variant(NamedTuple):
    """What a token reads as if no record can hold it. The text is then refused by this name."""

    name: str


class Source:
    """The body of a link or the description of an ID, how far it has been read, and what it has given."""

    board: Board
    called = ""
    """The name that a link gives its genre."""
    unit = "cell"
    """What each of the values that are being read belongs to."""
    _cut_short = False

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

    def variant(self, name: str) -> PuzzleError:
        return PuzzleError(f"{self.name} is for a variant that cluegrid does not have: {name}")

    def overrun(self, count: int) -> PuzzleError:
        return PuzzleError(f"{self.name} describes more than the board's {plural(count, self.unit)}")

    def stopped(self, found: int, count: int) -> None:
        """Only so many of `count` values were there."""
        if not self.at_break():
            raise self.lacks("clue")
        if self.exact:
            raise PuzzleError(f"the ID describes {plural(found, self.unit)}, but the board has {count:,}")
        if self.at and not self._cut_short:
            warn(f"the link stops after {found:,} of its {plural(count, self.unit)}: was it cut short?")
            self._cut_short = True

    def finish(self) -> None:
        rest = self.text[self.at :]
        if self.exact and rest.strip("/"):
            raise PuzzleError(f"the ID describes more than its board holds: {quoted(rest)} is left over")
        if (rest := rest.partition("/")[0]).strip("."):
            warn(f"the link goes on after its last cell: {quoted(rest)} was ignored")
