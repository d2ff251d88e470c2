"""Sorting the lines of a plain grid into titles, comments and rows, and cutting rows into cells."""

import re
from functools import cache
from typing import NamedTuple

from ..clues import is_cell
from ..errors import PuzzleError, quoted
from ..genres import all_genres
from .table import Row, Table
from .text import TextError, check_cell_count

_COMMENT = ("#", "//", "%")
_WORD = r"[^\W\d_]{2,}"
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


def separator_of(lines: list[Line]) -> str:
    """The separator that most rows use; none for spaces and for packed rows."""
    texts = [line.text for line in lines[-50:]]
    texts = [text for text in texts if not _has_word(text)] or texts[-1:]
    for separator in "\t;,":
        using = [text for text in texts if separator in text]
        if 2 * len(using) < len(texts) or separator not in "".join(texts[-2:]):
            continue
        # Tabs also indent and pad rows whose cells are parted by something else.
        if separator != "\t" or not any(re.search(r"\S +\S|;|,(?!0+\b)", text) for text in using):
            return separator
    return "," if all(text.startswith('"') and " " not in text for text in texts) else ""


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


def packed_table_of(text: str, lines: list[Line]) -> Table:
    check_cell_count(sum(len(line.text.strip()) for line in lines))
    return Table(text, [Row(line.start, list(line.text.strip())) for line in lines])


class Page(NamedTuple):
    titles: list[str]
    comments: list[str]
    header: Line | None
    """The last line of words above the grid, if it has a cell for each column."""
    body: list[Line]
    separator: str


def page_of(text: str) -> Page:
    lines = lines_of(text)
    declared = re.match(r'"?sep=(.)"?\s*$', lines[0].text, re.IGNORECASE) if lines else None
    lines = lines[bool(declared) :]
    plain = [line for line in lines if not line.text.lstrip().startswith(_COMMENT)] or lines
    separator = declared[1].strip(" ") if declared else separator_of(plain)
    filled = [line for line in plain if line.text.strip()] or plain
    if not filled:
        raise PuzzleError("there is no grid here")
    model = next((line for line in reversed(filled) if not _has_word(line.text)), filled[-1])
    width = len(cut(model, separator))
    packed = not separator and width == 1
    width = len(model.text.strip()) if packed else width

    titles: list[str] = []
    comments: list[str] = []
    body: list[Line] = []
    header = None
    for line in lines:
        words = line.text.strip()
        if not words and (separator != "\t" or line.text.count("\t") + 1 != width):
            continue
        marked = words.startswith(_COMMENT) and not words.upper().startswith("#N/A")
        if body and not marked:
            body.append(line)
            continue
        cells = list(words[: width + 1]) if packed else cut(line, separator)
        failed = marked and re.fullmatch(_FAILED_CELL, next(filter(None, cells), ""))
        if marked and (len(cells) != width or (_has_word(words) and not failed)):
            comments.append(words.lstrip("#/% "))
        elif not body and not packed and _is_header(cells, width):
            header = line
        elif not body and _is_title(words, cells, width, packed):
            alone = separator and sum(map(bool, cells)) == 1
            titles.append("".join(cells) if alone else words.strip(separator + " "))
        else:
            body.append(line)
    if not body:
        raise PuzzleError(
            f"there is no grid here, nor any other format that cluegrid reads: {quoted(text.strip())}"
        )
    return Page(titles, comments, header, body, separator)


def _has_word(text: str) -> bool:
    return any(not is_cell(word[0]) for word in re.finditer(_WORD, text[:2000]))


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


def _is_title(words: str, cells: list[str], width: int, packed: bool) -> bool:
    """Words are a title, unless they could be a first row with a slip in it."""
    if not _has_word(words):
        return bool(re.fullmatch(r"\d{4}-\d\d-\d\d[,;\s]*|={3,}", words))
    filled = [cell for cell in cells if cell]
    readable = sum(map(is_cell, filled))
    if genres_in(words):
        return True
    if all(is_cell(cell) or re.fullmatch(_FAILED_CELL, cell) for cell in cells):
        return False
    if packed:
        return " " in words or (2 * readable < len(filled) and (len(cells) != width or not readable))
    if len(cells) != width:
        return readable < 3 or 2 * readable <= len(filled)
    if not cells[0] and not any(" " in cell for cell in filled):
        return False  # A title starts in the first column, or is a phrase.
    return 2 * readable < len(filled) and (len(filled) == 1 or len(set(filled)) > 1)


def genres_in(title: str) -> set[str]:
    """The genres that a title names. A genre's own name outranks another's alias."""
    words = re.findall(r"[^\W\d_]+", title[:300].lower())
    named = {}
    for phrase in ("".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words))):
        if phrase in _spellings():
            named[phrase] = _spellings()[phrase]
    return {name for phrase, name in named.items() if phrase == name} or set(named.values())


@cache
def _spellings() -> dict[str, str]:
    return {
        name.replace("-", ""): genre.name for genre in all_genres() for name in (genre.name, *genre.aliases)
    }
