"""One section of a typed puzzle, as the value that a record has for it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ..core.board import Board, square_board
from ..core.cells import neighbours_of, pieces
from ..core.clues import BLANKS, read_number
from ..core.errors import PuzzleError, quoted, warn
from ..core.spelling import Spelling
from ..core.values import Record, in_words, plural, whole_in
from ..rules.kinds import Kind, Lists
from ..rules.layers.layer import AnyLayer
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Flag, Quantity
from ..rules.layers.side_clues import SideClues
from .layouts import Section, keeping
from .lines import PADDING, Line, separator_of, table_of
from .literals import read_table
from .table import Row, Table
from .text import TextError, check_cell_count, placed_at

MAX_SIDE_CLUES, MAX_SIDE_CHARACTERS = 10_000, 1_000_000

WORD = re.compile(r'[^\s,;"]+')
_LABEL = re.compile(r'(?i)[\s"]*+(?:(?:r|c|row|col|column) ?)?(\d{1,5})(?:\)|[.:](?=[\s,;"]))')
_OP = "[-+*/xX×÷−–]"
_TOTAL = re.compile(rf'(\w+)(?: *[=:] *| +)({_OP}?)(\d+|[?.])([^\s,;"]?)(?![^\s,;"])|[^\s,;"]+')
_SPACED_TOTALS = re.compile(rf'[\s"]*+(?:[A-Za-z]{{1,2}} +{_OP}?\d++{_OP}?(?:[\s,;"]++|$))++')
_LITERAL = re.compile(r"\s*+\[|[^\[]*[=:(]\s*+\[|[^\[]*\[\[")
"""The start of a list in a program. Elsewhere, a bracket may be a label."""
_OPERATIONS = {"x": "*", "X": "*", "×": "*", "÷": "/", ":": "/", "−": "-", "–": "-"}
_ANSWERS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_NO_LABEL = BLANKS | {"#"}


class _Labels(Spelling):
    def has_word(self, text: str) -> bool:
        return False


def read_setting(layer: AnyLayer | None, section: Section, box: str | None) -> object:
    """With no layer, the board's size."""
    (line,) = section.lines
    words = re.findall(r'[^\s,;"x×\[\]()]+', line.text[:10_000])
    value: object = [word if (number := read_number(word)) is None else number for word in words]
    assert isinstance(value, list)
    if layer is None:
        with placed_at(_start_of(line)):
            if len(value) not in (1, 2):
                raise PuzzleError("a size is the numbers of rows and columns, such as 5x7")
            rows, cols = (whole_in(side, "a side of the board", 1) for side in (value[0], value[-1]))
            square_board(rows, cols)
        return rows, cols
    if isinstance(layer, Flag):
        value = _ANSWERS.get(" ".join(words).lower(), line.text.strip(PADDING))
    elif isinstance(layer, Quantity):
        value = value[0] if len(value) == 1 else line.text.strip(PADDING)
    elif layer.key != box and (times := re.search(r"\d+ ?[x×] ?\d+", line.text[:10_000])):
        cause = f"{quoted(times[0])} could be read two ways: write each number out, as in 3 2 2"
        raise TextError(line.start + times.start(), cause)
    with placed_at(_start_of(line)):
        return layer.read(value, square_board(1, 1))


def _start_of(line: Line) -> int:
    return line.start + len(line.text) - len(line.text.lstrip(PADDING))


def read_side(text: str, layer: SideClues[object], section: Section, headed: bool) -> list[object]:
    if isinstance(layer.kind, Lists):
        lists = _unnumbered(_within_limits(_lists(text, section)))
        if dash := next((clue for clue in lists if re.fullmatch("[-–—−_]", clue.text.strip(PADDING))), None):
            advice = "write 0 for a line with no runs, or a dot for a line with no clue"
            if headed:
                raise TextError(_start_of(dash), f"a dash could mean two things: {advice}")
            warn(TextError(_start_of(dash), f"a dash was read as no clue: {advice}"))
        return read_lists(layer.kind, lists)
    words = (
        Line(line.start + word.start(), word[0])
        for line in section.lines
        for word in re.finditer(r'(?i:n/a)|[^\s,;"/|]+', line.text)
    )
    clues = []
    for word in _within_limits(words):
        with placed_at(word.start):
            clues.append(layer.kind.read(word.text))
    return clues


