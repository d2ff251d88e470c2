"""The operations that give the page a puzzle."""

import io
import json
import warnings
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from math import ceil
from threading import Lock

from ..core.deadline import Deadline
from ..core.errors import PuzzleError, PuzzleWarning, quoted
from ..core.puzzle import Puzzle
from ..core.tilings import face_count, tiling_named
from ..core.values import Record, thaw, whole_in
from ..engine.making.levels import offered_levels
from ..engine.reasoning.walk import LABELS
from ..formats.page_link import record_text
from ..formats.readers import recognised
from ..formats.sources import bytes_entries, text_entries
from ..genres import genre_named
from ..operations.generate import generate, maker_for, request_for
from ..rules.base import GenreBase
from ..rules.genre import Genre
from ..rules.setting_out import drawn_layers, has_picture
from .drafts import blank_record, must_be_square, show_draft
from .inputs import MAX_CELLS, bytes_in, flips_in, limit_cells, puzzle_in
from .layers import is_plain
from .view import view_of

# Reading an image changes the warning filters for a moment, which two threads must not do at once.
_ONE_IMAGE = Lock()
_USUAL_SIZE = 7, 7


def open_puzzle(body: Record, deadline: Deadline) -> Record:
    if "puzzle" in body:
        return _opened(puzzle_in(body), deadline, body["puzzle"])
    text = body.get("text", "")
    if not isinstance(text, str):
        raise PuzzleError(f'"text" must be text, not {quoted(text)}')
    genre = genre_named(body["genre"]).name if body.get("genre") else None
    entries = bytes_entries(bytes_in(body, "file"), genre) if "file" in body else text_entries(text, genre)
    first, *more = islice(entries, 2)
    # What follows the first may be no puzzle, but a sign that the text is damaged.
    puzzle = (more[0] if more and more[0].problem else first).load()
    if more:
        warnings.warn("there is more than one puzzle here: this is the first", PuzzleWarning, stacklevel=1)
    return _opened(puzzle, deadline, _record_in(first.text))


def generate_puzzle(body: Record, deadline: Deadline) -> Record:
    genre, options = genre_named(body.get("genre")), {"tiling": body.get("tiling")}
    size = None if body.get("size") is None else _measure(body)[1]
    if "picture" in body:
        options["picture"] = _cells_of_picture(body, size, deadline)
    puzzle = generate(
        _form(body, genre), size, body.get("level"), body.get("seed"), timeout=deadline, **options
    )
    return _opened(puzzle, deadline)


def first_puzzle(body: Record, deadline: Deadline) -> Record:
    """For a visitor whose shelf is empty."""
    return _opened(generate("slitherlink", _USUAL_SIZE, 1, body.get("seed"), timeout=deadline), deadline)


def size_to_offer(body: Record, deadline: Deadline) -> Record:
    form = _form(body, genre := genre_named(body.get("genre")))
    size = (genre.maker and maker_for(form).size) or _USUAL_SIZE
    return {
        "size": size,
        "square": isinstance(genre, Genre) and must_be_square(genre, size[0], form, deadline),
    }


def levels_to_offer(body: Record, deadline: Deadline) -> Record:
    genre, (tiling, size, _) = genre_named(body.get("genre")), _measure(body)
    reached = genre.maker and maker_for(_form(body, genre), size).levels
    levels = offered_levels(reached, size, tiling) if reached else LABELS
    return {"levels": [LABELS[level] for level in levels]}


def preview_picture(body: Record, deadline: Deadline) -> Record:
    """The picture as cells. A side that is not given follows from the picture's shape."""
    rows, cols = (
        None if body.get(side) is None else whole_in(body[side], f'"{side}"', 1, MAX_CELLS)
        for side in ("rows", "cols")
    )
    if bool(rows) != bool(cols):
        natural = _cells_of_picture(body, None, deadline)
        shape = Fraction(len(natural), len(natural[0]))
        rows, cols = rows or ceil((cols or 0) * shape), cols or ceil((rows or 0) / shape)
    limit_cells((rows or 0) * (cols or 0))
    cells = _cells_of_picture(body, (rows, cols) if rows and cols else None, deadline)
    return {"size": (len(cells), len(cells[0])), "cells": cells}


def _cells_of_picture(
    body: Record, size: tuple[int, int] | None, deadline: Deadline
) -> Sequence[Sequence[int]]:
    genre = genre_named(body.get("genre"))
    if not (read_picture := genre.maker and genre.maker().read_picture):
        raise genre.lacks("a picture")
    with _ONE_IMAGE:
        return read_picture(io.BytesIO(bytes_in(body, "picture")), size, deadline)


def blank_puzzle(body: Record, deadline: Deadline) -> Record:
    genre = genre_named(body.get("genre"))
    if not isinstance(genre, Genre):
        raise genre.lacks("setting clues")
    tiling, (rows, cols), cells = _measure(body)
    if tiling == "square":
        record = blank_record(genre, (rows, cols), form := _form(body, genre))
        if is_plain(genre):
            return _opened(genre.from_dict(record), deadline)
        needed = (layer.key for layer in drawn_layers(genre.sheet) if not layer.optional)
        usual = None if has_picture(genre.sheet) else next(needed, None)
        first = genre.spelling.forms.get(form, [usual])[-1]
        return {"puzzle": record, "view": show_draft({"puzzle": record}, deadline)["view"], "layer": first}
    if "tiling" not in genre.puzzle._fields:
        raise PuzzleError(f"{genre.title} is played on squares only")
    return _opened(genre.from_grid([None] * cells, tiling=tiling, size=(rows, cols)), deadline)


def _form(body: Record, genre: GenreBase) -> str:
    """The alias that says which form of the genre is wanted, or else the genre's name."""
    if (form := body.get("form") or genre.name) not in (genre.name, *genre.presets, *genre.spelling.forms):
        raise PuzzleError(f"{genre.title} has no form {quoted(form)}")
    return str(form)


def _measure(body: Record) -> tuple[str, tuple[int, int], int]:
    """The tiling, size and number of cells asked for; refused if too many, before any is made."""
    rows, cols = size = request_for(body.get("size"), None).needed_size()
    tiling = tiling_named(body.get("tiling") or "square")
    limit_cells(cells := rows * cols if tiling == "square" else face_count(tiling, rows, cols))
    return tiling, size, cells


def _record_in(text: str) -> Record:
    try:
        record = json.loads(record_text(text) if recognised(text) == "links" else text)
    except ValueError:
        return {}
    return record if isinstance(record, dict) else {}


def _opened(puzzle: Puzzle, deadline: Deadline, given: Record | None = None) -> Record:
    """Keys that the library does not know are kept. A solution is not: it would be checked for the marks."""
    limit_cells(puzzle.board.cell_count)
    record = thaw(given or {}) | puzzle.to_dict()
    record.pop("solution", None)
    opened = {"puzzle": record, "view": view_of(puzzle, deadline)}
    with suppress(PuzzleError):  # Then "flips" is just another unknown key, and stays in the record.
        if flips := flips_in(record, puzzle):
            del record["flips"]
            opened["flips"] = flips
    return opened
