"""From a request's bytes to its answer's, whether a server carries them or a browser's worker."""

import json
import math
from typing import Any, NamedTuple

from ..core import notices
from ..core.deadline import Deadline
from ..core.errors import OutOfTime, PuzzleError
from ..core.values import Record
from .inputs import Download, Operation
from .wording import for_the_page

MAX_SECONDS = 30
_EXACT = 2**53


class Answer(NamedTuple):
    content: bytes
    status: int
    """As in HTTP."""
    media_type: str


def request_in(data: bytes | bytearray | str) -> tuple[Record, float]:
    """The request, and the seconds that it may take."""
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise PuzzleError("the request must be one JSON object")
    seconds = body.get("timeout", MAX_SECONDS)
    if not isinstance(seconds, int | float) or not 0 <= seconds <= MAX_SECONDS:
        raise PuzzleError(f"timeout must be from 0 to {MAX_SECONDS} seconds")
    return body, seconds


def answer(operation: Operation, body: Record, deadline: Deadline) -> Answer:
    """`notices.install` must come first."""
    try:
        with notices.Listener() as heard:
            found = operation(body, deadline)
        if isinstance(found, Download):
            return Answer(found.content, 200, found.media_type)
        return as_json(found | {"warnings": list(dict.fromkeys(map(for_the_page, heard)))})
    except PuzzleError as error:
        return as_json({"error": for_the_page(str(error))}, 400)
    except RecursionError:
        return as_json({"error": "the request is nested too deeply"}, 400)
    except OutOfTime:
        return as_json({"error": "time ran out before there was an answer", "status": "timeout"}, 503)


def as_json(value: Any, status: int = 200) -> Answer:
    return Answer(json.dumps(_exact(value), separators=(",", ":")).encode(), status, "application/json")


def _exact(value: Any) -> Any:
    """JavaScript would round long integers, so they travel as text, which records accept too.

    It would refuse NaN and Infinity, which Python reads, and writes, in the extra keys of a record.
    """
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, dict):
        return {key: _exact(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_exact(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) >= _EXACT else value
