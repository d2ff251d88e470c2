"""Every way in which a text can be taken as a grid."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from ..core.clues import BLANKS, is_cell
from ..core.errors import quoted
from ..core.spelling import Spelling
from .lines import COMMENT, PADDING, Line, Page, cut, page_of, table_of
from .table import Row, Table
from .text import TextError, check_cell_count, is_contest_input

SIZED = "under a size line"

_LITERAL = (
    r"(?m)^[ \t]*(?:[\w.]+ *=\s*)?(?:[\w.]+\(\s*)?"  # x = np.array(
    r"(?:(\[)(?!(?!(?i:nan|none|null|na)\b)[A-Za-z -]{4,}\])|(\()\s*[(\[])"  # A bracket, not a [Title].
)
_SIZE = r"(?i)(?:size:? *)?(\d{1,9})(?:( *[x×] *|[\s,;]+)(\d{1,9}))?"


class Reading(NamedTuple):
    table: Table
    how: str = ""
    """What this reading supposes, to tell it from the others."""
    last_resort: bool = False
    """Taken only if no other reading can have a solution."""
    doubt: str = ""
    """What to warn of if it is taken."""

    def __str__(self) -> str:
        return "a {}x{} grid {}".format(*self.table.shape, self.how).strip()


def sheet_of(text: str, spelling: Spelling) -> tuple[list[str], list[Reading]]:
    """The titles above the grid, and at least one reading of the grid."""
    if ("[" in text or "(" in text) and (opening := re.search(_LITERAL, text[:10_000])):
        above = [line.strip() for line in text[: opening.start()].splitlines() if line.strip()]
        if all(re.search(r"[^\W\d_]{2}|^[#%/]", line) for line in above):
            from .literals import read_table

            titles = [line for line in above if not line.startswith((*COMMENT, "import ", "from "))]
            return titles, _rectangular([Reading(read_table(text, opening.start(opening.lastindex or 0)))])
    page = page_of(text, spelling)
    if len(page.body) == 1:
        if spelling.box and (square := _square_on_one_line(text, page.body[0])):
            return page.titles, [Reading(square)]
        _refuse_grid_on_one_line(page.body[0], spelling)
    if spelling.box and (square := _packed_in_boxes(text, page)):
        return page.titles, [Reading(square)]
    return page.titles, _readings(text, page)


def _packed_in_boxes(text: str, page: Page) -> Table | None:
    """A square of one character a cell, with gaps only between its boxes."""
    rows = [Row(line.start, list("".join(line.text[:1000].split()))) for line in page.body]
    is_square = not page.separator and all(len(row.cells) == len(rows) for row in rows)
    return Table(text, rows) if is_square else None


def _square_on_one_line(text: str, line: Line) -> Table | None:
    """A grid of boxes cannot be a single row."""
    cells = line.text.strip(PADDING)
    side, start = isqrt(len(cells)), line.start + line.text.index(cells)
    if not 3 < side < 100 or side * side != len(cells) or re.search(r"[\s,;]", cells):
        return None
    return Table(text, [Row(start + at, list(cells[at : at + side])) for at in range(0, len(cells), side)])


def _refuse_grid_on_one_line(line: Line, spelling: Spelling) -> None:
    cells = line.text.strip()
    side, packed = isqrt(len(cells)), all(map(spelling.is_cell, set(cells)))
    if packed and side > 2 and side * side == len(cells):
        cause = (
            f"this could be one row or a {side}x{side} grid: break it into rows, or put 1x{side**2} above it"
        )
        raise TextError(line.start, cause, column=False)
    if not packed and re.fullmatch(r"(?=.*\d)(?=.*[a-z].*[a-z])[a-z\d_]{6,}", cells[:300]):
        cause = f"{quoted(cells)} looks like a game ID without its size: put the size in front, as in 7x7:"
        raise TextError(line.start, cause, column=False)


def _readings(text: str, page: Page) -> list[Reading]:
    """A first line that gives the size of the grid below it is a size line. It may also be a row."""
    first, *rest = page.body
    words = first.text.strip()
    if _starts_with_a_line_for_each_side(page):
        words += "x" + rest.pop(0).text.strip()
    size = re.fullmatch(_SIZE, words.rstrip(",;") if "x" in words else words) if rest else None
    as_rows = list(_layouts(text, page))
    if size is None:
        return _rectangular(as_rows)
    sides = sorted(map(int, (size[1], size[3] or size[1])))
    below = list(_layouts(text, page._replace(body=rest)))
    sized = [
        Reading(each.table, f"{each.how} {SIZED}".strip())
        for each in below
        if not each.table.ragged() and sorted(each.table.shape) == sides
    ]
    plain = re.search("(?i)[x×z]", words) or (is_contest_input() and size[3] and not size[2].strip())
    is_row = not plain or all(map(page.spelling.is_cell, words))  # An x may be a cell.
    unsized = _rectangular(as_rows) if is_row and any(map(_stands_alone, as_rows)) else []
    if plain and sized:
        return sized + [each._replace(last_resort=True) for each in unsized]
    # Few people give the size of a single row or column, and spreadsheets write no size lines.
    in_csv = page.separator in (",", ";") or "" in cut(first, page.separator)
    if sized and unsized and (in_csv or sides[0] == 1):
        doubt = "{} was read as a row: if it is the size, write {}x{}".format(quoted(words), *sides)
        certain = in_csv and (sides[0] == 1 or "" in cut(first, page.separator))
        return [each._replace(doubt=each.doubt or ("" if certain else doubt)) for each in unsized]
    if sized or unsized:
        return sized + unsized
    if size[3] is None and sides[0] > 2 * len(rest):
        return _rectangular(as_rows)  # Far too large for a size: it is a packed row.
    rows, cols = _rectangular(below)[0].table.shape
    cause = f"{quoted(words)} is neither a full row nor the size of the {rows}x{cols} grid below it"
    raise TextError(first.start, cause, column=False)


def _starts_with_a_line_for_each_side(page: Page) -> bool:
    sides, rows = [line.text.strip(" ") for line in page.body[:2]], page.body[2:]
    if not all(map(str.isdigit, sides)) or all(is_cell(row.text.strip()) for row in rows):
        return False
    cells = cut(rows[0], page.separator)
    return sorted(sides) == sorted(map(str, [len(rows), len(cells if cells[1:] else cells[0])]))


def _rectangular(layouts: list[Reading]) -> list[Reading]:
    if not any(map(_stands_alone, layouts)) and (error := layouts[0].table.ragged()):
        raise error
    return [each for each in layouts if not each.table.ragged()]


def _stands_alone(reading: Reading) -> bool:
    return not reading.last_resort and not reading.table.ragged()


def _layouts(text: str, page: Page) -> Iterator[Reading]:
    """The ways to cut these lines into cells, ragged or not; the likeliest first."""
    body, separator = page.body, page.separator
    if separator == ";" and re.fullmatch(r"(?:\s*+[^\s;]++\s++[^\s;][^;]*+(?:;\s*+|$))+", body[-1].text):
        # In `1 2; 3 4` semicolons end rows, as in a matrix without its brackets.
        parts = ((line, part) for line in body for part in re.finditer(r"[^;\s][^;]*", line.text))
        body, separator = [Line(line.start + part.start(), part[0]) for line, part in parts], ""
    table = table_of(text, body, separator)
    if not separator and all(len(row.cells) == 1 for row in table.rows):
        yield from _unseparated(table, page.spelling)
    elif page.header:
        yield _under_names(table, page.header)
    else:
        yield from _numbered(table, indented=body[0].text.startswith(" "))
        yield from _with_margins(table, titled=bool(page.titles)) if separator else [Reading(table)]


def _unseparated(column: Table, spelling: Spelling) -> Iterator[Reading]:
    """Lines without a gap are packed rows, or the cells of one column."""
    cells = [row.cells[0] for row in column.rows]
    long = {cell for cell in cells if len(cell) > 1}
    packed = long and not any(spelling.is_cell(c) and (c.isalpha() or not is_cell(c)) for c in long)
    if packed:
        check_cell_count(sum(map(len, cells)))
        rows = [Row(row.start, list(row.cells[0])) for row in column.rows]
        yield Reading(Table(column.text, rows), "with one character a cell")
    # Nobody writes a number as 01, -0 or 3.
    if not packed or all(is_cell(cell) and not re.match(r"-?0\d|-0$|\d+\.$", cell) for cell in cells):
        # Long numbers of unlike lengths are packed rows with a digit missing, unless a size line says not.
        uneven = len(set(map(len, cells))) > 1 and all(re.fullmatch(r"\d{2,}", cell) for cell in cells)
        yield Reading(column, "with one cell a line", last_resort=uneven)


def _counts_up(cells: list[str], starts: tuple[int, ...] = (0, 1)) -> bool:
    return any(all(cell == str(number) for number, cell in enumerate(cells, start)) for start in starts)


def _under_names(table: Table, names: list[str]) -> Reading:
    """Below column names, a first column without such a name labels the rows, if it looks like labels."""
    first = [row.cells[0] for row in table.rows]
    named = names[0].upper() == "A" or names[0][:-1] == names[1][:-1] != ""
    labels = table.separator or _counts_up(first) or not any(map(is_cell, first))
    return Reading(table._replace(labels=int(bool(labels) and (len(names) < table.shape[1] or not named))))


def _numbered(table: Table, indented: bool) -> Iterator[Reading]:
    """The grid inside numbered rows and columns, as data frames and spreadsheets write them."""
    top, rows = table.rows[0].cells, table.rows[1:]
    if len(rows) > 1:
        names = top[1:] if not top[0] else top if indented and len(top) == len(rows[0].cells) - 1 else []
        if len(names) > 1 and _counts_up(names) and _counts_up([r.cells[0] for r in rows], (int(names[0]),)):
            yield Reading(table._replace(rows=rows, labels=1), "inside numbered rows and columns")


def _with_margins(table: Table, titled: bool) -> Iterator[Reading]:
    """The table as it stands; and, as last resorts, without what a spreadsheet may have left round it."""
    rows = table.rows
    filled = [index for index, row in enumerate(rows) if any(row.cells)]
    if table.ragged() or not filled:
        yield Reading(table)
        return
    used = [index for index, column in enumerate(zip(*(r.cells for r in rows), strict=True)) if any(column)]
    narrow = table._replace(rows=[Row(row.start, row.cells[: used[-1] + 1]) for row in rows], labels=used[0])
    spelt = {cell.lower() for row in narrow.rows for cell in row.cells[narrow.labels :]}
    if "" not in spelt and spelt & BLANKS:
        table = narrow  # Blanks are spelt out here, so these empty cells are only stray separators.
    height, width = table.shape
    # Each margin: the rows without it, its name, and whether it is likely enough to warn of.
    margins: list[tuple[list[Row], str, bool]] = []
    rows = table.rows
    if height > 1 and width > 2 and _counts_up(rows[0].cells, (0,)):
        margins.append((rows[1:], "the first row, which perhaps numbers the columns,", True))
    if titled and filled[0]:
        margins.append((rows[1:], "the empty row under the title", True))
    if table is not narrow and used[-1] + 1 < width:
        square = used[-1] + 1 == height == width - 1
        margins.append(([Row(row.start, row.cells[:-1]) for row in rows], "the empty last column", square))
    if filled[-1] + 1 < height:
        margins.append(
            (rows[: filled[-1] + 1], "the last block of rows without clues", filled[-1] + 1 == width)
        )
    advice = f"was kept in the board: delete any strays, or put a size line such as {height}x{width} above it"
    yield Reading(table, doubt=next((f"{name} {advice}" for _, name, likely in margins if likely), ""))
    smaller = {name: table._replace(rows=kept) for kept, name, _ in margins} | {"each empty side": narrow}
    smaller["every empty row and side"] = narrow._replace(rows=[narrow.rows[index] for index in filled])
    for name, each in smaller.items():
        if each.shape != table.shape:
            yield Reading(each, f"without {name.rstrip(',')}", last_resort=True, doubt=f"{name} was left out")
