"""An answer that is typed as a grid, perhaps into a copy of the puzzle's."""

import re
from collections.abc import Sequence
from copy import copy
from itertools import chain, dropwhile
from typing import Any

from ..core.cells import neighbours_of, pieces
from ..core.clues import is_blank
from ..core.errors import PuzzleError, quoted
from ..core.marks import OPEN, Mark
from ..core.puzzle import CluePuzzle
from ..core.spelling import Spelling
from ..core.values import in_words
from ..rules.answers.digits import Digits
from ..rules.answers.figures import Diagonals, Triangles
from ..rules.answers.partition import Partition, labelled
from ..rules.answers.shading import Shading, cell_values
from ..rules.genre import Genre
from ..rules.layers.cell_clues import CellClues
from .boxes import read_digits, unruled
from .grid_guesses import sheet_of
from .layouts import drawn_layer
from .lines import COMMENT, cut, lines_of, separator_of
from .sections import drawn_grid
from .signs import spelling_for

_THINGS = frozenset("*oOqQsSlL@★☆●○A^▲△⛺")
"""Signs for a star, a lamp, a tent or whatever else is put in a cell."""
_SHADES = frozenset("#█■")
_SHADING_SIGNS = f"[xX□{''.join(sorted(_THINGS | _SHADES))}]"


def read_cells(text: str, puzzle: CluePuzzle, genre: Genre, unfinished: bool) -> Any:
    """Rows of values; or the puzzle with marks, if it is `unfinished` or a blank can only be undecided."""
    answer, (height, width) = genre.answer, puzzle.size
    if isinstance(answer, Shading):
        return _shading(grid_in(text, puzzle, genre, _SHADING_SIGNS), puzzle, genre, answer, unfinished)
    if isinstance(answer, Diagonals):
        return _so_far(
            cell_values(puzzle.board, grid_in(text, puzzle, genre, r"[/\\╱╲]")), "/", puzzle, genre
        )
    if isinstance(answer, Triangles):
        rows = grid_in(text, puzzle, genre, r"(?i)[ns][we]|empty|[◤◥◢◣]")
        rows = [[None if cell == 0 else cell for cell in row] for row in rows]
        return with_placed(rows, puzzle, genre) if unfinished else rows
    if isinstance(answer, Digits):
        if width > 1 and re.fullmatch(rf"[-.\d]{{{height * width}}}", line := text.strip()):
            return [list(line[at : at + width]) for at in range(0, len(line), width)]
        if genre.spelling.box:
            text = unruled(text)[0]
            return read_digits(
                _lettered(text, height, width) or cells_in(text, puzzle.size, spelling_for(genre))
            )
        return grid_in(text, puzzle, genre)
    if isinstance(answer, Partition):
        rows = picture_in(text, height, width) or grid_in(text, puzzle, genre, r"[^\W\d_]{1,2}\d*")
        return _so_far(_pieces(cell_values(puzzle.board, rows), puzzle), -1, puzzle, genre)
    return picture_in(text, height, width) or grid_in(text, puzzle, genre)


def marks_made(puzzle: CluePuzzle, position: bytes) -> Sequence[Mark]:
    """A value that is chosen rules out the others of its place, so they need no marks."""
    return puzzle.slots.marks(position if puzzle.slots.is_binary else position.replace(b"\0", bytes([OPEN])))


def with_placed(written: Any, puzzle: CluePuzzle, genre: Genre) -> CluePuzzle:
    """The puzzle with a mark for each line or figure that is written, and all else open."""
    position = genre.answer.position_of(puzzle, genre.read_solution(puzzle, written))
    placed = (mark for mark in puzzle.slots.marks(position.replace(b"\0", bytes([OPEN]))) if mark.value)
    # Where cells are shaded besides, lines that are not finished do not show which.
    is_links = puzzle.slots.kind == "link"
    return puzzle.replace(marks=[mark for mark in placed if not is_links or mark.cell is None], solution=None)


def is_mark(sign: str, genre: Genre) -> bool:
    """Whether a player would type this in a cell, as a part of the answer."""
    if isinstance(genre.answer, Shading):
        return not genre.answer.givens and bool(re.fullmatch(_SHADING_SIGNS, sign))
    return not isinstance(genre.answer, Digits) and bool(re.fullmatch(r"[#█■/\\◢-◥─-╿]", sign))


def grid_in(text: str, puzzle: CluePuzzle, genre: Genre, signs: str = "") -> list[list[Any]]:
    """The cells, without any clues round them or between them. `signs` matches the answer's own."""
    spelling = copy(spelling_for(genre))
    spelling.cells = re.compile(signs) if signs else spelling.cells
    if drawn_layer(genre) and (table := drawn_grid(text, genre, spelling)) and table.shape == puzzle.size:
        return table.values()
    return cells_in(text, puzzle.size, spelling)


def cells_in(text: str, shape: tuple[int, int], spelling: Spelling) -> list[list[Any]]:
    tables = [reading.table for reading in sheet_of(text, spelling)[1]]
    return next((table for table in tables if table.shape == shape), tables[0]).values()


