"""The operations that give the page a puzzle."""

import io
import json
import re
import warnings
from contextlib import nullcontext
from itertools import islice
from threading import Lock

from ..deadline import Deadline
from ..errors import PuzzleError, PuzzleWarning, quoted
from ..formats.sources import text_entries
from ..genres import genre_named
from ..operations.generate import generate, request_for
from ..puzzle import Puzzle
from ..tilings import face_count, tiling_named
from ..values import Record, thaw
from .inputs import bytes_in, limit_cells, puzzle_in
from .view import view_of

# Reading an image changes the warning filters for a moment, which two threads must not do at once.
_ONE_IMAGE = Lock()


def open_puzzle(body: Record, deadline: Deadline) -> Record:
    if "puzzle" in body:
        return _opened(puzzle_in(body), deadline, body["puzzle"])
    text = body.get("text", "")
    if "file" in body:
        data = bytes_in(body, "file")
        text = data.decode(json.detect_encoding(data), errors="replace")
    if not isinstance(text, str):
        raise PuzzleError(f'"text" must be text, not {quoted(text)}')
    genre = genre_named(body["genre"]).name if body.get("genre") else None
    first, *more = islice(text_entries(text, genre), 2)
    try:
        # What follows the first may be no puzzle, but a sign that the text is damaged.
        puzzle = (more[0] if more and more[0].problem else first).load()
    except PuzzleError as error:
        raise PuzzleError(_for_the_page(str(error))) from None
    if more:
        warnings.warn("there is more than one puzzle here: this is the first", PuzzleWarning, stacklevel=1)
    return _opened(puzzle, deadline, _record_in(first.text))


def generate_puzzle(body: Record, deadline: Deadline) -> Record:
    genre, options = genre_named(body.get("genre")), {"tiling": body.get("tiling")}
    if body.get("size") is not None:
        _measure(body)
    if "picture" in body:
        options["picture"] = io.BytesIO(bytes_in(body, "picture"))
    with _ONE_IMAGE if "picture" in body else nullcontext():
        puzzle = generate(
            genre.name, body.get("size"), body.get("level"), body.get("seed"), timeout=deadline, **options
        )
    return _opened(puzzle, deadline)


def blank_puzzle(body: Record, deadline: Deadline) -> Record:
    genre = genre_named(body.get("genre"))
    genre.constraints("setting clues")
    tiling, (rows, cols), cells = _measure(body)
    if tiling == "square":
        return _opened(genre.from_grid([[None] * cols] * rows), deadline)
    if "tiling" not in genre.puzzle._fields:
        raise PuzzleError(f"{genre.title} is played on squares only")
    return _opened(genre.from_grid([None] * cells, tiling=tiling, size=(rows, cols)), deadline)


def _measure(body: Record) -> tuple[str, tuple[int, int], int]:
    """The tiling, size and number of cells asked for; refused if too many, before any is made."""
    rows, cols = size = request_for(body.get("size"), None).needed_size()
    tiling = tiling_named(body.get("tiling") or "square")
    limit_cells(cells := rows * cols if tiling == "square" else face_count(tiling, rows, cols))
    return tiling, size, cells


def _for_the_page(message: str) -> str:
    """The library's advice is for programs and the command line."""
    return re.sub(r"(say which with|give) --genre( \(genre= in Python\))?", "choose the genre", message)


def _record_in(text: str) -> Record:
    try:
        record = json.loads(text)
    except ValueError:
        return {}
    return record if isinstance(record, dict) else {}


def _opened(puzzle: Puzzle, deadline: Deadline, given: Record | None = None) -> Record:
    """Keys that the library does not know are kept. A solution is not: it would be checked for the marks."""
    limit_cells(puzzle.board.cell_count)
    record = thaw(given or {}) | puzzle.to_dict()
    record.pop("solution", None)
    return {"puzzle": record, "view": view_of(puzzle, deadline)}
