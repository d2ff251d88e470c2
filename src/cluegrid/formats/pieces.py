"""What the readers of drawn grids share: a grid whose cells are known by where they stand."""

import re
from itertools import accumulate

from ..core.clues import BLANKS
from ..core.spelling import Spelling
from .lines import Line, separator_of
from .table import Row, Table
from .text import MAX_GRID_CELLS, check_cell_count

Pieces = list[list[Line]]
"""Rows of cells, each with its offset in the text."""


def pieces_of(lines: list[Line], word: str) -> tuple[Pieces, bool]:
    """The rows, and whether they are a spreadsheet's, in which a cell may be empty."""
    separator = separator_of(lines, Spelling())
    if separator == "\t" and not all(separator in line.text.strip(" ") for line in lines):
        separator = ""
    pattern = re.compile(f"(?:^|(?<={separator}))[^{separator}]*" if separator else word)
    for count in accumulate(pattern.subn("", line.text, MAX_GRID_CELLS + 1)[1] for line in lines):
        check_cell_count(count)
    rows = [
        [Line(line.start + each.start(), each[0].strip(' "')) for each in pattern.finditer(line.text)]
        for line in lines
    ]
    if not separator:
        return list(filter(None, rows)), False
    width = max(map(len, rows))
    check_cell_count(width * len(rows))
    return [row + [row[-1]._replace(text="")] * (width - len(row)) for row in rows], True


def spells_blanks(rows: Pieces) -> bool:
    return any(cell.text in BLANKS for row in rows for cell in row if cell.text)


def trimmed(rows: Pieces) -> Pieces:
    """A spreadsheet's rows without the empty rows and columns round them."""
    used = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell.text] or [(0, 0)]
    left, right = min(c for _, c in used), max(c for _, c in used)
    return [row[left : right + 1] for row in rows[used[0][0] : used[-1][0] + 1]]


def table_from(text: str, rows: Pieces) -> Table:
    return Table(text, [Row(row[0].start, [cell.text for cell in row]) for row in rows])
