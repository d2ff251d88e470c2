"""How a sequence of values is spelt. None is a blank."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product

from ...core.clues import Clue
from ...core.errors import DeclarationError, PuzzleError
from ...core.values import plural
from .source import Source
from .tokens import DIGITS, Signs, Token, unheld


class Code(ABC):
    @abstractmethod
    def read(self, source: Source, count: int) -> list[Clue]:
        """The next `count` values."""

    @abstractmethod
    def write(self, values: Sequence[Clue]) -> str: ...


class Runs(Code):
    """A token for each value, and a letter for each run of blanks: `first` is one blank, and z the most."""

    def __init__(self, first: str, token: Token, between: str = "") -> None:
        """`between` parts two tokens that have no blank between them."""
        if first not in list(DIGITS[10:]) or not isinstance(token, Token):
            raise DeclarationError('Runs takes the letter for one blank and a token, as in Runs("g", Hex())')
        self._first, self._token, self._between = first, token, between
        self._filler = f"(?:{re.escape(between)})*+" if between else ""
        self._read = lru_cache(maxsize=4096)(self._piece)

    @cached_property
    def _pieces(self) -> re.Pattern[str]:
        """Where no piece starts, it matches the empty text, so that no text is ever skipped."""
        return re.compile(f"{self._token.pattern}|[{self._first}-z]|{self._filler}")

    def _piece(self, text: str) -> list[Clue]:
        if re.fullmatch(self._token.pattern, text):
            return self._values_of(text)
        return [] if re.fullmatch(self._filler, text) else [None] * (ord(text) - ord(self._first) + 1)

    def read(self, source: Source, count: int) -> list[Clue]:
        values: list[Clue] = []
        read = self._read
        for found in self._pieces.finditer(source.text, source.at):
            if len(values) >= count or not (piece := found[0]):
                source.at = found.start()
                break
            values += read(piece)
        if self._between:
            source.take(self._filler, "clue")
        if len(values) < count:
            source.stopped(len(values), count)
        elif len(values) > count and source.exact:
            raise PuzzleError(f"the ID describes more than the board's {plural(count, 'cell')}")
        return values[:count] + [None] * (count - len(values))

    def write(self, values: Sequence[Clue]) -> str:
        pieces, text, adjacent = list(_with_blanks(values)), [], False
        for number, (value, blanks) in enumerate(pieces, 1):
            token, left = (
                ("", blanks) if value is None else self._token_of(value, blanks, number == len(pieces))
            )
            whole, rest = divmod(left, ord("z") - ord(self._first) + 1)
            text += [
                self._between * adjacent,
                token,
                "z" * whole,
                chr(ord(self._first) + rest - 1) * (rest > 0),
            ]
            adjacent = value is not None and not blanks
        return "".join(text)

    def _values_of(self, token: str) -> list[Clue]:
        return [self._token.read(token)]

    def _token_of(self, value: Clue, blanks: int, last: bool) -> tuple[str, int]:
        """The token, and how many of the blanks after it are still to be written."""
        return self._token.write(value), blanks


def _with_blanks(values: Sequence[Clue]) -> Iterator[tuple[Clue, int]]:
    """Each value and how many blanks follow it. The first is None, for the blanks at the start."""
    last, blanks = None, 0
    for value in values:
        if value is None:
            blanks += 1
        else:
            yield last, blanks
            last, blanks = value, 0
    yield last, blanks


class Spaced(Runs):
    """puzz.link's numbers from 0 to 4, where one hex digit also holds up to two blanks after its number."""

    def __init__(self, dot: Clue = "?") -> None:
        super().__init__("g", Signs({".": dot, **{DIGITS[number]: number for number in range(15)}}))

    def _values_of(self, token: str) -> list[Clue]:
        value = self._token.read(token)
        return [value % 5, *[None] * (value // 5)] if isinstance(value, int) else [value]

    def _token_of(self, value: Clue, blanks: int, last: bool) -> tuple[str, int]:
        if not isinstance(value, int):
            return self._token.write(value), blanks
        if value > 4:
            raise unheld(value)
        # Cells past the end count as blank.
        return self._token.write(value + 5 * (2 if last else min(blanks, 2))), max(blanks - 2, 0)


class Packed(Code):
    """Cells that have one of a few values, as many to a character as fit."""

    def __init__(self, *values: Clue) -> None:
        if not 2 <= len(set(values)) == len(values) <= len(DIGITS):
            raise DeclarationError(
                'Packed takes 2 to 36 different values, as in Packed(None, "white", "black")'
            )
        self._values = values
        self._width = max(width for width in range(1, 6) if len(values) ** width <= len(DIGITS))
        self._groups = dict(zip(DIGITS, product(values, repeat=self._width), strict=False))

    def read(self, source: Source, count: int) -> list[Clue]:
        text = source.take(f"[{''.join(self._groups)}]{{0,{-(-count // self._width)}}}", "clue")
        values = list(chain.from_iterable(map(self._groups.__getitem__, text)))
        if len(values) < count:
            source.stopped(len(values), count)
        return values[:count] + [self._values[0]] * (count - len(values))

    def write(self, values: Sequence[Clue]) -> str:
        for value in values:
            if value not in self._values:
                raise unheld(value)
        signs = {group: sign for sign, group in self._groups.items()}
        padded = (*values, *self._values[:1] * self._width)
        return "".join(signs[padded[at : at + self._width]] for at in range(0, len(values), self._width))


class Listed(Code):
    """A token for every value, with `between` between them."""

    def __init__(self, token: Token, between: str = "") -> None:
        self._token, self._between = token, between

    def read(self, source: Source, count: int) -> list[Clue]:
        values: list[Clue] = []
        for _ in range(count):
            if values:
                source.take(re.escape(self._between), "clue")
            values.append(self._token.read(source.take(self._token.pattern, "clue")))
        return values

    def write(self, values: Sequence[Clue]) -> str:
        return self._between.join(map(self._token.write, values))
