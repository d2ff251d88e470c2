"""Limits on input, and errors and warnings that know their place in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..core.errors import PuzzleError
from ..core.errors import warn as warn

MAX_CHARACTERS = 32_000_000
"""For one puzzle, or one JSON list. JSON Lines may go on for ever."""

MAX_GRID_CELLS = 1_000_000
"""The most that any genre takes. Each puzzle class enforces its own limit."""


class TextError(PuzzleError):
    """Bad input at an offset in a puzzle's text. The entry restates it as a line and column."""

    def __init__(self, offset: int, cause: str, *, column: bool = True, cell: str = "") -> None:
        super().__init__(offset, cause)
        self.offset, self.cause, self.column, self.cell = offset, cause, column, cell

    def __str__(self) -> str:
        return self.cause

    def place(self, text: str, first_line: int, first_column: int) -> str:
        breaks = text.count("\n", 0, self.offset)
        column = self.offset - text.rfind("\n", 0, self.offset) + (0 if breaks else first_column - 1)
        place = f"line {first_line + breaks}" + (f", column {column}" if self.column else "")
        return f"{place} ({self.cell})" if self.cell else place


@contextmanager
def placed_at(offset: int) -> Iterator[None]:
    """Within this, an error that knows no place in the text is put at this offset."""
    try:
        yield
    except TextError:
        raise
    except PuzzleError as error:
        raise TextError(offset, str(error)) from None


_size_line_first = ContextVar("size_line_first", default=False)


@contextmanager
def contest_input(expected: bool = True) -> Iterator[None]:
    """Within this, two numbers on a grid's first line are its size, as in a contest's input."""
    token = _size_line_first.set(expected)
    try:
        yield
    finally:
        _size_line_first.reset(token)


def is_contest_input() -> bool:
    return _size_line_first.get()


def check_cell_count(cells: int) -> None:
    """Refuse a grid by a quick count of its cells, with slack for titles and labels."""
    if cells > MAX_GRID_CELLS * 1.1:
        raise PuzzleError(f"the grid is past the limit of {MAX_GRID_CELLS:,} cells")
