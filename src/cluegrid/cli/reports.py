"""What a command has to say about one puzzle."""

import json
import os
import sys
from collections.abc import Collection, Iterable
from contextvars import ContextVar
from enum import IntEnum
from typing import NamedTuple

from ..core.puzzle import CluePuzzle, Puzzle, Solution


class Exit(IntEnum):
    ANSWERED = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130


class Report(NamedTuple):
    text: str
    """For standard output, without the final newline."""
    exit: Exit = Exit.ANSWERED
    notes: tuple[str, ...] = ()
    """For standard error."""
    status: str = ""
    """For the closing summary, where the exit status does not say enough."""
    fingerprint: bytes = b""
    """Of a new puzzle, to tell it from others."""
    picture: str | None = None
    """The name of what a new puzzle's answer shows."""


worker_colour: ContextVar[bool | None] = ContextVar("worker_colour", default=None)
"""Set only in a worker, which has no terminal of its own: whether the command's output is in colour."""


def in_colour() -> bool:
    told = worker_colour.get()
    if told is not None:
        return told
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return False
    import colorama

    colorama.just_fix_windows_console()  # Until asked, it prints the codes of colours as they are.
    return True


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def json_line(record: object) -> str:
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)  # The limit guards against long input, and a count may be far past it.
    try:
        return _ENCODER.encode(record)
    finally:
        sys.set_int_max_str_digits(limit)


def paragraphs(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"  - {item}" for item in items)


def heading(puzzle: Puzzle) -> str:
    from ..rules.base import genre_of

    name = puzzle.title if puzzle.title is not None else puzzle.id
    kind = f"{genre_of(puzzle).title} {puzzle.board}"
    # A title must not steer the terminal.
    return kind if name is None else f"{kind}: {''.join(filter(str.isprintable, str(name)))}"


def board(
    puzzle: Puzzle, solution: Solution = None, *, drawn: bool = False, pointed: Collection[int] | None = None
) -> str:
    """The solution if one is given, else the puzzle with its marks. `drawn` if it goes to a picture too.

    With `pointed`, rows and columns are numbered, and arrows point to those slots.
    """
    from ..rules.base import genre_of
    from .digit_grids import blank_grid_for

    genre, colour = genre_of(puzzle), in_colour()

    def draw() -> str:
        from ..draw.terminal import as_text

        advice = "" if drawn else "to see it, use solve -o FILE.svg or draw"
        rulers = None
        if pointed is not None and isinstance(puzzle, CluePuzzle):
            from ..draw.terminal_rulers import Rulers

            rulers = Rulers(puzzle.slots, pointed)
        return as_text(genre.scene(puzzle, solution), colour, advice, rulers)

    if solution is None:
        return draw()
    blank = None if colour or pointed is not None else blank_grid_for(genre)
    text = blank.text(puzzle, solution, draw) if blank else draw()
    return paragraphs(text, *genre.caption(puzzle, solution))


def caption(puzzle: Puzzle, solution: Solution) -> str:
    from ..rules.base import genre_of

    return "" if solution is None else paragraphs(*genre_of(puzzle).caption(puzzle, solution))
