"""Pictures typed as text, such as `.##.`."""

from collections.abc import Sequence

from ...core.errors import CellError, PuzzleError, quoted
from ...core.values import plural

_SHADES = dict.fromkeys("#1Xx*@█■", 1) | dict.fromkeys(".0-_ ·□", 0)


def drawn_rows(lines: Sequence[str]) -> list[list[int]]:
    """A character a cell. Editors trim the spaces that end a line, so short rows are filled up with white."""
    lines = "\n".join(line.rstrip() for line in lines).strip("\n").splitlines()
    if not lines:
        raise PuzzleError("the picture is empty")
    # Where something else stands for white, spaces only keep the cells apart.
    if any(_SHADES.get(sign) == 0 and sign != " " for line in lines for sign in line):
        lines = ["".join(line.split()) for line in lines]
        for row, line in enumerate(lines, 1):
            if len(line) != len(lines[0]):
                raise PuzzleError(
                    f"row {row} of the picture has {plural(len(line), 'cell')}, but row 1 has {len(lines[0])}"
                )
    for row, line in enumerate(lines):
        for col, sign in enumerate(line):
            if sign not in _SHADES:
                raise CellError(
                    row, col, f"a typed picture holds # for black and . for white, not {quoted(sign)}"
                )
    width = max(map(len, lines))
    return [[_SHADES[sign] for sign in line.ljust(width)] for line in lines]
