"""How one value is spelt."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping

from ...core.clues import Clue
from ...core.errors import quoted
from ...core.values import FrozenMap
from .source import Unheld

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
    """One character a value: those that are `named`, and the `numbers` as 0 to 9 and A to Z."""

    def __init__(self, named: Mapping[str, Clue] | None = None, numbers: range = range(0)) -> None:
        self._values = {DIGITS[number].upper(): number for number in numbers} | dict(named or {})
        self._signs = {value: sign for sign, value in self._values.items()}
        self.pattern = "|".join(map(re.escape, self._values))

    def read(self, text: str) -> Clue:
        return self._values[text]

    def write(self, value: Clue) -> str:
        if value not in self._signs:
            raise unheld(value)
        return self._signs[value]


class Decimal(Token):
    """A number from 1 up."""

    pattern = "[1-9][0-9]{0,17}"

    def read(self, text: str) -> Clue:
        return int(text)

    def write(self, value: Clue) -> str:
        if not isinstance(value, int) or value < 1:
            raise Unheld("the clue 0") if value == 0 else unheld(value)
        return str(value)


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
    """puzz.link's number: hex digits, after a sign that says how many there are. A dot is "?"."""

    pattern = r"\.|" + "|".join(
        f"{prefix and f'[{prefix}]'}[0-9a-f]{{{digits}}}" for prefix, (digits, _) in _PREFIXES.items()
    )

    def read(self, text: str) -> Clue:
        prefix = text[:1] if len(text) > 1 else ""
        return "?" if text == "." else int(text.removeprefix(prefix), 16) + _PREFIXES[prefix][1]

    def write(self, value: Clue) -> str:
        if value == "?":
            return "."
        if isinstance(value, int):
            for prefix, (digits, added) in _PREFIXES.items():
                if value - added < 16**digits and (digits > 3 or value < _PREFIXES["*"][1]):
                    return f"{prefix}{value - added:0{digits}x}"
        raise unheld(value)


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
