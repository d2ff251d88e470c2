"""JSON records."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..core.errors import PuzzleError, quoted
from ..core.puzzle import Puzzle
from ..core.values import Record, thaw
from ..genres import from_dict
from .text import TextError

_TOO_DEEP = "the JSON is nested too deeply"
_MAX_DEPTH = 20
_DETAILS = ("id", "title", "author", "solution", "level", "seed")
_NOT_SPACE = re.compile(r"\S")


def read(text: str, genre: str | None) -> Puzzle:
    return from_dict(decode(text), genre)


def decode(text: str) -> Any:
    """The one JSON value in the text."""
    value, end = _value_at(text, _skip(text, 0), _DECODER)
    if _skip(text, end) < len(text):
        raise TextError(_skip(text, end), "not valid JSON: more text follows the record")
    if isinstance(value, dict):
        _check_depth([*map(value.get, _DETAILS)])
    return value


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each record starts and ends, in a list or one after another."""
    decoder, at = json.JSONDecoder(), _skip(text, 0)
    in_list = text.startswith("[", at)
    if in_list:
        at = _skip(text, at + 1)
    while at < len(text) and not (in_list and text[at] == "]"):
        end = _value_at(text, at, decoder)[1]
        yield at, end
        at = _skip(text, end)
        if text.startswith(",", at):
            at = _skip(text, at + 1)
    if in_list and text[at:].rstrip() != "]":
        raise TextError(at, "not valid JSON: the text should end with the ] that closes the list")


def id_in(text: str) -> Any:
    """The record's id, even if the record is broken further on."""
    try:
        record = decode(text)
    except PuzzleError:
        found = re.match(r'\s*\{[^{]*?"id"\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+(?=\s*[,}]))', text[:2000])
        try:
            return decode(found[1]) if found else None
        except PuzzleError:
            return None
    return thaw(record.get("id")) if isinstance(record, dict) else None


def _skip(text: str, at: int) -> int:
    found = _NOT_SPACE.search(text, at)
    return found.start() if found else len(text)


def _value_at(text: str, at: int, decoder: json.JSONDecoder) -> tuple[Any, int]:
    try:
        return decoder.raw_decode(text, at)
    except json.JSONDecodeError as error:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
        if "control character" in cause and text[error.pos] in "\r\n":
            cause = "the line ends before the closing quotation mark"
        raise TextError(min(error.pos, len(text.rstrip())), f"not valid JSON: {cause}") from None
    except RecursionError:
        raise TextError(at, _TOO_DEEP, column=False) from None
    except PuzzleError:
        raise
    except ValueError:
        raise TextError(at, "a number has too many digits", column=False) from None


def _object(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    if len(record) < len(pairs):
        for key, value in pairs:
            if record[key] != value:
                raise PuzzleError(f"the key {quoted(key)} is given twice, with different values")
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _check_depth(level: list[Any]) -> None:
    """A puzzle keeps its details unread, so they must be shallow enough to copy and pickle."""
    for _ in range(_MAX_DEPTH):
        holders = [item for item in level if isinstance(item, (list, dict))]
        if not holders:
            return
        level = [
            item for holder in holders for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    raise PuzzleError(_TOO_DEEP)
