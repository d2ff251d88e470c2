"""Puzzle books as PDF.

`design` holds the options and `plan` reads them from TOML. `items` proves and grades each puzzle. `pages`
lays the book out, and only it and the modules under it need the pdf extra.
"""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..core.deadline import Timeout
from ..core.errors import OutOfTime, PuzzleError, quoted, warn
from ..core.files import replacing
from ..core.puzzle import Puzzle
from ..core.values import in_words
from .design import Design
from .items import Item, examine


class Press:
    """A book's settings, all checked before any time goes on solving."""

    def __init__(self, path: str | os.PathLike[str], design: Design) -> None:
        if Path(path).suffix.lower() != ".pdf":
            raise PuzzleError(f"a book's file name must end in .pdf, unlike {quoted(Path(path).name)}")
        if not Path(path).parent.is_dir():
            raise PuzzleError(f"{path}: cannot write it: there is no folder {Path(path).parent}")

        from .lettering import Lettering

        self._path, self._design = path, design
        self._lettering = Lettering(design.font, design.smallest_words)

        from .front import Words

        self._words = Words.checked(design, self._lettering)

    def write(self, items: Iterable[Item]) -> int:
        """Write the book, and give its number of pages."""
        from .pages import typeset

        if not (items := list(items)):
            raise PuzzleError("a book needs at least one puzzle")
        _warn_of_repeats(items)
        data, pages = typeset(items, self._design, self._words, self._lettering)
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
    timeout: Timeout = None,
    **options: Any,
) -> int:
    """Solve and grade the puzzles, write them as a PDF book, and give its number of pages.

    The options are `title`, `subtitle`, `author`, `paper`, `per_page`, `chapters`, `press`, `large_print`,
    `hints`, `answers` and `font`; and `copyright` and `introduction`, each a string of text or a Path.

    A puzzle that is not unique raises PuzzleError, and one that takes over `timeout` seconds raises
    OutOfTime. Either way nothing is written.
    """
    press = Press(path, design := Design(**options))
    items = []
    for place, puzzle in enumerate([puzzles] if isinstance(puzzles, Puzzle) else puzzles, 1):
        try:
            items.append(examine(puzzle, timeout, hints=design.hints))
        except (PuzzleError, OutOfTime) as error:
            raise type(error)(f"puzzle {place} of the input: {error}") from None
    return press.write(items)