def _unnumbered(clues: list[Line]) -> list[Line]:
    """The clues without the numbers of a numbered list. In `1. 2.` the points are those of decimals."""
    labels = [None if re.search(r"\d\.$", clue.text.rstrip()) else _LABEL.match(clue.text) for clue in clues]
    if not any(labels):
        return clues
    kept, first = [], int(not (labels[0] and labels[0][1] == "0"))
    for number, (clue, label) in enumerate(zip(clues, labels, strict=True), first):
        if not (label and int(label[1]) == number and clue.text[label.end() :].strip(PADDING)):
            cause = f"the list is numbered, so this should be {number}. and its clue, with 0 for no runs"
            raise TextError(_start_of(clue), cause)
        kept.append(Line(clue.start + label.end(), clue.text[label.end() :]))
    return kept


def read_lists(kind: Kind[object], clues: Iterable[Line]) -> list[object]:
    return [_read_list(kind, clue) for clue in _within_limits(clues)]


def _within_limits(clues: Iterable[Line]) -> list[Line]:
    kept = list(islice(clues, MAX_SIDE_CLUES + 1))
    if len(kept) > MAX_SIDE_CLUES or sum(len(clue.text) for clue in kept) > MAX_SIDE_CHARACTERS:
        cause = (
            f"this side is past the limit of {MAX_SIDE_CLUES:,} clues or {MAX_SIDE_CHARACTERS:,} characters"
        )
        raise TextError(kept[0].start, cause, column=False)
    return kept


def _read_list(kind: Kind[object], clue: Line) -> object:
    if coloured := re.search(r"(?<![\w.])\d+(?![eE]\+\d)(?:[A-Za-z]+\b|[:#(]#?[A-Za-z\d])", clue.text):
        cause = (
            f"{quoted(coloured[0])} looks like a run with a colour, and coloured puzzles are not supported"
        )
        raise TextError(clue.start + coloured.start(), cause)
    words = WORD.findall(clue.text)
    with placed_at(_start_of(clue)):
        return kind.read(words[0] if len(words) == 1 else words)


def _lists(text: str, section: Section) -> Iterator[Line]:
    """The clues of one side, each of which is several numbers."""
    first, last = section.lines[0], section.lines[-1]
    if first.text.lstrip().startswith("["):
        body = text[first.start : last.start + len(last.text)]
        pattern = r"(?<=\[)[^\[\]]*(?=\])|[^\s,;\[\]]+"
        yield from (Line(first.start + found.start(), found[0]) for found in re.finditer(pattern, body))
    elif first is last and (section.inline or re.search("[/|]", first.text)):
        body = first.text.rstrip(PADDING)
        parted = re.search(r"[/|;]|,(?= )", body) or re.search(r"\s", body.strip())
        if not parted and "," in body:
            raise TextError(first.start, "these could be one clue or several: put each on a line of its own")
        pattern = f"[^{parted[0]}]+" if parted else ".+"
        yield from (Line(first.start + found.start(), found[0]) for found in re.finditer(pattern, body))
    else:
        yield from section.lines


def refuse_gaps(text: str, section: Section) -> None:
    """In a list of clues, an empty line might be meant as a clue."""
    gap = re.compile(r'\n[ \t,;"]*\n').search(text, section.lines[0].start, section.lines[-1].start)
    if gap and "[" not in section.lines[0].text:
        cause = "this empty line could be a clue or a gap: write 0 for a line with no runs, or delete it"
        raise TextError(gap.start() + 1, cause, column=False)


def label_table(text: str, lines: list[Line], width: int | None = None) -> Table:
    """A grid whose cells are any words, or single characters with no gaps."""
    if _LITERAL.match(lines[0].text):
        table = read_table(keeping(text, lines), lines[0].start + lines[0].text.index("["))
    else:
        table = table_of(text, lines, separator_of(lines, _Labels()))
        if not table.separator and width != 1 and all(len(row.cells) == 1 for row in table.rows):
            check_cell_count(sum(len(row.cells[0]) for row in table.rows))
            table = table._replace(rows=[Row(row.start, list(row.cells[0])) for row in table.rows])
    if error := table.ragged():
        raise error
    used = [any(column) for column in zip(*(row.cells for row in table.rows), strict=True)]
    if not any(used) or all(used):
        return table
    end = len(used) - used[::-1].index(True)
    return table._replace(
        rows=[Row(row.start, row.cells[:end]) for row in table.rows], labels=used.index(True)
    )


def _labels(table: Table) -> list[list[str | None]]:
    return [[None if str(cell).lower() in _NO_LABEL else str(cell) for cell in row] for row in table.values()]


def read_regions(text: str, layer: Regions, section: Section, width: int | None) -> Record:
    table = label_table(text, section.lines, width)
    with placed_at(section.start), table.placing():
        layer.read(labels := _labels(table), square_board(*table.shape))
    _warn_of_pieces(table, labels, "region")
    return {layer.key: labels}


