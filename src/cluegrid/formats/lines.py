"""Sorting the lines of a plain grid into titles, comments and rows, and cutting rows into cells."""

import re
from typing import NamedTuple

from ..core.errors import PuzzleError, quoted, warn
from ..core.spelling import Spelling
from ..genres import genres_in
from .table import Row, Table
from .text import TextError, check_cell_count

COMMENT = ("#", "//", "%")
PADDING = ' \t,;"'
"""What a spreadsheet puts round a line's words."""
# What a spreadsheet or a program leaves in a cell whose value went wrong.
_FAILED_CELL = r"#[^\sa-z]+[!?]|#NV|Err:\d+|(?i:[-+]?inf(inity)?|true|false)"


class Line(NamedTuple):
    start: int
    text: str


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything; a tab counts, since it may part empty cells."""
    check_cell_count(text.count("\n") // 2)
    found = (Line(line.start(), line[0]) for line in re.finditer(r".+", text))
    return [line for line in found if "\t" in line.text or not line.text.isspace()]


def separator_of(lines: list[Line], spelling: Spelling) -> str:
    """The separator that most rows use; none for spaces and for packed rows."""
    texts = [line.text for line in lines[-50:]]
    texts = [text for text in texts if not spelling.has_word(text)] or texts[-1:]
    for separator in "\t;,":
        using = [text for text in texts if separator in text]
        if 2 * len(using) < len(texts) or separator not in "".join(texts[-2:]):
            continue
        if separator == "," and all(_is_spaced(text, spelling) for text in using):
            continue
        # Tabs also indent and pad rows whose cells are parted by something else.
        if separator != "\t" or not any(_has_other_separator(text, spelling) for text in using):
            return separator
    return "," if all(text.startswith('"') and " " not in text for text in texts) else ""


def _has_other_separator(text: str, spelling: Spelling) -> bool:
    """Whether anything between two tabs is several cells. One cell may be a list, as `1 3` and `1,3` are."""
    parted = (piece for piece in text.split("\t") if re.search(r"\S +\S|;|,(?!0+\b)", piece))
    return not all(spelling.is_list(piece) for piece in parted)


def _is_spaced(text: str, spelling: Spelling) -> bool:
    """Whether spaces part the cells, and any comma is inside one."""
    cells = text.split(None, 100)[:100]
    return len(cells) > 1 and all(map(spelling.is_cell, cells))


def cut(line: Line, separator: str) -> list[str]:
    if not separator:
        cells = line.text.split(None, 2_000_000)
        check_cell_count(len(cells))
        return cells
    import csv

    check_cell_count(line.text.count(separator))
    try:
        return list(map(str.strip, next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))))
    except csv.Error as error:
        raise TextError(line.start, f"not valid CSV: {error}", column=False) from None


def table_of(text: str, lines: list[Line], separator: str) -> Table:
    rows, cells = [], 0
    for line in lines:
        rows.append(Row(line.start, cut(line, separator)))
        cells += len(rows[-1].cells)
        check_cell_count(cells)
    return Table(text, rows, separator)


class Page(NamedTuple):
    titles: list[str]
    header: list[str]
    """The names above the columns, if there are any."""
    body: list[Line]
    separator: str
    spelling: Spelling


def page_of(text: str, spelling: Spelling) -> Page:
    """The rows at the bottom show what a row is like. Above them, words that are unlike a row are a title."""
    lines = lines_of(text)
    declared = re.match(r'"?sep=(.)"?\s*$', lines[0].text, re.IGNORECASE) if lines else None
    lines = lines[bool(declared) :]
    marks = tuple(mark for mark in COMMENT if not spelling.is_cell(mark))
    plain = [line for line in lines if not line.text.lstrip().startswith(marks)] or lines
    separator = declared[1].strip(" ") if declared else separator_of(plain, spelling)
    # A lone # is an empty comment, except under the size line of a single column. With cells of a
    # genre's own, such a line may be a row, unless single cells follow it.
    column = any(
        line.text.strip() == f"{len(plain) - at}x1"
        and (not spelling.cells or all(len(row.text.strip()) == 1 for row in plain[at:]))
        for at, line in enumerate(plain[:3], 1)
    )
    rows = (line.text for line in reversed(plain) if line.text.strip() not in ("", "#") or column)
    model = next((row for row in rows if not spelling.has_word(row)), plain[-1].text if plain else "")
    width = len(cut(Line(0, model), separator))
    packed = not separator and width == 1
    width = len(model.strip()) if packed else width

    has_letters = spelling.labels and len(re.findall(r"(?i)(?<![^\s,;\"])b\b", text)) > 1

    page = Page([], [], [], separator, spelling)
    for line in lines:
        words = line.text.strip()
        if not words and (separator != "\t" or line.text.count("\t") + 1 != width):
            continue
        if page.body and not words.startswith(COMMENT):
            page.body.append(line)
            continue
        if page.titles and not page.body and _is_underline(line, plain, width if packed else 0):
            continue
        cells = list(words[: width + 1]) if packed else cut(line, separator)
        if words.startswith(COMMENT):
            is_row = (column and spelling.is_cell(words)) or not _is_comment(words, cells, width, spelling)
            page.body.extend([line] * is_row)
        elif not (packed or has_letters) and _is_header(cells, width) and not genres_in(cells[0]):
            page.header[:] = cells
        elif _is_title(words, cells, width, separator, spelling):
            alone = separator and sum(map(bool, cells)) == 1
            page.titles.append("".join(cells) if alone else words.strip(separator + " "))
        else:
            page.body.append(line)
    if not page.body:
        raise PuzzleError(
            f"there is no grid here, nor any format that cluegrid reads: {quoted(text.strip())}"
        )
    return page


def _is_underline(line: Line, lines: list[Line], packed_width: int) -> bool:
    """Dashes under a title are a row only if they are as long as one, and blanks are not spelt as dots."""
    if not re.fullmatch(r"-{3,}|={3,}", dashes := line.text.strip(PADDING)):
        return False
    if len(dashes) != packed_width or "=" in dashes:
        return True
    below = "".join(each.text for each in lines if each.start > line.start)
    if underline := "." in below and "-" not in below:
        doubt = "the dashes were read as a line under the title: if they are a row, write it with dots"
        warn(TextError(line.start, doubt, column=False))
    return underline


def _is_header(cells: list[str], width: int) -> bool:
    """Column names: A B C, or one stem with counting numbers, perhaps after a corner cell."""
    for names in (cells, cells[1:]):
        if len(names) > 1 and len(cells) in (width, width - 1):
            stem = names[0][:-1]
            if names[0][-1:] in ("0", "1") and re.search(r"[^\W\d_]", stem):
                expected = [f"{stem}{int(names[0][-1]) + index}" for index in range(len(names))]
            else:
                names, expected = [name.upper() for name in names[:26]], list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
            if names == expected[: len(names)]:
                return True
    return False


def _is_comment(words: str, cells: list[str], width: int, spelling: Spelling) -> bool:
    """A line that starts like a comment is a row if it is as long as one, or holds only cells."""
    readable = sum(map(spelling.is_cell, cells))
    if readable == len(cells) > 1 or re.fullmatch(_FAILED_CELL, next(filter(None, cells), "")):
        return False
    mostly_cells = spelling.is_cell(cells[0]) and 3 * readable > 2 * width
    return len(cells) != width or (spelling.has_word(words) and not mostly_cells)


def _is_title(words: str, cells: list[str], width: int, separator: str, spelling: Spelling) -> bool:
    """Words are a title, unless they could be a first row with a bad cell in it."""
    if not spelling.has_word(words):
        return bool(re.fullmatch(r"\d{4}-\d\d-\d\d[,;\s]*|={3,}", words))
    filled = [cell for cell in cells if cell]
    readable = sum(map(spelling.is_cell, filled))
    if genres_in(filled[0] if separator and filled else words) or (
        spelling.labels and re.match("[A-Z][a-z]{3}", words)
    ):
        return True
    if all(spelling.is_cell(cell) or re.fullmatch(_FAILED_CELL, cell) for cell in cells):
        return False
    if len(filled) > 1 and "".join(cells) == words[: width + 1]:  # above packed rows
        return " " in words or not readable or (len(cells) != width and 2 * readable < len(cells))
    if len(cells) != width:
        return readable < 3 or 2 * readable <= len(filled)
    if separator:
        return bool(cells[0]) and not readable and (len(filled) == 1 or len(set(filled)) > 1)
    return 2 * readable < len(cells) and "." not in cells and len(set(cells)) > 1
