"""Puzzle books as PDF.

`items` proves and grades each puzzle, `paper` divides the page, `lettering` sets text, and `pages` puts
them together. Only the last two need the pdf extra.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from ..core.deadline import Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted, warn
from ..core.files import replacing
from ..core.puzzle import Puzzle
from ..core.values import in_words
from .items import Item, examine
from .paper import Paper, grid_of

DEFAULT_TITLE = "Puzzles"


class Press:
    """A book's settings, all checked before any time goes on solving."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        title: str,
        author: str,
        per_page: int,
        paper: str,
        answers: bool,
        font: str | os.PathLike[str] | None,
    ) -> None:
        if Path(path).suffix.lower() != ".pdf":
            raise PuzzleError(f"a book's file name must end in .pdf, unlike {quoted(Path(path).name)}")
        sheet, grid = Paper.named(paper), grid_of(per_page)

        from .lettering import Lettering
        from .pages import Design

        lettering = Lettering(font)
        title, author = lettering.checked(title, "the title"), lettering.checked(author, "the author")
        self._path, self._design = path, Design(title, author, sheet, grid, answers, lettering)

    def write(self, items: Iterable[Item]) -> int:
        """Write the book, and give its number of pages."""
        from .pages import typeset

        items = list(items)
        _warn_of_repeats(items)
        ordered = sorted(items, key=lambda item: item.rank)
        if not ordered:
            raise PuzzleError("a book needs at least one puzzle")
        data, pages = typeset(ordered, self._design)
        with replacing(self._path) as file:
            file.write(data)
        return pages


def _warn_of_repeats(items: list[Item]) -> None:
    places: dict[Puzzle, list[str]] = {}
    for place, item in enumerate(items, 1):
        places.setdefault(item.result.puzzle, []).append(str(place))
    for same in places.values():
        if len(same) > 1:
            warn(
                f"puzzles {in_words(same)} of the input are the same puzzle: it is printed {len(same)} times"
            )


def write_book(
    puzzles: Iterable[Puzzle] | Puzzle,
    path: str | os.PathLike[str],
    *,
    title: str = DEFAULT_TITLE,
    author: str = "",
    per_page: int = 2,
    paper: str = "a4",
    answers: bool = True,
    font: str | os.PathLike[str] | None = None,
    timeout: Timeout = None,
) -> int:
    """Solve and grade the puzzles, write them as a PDF book, and give its number of pages.

    A puzzle that is not unique raises PuzzleError, and one that takes over `timeout` seconds raises
    OutOfTime. Either way nothing is written.
    """
    press = Press(
        path, title=title, author=author, per_page=per_page, paper=paper, answers=answers, font=font
    )
    items = []
    for place, puzzle in enumerate([puzzles] if isinstance(puzzles, Puzzle) else puzzles, 1):
        try:
            items.append(examine(puzzle, timeout))
        except (PuzzleError, OutOfTime) as error:
            raise type(error)(f"puzzle {place} of the input: {error}") from None
    return press.write(items)