def in_pieces(cells: Sequence[int], board: Board) -> str:
    """Words for a group whose cells are not all joined, or nothing."""
    starts = [board.cell_name(piece[0]) for piece in pieces(cells, neighbours_of(board))]
    return f"is in {len(starts):,} separate pieces, at {in_words(starts)}" if starts[1:] else ""


def _warn_of_pieces(table: Table, labels: list[list[str | None]], noun: str) -> None:
    """The rules allow it, but it is far more often a slip in one label."""
    board, groups = square_board(*table.shape), dict[str | None, list[int]]()
    for cell, label in enumerate(chain.from_iterable(labels)):
        groups.setdefault(label, []).append(cell)
    groups.pop(None, None)
    split = ((label, apart) for label, cells in groups.items() if (apart := in_pieces(cells, board)))
    for label, apart in islice(split, 3):
        doubt = f"the {noun} {quoted(label)} {apart}: if that is a slip, give each its own label"
        warn(TextError(table.rows[0].start, doubt, column=False))


def totals_among(lines: list[Line]) -> list[Line]:
    """The lines that list totals: as a=12 or, if no row of labels could be meant, as a 12+."""
    if listing := [line for line in lines if re.search("[=:]", line.text)]:
        return listing
    spaced = [line for line in lines if _SPACED_TOTALS.fullmatch(line.text)]
    is_plain = any(re.search(rf"\d{_OP}|{_OP}\d", line.text) for line in spaced)
    return spaced if is_plain and spaced == lines[-len(spaced) :] != lines else []


def read_cages(text: str, layer: Cages, section: Section, width: int | None) -> Record:
    """A grid of labels with totals such as a=12 under it, or with a grid of the totals above it."""
    listing = totals_among(section.lines)
    drawn = sorted(set(section.lines).difference(listing))
    if not listing and all(BLANKS.issuperset(WORD.findall(line.text)) for line in drawn):
        height, width = label_table(text, drawn, width).shape
        return {layer.key: [], "size": (width if height == 2 * width else height, width)}
    if not drawn or (not listing and len(drawn) % 2):
        raise TextError(section.start, _NO_TOTALS, column=False)
    half = 0 if listing else len(drawn) // 2
    table = label_table(text, drawn[half:], width)
    labels, cells = _labels(table), dict[str, list[tuple[int, int]]]()
    with placed_at(section.start):
        square_board(*table.shape)
    for row, names in enumerate(labels):
        for col, name in enumerate(names):
            if name is not None:
                cells.setdefault(name, []).append((row, col))
    cages: dict[str, Record] = {}
    given = _listed_totals(listing) if listing else _drawn_totals(text, drawn[:half], table, labels)
    for at, name, total, sign in given:
        if name in cages or name not in cells:
            raise TextError(
                at, f"the cage {quoted(name)} has {'two totals' if name in cages else 'no cells'}"
            )
        if (op := _OPERATIONS.get(sign, sign)) and op not in layer.ops:
            raise TextError(at, f"{quoted(sign)} is not an operation here: use {' or '.join(layer.ops)}")
        with placed_at(at):
            cages[name] = {"cells": cells[name], "total": layer.totals.read(total), "op": op or None}
    if bare := next((name for name in cells if name not in cages), None):
        raise table.error_at(*cells[bare][0], f"the cage {quoted(bare)} has no total: give one, or ?")
    _warn_of_pieces(table, labels, "cage")
    return {layer.key: list(cages.values()), "size": table.shape}


_NO_TOTALS = "cages are a grid of letters, followed by their totals, such as a=12 b=7"
_Totals = Iterator[tuple[int, str, str, str]]
"""Each total's offset, cage, number and operation."""


def _listed_totals(lines: list[Line]) -> _Totals:
    for line in lines:
        for found in _TOTAL.finditer(line.text):
            if found[1] is None:
                raise TextError(line.start + found.start(), f"{quoted(found[0])} is not a total such as a=12")
            yield line.start + found.start(), found[1], found[3], found[2] + found[4]


def _drawn_totals(text: str, lines: list[Line], cages: Table, labels: list[list[str | None]]) -> _Totals:
    table = table_of(text, lines, cages.separator)
    if table.ragged() or table.shape != cages.shape or re.search("[a-wyzA-WYZ]", lines[0].text):
        cause = f"{_NO_TOTALS}, or under a grid of totals with {plural(cages.shape[1], 'cell')} in each row"
        raise table.ragged() or TextError(lines[0].start, cause, column=False)
    for index, (row, names) in enumerate(zip(table.rows, labels, strict=True)):
        for col, (cell, name) in enumerate(zip(row.cells, names, strict=True)):
            if cell.lower() not in BLANKS and cell != "0":
                total = cell.rstrip("+-*/" + "".join(_OPERATIONS))
                yield table.error_at(index, col, "").offset, name or "", total, cell[len(total) :]
