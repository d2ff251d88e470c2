"""The operations that give a puzzle away."""

import json
from contextlib import suppress

from ..core import notices
from ..core.deadline import Deadline
from ..core.errors import PuzzleError, quoted
from ..core.extras import needing
from ..core.values import Record, thaw
from ..draw.lowering import lower
from ..draw.pictures import figure_of, name_of
from ..draw.svg import document
from ..formats import FORMATS, dumps
from ..rules.base import genre_of
from .inputs import Download, flips_in, puzzle_in
from .wording import for_the_page


def texts(body: Record, deadline: Deadline) -> Record:
    """The puzzle in each format that can hold it, with what that format loses."""
    puzzle, written = puzzle_in(body), []
    flips = flips_in(body, puzzle)
    for format in FORMATS:
        deadline.check()
        with suppress(PuzzleError), notices.Listener() as heard:
            if format == "json":  # With the keys that the library does not know.
                record = thaw(body["puzzle"]) | puzzle.to_dict() | ({"flips": flips} if flips else {})
                text = json.dumps(record, separators=(",", ":"))
            else:
                text = dumps(puzzle, format)
                heard += ["this format cannot hold your flips: a JSON record can"] if flips else []
            written.append({"format": format, "text": text, "warnings": list(map(for_the_page, heard))})
    return {"texts": written}


def picture(body: Record, deadline: Deadline) -> Download:
    puzzle, format = puzzle_in(body), body.get("format")
    flips = flips_in(body, puzzle)
    figure = lower(genre_of(puzzle).scene(puzzle, flips)) if flips else figure_of(puzzle)
    if format == "svg":
        return Download(document(figure, name_of(puzzle)).encode(), "image/svg+xml")
    if format != "pdf":
        raise PuzzleError(f'a picture\'s format is "svg" or "pdf", not {quoted(format)}')
    with needing("pdf", "a PDF"):
        from ..draw.pdf import figure_pdf

    return Download(figure_pdf(figure, name_of(puzzle)), "application/pdf")
