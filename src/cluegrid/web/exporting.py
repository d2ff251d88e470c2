"""The operations that give a puzzle away."""

import json
from contextlib import suppress

from ..deadline import Deadline
from ..draw.pictures import name_of, scene_of, to_svg
from ..errors import PuzzleError, quoted
from ..extras import needing
from ..formats import FORMATS, dumps
from ..values import Record, thaw
from . import notices
from .inputs import Download, puzzle_in


def texts(body: Record, deadline: Deadline) -> Record:
    """The puzzle in each format that can hold it, with what that format loses."""
    puzzle, written = puzzle_in(body), []
    for format in FORMATS:
        deadline.check()
        with suppress(PuzzleError), notices.collected() as heard:
            if format == "json":  # With the keys that the library does not know.
                text = json.dumps(thaw(body["puzzle"]) | puzzle.to_dict(), separators=(",", ":"))
            else:
                text = dumps(puzzle, format)
            written.append({"format": format, "text": text, "warnings": heard})
    return {"texts": written}


def picture(body: Record, deadline: Deadline) -> Download:
    puzzle, format = puzzle_in(body), body.get("format")
    if format == "svg":
        return Download(to_svg(puzzle).encode(), "image/svg+xml")
    if format != "pdf":
        raise PuzzleError(f'a picture\'s format is "svg" or "pdf", not {quoted(format)}')
    with needing("pdf", "a PDF"):
        from ..draw.pdf import scene_pdf

    return Download(scene_pdf(scene_of(puzzle), name_of(puzzle)), "application/pdf")
