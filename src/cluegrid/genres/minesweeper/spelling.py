"""Positions as players type them: covered cells, flags, and the number of mines."""

import re
from typing import Any

from ...core.board import MAX_CELLS
from ...core.clues import BLANKS
from ...core.errors import CellError, PuzzleError, quoted, warn
from ...core.spelling import Spelling
from ...core.values import Record, in_words

_COVERED = frozenset("#xXhH")
_FLAGS = frozenset("fF*mM")

_NUMBER = r"(?<![\w.#×/-])(?<!\d,)(\d{1,3}(?:,\d{3})+|\d{1,9})\b(?![./]\d| *[x×] *\d)"
_LEFT = r"(?: +(?:left|remaining))?"
_NAME = rf"\b(?:(?:total|number of|remaining) +)?(?:mines|bombs|total){_LEFT}"
_COLON = r' *[:=][ \t,;"]*'
_OUT_OF = r"(?<![\w/])-?\d{1,9}(?: */ *| of )(\d{1,9})\b(?! */)"
_COUNTER = re.compile(
    rf"(?i)(?:{_NAME}|\b(?:flags|flagged|marked){_LEFT}){_COLON}{_OUT_OF}|{_OUT_OF} +(?:mines|bombs)\b{_LEFT}"
)
_NAMED = re.compile(rf"""(?i){_NAME}(?:{_COLON}|"?[\t,;]"?(?=\d+"?[\t,;"]*$))(?:{_NUMBER}|(-\d{{1,9}})\b)""")
_COUNTED = re.compile(rf"(?i){_NUMBER} +(?:mines?|bombs?)\b{_LEFT}")
# "Mines" is also the genre's name, so after another word, as in "Level 3 Mines", a number may be no count.
_LEADS_TO_A_COUNT = re.compile(r"(?i)(?:^|[^\w\s.]|\d ?[x×] ?\d+|\b(?:with|mines|minesweeper))\s*$")
_LOOKS_LIKE_A_TOTAL = re.compile(
    rf"(?i)^mines +\d+$|\b(?:mines|bombs|flags){_LEFT} *[:=]\W*\d|{_COUNTED.pattern[4:]}"
)
_SIZE = re.compile(r"(?i)\b(\d{1,4}) ?[x×] ?(\d{1,4})( ?[x×/] ?(\d{1,9}))\b")
_PADDING = ' \t,;"'


class _Players(Spelling):
    cells = re.compile(f"[{''.join(_COVERED | _FLAGS)}]")
    described = (
        "A covered cell is # or a dot, an opened empty cell is 0, and a flag is F. Beside # or dots, a ? is "
        'a safe cell whose number is hidden. A line such as "Mines: 10" gives the total.'
    )

    def read_notes(self, text: str) -> tuple[Record, str]:
        notes: Record = {}
        doubts = []
        lines = text.split("\n")
        rows = [row for row in map(str.strip, lines) if row and all(map(self.is_cell, set(row)))]
        width = len(rows[-1]) if len(rows) > 1 else None
        has_grid = len(lines) > 1  # A writer asks about a title alone.
        most = len(text) if has_grid else MAX_CELLS
        for index, line in enumerate(lines):
            bare, wordy = line.strip(_PADDING), self.has_word(line)
            if wordy and (found := _statement(line[:300], most)):
                alone = found[0].strip(_PADDING) == bare.lstrip("#/% ")
                if bare[0] in "#/%" and not alone:
                    warn(
                        f"{quoted(found[0])} is in a comment: to give the total, put it on a line of its own"
                    )
                    continue
                is_left = found.re is not _COUNTER and re.search("(?i)left|remain", found[0])
                _note(notes, "left" if is_left else "total", found[found.lastindex or 0])
                lines[index] = " " * len(line) if alone else line
            elif wordy and (found := _SIZE.search(line[:300])):
                _note(notes, "total", found[4])
            # With x for a covered cell, 1x2x1 is also a row of five.
            elif (found := _SIZE.fullmatch(bare)) and (len(bare) != width or str(width) in found.group(1, 2)):
                _note(notes, "total", found[4])
                lines[index] = bare[: found.start(3)].ljust(len(line))
            elif wordy and _LOOKS_LIKE_A_TOTAL.search(bare[:300]):
                doubts.append(bare)
        # A total that is left out proves less, but one that is misread proves what is false.
        if doubts and has_grid and not notes:
            warn(
                f"{quoted(doubts[0])} was not read as the total: to give one, add a line such as 'Mines: 10'"
            )
        return notes, "\n".join(lines)

    def write_notes(self, content: Record) -> list[str]:
        return [f"Mines: {content.pop('total')}"] if "total" in content else []

    def read_cells(self, rows: list[list[Any]], notes: Record) -> tuple[list[list[Any]], Record]:
        spelt = {cell for row in rows for cell in row}
        if odd := {cell for cell in spelt if isinstance(cell, str) and cell and not self.is_cell(cell)}:
            r, c = next((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell in odd)
            advice = "use 0 to 8, # for a covered cell, or F for a flag"
            raise CellError(r, c, f"{quoted(rows[r][c])} is not a clue: {advice}")
        if "." in spelt and spelt & _COVERED and _dots_are_opened(rows):
            advice = "write 0 for an empty cell, and # for a covered one"
            warn(f"each dot was read as an opened 0, as none touches a covered cell: {advice}")
            rows = [[0 if cell == "." else cell for cell in row] for row in rows]
            spelt.remove(".")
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


def _dots_are_opened(rows: list[list[Any]]) -> bool:
    """As on a game's screen: numbers fence the dots in and can do without them, and no 0 is written."""
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            near = (each for line in rows[max(r - 1, 0) : r + 2] for each in line[max(c - 1, 0) : c + 2])
            closed = sum(each in _COVERED or each in _FLAGS for each in near)
            if closed if cell == "." else isinstance(cell, int) and not 0 < cell <= closed:
                return False
    return True


def _statement(line: str, most: int) -> re.Match[str] | None:
    """The words that plainly give a number of mines. That number is the last group to match.

    A number above `most`, as in "2024 Mines", counts something else.
    """
    if found := _COUNTER.search(line) or _NAMED.search(line):
        return found
    found = _COUNTED.search(line)
    is_count = (
        found and _LEADS_TO_A_COUNT.search(line[: found.start()]) and int(found[1].replace(",", "")) <= most
    )
    return found if is_count else None


def _note(notes: Record, key: str, digits: str) -> None:
    number = int(digits.replace(",", ""))
    if notes.setdefault(key, number) != number:
        raise PuzzleError(f"the text gives the number of mines twice, as {notes[key]:,} and as {number:,}")


SPELLING = _Players()
