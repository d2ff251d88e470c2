"""Puzzles as text."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..core.errors import PuzzleError, quoted, warn

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle
    from .typing_out import Block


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
    from ..genres import LATER, genres_in
    from ..rules.base import genre_of
    from .forms import doubt_about
    from .layouts import headings, is_layered

    genre, content = genre_of(puzzle), dict(puzzle._content())
    title = " ".join((puzzle.title or "").split())
    # A title must not read as another genre, or as a note that is not true.
    stated = genre.spelling.read_notes(f"{genre.title}: {title}")[0]
    named = (genres_in(title) - LATER) | genres_in(f"{genre.title}: {title}")
    misleads = named - {genre.name} or doubt_about(title, genre, content)
    if not title or misleads or not stated.items() <= puzzle._content().items():
        title = genre.title
    elif not (title[0].isalpha() and genre.name in genres_in(title)) or (
        is_layered(genre) and headings(genre)[1].match(title)
    ):
        title = f"{genre.title}: {title}"
    if (blocks := _blocks(puzzle, "grid", ".")) is not None:
        lines = [title]
        for heading, cells, aligned in blocks:
            lines += [*[heading] * bool(heading), *(_aligned(cells) if aligned else map(" ".join, cells))]
        return "\n".join(lines)
    notes = genre.spelling.write_notes(content)
    rows = _rows(puzzle, "grid", content)
    # The first row of a narrow grid could pass for a size line, or its cells for packed rows.
    size = [f"{len(rows)}x{len(rows[0])}"] if len(rows[0]) <= 2 else []
    return "\n".join([title, *notes, *size, *_aligned(_spelt(rows, "."))])


def _csv(puzzle: Puzzle) -> str:
    from .grid import reads_back

    rows: Sequence[Sequence[str]]
    if (blocks := _blocks(puzzle, "csv", "")) is None:
        rows = _spelt(_rows(puzzle, "csv"), "")
    elif len(blocks) == 1 and not blocks[0].heading and any(map(any, blocks[0].rows)):
        rows = blocks[0].rows
    else:  # Between headings, empty cells could pass for a spreadsheet's padding.
        rows = [row for block in blocks for row in [*[[block.heading]] * bool(block.heading), *block.rows]]
        return csv_text(([cell or "." for cell in row] for row in rows), quote_all=False).removesuffix("\n")
    bare = csv_text(rows, quote_all=False)
    # With no comma to show it, only quotes tell a column of numbers from packed rows.
    text = bare if len(rows[0]) > 1 and reads_back(bare, puzzle) else csv_text(rows, quote_all=True)
    return text.removesuffix("\n")


def _blocks(puzzle: Puzzle, format: str, blank: str) -> list[Block] | None:
    """The puzzle's layers, if its genre's text follows from them."""
    from ..core.board import SquareBoard
    from ..rules.base import genre_of
    from .layouts import is_layered
    from .typing_out import blocks_of, warn_of_marks

    if not (is_layered(genre := genre_of(puzzle)) and isinstance(puzzle.board, SquareBoard)):
        return None
    warn_of_marks(puzzle, format)
    return list(blocks_of(genre.own(puzzle), genre, blank))


def csv_text(rows: Iterable[Sequence[str]], quote_all: bool) -> str:
    import csv

    text = io.StringIO()
    csv.writer(
        text, lineterminator="\n", quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    ).writerows(rows)
    return text.getvalue()


def _matrix(puzzle: Puzzle) -> str:
    from ..rules.base import genre_of
    from .layouts import is_layered

    if is_layered(genre_of(puzzle)) and puzzle._content().keys() - {"marks"} != {"clues"}:
        raise PuzzleError("matrix holds one grid of clues and nothing else: use grid or json")
    rows = _rows(puzzle, "matrix")
    if not all(cell is None or cell == "?" or isinstance(cell, int) for row in rows for cell in row):
        raise PuzzleError("matrix holds only numbers, and this puzzle has other clues: use grid or json")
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
        from .codecs import holders_of_marks

        others = holders_of_marks(puzzle, format) if list(content) == ["marks"] else "json"
        warn(f"{format} cannot hold the puzzle's {' or '.join(map(json.dumps, content))}: {others} can")
    if format != "matrix" and genre_of(puzzle).spelling.read_cells(rows, {})[0] != rows:
        warn(f"{format} cannot hold ? clues on a board without blanks: json can")
    return rows


def _elsewhere(module: str, function: str = "write") -> Callable[[Puzzle], str]:
    """A writer whose module is imported only when it is used."""
    return lambda puzzle: str(getattr(import_module(f"{__package__}.{module}"), function)(puzzle))


def _spelt(rows: Iterable[Iterable[Any]], blank: str) -> list[list[str]]:
    return [[blank if cell is None else str(cell) for cell in row] for row in rows]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    width = max(map(len, chain.from_iterable(rows)), default=0)
    return [" ".join([cell.rjust(width) for cell in row]).rstrip() for row in rows]


_WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "json": _json,
    "grid": _grid,
    "csv": _csv,
    "matrix": _matrix,
    "codingame": _codingame,
    "janko": _elsewhere("janko"),
    "non": _elsewhere("non"),
    "one-line": _elsewhere("one_line"),
    "puzzlink": _elsewhere("puzzlink"),
    "pzprv3": _elsewhere("pzprv3"),
    "tatham": _elsewhere("tatham"),
    "tatham-link": _elsewhere("tatham", "write_link"),
    "tatham-save": _elsewhere("tatham_save"),
    "penpa": _elsewhere("penpa"),
}
_ALIASES = {
    "jsonl": "json",
    "puzzlekit": "janko",
    ".non": "non",
    "line": "one-line",
    "puzz.link": "puzzlink",
    "pzv": "puzzlink",
    "pzv.jp": "puzzlink",
    "tatham-id": "tatham",
    "penpa+": "penpa",
}
FORMATS = tuple(_WRITERS)
ONE_A_LINE = ("json", "one-line", "puzzlink", "tatham", "tatham-link", "penpa")
"""The formats in which a file can hold many puzzles."""
