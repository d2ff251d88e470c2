"""The spelling of cells that follows from a genre's kind of clue."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from ..core.errors import PuzzleError
from ..core.spelling import Spelling
from ..core.values import Record
from ..genres import LATER, genres_in
from ..rules.base import GenreBase
from ..rules.kinds import Kind, Lengths
from .boxes import read_digits
from .layouts import GridClues, is_layered

_LETTER = re.compile("[A-Za-z]")


class _Signs(Spelling):
    """Adds the kind's signs to whatever the genre spells for itself."""

    def __init__(self, own: Spelling, kind: Kind[object]) -> None:
        super().__init__(box=own.box, forms=own.forms, labels=own.labels)
        self._own, self._kind = own, kind
        self._is_sign = lru_cache(1024)(self._matches)

    def _matches(self, text: str) -> bool:
        with suppress(PuzzleError):
            return len(text) < 40 and " " not in text and self._kind.match(text) is not None
        return False

    def is_cell(self, text: str) -> bool:
        if (self.box and text in ("x", "X", "*")) or (self.labels and _LETTER.fullmatch(text)):
            return True
        return (
            self._is_sign(text) or self._own.is_cell(text) or bool(self.cells and self.cells.fullmatch(text))
        )

    def is_list(self, text: str) -> bool:
        return isinstance(self._kind, Lengths) and len(text) < 40 and self._kind.match(text) is not None

    def has_word(self, text: str) -> bool:
        if self.labels:  # Any word could be a packed row, but few titles have only dots between their words.
            dotted = re.fullmatch(r"\s*[A-Za-z\d]*\.[A-Za-z\d.]*\s*", text[:2000])
            return self._own.has_word(text) and not dotted
        if not super().has_word(text):
            return False
        # A packed row of a large board has letters for digits, but many blanks between them.
        packed = text[:2000].replace(" ", "")
        is_row = self.box and 5 * len(re.findall("[-._0]", packed)) >= len(packed) >= 9
        return not (is_row and (packed.isupper() or packed.islower()) and genres_in(text) <= LATER)

    def read_notes(self, text: str) -> tuple[Record, str]:
        return self._own.read_notes(text)

    def read_cells(self, rows: list[list[Any]], notes: Record) -> tuple[list[list[Any]], Record]:
        rows, keys = self._own.read_cells(rows, notes)
        rows = (
            read_digits(rows) if self.box else _numbered(rows) if self.labels else self._kind.read_grid(rows)
        )
        return rows, notes | {key: value for key, value in keys.items() if value is not None}


def _numbered(rows: list[list[Any]]) -> list[list[Any]]:
    """The rows with numbers for letters. A is 1, or 10 beside digits; beside capitals, a follows Z."""
    used = {cell for row in rows for cell in row}
    letters = {cell for cell in used if _LETTER.fullmatch(str(cell))}
    highest = max((cell for cell in used if isinstance(cell, int)), default=0)
    alphabet = ascii_lowercase if all(map(str.islower, letters)) else ascii_uppercase + ascii_lowercase
    numbers = {
        letter: alphabet.index(letter) + (max(highest, 9) + 1 if highest > 0 else 1) for letter in letters
    }
    return [[numbers.get(cell, cell) for cell in row] for row in rows] if letters else rows


@cache
def spelling_for(genre: GenreBase) -> Spelling:
    layers = genre.layers if is_layered(genre) else ()
    kind = next((layer.kind for layer in layers if isinstance(layer, GridClues)), None)
    return genre.spelling if kind is None else _Signs(genre.spelling, kind)
