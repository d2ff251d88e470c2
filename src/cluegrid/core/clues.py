"""Reading one clue, however it is spelt."""

import re
from collections.abc import Hashable
from typing import Any

from .values import whole

Clue = Hashable
"""The value in a cell: mostly a number, "?", or None where there is no clue."""

BLANKS = frozenset(
    {"", ".", "-", "_", "·", "–", "—", "−"}
    | {"nan", "none", "null", "na", "n/a", "#n/a"}
    | {"np.nan", "numpy.nan", "math.nan", "float('nan')", 'float("nan")'}
)
# Exponents are how numpy.savetxt writes every number.
_NUMBER = re.compile(r"([-+]?\d{1,30})(?:\.(\d{0,30}))?(?:[eE]\+?(\d{1,2}))?")


def read_number(value: Any) -> int | None:
    """The whole number that a value or its text spells, if it does."""
    if isinstance(value, str):
        found = _NUMBER.fullmatch(value.strip().replace("−", "-"))
        if found is None:
            return None
        units, decimals, exponent = found[1], found[2] or "", int(found[3] or 0)
        # 1.23E+11 is a spreadsheet's rounding of a number whose other digits are lost.
        if decimals[exponent:].strip("0") or 0 < len(decimals) < exponent:
            return None
        return int(units + decimals[:exponent].ljust(exponent, "0"))
    return whole(value)


def is_cell(text: str) -> bool:
    """Whether the text spells a cell in some genre."""
    return text == "?" or text.lower() in BLANKS or read_number(text) is not None


def is_blank(value: object) -> bool:
    """NaN and -1 are how arrays spell a blank."""
    if isinstance(value, str) and value.strip().lower() in BLANKS:
        return True
    return value is None or value != value or read_number(value) == -1
