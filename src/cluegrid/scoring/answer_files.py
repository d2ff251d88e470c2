"""The one answer in a file."""

from os import PathLike
from typing import Any

from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..formats import answer_entry
from ..formats.answers import answer_in


def read_answer(source: str | PathLike[str], puzzle: Puzzle) -> Any:
    """A solution as it was typed or as `solve` draws it, for the rules to judge; or a puzzle with marks."""

    def read(text: str) -> Any:
        try:
            return answer_in(text, puzzle)
        except PuzzleError:
            from .drawn import drawings_in
            from .free_text import answer_from

            if not any(drawings_in(text.splitlines(), puzzle)):
                raise
            return answer_from(text, puzzle)

    return answer_entry(source, puzzle).read_with(read)
