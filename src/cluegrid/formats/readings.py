"""Every way in which a text can be taken as a grid, whatever its genre."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..clues import BLANKS, is_cell
from ..errors import quoted
from .lines import Line, Page, cut, packed_table_of, page_of, table_of
from .table import Row, Table
from .text import TextError, is_contest_input

_LITERAL = (
    r"(?m)^[ \t]*(?:[\w.]+ *=\s*)?(?:[\w.]+\(\s*)?"  # x = np.array(
    r"(?:(\[)(?!(?!(?i:nan|none|null|na)\b)[A-Za-z -]{4,}\])|(\()\s*[(\[])"  # A bracket, not a [Title].
)
_SIZE = r"(?i)(?:size:? *)?(\d{1,9})(?:( *[x×] *|[\s,;]+)(\d{1,9}))?"
_CONFIRM = "delete any strays, or put a size line such as 4x5 above the grid"


class Reading(NamedTuple):
    table: Table
    how: str = ""
    """What this reading supposes, to tell it from the others."""
    last_resort: bool = False
    """Taken only if no other reading makes a puzzle."""
    doubt: str = ""
    """What to warn of if it is taken."""


class Sheet(NamedTuple):
    titles: list[str]
    comments: list[str]
    readings: list[Reading]


def sheet_of(text: str) -> Sheet:
    """What stands above the grid, and at least one reading of the grid."""
    if ("[" in text or "(" in text) and (opening := re.search(_LITERAL, text[:10_000])):
        above = [line.strip() for line in text[: opening.start()].splitlines() if line.strip()]
        if all(re.search(r"[^\W\d_]{2}|^[#%/]", line) for line in above):
            return _literal_sheet(text, opening.start(opening.lastindex or 0), above)
    page = page_of(text)
    return Sheet(page.titles, page.comments, _readings(text, page))


def _literal_sheet(text: str, start: int, above: list[str]) -> Sheet:
    from .literals import read_table

    table = read_table(text, start)
    if error := table.ragged():
        raise error
    above = [line for line in above if not re.match(r"(import|from) ", line)]
    comments = [line.lstrip("#%/ ") for line in above if line[0] in "#%/"]
    return Sheet([line for line in above if line[0] not in "#%/"], comments, [Reading(table)])


def _readings(text: str, page: Page) -> list[Reading]:
    first, *rest = page.body
    size = re.fullmatch(_SIZE, first.text.strip()) if rest else None
    if size is None:
        return _rectangular(list(_layouts(text, page)))
    sides = sorted(map(int, (size[1], size[3] or size[1])))
    below = list(_layouts(text, page._replace(body=rest)))
    sized = [
        Reading(each.table, f"{each.how} under a size line".strip())
        for each in below
        if not each.table.ragged() and sorted(each.table.shape) == sides
    ]
    is_row = not re.search("[xX×zZ]", first.text)
    if is_contest_input() and size[3] and not size[2].strip():
        is_row = False
    layouts = list(_layouts(text, page)) if is_row else []
    unsized = _rectangular(layouts) if any(map(_stands_alone, layouts)) else []
    # Few people give the size of a single row or column, and spreadsheets write no size lines.
    in_csv = page.separator not in ("", "\t")
    if unsized and page.separator and ("" in cut(first, page.separator) or (in_csv and sides[0] == 1)):
        return unsized
    if sized and unsized and (in_csv or sides[0] == 1):
        rows, cols = sized[0].table.shape
        doubt = f"{quoted(first.text.strip())} was read as a row: if it is the size, write {rows}x{cols}"
        return [each._replace(doubt=each.doubt or doubt) for each in unsized]
    if sized or unsized:
        return sized + unsized
    if layouts and size[3] is None and sides[0] > 2 * len(rest):
        return _rectangular(layouts)  # Far too large for a size: it is a packed row.
    rows, cols = _rectangular(below)[0].table.shape
    cause = (
        f"{quoted(first.text.strip())} is neither a full row nor the size of the {rows}x{cols} grid below it"
    )
    raise TextError(first.start, cause, column=False)


def _rectangular(layouts: list[Reading]) -> list[Reading]:
    if not any(map(_stands_alone, layouts)) and (error := layouts[0].table.ragged()):
        raise error
    return [each for each in layouts if not each.table.ragged()]


def _stands_alone(reading: Reading) -> bool:
    return not reading.last_resort and not reading.table.ragged()


def _layouts(text: str, page: Page) -> Iterator[Reading]:
    """The ways to cut these lines into cells, ragged or not; the likeliest first."""
    body, separator = page.body, page.separator
    if separator == ";" and _has_matrix_rows(body):
        parts = (
            Line(line.start + part.start(), part[0])
            for line in body
            for part in re.finditer("[^;]+", line.text)
        )
        yield Reading(table_of(text, [part for part in parts if part.text.strip()], ""))
        return
    table = table_of(text, body, separator)
    if not separator and all(len(row.cells) == 1 for row in table.rows):
        yield from _unseparated(table, body)
    elif page.header:
        yield _under_names(table, cut(page.header, separator))
    else:
        yield from _numbered(table, indented=body[0].text.startswith(" "))
        yield from _with_margins(table, titled=bool(page.titles))


def _has_matrix_rows(body: list[Line]) -> bool:
    """`1 2; 3 4`: semicolons end rows, as in a matrix without its brackets."""
    parts = [part.split(None, 2) for part in body[-1].text.rstrip("; ").split(";", 10)]
    return all(len(part) > 1 for part in parts) and ";" in body[-1].text


def _unseparated(column: Table, body: list[Line]) -> Iterator[Reading]:
    """Lines without a gap are packed rows, or the cells of one column."""
    cells = [row.cells[0] for row in column.rows]
    if any(len(cell) > 1 for cell in cells) and not any(cell.isalpha() and is_cell(cell) for cell in cells):
        yield Reading(packed_table_of(column.text, body), "with one character a cell")
        # Nobody writes a number as 01, -0 or 3.
        if not all(is_cell(cell) and not re.match(r"-?0\d|-0$|\d+\.$", cell) for cell in cells):
            return
        if len(set(map(len, cells))) > 1 and all(re.fullmatch(r"\d{2,}", cell) for cell in cells):
            # Packed rows with a digit missing, unless a size line says that this is a column.
            yield Reading(column, "with one cell a line", last_resort=True)
            return
    yield Reading(column, "with one cell a line")


def _counts_up(cells: list[str], starts: tuple[int, ...] = (0, 1)) -> bool:
    return any(all(cell == str(number) for number, cell in enumerate(cells, start)) for start in starts)


def _first_column(rows: list[Row]) -> list[str]:
    return [row.cells[0] for row in rows]


def _under_names(table: Table, names: list[str]) -> Reading:
    """Below column names, the first column labels the rows if it has no name like the others."""
    if len(names) < len(table.rows[0].cells) or not (
        names[0].upper() == "A" or names[0][:-1] == names[1][:-1] != ""
    ):
        return Reading(table._replace(labels=1))
    return Reading(table)


def _numbered(table: Table, indented: bool) -> Iterator[Reading]:
    """The grid inside numbered rows and columns, as data frames and spreadsheets write them."""
    top, rows = table.rows[0].cells, table.rows[1:]
    if len(rows) < 2:
        return
    names = top[1:] if not top[0] else top if indented and len(top) == len(rows[0].cells) - 1 else []
    if len(names) > 1 and _counts_up(names) and _counts_up(_first_column(rows), (int(names[0]),)):
        yield Reading(table._replace(rows=rows, labels=1), "inside numbered rows and columns")


def _with_margins(table: Table, titled: bool) -> Iterator[Reading]:
    """The table as it stands; and without empty edges, for a genre or a size line that rules them out."""
    rows = table.rows
    if not table.separator:
        yield Reading(table)
        return
    filled = [index for index, row in enumerate(rows) if any(row.cells)]
    narrow = _without_empty_sides(table)
    spelt = {cell.lower() for row in narrow.rows for cell in row.cells[narrow.labels :]}
    if "" not in spelt and spelt & BLANKS:
        table = narrow  # Blanks are spelt out here, so these empty cells are only stray separators.
    doubt = ""
    numbered = len(rows) > 1 and len(rows[0].cells) > 2 and _counts_up(rows[0].cells, (0,))
    if numbered:
        doubt = "the first row, 0, 1, 2..., was read as cells: delete it if it only numbers the columns"
    elif titled and filled and filled[0]:
        doubt = "the empty row under the title was read as a row without clues: delete it if it is a gap"
    elif table.shape[0] < table.shape[1] and len(narrow.rows[0].cells) == len(rows) == table.shape[1] - 1:
        doubt = "the separator that ends each row was read as a last column without clues: " + _CONFIRM
    elif filled and len(rows) > filled[-1] + 1 == table.shape[1]:
        doubt = "the separators under the square grid were read as rows without clues: " + _CONFIRM
    yield Reading(table, doubt=doubt)
    if numbered:
        yield Reading(
            table._replace(rows=rows[1:]), last_resort=True, doubt="the first row only numbers the columns"
        )
    if narrow != table:
        yield Reading(narrow, last_resort=True, doubt="empty columns at the edge were left out")
    if 0 < len(filled) < len(rows):
        inner = _without_empty_sides(table._replace(rows=[rows[index] for index in filled]))
        yield Reading(inner, last_resort=True, doubt="empty rows were left out")


def _without_empty_sides(table: Table) -> Table:
    if table.ragged():
        return table
    columns = zip(*(row.cells for row in table.rows), strict=True)
    used = [index for index, column in enumerate(columns) if any(column)]
    if not used:
        return table
    rows = [Row(row.start, row.cells[: used[-1] + 1]) for row in table.rows]
    return table._replace(rows=rows, labels=used[0])
