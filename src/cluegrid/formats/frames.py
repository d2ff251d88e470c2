"""Side clues that are typed where they are printed: round the grid."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..core.clues import is_blank
from ..core.errors import quoted
from ..core.puzzle import CluePuzzle
from ..core.spelling import Spelling
from ..core.values import Record, in_words, plural
from ..rules.kinds import Kind
from ..rules.layers.side_clues import SideClues
from .lines import Line
from .pieces import Pieces, pieces_of, spells_blanks, table_from, trimmed
from .table import Table
from .text import TextError, check_cell_count, placed_at

_RULE = re.compile(r"(?=.*(?:[+=─━═]|---))[-=+|\s─-╿]+")
_SIGN = r"[^\s|│┃║]"


class _Frame(NamedTuple):
    strips: dict[str, list[Line]]
    inside: Pieces
    misfits: list[TextError]


def read(
    text: str, lines: list[Line], layer: SideClues[object], inner: Kind[object], spelling: Spelling
) -> tuple[Record, Table]:
    """The side clues, and the grid inside them, whose cells are of the kind `inner`."""
    lines = _unruled(lines) or lines
    rows, is_sheet = pieces_of(lines, f"{_SIGN}+")
    # An empty side of a square frame may be one without clues.
    if is_sheet and (len(layer.sides) < 4 or len(rows) != len(rows[0]) or spells_blanks(rows)):
        rows = trimmed(rows)
    words = {cell.text for row in rows for cell in row}
    if any(word and not spelling.is_cell(word) and all(map(spelling.is_cell, word)) for word in words):
        check_cell_count(sum(len(cell.text) for row in rows for cell in row))
        rows = [[Line(at + n, sign) for at, word in row for n, sign in enumerate(word)] for row in rows]
    if len(rows) <= len({"top", "bottom"}.intersection(layer.sides)):
        raise TextError(lines[0].start, f"the grid has too few rows: {_advice(layer.sides)}", column=False)
    choices: list[Collection[str]] = [layer.sides]
    if set(layer.sides) == {"top", "left"} and not inner.plain_numbers:  # Counts may stand at either end.
        choices += [("bottom", "right"), ("top", "right"), ("bottom", "left")]
    frame = min((_frame(rows, sides) for sides in choices), key=lambda each: _faults(each, layer.kind))
    if frame.misfits:
        raise frame.misfits[0]
    clues: Record = {}
    for side, strip in frame.strips.items():
        own = side if side in layer.sides else {"bottom": "top", "right": "left"}[side]
        for cell in strip:
            with placed_at(cell.start):
                clues.setdefault(own, []).append(layer.kind.read(cell.text))
    return {layer.key: clues}, table_from(text, frame.inside)


def _unruled(lines: list[Line]) -> list[Line]:
    """The lines that are not rules. Where blanks are dashes, a full row of them is not a rule."""

    def length(line: Line) -> int:
        return len(re.findall(_SIGN, line.text[:2000]))

    rules = {line for line in lines if _RULE.fullmatch(line.text)}
    dashed = {length(line) for line in lines if "-" in line.text and line not in rules}
    rules -= {line for line in rules if not line.text.strip("-| ") and length(line) in dashed}
    return [line for line in lines if line not in rules]


def _frame(rows: Pieces, sides: Collection[str]) -> _Frame:
    top, bottom, left, right = (side in sides for side in ("top", "bottom", "left", "right"))
    middle = rows[top : len(rows) - bottom]
    width = max(Counter(map(len, middle)).most_common(1)[0][0], left + right + 1)
    count, advice = width - left - right, _advice(sides)
    strips = {"left": [row[0] for row in middle], "right": [row[-1] for row in middle]}
    misfits = [
        TextError(row[0].start, f"this row has {plural(len(row), 'cell')}, not {width}: {advice}")
        for row in middle
        if len(row) != width
    ]
    for side, row in [("top", rows[0])] * top + [("bottom", rows[-1])] * bottom:
        filled = [cell for cell in row if cell.text]
        strips[side] = filled if len(filled) == count else row[left : left + count]
        if len(filled) != count and len(row) != width:
            cause = f"the {side} side has {plural(len(filled), 'clue')} for {plural(count, 'column')}"
            misfits.append(TextError(row[0].start, f"{cause}: {advice}"))
        misfits += [
            TextError(cell.start, f"{quoted(cell.text)} stands in a corner: {advice}")
            for cell in (row[:left] + row[left + count :] if len(filled) != count else ())
            if not is_blank(cell.text) and cell.text not in ("0", "+")
        ]
    return _Frame(
        {side: strips[side] for side in sides}, [row[left : left + count] for row in middle], misfits
    )


def _faults(frame: _Frame, kind: Kind[object]) -> int:
    """How many rows would not fit, and how many cells would be on the wrong side of the border."""
    outside = (cell.text for strip in frame.strips.values() for cell in strip)
    strays = sum(not is_blank(cell) and kind.match(cell) is None for cell in outside)
    numbers = sum(cell.text.isdigit() and cell.text != "0" for row in frame.inside for cell in row)
    return len(frame.misfits) + strays + numbers


def _advice(sides: Collection[str]) -> str:
    return f"type clues on the {in_words(list(sides))} of the grid, with a dot for each that is missing"


def write(
    puzzle: CluePuzzle, layer: SideClues[object], grid: Sequence[Sequence[str]], bars: bool
) -> list[list[str]]:
    """The grid with its side clues round it."""
    clues = {
        side: ["." if clue is None else layer.kind.spell(clue) for clue in strip]
        for side, strip in layer.of(puzzle).items()
    }
    rows, indent = list(map(list, grid)), [""] * ("left" in clues) * (1 + bars)
    for at, row in enumerate(rows):
        row[:0] = [clues["left"][at], *"|" * bars] if "left" in clues else []
        row += [*"|" * bars, clues["right"][at]] if "right" in clues else []
    top, bottom = (
        [[*indent, *clues[side], *[""] * ("right" in clues)]] if side in clues else []
        for side in ("top", "bottom")
    )
    return top + rows + bottom
