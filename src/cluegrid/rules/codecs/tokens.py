"""How one value is spelt."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import product

from ...core.clues import Clue
from ...core.errors import quoted
from ...core.values import FrozenMap
from .source import Unheld, Variant

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def unheld(value: Clue) -> Unheld:
    if isinstance(value, int):
        return Unheld(f"the clue {value:,}, which is too large")
    return Unheld("a missing clue" if value is None else f"the clue {quoted(value)}")


class Token(ABC):
    pattern: str
    """A regular expression for one token. None of its groups may capture."""

    @abstractmethod
    def read(self, text: str) -> Clue: ...

    @abstractmethod
    def write(self, value: Clue) -> str:
        """Raises Unheld if no token has this value."""


class Signs(Token):
    """One sign a value: those that are `named`, and the `numbers` as 0 to 9 and A to Z, or as `digits`."""

    def __init__(
        self, named: Mapping[str, Clue] | None = None, numbers: range = range(0), digits: str = DIGITS.upper()
    ) -> None:
        self._values = {digits[number]: number for number in numbers} | dict(named or {})
        self._signs = {value: sign for sign, value in self._values.items()}
        self.pattern = "|".join(map(re.escape, self._values))

    def read(self, text: str) -> Clue:
        return self._values[text]

    def write(self, value: Clue) -> str:
        if value not in self._signs:
            raise unheld(value)
        return self._signs[value]


class Decimal(Token):
    """A number from 1 up, or with `zero` from 0. With `blank`, a missing number takes no text."""

    def __init__(self, *, zero: bool = False, blank: bool = False) -> None:
        self._zero, self._blank = zero, blank
        self.pattern = "[1-9][0-9]{0,17}" + "|0" * zero + "|" * blank

    def read(self, text: str) -> Clue:
        return int(text) if text else None

    def write(self, value: Clue) -> str:
        if value is None and self._blank:
            return ""
        if not isinstance(value, int) or not (value or self._zero):
            raise Unheld("the clue 0") if value == 0 else unheld(value)
        return str(value)


class Bracketed(Token):
    """A digit, or a larger number in square brackets."""

    pattern = r"[0-9]|\[[0-9]{1,18}\]"

    def read(self, text: str) -> Clue:
        return int(text.strip("[]"))

    def write(self, value: Clue) -> str:
        if not isinstance(value, int):
            raise unheld(value)
        return str(value) if value < 10 else f"[{value}]"


class Dotted(Token):
    """A list of numbers with dots between them. The empty list takes no text."""

    pattern = r"(?:[0-9]{1,9}(?:\.[0-9]{1,9}){0,9999}+)?"

    def read(self, text: str) -> Clue:
        return tuple(map(int, text.split("."))) if text else ()

    def write(self, value: Clue) -> str:
        if not isinstance(value, tuple):
            raise unheld(value)
        return ".".join(map(str, value))


# Each prefix: how many hex digits follow, and what is added to them.
_PREFIXES = {
    "": (1, 0),
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}


class Hex(Token):
    """puzz.link's number: hex digits, after a sign that says how many there are."""

    pattern = r"\.|" + "|".join(
        f"{prefix and f'[{prefix}]'}[0-9a-f]{{{digits}}}" for prefix, (digits, _) in _PREFIXES.items()
    )

    def __init__(self, dot: Clue = "?", most: int | None = None) -> None:
        """`dot` is what a dot reads as, and `most` the largest number that may be written."""
        self._dot, self._most = dot, most

    def read(self, text: str) -> Clue:
        prefix = text[:1] if len(text) > 1 else ""
        return self._dot if text == "." else int(text.removeprefix(prefix), 16) + _PREFIXES[prefix][1]

    def write(self, value: Clue) -> str:
        if value == self._dot:
            return "."
        if isinstance(value, int) and value <= (self._most or value):
            for prefix, (digits, added) in _PREFIXES.items():
                if value - added < 16**digits and (digits > 3 or value < _PREFIXES["*"][1]):
                    return f"{prefix}{value - added:0{digits}x}"
        raise unheld(value)


def _base36(number: int) -> str:
    return DIGITS[number // 36].lstrip("0") + DIGITS[number % 36]


class Base36(Token):
    """puzz.link's number for a full board: a digit or letter, or two after a dash. A dot is a blank."""

    pattern = "[0-9a-z.@%]|-[0-9a-z]{2}"

    def read(self, text: str) -> Clue:
        return None if text in ".@%" else int(text.lstrip("-"), 36)

    def write(self, value: Clue) -> str:
        if value is None:
            return "."
        if not isinstance(value, int) or value >= 36**2:
            raise unheld(value)
        return "-" * (value >= 36) + _base36(value)


class Ring(Signs):
    """puzz.link's one to four lengths of the runs round a cell. It numbers every list that can occur."""

    def __init__(self) -> None:
        lists = [
            lengths
            for count, longest in ((2, 5), (3, 3), (4, 1))
            for lengths in product(("?", *range(1, longest + 1)), repeat=count)
        ]
        several = {_base36(number): lengths for number, lengths in enumerate(lists, int("a0", 36))}
        super().__init__(
            several | {str(length): (length,) for length in range(9)} | {".": ("?",), "9": (1, 1, 1, 1)}
        )


class Arrow(Token):
    """puzz.link's direction and number. With neither, it is a block."""

    pattern = r"[+]|[0-4][.0-9a-f]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"
    _WAYS = ("", "up", "down", "left", "right")

    def read(self, text: str) -> Clue:
        if text in ("+", "0."):
            return "#"
        way, number = self._WAYS[int(text.lstrip("-")[0]) % 5], text.lstrip("-")[1:]
        if not way:
            return Variant("a number with no arrow")
        return FrozenMap({way: "?" if number == "." else int(number, 16)})

    def write(self, value: Clue) -> str:
        if value == "#":
            return "0."
        if not isinstance(value, Mapping):
            raise unheld(value)
        ((name, number),) = value.items()
        way, digits = self._WAYS.index(name), "." if number == "?" else f"{number:x}"
        if len(digits) > 3:
            raise unheld(number)
        return (f"{way}", f"{way + 5}", f"-{way}")[len(digits) - 1] + digits


class SumPair(Token):
    """puzz.link's block with a sum down and a sum across. A dot is a block with neither."""

    SUM = "[-0-9a-jA-Z]"
    pattern = rf"\.|{SUM}{SUM}"
    _SIGNS = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"

    def read(self, text: str) -> Clue:
        # Older links have 0 where there is no sum.
        pairs = zip(("down", "across"), map(self._SIGNS.find, text), strict=False)
        return FrozenMap({way: number for way, number in pairs if number > 0}) or "#"

    def write(self, value: Clue) -> str:
        if value == "#":
            return "."
        if not isinstance(value, Mapping):
            raise unheld(value)
        sums = [value.get("down", 0), value.get("across", 0)]
        if odd := [number for number in sums if number not in range(len(self._SIGNS))]:
            raise unheld(odd[0])
        return "".join(self._SIGNS[number] for number in sums)
