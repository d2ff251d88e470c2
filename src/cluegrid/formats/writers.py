"""Puzzles as text."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..core.errors import PuzzleError, quoted, warn

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle


def dumps(puzzle: Puzzle, format: str = "json") -> str:
    """The puzzle in one of FORMATS, without a final newline. Warns of what the format cannot hold."""
    from ..rules.base import genre_of

    genre_of(puzzle)  # Refuses what is not a puzzle.
    return _WRITERS[format_named(format)](puzzle)


def format_named(name: object) -> str:
    """The one of FORMATS that has this name or alias."""
    spelt = str(name).lower().replace("_", "-")
    if (format := _ALIASES.get(spelt, spelt)) not in FORMATS:
        raise PuzzleError(f"unknown format {quoted(name)}: choose from {', '.join(FORMATS)}")
    return format


def dump_matrix(rows: Iterable[Iterable[Any]]) -> str:
    """A MATLAB literal, a row to a line, with NaN for None."""
    return "[" + ";\n ".join(_aligned(_spelt(rows, "NaN"))) + "]"


def _json(puzzle: Puzzle) -> str:
    return json.dumps(puzzle.to_dict(), separators=(",", ":"))


def _grid(puzzle: Puzzle) -> str:
    from ..genres import genres_in
    from ..rules.base import genre_of

    genre, content = genre_of(puzzle), dict(puzzle._content())
    notes = genre.spelling.write_notes(content)
    rows, title = _rows(puzzle, "grid", content), " ".join((puzzle.title or "").split())
    # A title must not read as another genre, or as a note that is not true.
    stated = genre.spelling.read_notes(f"{genre.title}: {title}")[0]
    if not title or genres_in(title) - {genre.name} or not stated.items() <= puzzle._content().items():
        title = genre.title
    elif not (title[0].isalpha() and genres_in(title)):
        title = f"{genre.title}: {title}"
    # The first row of a narrow grid could pass for a size line, or its cells for packed rows.
    size = [f"{len(rows)}x{len(rows[0])}"] if len(rows[0]) <= 2 else []
    return "\n".join([title, *notes, *size, *_aligned(_spelt(rows, "."))])


def _csv(puzzle: Puzzle) -> str:
    from .grid import reads_back

    rows = _spelt(_rows(puzzle, "csv"), "")
    bare = csv_text(rows, quote_all=False)
    # With no comma to show it, only quotes tell a column of numbers from packed rows.
    text = bare if len(rows[0]) > 1 and reads_back(bare, puzzle) else csv_text(rows, quote_all=True)
    return text.removesuffix("\n")


def csv_text(rows: Iterable[Sequence[str]], quote_all: bool) -> str:
    import csv

    text = io.StringIO()
    csv.writer(
        text, lineterminator="\n", quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    ).writerows(rows)
    return text.getvalue()


def _matrix(puzzle: Puzzle) -> str:
    rows = _rows(puzzle, "matrix")
    if any("?" in row for row in rows):
        warn("matrix cannot hold ? clues: they are written as NaN")
    return dump_matrix([None if cell == "?" else cell for cell in row] for row in rows)


def _codingame(puzzle: Puzzle) -> str:
    from ..rules.base import genre_of

    if genre_of(puzzle).lettered is None:
        raise genre_of(puzzle).lacks("the codingame format")
    rows = _rows(puzzle, "codingame")
    if any("?" in row for row in rows):
        raise PuzzleError("codingame cannot hold ? clues: use json or grid")
    return "\n".join([f"{len(rows[0])} {len(rows)}", *map(" ".join, _spelt(rows, "0"))])


def _rows(puzzle: Puzzle, format: str, content: dict[str, Any] | None = None) -> Sequence[Sequence[Any]]:
    """The puzzle's grid, for a format that holds nothing else of its `content`."""
    from ..core.board import SquareBoard
    from ..rules.base import genre_of

    if not isinstance(puzzle.board, SquareBoard):
        raise PuzzleError(f"{format} holds only boards of squares: use json")
    content = dict(content or puzzle._content())
    rows: list[list[Any]] = list(map(list, content.pop(puzzle._fields[0])))
    if content:
        warn(f"{format} cannot hold the puzzle's {' or '.join(map(json.dumps, content))}: json can")
    if format != "matrix" and genre_of(puzzle).spelling.read_cells(rows, {})[0] != rows:
        warn(f"{format} cannot hold ? clues on a board without blanks: json can")
    return rows


def _elsewhere(module: str, function: str = "write") -> Callable[[Puzzle], str]:
    """A writer whose module is imported only when it is used."""
    return lambda puzzle: str(getattr(import_module(f"{__package__}.{module}"), function)(puzzle))


def _spelt(rows: Iterable[Iterable[Any]], blank: str) -> list[list[str]]:
    return [[blank if cell is None else str(cell) for cell in row] for row in rows]


def _aligned(rows: list[list[str]]) -> list[str]:
    width = max((len(cell) for row in rows for cell in row), default=0)
    return [" ".join(cell.rjust(width) for cell in row) for row in rows]


_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "json": _json,
    "grid": _grid,
    "csv": _csv,
    "matrix": _matrix,
    "codingame": _codingame,
    "puzzlink": _elsewhere("puzzlink"),
    "pzprv3": _elsewhere("pzprv3"),
    "tatham": _elsewhere("tatham"),
    "tatham-link": _elsewhere("tatham", "write_link"),
    "tatham-save": _elsewhere("tatham_save"),
    "penpa": _elsewhere("penpa"),
}
_ALIASES = {
    "jsonl": "json",
    "puzz.link": "puzzlink",
    "pzv": "puzzlink",
    "pzv.jp": "puzzlink",
    "tatham-id": "tatham",
    "penpa+": "penpa",
}
FORMATS = tuple(_WRITERS)
ONE_A_LINE = ("json", "puzzlink", "tatham", "tatham-link", "penpa")
"""The formats in which a file can hold many puzzles."""
