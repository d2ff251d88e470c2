"""The sheets of an .xlsx workbook, as CSV."""

import io
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from ..core.errors import PuzzleError
from ..core.extras import needing
from .text import check_cell_count
from .writers import csv_text

MAX_BYTES = 100_000_000
"""Once unpacked."""


def sheets_in(data: bytes) -> dict[str, str]:
    """The text of each visible sheet that holds anything, by its name."""
    with needing("xlsx", "reading a workbook"):
        from openpyxl import load_workbook
    warnings.filterwarnings("ignore", module="openpyxl")  # It warns of styles that it could not save again.
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise PuzzleError(f"the workbook is past the limit of {MAX_BYTES:,} bytes, once unpacked")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {sheet.title: _csv(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except PuzzleError:
        raise
    except Exception:  # A damaged file fails in the zip, XML or workbook layer, each in its own way.
        raise PuzzleError("this is not an .xlsx workbook, or is damaged: save it as .xlsx or CSV") from None
    return {name: text for name, text in sheets.items() if text.strip(',"\n')}


def _csv(sheet: Any) -> str:
    height, width = sheet.max_row or 1, sheet.max_column or 1
    sheet.reset_dimensions()  # Some programs state too small a range.
    rows: list[list[str]] = []
    for row in sheet.values:
        rows.append(list(_texts(row)))
        height, width = max(height, len(rows)), max(width, len(row))
        check_cell_count(height * width)
    rows += [[]] * (height - len(rows))
    return csv_text((row + [""] * (width - len(row)) for row in rows), quote_all=width == 1)


def _texts(row: tuple[Any, ...]) -> Iterator[str]:
    return ("" if cell is None else " ".join(str(cell).removesuffix(" 00:00:00").split()) for cell in row)
