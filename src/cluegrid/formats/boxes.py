"""Square grids of digits that are cut into boxes: the rules between boxes, and letters for digits."""

import re
from collections import Counter
from itertools import chain, groupby
from math import isqrt
from typing import Any

from ..core.clues import is_blank
from ..core.errors import CellError, PuzzleError, quoted, warn
from .lines import COMMENT

_BARS = "|│┃║"
_RULE = r"(?=(?:[^-=─━═]*+[-=─━═]){3})[-=+|.:*'\s─-╿]++"

Cuts = tuple[int, int]
"""How many boxes the rules show down a grid, and how many across."""


def unruled(text: str) -> tuple[str, Cuts]:
    """The text with spaces in place of the rules that are drawn between boxes."""
    if not re.search(r"[|+=─-╿]|---", text):
        return text, (1, 1)
    lines = text.split("\n")
    rows = [line for line in lines if re.search(r"\d", line) and not re.search("[a-z]{3}", line)]
    model = next((row for row in reversed(rows) if not row.startswith(COMMENT)), "")
    cells = re.sub(f"[{_BARS}]", " ", model).split()
    widths = {len(cells), len("".join(cells))}

    def is_rule(line: str) -> bool:
        """Dashes also spell blanks, so a line of them may be a row."""
        if not re.fullmatch(_RULE, line):
            return False
        other_blanks = "." in model and "-" not in model
        return bool(other_blanks or re.search("[+=─━═]", line) or (model and line.count("-") not in widths))

    ruled = list(map(is_rule, lines))
    barred = [line for line, rule in zip(lines, ruled, strict=True) if not rule and set(line) & set(_BARS)]
    across = len(re.findall(f"[^{_BARS}]+", barred[-1].strip())) if barred else 1
    kept = [rule for line, rule in zip(lines, ruled, strict=True) if rule or re.match(r"[^a-z]+$", line)]
    down = sum(not rule for rule, _ in groupby(kept))
    spaces = dict.fromkeys(map(ord, _BARS), " ")
    for index, (line, rule) in enumerate(zip(lines, ruled, strict=True)):
        lines[index] = (
            " " * len(line) if rule else line if re.search("[a-z]{4}", line) else line.translate(spaces)
        )
    return "\n".join(lines), (down, across)


def box_of(side: int, cuts: Cuts, sure: bool) -> tuple[int, int] | None:
    """The box of a board that states none; None for a square. Unless `sure`, a guess brings a warning."""
    down, across = cuts
    if 1 < across < side and side % across == 0:
        height = across
    elif 1 < down < side and side % down == 0:
        height = side // down
    else:
        height = next(height for height in range(isqrt(side), 0, -1) if side % height == 0)
        if height == 1 < side:
            raise PuzzleError(
                f'a {side}x{side} grid cannot be cut into boxes: draw its regions under "Regions:"'
            )
        if height * height != side and not sure:
            width = side // height
            warn(f'boxes were taken as {height} high and {width} wide: say so with "Box: {height}x{width}"')
    return None if height * height == side else (height, side // height)


def read_digits(rows: list[list[Any]]) -> list[list[Any]]:
    """The rows with numbers in place of letters, in whichever of the usual alphabets fits them."""
    side, seen = len(rows), Counter(chain.from_iterable(rows))
    letters = {cell: ord(cell.upper()) - 64 for cell in seen if re.fullmatch("[A-Za-z]", str(cell))}
    blanks = {"*", "?"} | {cell for cell in letters if cell in "xX" and side < 24}
    letters = {cell: place for cell, place in letters.items() if cell not in blanks}
    values: dict[Any, int | None] = dict.fromkeys(blanks)
    numbers = [cell for cell in seen if isinstance(cell, int) and cell > 0]
    if letters and not numbers:
        values |= {cell: place for cell, place in letters.items() if place <= side}
    elif letters and side > 9 and max(numbers) <= 9:
        zero_is_digit = 0 < seen[0] <= side and (seen.keys() & blanks or any(map(is_blank, seen)))
        zero_is_digit = zero_is_digit or (seen[0] == side and side - 9 not in letters.values())
        values |= {cell: place + 9 for cell, place in letters.items() if place + 9 <= side}
        if zero_is_digit and side in values.values():
            row, last = next((r, c) for r, row in enumerate(rows) for c in row if values.get(c) == side)
            cause = (
                f"0 and {quoted(last)} cannot both be digits: write every blank in one way, or use numbers"
            )
            raise CellError(row, rows[row].index(last), cause)
        if zero_is_digit:
            warn(f"the digits start at 0, so each was raised by one, to run from 1 to {side}")
            values = {cell: value and value + 1 for cell, value in values.items()}
            values |= {digit: digit + 1 for digit in range(10)}
    return [[values.get(cell, cell) for cell in row] for row in rows]
