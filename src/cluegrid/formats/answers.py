"""An answer to a known puzzle. The genre's rules say what it means."""

import re
from copy import copy
from itertools import chain, dropwhile
from typing import Any

from ..core.board import SquareBoard
from ..core.errors import PuzzleError, quoted, warn
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.spelling import Spelling
from ..core.values import in_words
from ..genres import from_dict
from ..rules.answers.digits import Digits
from ..rules.answers.shading import Shading
from ..rules.base import genre_of
from ..rules.genre import Genre
from ..rules.layers.cell_clues import CellClues
from .boxes import read_digits, unruled
from .grid_guesses import sheet_of
from .layouts import is_layered
from .lines import COMMENT, cut, lines_of, separator_of
from .readers import read_puzzle, recognised
from .records import decode
from .signs import spelling_for
from .typed_links import read_links

_THINGS = frozenset("*oOqQsSlL@★☆●○")
"""Signs for a star, a lamp or whatever else is put in a cell."""
_SHADING_SIGNS = re.compile(f"[#xX█■□{''.join(_THINGS)}]")


def answer_in(text: str, puzzle: Puzzle) -> Any:
    if recognised(text) == "records":
        return _from_record(decode(text), puzzle)
    if recognised(text):
        return _from_game(read_puzzle(text, puzzle.genre), puzzle)
    written, genre = _written(text, puzzle), genre_of(puzzle)
    if (
        isinstance(genre, Genre)
        and isinstance(genre.answer, Digits)
        and isinstance(puzzle.board, SquareBoard)
    ):
        own, solution = genre.own(puzzle), genre.read_solution(puzzle, written)
        gaps = {cell for cell, digit in enumerate(chain.from_iterable(solution)) if digit is None}
        if gaps.difference(own.valueless):  # A grid that is partly filled is a game in progress.
            position = genre.answer.position_of(own, solution).replace(b"\0", bytes([OPEN]))
            return own.replace(marks=own.slots.marks(position), solution=None)
    return written


def _written(text: str, puzzle: Puzzle) -> Any:
    if text.lstrip().startswith("["):
        try:
            return decode(text)
        except PuzzleError:
            pass  # Not JSON, but perhaps another language's literal.
    board = puzzle.board
    shape = (board.rows, board.cols) if isinstance(board, SquareBoard) else (1, board.cell_count)
    if is_layered(genre := genre_of(puzzle)) and isinstance(board, SquareBoard):
        return _typed(text, genre.own(puzzle), genre)
    return _picture(text, *shape) or _cells(text, shape, Spelling())


def _cells(text: str, shape: tuple[int, int], spelling: Spelling) -> list[list[Any]]:
    tables = [reading.table for reading in sheet_of(text, spelling)[1]]
    return next((table for table in tables if table.shape == shape), tables[0]).values()


def _typed(text: str, puzzle: CluePuzzle, genre: Genre) -> list[list[Any]]:
    """An answer that may be written into a copy of the puzzle's grid."""
    spelling, (height, width) = spelling_for(genre), puzzle.size
    if isinstance(genre.answer, Shading):
        spelling = copy(spelling)
        spelling.cells = _SHADING_SIGNS
        return _shading(_cells(text, puzzle.size, spelling), puzzle, genre)
    if isinstance(genre.answer, Digits):
        if width > 1 and re.fullmatch(rf"[-.\d]{{{height * width}}}", line := text.strip()):
            return [list(line[at : at + width]) for at in range(0, len(line), width)]
        if spelling.box:
            text = unruled(text)[0]
            return read_digits(_lettered(text, height, width) or _cells(text, puzzle.size, spelling))
        return _cells(text, puzzle.size, spelling)
    if puzzle.slots.kind != "link":
        return _picture(text, height, width) or _cells(text, puzzle.size, spelling)
    return read_links(text, puzzle, genre)


def _lettered(text: str, height: int, width: int) -> list[list[Any]] | None:
    """Rows with letters for digits, which a puzzle's reader would take for titles or the names of columns."""
    lines = (line.text[:2000] for line in lines_of(text) if not line.text.lstrip().startswith(COMMENT))
    rows = list(dropwhile(lambda row: len(row) != width, (re.findall(r'[^\s,;"]', line) for line in lines)))
    if len(rows) != height or any(len(row) != width for row in rows) or not any(map(str.isalpha, rows[-1])):
        return None
    return [[int(cell) if cell.isdecimal() else cell for cell in row] for row in rows]


def _shading(rows: list[list[Any]], puzzle: CluePuzzle, genre: Genre) -> list[list[Any]]:
    """Clues that are all copied are not marks. Beside another sign for a mark, x rules a cell out."""
    if (len(rows), len(rows[0])) != puzzle.size or all(cell in (0, 1) for row in rows for cell in row):
        return rows
    cells = [cell for row in rows for cell in row]
    for layer in genre.layers:
        if isinstance(layer, CellClues):
            clues = layer.of(puzzle)
            block = "#" if layer.look == "block" else None
            if all(
                cells[cell] == block or layer.kind.match(cells[cell]) == clue for cell, clue in clues.items()
            ):
                cells = [0 if cell in clues else sign for cell, sign in enumerate(cells)]
    marking = sorted({sign.lower() for sign in {*_THINGS, *"#█■"}.intersection(cells)})
    if len(marking) > 1:
        signs = in_words(list(map(quoted, marking)))
        raise PuzzleError(f"{signs} could each mark a cell: use one of them, and a dot for an empty cell")
    if marking:
        cells = [1 if sign in _THINGS else 0 if sign in ("x", "X") else sign for sign in cells]
    return list(puzzle.board.shaped(cells))


def _from_game(game: Puzzle, puzzle: Puzzle) -> Any:
    """A link or a saved game. What the player did outranks the author's answer check."""
    # Edges, not points: two programs may number the same board's points differently.
    if game.genre != puzzle.genre or game.board.cell_edges != puzzle.board.cell_edges:
        raise PuzzleError(f"the answer is for another board: {game.genre} {game.board}")
    assert isinstance(game, CluePuzzle) and isinstance(puzzle, CluePuzzle)
    for cell, (theirs, ours) in enumerate(zip(game.cell_clues, puzzle.cell_clues, strict=True)):
        if theirs != ours and {theirs, ours} != {"?", None}:
            warn(f"the answer's clues differ from the puzzle's, first at {puzzle.board.cell_name(cell)}")
            break
    if not game.marks and game.solution is None:
        warn("the answer holds only clues, and no marks to check")
    marks = puzzle.slots.marks(game.position)
    return puzzle.replace(marks=marks, solution=None if marks else game.solution)


def _from_record(record: dict[str, Any], puzzle: Puzzle) -> Any:
    if record.get("solution") is not None:
        return record["solution"]
    if record.get("loop") is not None:
        return {"loop": record["loop"]}
    if record.get("marks") is not None:
        return from_dict(puzzle.to_dict() | {"solution": None} | record)
    if record.keys() & {"solution", "status", "genre", puzzle._fields[0]}:
        raise PuzzleError('the record has no "solution" and no "marks" to check')
    return record


def _picture(text: str, height: int, width: int) -> list[list[str]] | None:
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
