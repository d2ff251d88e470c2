"""How a sequence of values is spelt. None is a blank."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product

from ...core.clues import Clue
from ...core.errors import DeclarationError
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
            raise source.overrun(count)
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


class Trailing(Runs):
    """puzz.link's code for a few values, where each sign before `first` is one and the blanks after it."""

    def __init__(
        self, first: str, *values: Clue, padded: bool = True, named: Mapping[str, Clue] | None = None
    ) -> None:
        """If `padded`, the places past the end count as blank. The `named` signs hold no blanks."""
        self._values, self._padded, self._named = values, padded, named or {}
        self._most = DIGITS.find(first) // max(len(values), 1) - 1
        if not values or self._most < 0:
            raise DeclarationError('Trailing takes a letter and a few values, as in Trailing("i", "tree")')
        numbers = range(len(values) * (self._most + 1))
        super().__init__(first, Signs(named, numbers, DIGITS))

    def _values_of(self, token: str) -> list[Clue]:
        if token in self._named:
            return [self._named[token]]
        blanks, index = divmod(DIGITS.index(token), len(self._values))
        return [self._values[index], *[None] * blanks]

    def _token_of(self, value: Clue, blanks: int, last: bool) -> tuple[str, int]:
        if value in self._named.values():
            return self._token.write(value), blanks
        if value not in self._values:
            raise unheld(value)
        held = self._most if last and self._padded else min(blanks, self._most)
        return DIGITS[self._values.index(value) + len(self._values) * held], max(blanks - held, 0)


class Spaced(Trailing):
    """puzz.link's numbers from 0 to 4, where one hex digit also holds up to two blanks after its number."""

    def __init__(self, dot: Clue = "?") -> None:
        super().__init__("g", *range(5), named={".": dot})


class Gaps(Code):
    """Tatham's code for a few values, where a letter is a value and the blanks before it, and z is 25."""

    _ALPHABETS = (DIGITS[10:-1], DIGITS[10:-1].upper(), "_" + DIGITS[10:-1])

    def __init__(
        self, values: Mapping[str, Clue], *, closed: bool = True, variants: Mapping[str, str] | None = None
    ) -> None:
        """`values` has each under its sign for no blanks: a, A or _. `variants` names signs that are refused.

        If `closed`, one more of the first value stands past the end. If not, the last blanks are left out.
        """
        alphabets = {letters[0]: letters for letters in self._ALPHABETS}
        if not values or values.keys() - alphabets.keys():
            raise DeclarationError('Gaps takes values under a, A or _, as in Gaps({"a": 0, "A": 1})')
        self._closed, self._variants = closed, variants or {}
        self._letters = {value: alphabets[first] for first, value in reversed(list(values.items()))}
        self._closing = next(iter(values.values()))
        self._pieces: dict[str, list[Clue]] = {"z": [None] * 25, "Z": [None] * 25}
        for first, value in values.items():
            self._pieces |= {sign: [None] * blanks + [value] for blanks, sign in enumerate(alphabets[first])}

    def read(self, source: Source, count: int) -> list[Clue]:
        values: list[Clue] = []
        for sign in source.take(f"[{''.join(self._pieces)}]*", "clue"):
            values += self._pieces[sign]
            if len(values) > count + self._closed:
                raise source.overrun(count)
        if name := self._variants.get(source.text[source.at : source.at + 1]):
            raise source.variant(name)
        if self._closed and len(values) <= count:
            source.stopped(max(len(values) - 1, 0), count)
        return values[:count] + [None] * (count - len(values))

    def write(self, values: Sequence[Clue]) -> str:
        text, blanks = [], 0
        for value in (*values, *[self._closing] * self._closed):
            if value is None:
                blanks += 1
                continue
            if (letters := self._letters.get(value)) is None:
                raise unheld(value)
            skips = max((blanks - len(letters)) // 25 + 1, 0)
            text += [("Z" if letters.isupper() else "z") * skips, letters[blanks - 25 * skips]]
            blanks = 0
        return "".join(text)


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