def picture_in(text: str, height: int, width: int) -> list[list[str]] | None:
    """Rows of letters or symbols, which a puzzle's reader would take for titles and comments."""
    lines = [line for line in lines_of(text) if line.text.strip()]
    if "[" in text or not lines:
        return None
    separator = separator_of(lines, Spelling())
    rows = [cut(line, separator) for line in lines]
    if all(len(row) == 1 for row in rows[-height:]):
        rows = [list(row[0]) if len(row) == 1 else row for row in rows]
    # Above the picture may stand a title, or a contest's count of solutions.
    lettered = "".join(rows[-1]).isalpha()
    while len(rows) > height and (len(rows[0]) != width or (lettered and "".join(rows[0]).isdigit())):
        del rows[0]
    symbols = {cell for row in rows for cell in row}
    if any(len(cell) != 1 for cell in symbols) or not re.search(r"\D", "".join(symbols)):
        return None
    return rows


def _lettered(text: str, height: int, width: int) -> list[list[Any]] | None:
    """Rows with letters for digits, which a puzzle's reader would take for titles or the names of columns."""
    lines = (line.text[:2000] for line in lines_of(text) if not line.text.lstrip().startswith(COMMENT))
    rows = list(dropwhile(lambda row: len(row) != width, (re.findall(r'[^\s,;"]', line) for line in lines)))
    if len(rows) != height or any(len(row) != width for row in rows) or not any(map(str.isalpha, rows[-1])):
        return None
    return [[int(cell) if cell.isdecimal() else cell for cell in row] for row in rows]


def _so_far(cells: list[Any], filler: object, puzzle: CluePuzzle, genre: Genre) -> Any:
    """The rows or, if some cells are blank, the puzzle with the marks that the others make."""
    gaps = {cell for cell, value in enumerate(cells) if is_blank(value)}
    rows = puzzle.board.shaped([filler if cell in gaps else value for cell, value in enumerate(cells)])
    if not gaps:
        return rows
    marks = enumerate(genre.answer.position_of(puzzle, genre.read_solution(puzzle, rows)))
    position = bytes(
        mark if gaps.isdisjoint(puzzle.slots.places.cells(slot)) else OPEN for slot, mark in marks
    )
    return puzzle.replace(marks=puzzle.slots.marks(position), solution=None)


def _pieces(labels: list[Any], puzzle: CluePuzzle) -> list[Any]:
    """A label for each piece. Typed pieces may share one if they share no side."""
    groups = (cells for cells in labelled(labels) if not is_blank(labels[cells[0]]))
    parts = chain.from_iterable(pieces(cells, neighbours_of(puzzle.board)) for cells in groups)
    first = {cell: part[0] for part in parts for cell in part}
    return list(map(first.get, range(len(labels))))


def _shading(
    rows: list[list[Any]], puzzle: CluePuzzle, genre: Genre, answer: Shading, unfinished: bool
) -> Any:
    """Clues that are copied are not marks. Beside another sign for a mark, x rules a cell out."""
    if (len(rows), len(rows[0])) != puzzle.size or all(cell in (0, 1) for row in rows for cell in row):
        return rows
    cells = [cell for row in rows for cell in row]
    for layer in (layer for layer in genre.layers if isinstance(layer, CellClues)):
        if answer.givens or layer.kind.match(answer.words[0]):  # The clues' signs are the answer's too.
            states = list(map(layer.kind.match, cells))
            unmarked = {0, answer.words[0]}
            cells = [
                sign if state is None else int(state not in unmarked)
                for sign, state in zip(cells, states, strict=True)
            ]
            if answer.givens and 0 in cells and all(cell in (0, 1) or is_blank(cell) for cell in cells):
                return _so_far(cells, 0, puzzle, genre)
            continue
        clues, block = layer.of(puzzle), "#" if layer.look == "block" else None
        copied = {
            cell
            for cell, clue in clues.items()
            if cells[cell] == block or layer.kind.match(cells[cell]) == clue
        }
        if block and all(cell in clues for cell, sign in enumerate(cells) if sign == block):
            cells = [(None if unfinished else 0) if sign == block else sign for sign in cells]
        # Beside a sign for marks, even a 1 is a clue. Where # also marks cells, all blocks must be copied.
        if len(copied) == len(clues) or not (block or {*_THINGS, *_SHADES, *"xX"}.isdisjoint(cells)):
            cells = [
                (None if unfinished else 0) if cell in copied else sign for cell, sign in enumerate(cells)
            ]
    marking = sorted({sign.lower() for sign in (_THINGS | _SHADES).intersection(cells)})
    if len(marking) > 1:
        signs = in_words(list(map(quoted, marking)))
        raise PuzzleError(f"{signs} could each mark a cell: use one of them, and a dot for an empty cell")
    if marking:
        cells = [1 if sign in _THINGS else 0 if sign in ("x", "X") else sign for sign in cells]
    return _so_far(cells, 0, puzzle, genre) if unfinished else list(puzzle.board.shaped(cells))
