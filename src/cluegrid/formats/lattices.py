"""Grids that are spaced out, to leave room for signs or dots between their cells.

A lattice has a place for each cell, edge and corner. The cells are in its even rows and columns.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from math import gcd

from ..core.clues import is_blank
from ..core.errors import PuzzleError, quoted, warn
from ..core.puzzle import CluePuzzle
from ..core.values import Record, plural
from ..rules.kinds import Kind, Symbols
from ..rules.layers.cell_clues import each_kind
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.signs import LessSigns
from .lines import COMMENT, Line
from .pieces import Pieces, pieces_of, spells_blanks, table_from, trimmed
from .table import Table
from .text import TextError, placed_at

_ACROSS = dict.fromkeys("<‹＜", True) | dict.fromkeys(">›＞", False)
_DOWN = dict.fromkeys("^∧Λ˄", True) | dict.fromkeys("vV∨˅", False)
"""Each sign, and whether the first of its two cells is the smaller."""
_SIGNS = _ACROSS | _DOWN
_DOTS = frozenset("oO*@●○•")
_HALVES = {"0": (0, 0), "1": (0, 0.5), "2": (0.5, 0), "3": (0.5, 0.5)}
"""In the published text, how far a dot is from the middle of its cell."""
_Pair = tuple[tuple[int, int], tuple[int, int]]


def _columns(text: str, row: list[Line]) -> list[tuple[int, Line]]:
    """Each piece of the row, with the column in which it shows."""
    at, column, found = text.rfind("\n", 0, row[0].start) + 1, 0, []
    for cell in row:
        column += len((" " * (column % 8) + text[at : cell.start]).expandtabs()) - column % 8
        at = cell.start
        found.append((column, cell))
    return found


def _pieces(lines: list[Line], word: str) -> tuple[Pieces, bool]:
    rows, is_sheet = pieces_of(lines, word)
    return trimmed(rows) if is_sheet and spells_blanks(rows) else rows, is_sheet


def read_signs(text: str, lines: list[Line], layer: LessSigns) -> tuple[Record, Table] | None:
    """The signs and the grid of cells, unless there is no sign."""
    rows, is_sheet = _pieces(lines, r"\d+|\S")
    if not any(cell.text in _SIGNS for row in rows for cell in row):
        return None
    if is_sheet:
        _refuse_unspaced(lines, rows, len(rows) == len(rows[0]))
    if is_sheet or all(len(row) == len(rows) for row in rows):  # Every place is filled in.
        rows = _without_gaps(rows)
    alternate = is_sheet or len(rows) == 2 * sum(cell.text not in _SIGNS for cell in rows[0]) - 1
    between = [(alternate and r % 2 == 1) or any(c.text in _DOWN for c in row) for r, row in enumerate(rows)]
    signs, table = _parted(text, rows, between, _ACROSS, _DOWN, "^ or v")
    return {layer.key: [pair if _SIGNS[sign.text] else pair[::-1] for pair, sign in signs]}, table


def read_edges(
    text: str, lines: list[Line], layer: EdgeClues[object], inner: Kind[object] | None
) -> tuple[Record, Table | None] | None:
    """Likewise. `inner` is the kind of the clues in cells, if the genre has any."""
    rows, is_sheet = _pieces(lines, r"\([^\s()]*\)|[^\s()]+|\S")
    words = {cell.text for row in rows for cell in row}
    known = {word for word in words if re.fullmatch(r"\(.+\)", word) or _stands_bare(word, layer, inner)}
    if inner and not known:
        return None
    if is_sheet:
        _refuse_unspaced(lines, rows, len(rows) % 2 == len(rows[0]) % 2 == 1)
        rows, between = _without_gaps(rows), [r % 2 == 1 for r in range(len(rows))]
    else:  # The board need not be square, so a line of nothing but dots is always a row of cells.
        width = sum(cell.text not in known for cell in rows[0])
        between = [len(row) <= width and any(cell.text in known for cell in row) for row in rows]
    signs, table = _parted(text, rows, between, known, known, "a clue such as " + _sample(layer, inner))
    clues = []
    for pair, sign in signs:
        with placed_at(sign.start):
            clues.append({"cells": pair, "value": layer.kind.read(re.sub(r"^\((.+)\)$", r"\1", sign.text))})
    if inner:
        return {layer.key: clues}, table
    for cell in (cell for row in rows for cell in row if not (cell.text in known or is_blank(cell.text))):
        cause = f"a cell is a dot, and a clue between two is written like {_sample(layer, inner)}"
        raise TextError(cell.start, f"{quoted(cell.text)} is not a clue: {cause}")
    return {layer.key: clues, "size": table.shape}, None


def _stands_bare(word: str, layer: EdgeClues[object], inner: Kind[object] | None) -> bool:
    """Whether it is a clue between cells, and cannot be taken for a cell or a comment."""
    with suppress(PuzzleError):
        is_other = is_blank(word) or word[0].isdigit() or word.startswith(COMMENT)
        return (
            not is_other
            and layer.kind.match(word) is not None
            and not (inner and inner.match(word) is not None)
        )
    return False


def _spelt(clue: object, layer: EdgeClues[object], inner: Kind[object] | None) -> str:
    word = layer.kind.spell(clue)
    return word if _stands_bare(word, layer, inner) else f"({word})"


def _sample(layer: EdgeClues[object], inner: Kind[object] | None) -> str:
    first = each_kind(layer.kind)[0]
    return _spelt(
        next(iter(first.signs if isinstance(first, Symbols) else first.plain_numbers)), layer, inner
    )


def _refuse_unspaced(lines: list[Line], rows: Pieces, has_shape: bool) -> None:
    if spells_blanks(rows) and not (has_shape and all(cell.text for row in rows[::2] for cell in row[::2])):
        cause = "with commas or tabs, leave a row and a column between each two cells, and fill in every cell"
        raise TextError(lines[0].start, cause, column=False)


def _without_gaps(rows: Pieces) -> Pieces:
    return [[cell for c, cell in enumerate(row) if c % 2 == 0 or not is_blank(cell.text)] for row in rows]


def _parted(
    text: str, rows: Pieces, between: list[bool], across: Container[str], down: Container[str], wanted: str
) -> tuple[list[tuple[_Pair, Line]], Table]:
    """Each sign with its two cells, and the grid of cells. `between` says which rows hold no cells."""
    grid: Pieces = []
    signs: list[tuple[_Pair, Line]] = []
    under: dict[int, list[Line]] = {}
    for index, row in enumerate(rows):
        if between[index]:
            if not grid or len(grid) in under or index == len(rows) - 1:
                raise TextError(
                    row[0].start, "a row of signs belongs between two rows of cells", column=False
                )
            under[len(grid)] = row
            continue
        grid.append([])
        for at, cell in enumerate(row):
            if cell.text not in across:
                grid[-1].append(cell)
            elif at in (0, len(row) - 1) or row[at - 1].text in across:
                raise TextError(
                    cell.start, f"{quoted(cell.text)} needs a cell on each side: a blank is a dot"
                )
            else:
                r, c = len(grid) - 1, len(grid[-1])
                signs.append((((r, c - 1), (r, c)), cell))
    if error := (table := table_from(text, grid)).ragged():
        raise error
    for r, row in under.items():
        for sign in (sign for sign in row if not (sign.text in down or is_blank(sign.text))):
            raise TextError(
                sign.start, f"{quoted(sign.text)} stands between two rows, where {wanted} belongs"
            )
        signs += ((((r - 1, c), (r, c)), sign) for c, sign in _lined_up(text, row, grid[r - 1 : r + 1]))
    return signs, table


def _lined_up(text: str, row: list[Line], neighbours: Pieces) -> Iterator[tuple[int, Line]]:
    """Each sign in a row between two rows of cells, with its column."""
    width, near = len(neighbours[0]), defaultdict[int, set[int]](set)
    for cells in neighbours:
        for c, (column, cell) in enumerate(_columns(text, cells)):
            for shown in range(column - 1, column + len(cell.text[:9]) + 1):
                near[shown].add(c)
    for at, (column, sign) in enumerate(_columns(text, row)):
        if is_blank(sign.text):
            continue
        if len(row) == width or (len(row) == 2 * width - 1 and at % 2 == 0):
            yield at if len(row) == width else at // 2, sign
            continue
        found = {c for shown in range(column, column + len(sign.text[:12])) for c in near[shown]}
        if len(found) != 1:
            sample = " ".join(sign.text if c == min(found, default=0) else "." for c in range(min(width, 30)))
            cause = (
                "is not in line with one column: space the rows evenly and without tabs, "
                f"or type a dot for each absent sign, as in '{sample}'"
            )
            raise TextError(sign.start, f"{quoted(sign.text)} {cause}")
        yield min(found), sign


def write_signs(puzzle: CluePuzzle, layer: LessSigns, grid: Sequence[Sequence[str]]) -> list[list[str]]:
    rows = _spaced(grid)
    for smaller, larger in layer.of(puzzle):
        signs = "<>" if smaller.row == larger.row else "^v"
        rows[smaller.row + larger.row][smaller.col + larger.col] = signs[smaller > larger]
    return rows


def write_edges(
    puzzle: CluePuzzle, layer: EdgeClues[object], grid: Sequence[Sequence[str]], inner: Kind[object] | None
) -> list[list[str]]:
    rows = _spaced(grid)
    for (first, second), clue in layer.entries(puzzle):
        rows[first.row + second.row][first.col + second.col] = _spelt(clue, layer, inner)
    return rows


def _spaced(grid: Sequence[Sequence[str]]) -> list[list[str]]:
    rows = [[""] * (2 * len(grid[0]) - 1) for _ in range(2 * len(grid) - 1)]
    for row, cells in zip(rows[::2], grid, strict=True):
        row[::2] = cells
    return rows


def read_dots(text: str, lines: list[Line], layer: Centres, is_sized: bool) -> Record:
    rows, is_sheet = _pieces(lines, r"\S")
    for cell in (cell for row in rows for cell in row):
        if not (cell.text in _DOTS or is_blank(cell.text) or cell.text in "+|"):
            raise TextError(
                cell.start, f"{quoted(cell.text)} is not a clue: use o, or a dot for an empty cell"
            )
    bordered = re.fullmatch(r"\+(-+\+)+", lines[0].text.strip())
    spread = "  " in lines[0].text.strip() or re.search(r"\n *\n", text[lines[0].start : lines[-1].start])
    if is_sheet or not (bordered or spread or len(set(map(len, rows))) > 1):  # Every place is filled in.
        places = [(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row)]
    else:
        places = list(_measured(text, rows, len(bordered[1]) if bordered else 0))
    height = max((r + 1 for r, _, _ in places), default=0)
    width = max((c + 1 for _, c, _ in places), default=0)
    if not (height % 2 and width % 2):
        cause = (
            "the grid must start and end with cells, and leave a row and a column between each two of them"
        )
        raise TextError(lines[0].start, cause, column=False)
    size = height // 2 + 1, width // 2 + 1
    blanks = {cell.text for _, _, cell in places} - _DOTS
    looks_unspaced = 1 < len(places) == height * width and len(blanks) < 2 and "" not in blanks
    if looks_unspaced and not (is_sized or bordered):
        doubt = "every second row and column was taken to lie between cells: say so with a size line, {}x{}"
        warn(TextError(lines[0].start, doubt.format(*size), column=False))
    centres = [(r / 2, c / 2) for r, c, cell in places if cell.text in _DOTS]
    return {"size": size, layer.key: centres}


def _measured(text: str, rows: Pieces, border: int) -> Iterator[tuple[int, int, Line]]:
    """Each sign's place in the lattice. `border` is the width of a cell in the top border, if any."""
    shown = [_columns(text, row) for row in rows]
    left, last = shown[0][0][0] + border // 2, shown[0][-1][0]
    pitch = border or gcd(*(column - left for row in shown for column, cell in row if cell.text in ".·"))
    if not pitch or pitch % 2:
        cause = "the cells must be evenly spaced, with one, three or five spaces between each two"
        raise TextError(rows[0][0].start, cause, column=False)
    r, before, width = -1, rows[0][0].start, (last - left) // pitch + 1
    for columns in shown[1:-1] if border else shown:
        start = columns[0][1].start
        on_cells = sum((column - left) % pitch == 0 for column, _ in columns)
        # An empty line between two rows of cells may be left out.
        follows_gap = on_cells == width and text.count("\n", before, start) > 1
        is_cells = follows_gap or any(cell.text in ".·" for _, cell in columns)
        r, before = r + (2 if is_cells and r % 2 == 0 else 1), start
        if not border and r % 2 == 0 and on_cells != width:
            raise TextError(start, f"this row has {plural(on_cells, 'cell')}, but the first has {width}")
        for column, cell in columns:
            c, astray = divmod(column - left, pitch // 2)
            if cell.text in _DOTS and (astray or c < 0 or (border and column >= last)):
                raise TextError(cell.start, f"{quoted(cell.text)} is not on a cell, an edge or a corner")
            if cell.text in _DOTS or cell.text in ".·":
                yield r, c, cell
    if border:
        yield r, (last - left) // (pitch // 2) - 1, rows[0][-1]


def write_dots(puzzle: CluePuzzle, layer: Centres, border: bool) -> list[list[str]]:
    rows = _spaced([["."] * puzzle.size[1]] * puzzle.size[0])
    for row in rows[1::2] if border else ():
        row[1::2] = "+" * (len(row) // 2)
    for cells in layer.of(puzzle):
        rows[cells[0].row + cells[-1].row][cells[0].col + cells[-1].col] = "o"
    if not border:
        return rows
    rule = ["---".join("+" * (puzzle.size[1] + 1))]
    return [rule, *(["|+"[r % 2], *(c or " " for c in row), "|+"[r % 2]] for r, row in enumerate(rows)), rule]


def read_published_dots(table: Table) -> list[tuple[float, float]]:
    centres = []
    for r, row in enumerate(table.rows):
        for c, cell in enumerate(row.cells[table.labels :]):
            if half := _HALVES.get("0" if cell in _DOTS else cell):
                centres.append((r + half[0], c + half[1]))
            elif not is_blank(cell):
                raise table.error_at(r, c, f"{quoted(cell)} is not the place of a dot: use 0 to 3, or a dash")
    return centres


def publish_dots(puzzle: CluePuzzle, layer: Centres) -> Sequence[Sequence[str]]:
    signs = {half: sign for sign, half in _HALVES.items()}
    dots: dict[int, str] = {
        first: signs[(last.row - first.row) / 2, (last.col - first.col) / 2]
        for first, last in ((cells[0], cells[-1]) for cells in layer.of(puzzle))
    }
    return puzzle.board.shaped([dots.get(cell, "-") for cell in range(puzzle.board.cell_count)])
