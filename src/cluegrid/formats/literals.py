"""Grids written as code: `x = [1 NaN; 2 3];`, `[[1, None], [2, 3]]`, `np.array([[...]])`."""

import re

from ..core.errors import quoted
from .table import Row, Table
from .text import TextError, check_cell_count

_COMMENT = r"""(?:(?<!['"])#(?![,\]])|%|//).*"""  # A # may also be a cell.
_CONTINUATION = r"\.\.\. *\n"
_CELL = r"""float\(['"]nan['"]\)|'[^'\n]*'|"[^"\n]*"|[^\s,]+"""
_ENDING = r"\s*(?:,\s*dtype\s*=\s*[\w.'\"<]+\s*)?\)?\s*;?\s*"


def read_table(text: str, start: int) -> Table:
    """The grid whose opening bracket is at `start`."""
    # Spaces take the place of what is ignored, so that offsets stay true.
    code = text[:start] + re.sub(
        f"{_COMMENT}|{_CONTINUATION}", lambda found: " " * len(found[0]), text[start:]
    )
    check_cell_count(max(code.count(","), code.count(";"), code.count("[")) // 2)
    nested = re.compile(r"\s*[\[(]").match(code, start + 1)
    spans, end = _inner_lists(code, start + 1) if nested else _matrix_rows(code, start + 1)
    if not code.startswith(("]", ")"), end):
        raise _unexpected(code, end, "a closing ]")
    ending = re.compile(_ENDING).match(code, end + 1)
    if ending and ending.end() < len(code):
        raise _unexpected(code, ending.end(), "nothing after the closing bracket")
    rows, cells = [], 0
    for first, last in spans:
        cells += len(code[first:last].replace(",", " ").split(None, 2_000_000))
        check_cell_count(cells)
        rows.append(_row(code, first, last))
    if not any(row.cells for row in rows):
        raise TextError(start, "the grid is empty: a board needs at least one cell")
    if not nested and any(re.fullmatch(r"""['"][-\d._? ]{2,}['"]""", cell) for cell in rows[0].cells):
        raise TextError(start, "a list of strings could be rows or cells: write each row as a list")
    return Table(text, rows)


def _matrix_rows(code: str, at: int) -> tuple[list[tuple[int, int]], int]:
    end = code.find("]", at)
    end = len(code.rstrip()) if end < 0 else end
    return [row.span() for row in re.compile(r"[^;\s][^;\n]*").finditer(code, at, end)], end


def _inner_lists(code: str, at: int) -> tuple[list[tuple[int, int]], int]:
    inner = re.compile(r"\s*(?:\[([^\[\]]*)\]|\(((?:[^()]|\(['\"]nan['\"]\))*+)\))\s*[,;]?\s*")
    spans = []
    while row := inner.match(code, at):
        spans.append(row.span(row.lastindex or 0))
        at = row.end()
    if not spans:
        raise _unexpected(code, at, "a row of cells in one pair of brackets")
    return spans, at


def _row(code: str, first: int, last: int) -> Row:
    if gap := re.search(r"(?:^|,)\s*,", code[first:last]):
        raise TextError(first + gap.end() - 1, "a cell is missing before this comma: write NaN or None")
    return Row(first, re.findall(_CELL, code[first:last]))


def _unexpected(code: str, at: int, wanted: str) -> TextError:
    found = code[at : at + 50].strip()
    return TextError(
        at, f"expected {wanted}, but " + (f"found {quoted(found)}" if found else "the text ends")
    )
