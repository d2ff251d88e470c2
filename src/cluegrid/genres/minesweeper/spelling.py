"""Positions as players type them: covered cells, flags, and the number of mines."""

import re
from typing import Any

from ...core.clues import BLANKS
from ...core.errors import PuzzleError, quoted, warn
from ...core.spelling import Spelling
from ...core.values import Record, in_words

_COVERED = frozenset("#xXhH")
_FLAGS = frozenset("fF*mM")

_NUMBER = r"(?<![\w.#×/-])(?<!\d,)(\d{1,3}(?:,\d{3})+|\d{1,9})\b(?![.]\d| *[x×] *\d)"
_LEFT = r"(?: +(?:left|remaining))?"
_WORDS = re.compile(
    rf"""(?i)\b(?:(?:total|number of|remaining) +)?(?:mines|bombs|total){_LEFT}"""
    rf"""(?: *[:=][ \t,;"]*|"?[\t,;]"?(?=\d+"?[\t,;"]*$)){_NUMBER}|{_NUMBER} +(?:mines?|bombs?)\b{_LEFT}"""
)
_SIZE = re.compile(r"(?i)\b(\d{1,4}) ?[x×] ?(\d{1,4})( ?[x×/] ?(\d{1,9}))\b")
_PADDING = ' \t,;"'


class _Players(Spelling):
    cells = re.compile(f"[{''.join(_COVERED | _FLAGS)}]")
    described = 'A covered cell is # or a dot, and a flag is F. A line such as "Mines: 10" gives the total.'

    def read_notes(self, text: str) -> tuple[Record, str]:
        notes: Record = {}
        lines = text.split("\n")
        rows = [row for row in map(str.strip, lines) if row and all(map(self.is_cell, set(row)))]
        width = len(rows[-1]) if len(rows) > 1 else None
        for index, line in enumerate(lines):
            bare, wordy = line.strip(_PADDING), self.has_word(line)
            if wordy and (found := _WORDS.search(line[:300])):
                alone = found[0].strip(_PADDING) == bare.lstrip("#/% ")
                if bare[0] in "#/%" and not alone:
                    warn(
                        f"{quoted(found[0])} is in a comment: to give the total, put it on a line of its own"
                    )
                    continue
                _note(
                    notes, "left" if re.search("(?i)left|remain", found[0]) else "total", found[1] or found[2]
                )
                lines[index] = " " * len(line) if alone else line
            elif wordy and (found := _SIZE.search(line[:300])):
                _note(notes, "total", found[4])
            # With x for a covered cell, 1x2x1 is also a row of five.
            elif (found := _SIZE.fullmatch(bare)) and (len(bare) != width or str(width) in found.group(1, 2)):
                _note(notes, "total", found[4])
                lines[index] = bare[: found.start(3)].ljust(len(line))
            elif re.fullmatch(r"(?i)mines +\d+", bare):
                warn(f"{quoted(bare)} was read as a title: if it gives the total, put a colon after Mines")
        return notes, "\n".join(lines)

    def write_notes(self, content: Record) -> list[str]:
        return [f"Mines: {content.pop('total')}"] if "total" in content else []

    def read_cells(self, rows: list[list[Any]], notes: Record) -> tuple[list[list[Any]], Record]:
        spelt = {cell for row in rows for cell in row}
        blanks = {cell for cell in spelt if cell in (None, -1) or str(cell).lower() in BLANKS}
        covered = (spelt & _COVERED | blanks) or {"?"}
        if spelt & _COVERED and len(names := sorted({quoted(str(cell).lower()) for cell in covered})) > 1:
            warn(f"{in_words(names)} were read as covered cells: write 0 for an empty cell, and F for a flag")
        flags = [
            {"cell": (r, c), "value": 1}
            for r, row in enumerate(rows)
            for c, cell in enumerate(row)
            if cell in _FLAGS
        ]
        total = notes.get("total", notes["left"] + len(flags) if "left" in notes else None)
        clues = [[None if cell in covered or cell in _FLAGS else cell for cell in row] for row in rows]
        return clues, {"marks": flags or None, "total": total}


def _note(notes: Record, key: str, digits: str) -> None:
    number = int(digits.replace(",", ""))
    if notes.setdefault(key, number) != number:
        raise PuzzleError(f"the text gives the number of mines twice, as {notes[key]:,} and as {number:,}")


SPELLING = _Players()
