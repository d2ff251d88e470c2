"""The values that a clue or a setting can have."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import ClassVar, Generic, Literal, TypeVar

from ..core.cells import DOWN, LEFT, RIGHT, UP
from ..core.clues import is_blank, read_number
from ..core.errors import ClueError, DeclarationError, PuzzleError, quoted
from ..core.values import FrozenMap, listed, plain
from ..kernel._search import plain_lists, read_clues

V = TypeVar("V", covariant=True)
W = TypeVar("W")
Number = int | Literal["?"]


class Kind(ABC, Generic[V]):
    """`first | second` allows the values of either."""

    described: str
    """How a value is written, to follow the word "use"."""

    @abstractmethod
    def match(self, given: object) -> V | None:
        """The value, as a record holds it or as it is typed. None if it is of another kind."""

    def spell(self, value: object) -> str:
        """The value as it is typed, with no space in it."""
        return str(value)

    def publish(self, value: object) -> str:
        """The value, or None, as the published text has it."""
        return "-" if value is None else self.spell(value).replace("#", "x")

    def read_grid(self, rows: list[list[object]]) -> list[list[object]]:
        """Typed rows with any sign replaced whose meaning depends on the rest of the grid."""
        return rows

    @property
    def plain_numbers(self) -> range:
        """The numbers that are values just as they are."""
        return range(0)

    def read(self, given: object) -> V | None:
        """The value, or None for a blank."""
        given = plain(given)
        if given is None or (value := self.match(given)) is not None:
            return None if given is None else value
        # Where no clue can be 0, grids of numbers use it for a blank.
        if is_blank(given) or read_number(given) == 0:
            return None
        if (number := read_number(given)) is not None and (allowed := self.plain_numbers):
            raise PuzzleError(f"the clue {quoted(number)} is out of range: {allowed[0]} to {allowed[-1]:,}")
        raise PuzzleError(f"{quoted(given)} is not a clue: use {self.described} or a blank such as '.'")

    def read_all(self, rows: Sequence[Sequence[object]]) -> tuple[V | None, ...]:
        """The values of these lists or tuples, end to end. A bad one raises ClueError."""
        start, stop, known = self._shortcuts
        return read_clues(rows, start, stop, known, self._read_at)

    @cached_property
    def _shortcuts(self) -> tuple[int, int, dict[object, V | None]]:
        """The bounds of the numbers that need no reading, and the other spellings that have been read."""
        return self.plain_numbers.start, self.plain_numbers.stop, {}

    def _read_at(self, index: int, given: object) -> V | None:
        try:
            return self.read(given)
        except PuzzleError as error:
            raise ClueError(index, str(error)) from None

    def __or__(self, other: "Kind[W]") -> "Kind[V | W]":
        return Either(self, other)


class Numbers(Kind[Number]):
    """Whole numbers from `least` to `most`. With `hidden`, also "?" for a number that is not shown."""

    def __init__(self, least: int, most: int, *, hidden: bool = True) -> None:
        if not (isinstance(least, int) and isinstance(most, int) and 0 <= least <= most < 2**30):
            raise DeclarationError(f"Numbers({least!r}, {most!r}) must rise, from 0 or more to below 2**30")
        self._range, self._hidden = range(least, most + 1), hidden
        self.described = (f"{least} or {most}" if most == least + 1 else "a whole number") + ", ?" * hidden

    @property
    def plain_numbers(self) -> range:
        return self._range

    def match(self, given: object) -> Number | None:
        if self._hidden and isinstance(given, str) and given.strip() == "?":
            return "?"
        number = read_number(given)
        return number if number is not None and number in self._range else None


class Symbols(Kind[str]):
    """Named values, each with the signs it may be typed as: `Symbols({"white": "w○", "black": "b●"})`."""

    def __init__(self, signs: Mapping[str, str]) -> None:
        if not (isinstance(signs, Mapping) and signs and all(signs.values())):
            raise DeclarationError(
                'Symbols takes each value with its signs, as in {"white": "w", "black": "b"}'
            )
        self.signs = dict(signs)
        self._values = {sign.lower(): name for name, typed in signs.items() for sign in (name, *typed)}
        self.described = ", ".join(
            name if name == typed[0] else f"{typed[0]} for {name}" for name, typed in signs.items()
        )

    def match(self, given: object) -> str | None:
        if type(given) is int and 0 <= given <= 9:  # A sign may be a digit.
            given = str(given)
        return self._values.get(given.strip().lower()) if isinstance(given, str) else None

    def spell(self, value: object) -> str:
        return self.signs[str(value)][0]


BLOCK = Symbols({"#": "#x■█"})
"""A black cell with no number."""


class Sums(Kind[Mapping[str, Number]]):
    """A number for the cells below a block, one for those to its right, or both. Typed as `down\\across`."""

    described = r"DOWN\ACROSS, such as 7\16 or \16"

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers

    def match(self, given: object) -> Mapping[str, Number] | None:
        if isinstance(given, str) and len(halves := given.replace(",", "\\").split("\\")) == 2:
            given = dict(zip(("down", "across"), halves, strict=True))
        if not isinstance(given, Mapping):
            return None
        if unknown := given.keys() - {"across", "down"}:
            raise PuzzleError(
                f'a block has an "across" sum and a "down" sum, but no {quoted(min(map(str, unknown)))}'
            )
        for half in given.values():
            if not (is_blank(half) or read_number(half) is not None or self._numbers.match(half)):
                raise PuzzleError(f"{quoted(half)} is not a sum: use {self.described}")
        sums = {way: self._numbers.read(given.get(way)) for way in ("across", "down")}
        return FrozenMap({way: number for way, number in sums.items() if number is not None})

    def spell(self, value: object) -> str:
        assert isinstance(value, Mapping)
        return f"{value.get('down', '')}\\{value.get('across', '')}"

    def publish(self, value: object) -> str:
        if isinstance(value, Mapping):
            return self.spell(value).replace("\\", ",")
        return "0" if value is None else "-"

    def read_grid(self, rows: list[list[object]]) -> list[list[object]]:
        """A dash is a block, in a grid that has another sign for its white cells."""
        if not any(cell != "-" and (cell == 0 or is_blank(cell)) for row in rows for cell in row):
            return rows
        return [["\\" if cell == "-" else cell for cell in row] for row in rows]


class Lists(Kind[tuple[int, ...]]):
    """Several numbers in order. Typed with commas between them; a lone 0 is the empty list."""

    described = "a list of whole numbers"

    def __init__(self, least: int, most: int) -> None:
        self._range = range(least, most + 1)

    def read_all(self, rows: Sequence[Sequence[object]]) -> tuple[tuple[int, ...] | None, ...]:
        lists = plain_lists(list(chain.from_iterable(rows)), self._range.start, self._range.stop)
        return super().read_all(rows) if lists is None else lists

    def match(self, given: object) -> tuple[int, ...] | None:
        if lists := plain_lists([given], self._range.start, self._range.stop):
            return lists[0]
        if isinstance(given, str) and is_blank(given):
            return None
        items = given.replace(",", " ").split() if isinstance(given, str) else given
        items = listed([items] if isinstance(items, int | float) else items, "a clue")
        read = []
        for item in () if list(map(read_number, items)) == [0] else items:
            if (number := read_number(item)) is None or number not in self._range:
                raise PuzzleError(
                    f"{quoted(item)} is not a number from {self._range[0]} to {self._range[-1]:,}"
                )
            read.append(number)
        return tuple(read)

    def spell(self, value: object) -> str:
        assert isinstance(value, tuple)
        return ",".join(map(str, value)) or "0"


class Lengths(Kind[tuple[Number, ...]]):
    """One to `longest` numbers that share a cell, any of which may be "?". Typed with commas between."""

    def __init__(self, numbers: Numbers, longest: int) -> None:
        self.numbers, self.longest = numbers, longest
        self.described = f"up to {longest} numbers with commas between them, such as 1,3"

    def match(self, given: object) -> tuple[Number, ...] | None:
        if isinstance(given, str):
            between_digits = r"|(?<=[\d?])(?=[\d?])" if self.numbers.plain_numbers[-1] < 10 else ""
            given = re.split(r" *[,/] *| +" + between_digits, given.strip(), maxsplit=self.longest)
        items = given if isinstance(given, list | tuple) else [given]
        numbers = [number for item in items if (number := self.numbers.match(plain(item))) is not None]
        if not (0 < len(items) == len(numbers) <= self.longest) or (0 in numbers and len(numbers) > 1):
            return None
        return tuple(numbers)

    def read(self, given: object) -> tuple[Number, ...] | None:
        if isinstance(plain(given), int) and self.match(given) is None:  # 13 is the runs 1 and 3.
            given = str(given)
        return super().read(given)

    def spell(self, value: object) -> str:
        assert isinstance(value, tuple)
        return ",".join(map(str, value))


class Arrows(Kind[Mapping[str, Number]]):
    """A number and the way that it points, as in {"up": 2}. Typed as 2^, 2v, 2< and 2>."""

    described = "a number and an arrow, such as 2^, 2v, 2< or 2>"
    WAYS: ClassVar = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
    _SIGNS: ClassVar = {"up": "^↑un", "down": "v↓ds", "left": "<←lw", "right": ">→re"}

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers

    def match(self, given: object) -> Mapping[str, Number] | None:
        if isinstance(given, str) and (text := given.strip().lower()):
            for way, signs in self._SIGNS.items():
                if text[-1] in signs or text[0] in signs:
                    given = {way: text[:-1] if text[-1] in signs else text[1:]}
        if not isinstance(given, Mapping) or len(given) != 1:
            return None
        ((way, number),) = given.items()
        number = self.numbers.match(plain(number))
        return FrozenMap({way: number}) if way in self.WAYS and number is not None else None

    def spell(self, value: object) -> str:
        assert isinstance(value, Mapping)
        ((way, number),) = value.items()
        return f"{number}{self._SIGNS[way][0]}"

    def publish(self, value: object) -> str:
        return super().publish(value).translate(str.maketrans("^v<>", "nswe"))


class Either(Kind[V]):
    def __init__(self, *kinds: Kind[V]) -> None:
        self.kinds = kinds
        self.described = ", ".join(kind.described for kind in kinds)

    @property
    def plain_numbers(self) -> range:
        return max((kind.plain_numbers for kind in self.kinds), key=len)

    def match(self, given: object) -> V | None:
        for kind in self.kinds:
            if (value := kind.match(given)) is not None:
                # A block with no sums is just a block.
                return value if value or not isinstance(value, Mapping) else self.match("#") or value
        return None

    def spell(self, value: object) -> str:
        return next(kind for kind in self.kinds if kind.match(value) is not None).spell(value)

    def publish(self, value: object) -> str:
        sums = [kind for kind in self.kinds if isinstance(kind, Sums)]  # They spell blocks and blanks too.
        own = [kind for kind in self.kinds if value is None or kind.match(value) is not None]
        return (sums or own)[0].publish(value)

    def read_grid(self, rows: list[list[object]]) -> list[list[object]]:
        for kind in self.kinds:
            rows = kind.read_grid(rows)
        return rows


def typed(rows: str) -> list[list[str]]:
    """A grid for an example, from rows that are parted by line ends or slashes, and cells by spaces."""
    return [row.split() for row in rows.replace("/", "\n").splitlines() if row.strip()]
