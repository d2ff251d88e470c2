"""An answer to a known puzzle. The genre's rules say what it means."""

import re
from typing import Any

from ..core.board import SquareBoard
from ..core.errors import PuzzleError, warn
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.spelling import Spelling
from ..genres import from_dict
from .lines import cut, lines_of, separator_of
from .readers import read_puzzle, recognised
from .readings import sheet_of
from .records import decode


def answer_in(text: str, puzzle: Puzzle) -> Any:
    if recognised(text) == "records":
        return _from_record(decode(text), puzzle)
    if recognised(text):
        return _from_game(read_puzzle(text, puzzle.genre), puzzle)
    if text.lstrip().startswith("["):
        try:
            return decode(text)
        except PuzzleError:
            pass  # Not JSON, but perhaps another language's literal.
    board = puzzle.board
    shape = (board.rows, board.cols) if isinstance(board, SquareBoard) else (1, board.cell_count)
    if picture := _picture(text, *shape):
        return picture
    tables = [reading.table for reading in sheet_of(text, Spelling())[1]]
    return next((table for table in tables if table.shape == shape), tables[0]).values()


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
