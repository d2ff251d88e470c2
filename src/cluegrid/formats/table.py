"""Rows of text cells that remember where they stand in the text."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import Any, NamedTuple

from ..core.clues import read_number
from ..core.errors import CellError, quoted
from ..core.values import plural
from .text import TextError


class Row(NamedTuple):
    start: int
    cells: list[str]


class Table(NamedTuple):
    text: str
    rows: list[Row]
    separator: str = ""
    """What stands between cells, where cells can be empty."""
    labels: int = 0
    """How many cells at the start of each row are not part of the grid."""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0].cells) - self.labels

    def ragged(self) -> TextError | None:
        """The first row that is not as long as most are."""
        width = Counter(len(row.cells) for row in self.rows).most_common(1)[0][0]
        for row in self.rows:
            if len(row.cells) != width:
                shown = quoted(self.text[row.start : row.start + 50].partition("\n")[0].strip(" "))
                cause = f"the row {shown} has {plural(len(row.cells), 'cell')}, but others have {width}"
                if shown.startswith("'|"):
                    cause += ": delete the table's bars and rules, and write a . for each blank"
                elif re.match(r"\W*[^\W\d]{4}", shown):
                    cause += ": if it is a remark, start it with #"
                elif not self.separator and all(cell.isdigit() for each in self.rows for cell in each.cells):
                    cause += ": a space cannot stand for a blank cell, so write a . for each"
                return TextError(self._offset(row, width), cause)
        return None

    def stacked(self) -> TextError | None:
        """Blank lines mean nothing, unless they cut the rows into squares: those may be several puzzles."""
        height, width = self.shape
        if width < 3 or height == width or height % width:
            return None
        gap, pairs = re.compile(r"\n *\n"), enumerate(pairwise(self.rows), 1)
        gaps = [index for index, (above, below) in pairs if gap.search(self.text, above.start, below.start)]
        cause = "a second grid seems to start here: keep one grid to a file, or delete the blank line above"
        is_stack = gaps == list(range(width, height, width))
        return TextError(self.rows[width].start, cause, column=False) if is_stack else None

    def error_at(self, row: int, col: int, cause: str) -> TextError:
        offset = self._offset(self.rows[row], col + self.labels)
        return TextError(offset, cause, cell=f"r{row + 1}c{col + 1}")

    @contextmanager
    def placing(self) -> Iterator[None]:
        """Within this, an error in a cell of the grid is put at that cell's text."""
        try:
            yield
        except CellError as error:
            raise self.error_at(error.row, error.col, error.cause) from None

    def _offset(self, row: Row, col: int) -> int:
        at = row.start
        for index, cell in enumerate(row.cells):
            if index and self.separator:
                at = max(at, self.text.find(self.separator, at) + 1)
            at = max(at, self.text.find(cell, at))
            if index == col:
                break
            at += len(cell)
        return at

    def values(self) -> list[list[Any]]:
        """The grid, with each number read; other cells stay text for the genre to judge."""
        spelt = {cell: self._value(cell) for cell in set(chain.from_iterable(row.cells for row in self.rows))}
        if self.separator == ";":
            self._refuse_thousands(
                {cell for cell in spelt if re.fullmatch(r"[-+−]?[1-9]\d{0,2}[.,]000", cell)}
            )
        return [list(map(spelt.__getitem__, row.cells[self.labels :])) for row in self.rows]

    def _refuse_thousands(self, doubtful: set[str]) -> None:
        """Semicolons come from countries where the point and the comma may swap their roles."""
        for index, row in enumerate(self.rows if doubtful else ()):
            for col, cell in enumerate(row.cells[self.labels :]):
                if cell in doubtful:
                    raise self.error_at(
                        index, col, f"{quoted(cell)} could be units or thousands: use digits only"
                    )

    def _value(self, cell: str) -> int | str:
        if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "'\"":
            cell = cell[1:-1]
        # Where a comma can be the decimal sign, 4,0 is four; 4,000 might not be, and stays unread.
        decimal_comma = "," in cell and self.separator != "," and re.fullmatch(r"[-+−]?\d+,00?", cell)
        number = read_number(cell.replace(",", ".") if decimal_comma else cell)
        return cell if number is None else number
