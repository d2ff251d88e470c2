"""What can go wrong, in the user's terms."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class PuzzleError(ValueError):
    """Bad input. The message names the place and the cause."""

    __module__ = "cluegrid"  # Tracebacks show the name by which it is caught.


class CellError(PuzzleError):
    """Bad input in one cell of a grid. Text readers restate the place as a line and column."""

    def __init__(self, row: int, col: int, cause: str) -> None:
        super().__init__(row, col, cause)
        self.row, self.col, self.cause = row, col, cause

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.col + 1}: {self.cause}"


class ClueError(PuzzleError):
    """Bad input in one of a list of clues. The layer that they belong to names the place."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(index, cause)
        self.index, self.cause = index, cause


class DeclarationError(PuzzleError):
    """A mistake in the declaration of a genre."""

    line: tuple[str, int] | None = None
    """The file and line, once the message names them."""


class MissingExtra(PuzzleError, ImportError):
    """An optional dependency is not installed."""


class PuzzleWarning(UserWarning):
    """The work went ahead, but something was lost or assumed on the way."""


class OutOfTime(TimeoutError):
    """The time allowed ran out before there was an answer."""


placing: ContextVar[Callable[[str | PuzzleError], str]] = ContextVar("placing", default=str)
"""Adds the file and line of the puzzle in hand to a warning."""


def warn(doubt: str | PuzzleError) -> None:
    warnings.warn(placing.get()(doubt), PuzzleWarning, stacklevel=2)


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of more than 38 digits"
    text = repr(value).replace("\\\\", "\\")  # A backslash is shown as it was typed.
    return text if len(text) <= 40 else text[:37] + "..."


@contextmanager
def within_limits() -> Iterator[None]:
    """Give up the work inside if it is past a limit of size or effort. A declaration's mistake gets out."""
    try:
        yield
    except DeclarationError:
        raise
    except PuzzleError:
        pass
