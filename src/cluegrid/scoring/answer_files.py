"""The one answer in a file."""

from os import PathLike
from typing import Any

from ..core.board import SquareBoard
from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..formats import answer_entry
from ..formats.answers import answer_in
from .tidying import untabled


def read_answer(source: str | PathLike[str], puzzle: Puzzle) -> Any:
    """A solution that is typed, drawn or a Markdown table, for the rules to judge; or a puzzle with marks."""

    def read(text: str) -> Any:
        lines, board = text.strip().splitlines(), puzzle.board
        is_table = isinstance(board, SquareBoard) and list(untabled(lines, board.cols)) != lines
        if not is_table:
            try:
                return answer_in(text, puzzle)
            except PuzzleError:
                from .drawn import drawings_in

                if not any(drawings_in(text.splitlines(), puzzle)):
                    raise
        from .free_text import answer_from  # Slow to import, and a plain grid has no need of it.

        return answer_from(text, puzzle)

    return answer_entry(source, puzzle).read_with(read)
