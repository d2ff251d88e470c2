"""Reading one clue, however it is spelt."""

import re
from typing import Any, Literal

from .errors import PuzzleError, quoted
from .values import plain, whole

Clue = int | Literal["?"] | None

BLANKS = frozenset({"", ".", "-", "_", "nan", "none", "null", "·", "–", "—"})
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,30}(\.0*)?")


def read_number(value: Any) -> int | None:
    """The whole number that a value or its text spells, if it does."""
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        return int(text.partition(".")[0]) if _WHOLE_NUMBER.fullmatch(text) else None
    return whole(value)


def read_clue(value: Any) -> Clue:
    """A number, "?" or None. NaN and -1 are how arrays spell a blank."""
    value = plain(value)
    if value is None or value != value:
        return None
    if isinstance(value, str):
        if value.strip() == "?":
            return "?"
        if value.strip().lower() in BLANKS:
            return None
    number = read_number(value)
    if number is None:
        raise PuzzleError(f"{quoted(value)} is not a clue: use a whole number, ? or a blank such as '.'")
    return None if number == -1 else number
