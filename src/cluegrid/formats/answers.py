"""An answer to a known puzzle. The genre's rules say what it means."""

from itertools import chain
from typing import Any

from ..core.board import SquareBoard
from ..core.errors import PuzzleError, warn
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.spelling import Spelling
from ..genres import from_dict
from ..rules.answers.digits import Digits
from ..rules.answers.shading import Shading
from ..rules.base import genre_of
from ..rules.genre import Genre, declared
from .layouts import is_layered
from .readers import read_puzzle, recognised
from .records import decode
from .typed_cells import cells_in, marks_made, picture_in, read_cells, with_placed
from .typed_links import read_links


def marks_in(text: str, puzzle: Puzzle) -> Puzzle:
    genre = declared(puzzle, "marks")
    own, found = genre.own(puzzle), answer_in(text, puzzle, unfinished=True)
    if isinstance(found, Puzzle) and (found.marks or found.solution is None):
        return own.replace(marks=found.marks, solution=None)
    solution = genre.read_solution(own, found.solution if isinstance(found, Puzzle) else found)
    if own.slots.kind == "link":
        return with_placed(solution, own, genre)
    position = genre.answer.position_of(own, solution)
    return own.replace(marks=marks_made(own, position), solution=None)


def answer_in(text: str, puzzle: Puzzle, unfinished: bool = False) -> Any:
    if recognised(text) == "records":
        return _from_record(decode(text), puzzle)
    if recognised(text):
        return _from_game(read_puzzle(text, puzzle.genre), puzzle)
    written, genre = _written(text, puzzle, unfinished), genre_of(puzzle)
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


def _written(text: str, puzzle: Puzzle, unfinished: bool) -> Any:
    if text.lstrip().startswith("[") and not (unfinished and "null" in text):
        try:
            return decode(text)
        except PuzzleError:
            pass  # Not JSON, but perhaps another language's literal.
    board = puzzle.board
    shape = (board.rows, board.cols) if isinstance(board, SquareBoard) else (1, board.cell_count)
    genre = genre_of(puzzle)
    if (
        isinstance(genre, Genre)
        and isinstance(board, SquareBoard)
        and (is_layered(genre) or (unfinished and isinstance(genre.answer, Shading)))
    ):
        own = genre.own(puzzle)
        return (read_links if own.slots.kind == "link" else read_cells)(text, own, genre, unfinished)
    return picture_in(text, *shape) or cells_in(text, shape, Spelling())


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
    marks = puzzle.slots.marks(game.coloured_position)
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
