"""How a genre's puzzles are typed as text."""

import re
from collections.abc import Mapping
from typing import Any

from .clues import is_cell
from .values import Record


class Spelling:
    """What a genre's text needs beyond its layers and kinds of value, as `genre.spelling`."""

    cells: re.Pattern[str] | None = None
    """The genre's own cells. A line of them is a row, and never a title or a comment."""
    described = ""
    """What a user must be told beyond what follows from the genre's layers."""

    def __init__(
        self,
        *,
        box: str | None = None,
        forms: Mapping[str, tuple[str, ...]] | None = None,
        examples: Mapping[str, str] | None = None,
        variants: str = "",
        units: Mapping[str, str] | None = None,
        labels: bool = False,
        published_signs: Mapping[str, object] | None = None,
        published_settings: Record | None = None,
        published_blank_grid: bool = False,
    ) -> None:
        """`box` is the key of the setting that rules drawn across a square grid of digits stand for.

        `forms` gives, for an alias, the keys of the layers that a text without headings then holds, and
        `examples` gives such a puzzle as it is typed. `variants` is the words, with spaces between them, by
        which a title announces other rules. `units` gives, for a setting, the sign that follows its number.
        With `labels`, the numbers in cells are only names, and letters may stand for them.

        The rest describe the janko.at text: the clue that each of its own signs stands for, the settings that
        a text in those signs implies, and whether an empty grid comes first.
        """
        self.box, self.forms = box, forms or {}
        self.examples, self.variants, self.units = examples or {}, variants.split(), units or {}
        self.labels, self.published_blank_grid = labels, published_blank_grid
        self.published_signs, self.published_settings = published_signs or {}, published_settings or {}

    def is_cell(self, text: str) -> bool:
        return is_cell(text) or bool(self.cells and self.cells.fullmatch(text))

    def is_list(self, text: str) -> bool:
        """Whether the text is one cell that holds several numbers."""
        return False

    def has_word(self, text: str) -> bool:
        """Whether some run of letters is neither a cell nor a packed row of cells."""
        words = re.findall(r"[^\W\d_]{2,}", text[:2000])
        return not all(self.is_cell(word) or all(map(self.is_cell, word)) for word in words)

    def read_notes(self, text: str) -> tuple[Record, str]:
        """What the text states besides its cells, and the text with spaces in place of such notes."""
        return {}, text

    def write_notes(self, content: Record) -> list[str]:
        """The notes that state these keys of a record. Those that they state are taken out of `content`."""
        return []

    def read_cells(self, rows: list[list[Any]], notes: Record) -> tuple[list[list[Any]], Record]:
        """The record's grid and its other keys, from rows of numbers and text. May raise CellError."""
        return rows, notes
