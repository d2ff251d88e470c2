"""A book's options."""

import os
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import PuzzleError, quoted
from .paper import Paper

GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}
"""Rows and columns, by the number of puzzles on a page."""
CHAPTERS = ("genre", "level", "none")
MAX_TEXT = 200_000
SMALLEST_TYPE, LARGE_TYPE = 7, 16
"""In points."""


@dataclass(frozen=True)
class Design:
    """The keywords of `write_book`, the options of `book` and the keys of a plan."""

    title: str = "Puzzles"
    subtitle: str = ""
    author: str = ""
    copyright: str | os.PathLike[str] = ""
    introduction: str | os.PathLike[str] = ""
    paper: str = "a4"
    per_page: int | None = None
    chapters: str | None = None
    press: bool = False
    large_print: bool = False
    hints: bool = False
    answers: bool = True
    font: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        Paper.named(self.paper)
        if self.per_page is not None and not (isinstance(self.per_page, int) and self.per_page in GRIDS):
            raise PuzzleError(
                f"per_page must be one of {', '.join(map(str, GRIDS))}, not {quoted(self.per_page)}"
            )
        if self.chapters not in (None, *CHAPTERS):
            raise PuzzleError(f"chapters must be one of {', '.join(CHAPTERS)}, not {quoted(self.chapters)}")

    @property
    def divided_by(self) -> str:
        return self.chapters or ("genre" if self.press else "none")

    @property
    def smallest_words(self) -> float:
        return LARGE_TYPE if self.large_print else SMALLEST_TYPE


def text_of(given: str | os.PathLike[str], what: str) -> str:
    """A string is the text itself, and a path names a file that holds it."""
    if isinstance(given, os.PathLike):
        try:
            with Path(given).open(encoding="utf-8-sig") as file:
                text = file.read(MAX_TEXT + 1)
        except UnicodeDecodeError:
            raise PuzzleError(f"{what} {given} is not UTF-8 text: save it as plain text, in UTF-8") from None
        except (OSError, ValueError) as error:
            cause = (getattr(error, "strerror", None) or str(error)).lower()
            raise PuzzleError(f"cannot read {what} from the file {given}: {cause}") from None
    elif not isinstance(text := given, str):
        raise PuzzleError(f"{what} must be text or a path, not {quoted(given)}")
    if text.startswith("{\\rtf"):
        raise PuzzleError(f"{what} is rich text (RTF): save it as plain text, in UTF-8")
    if len(text) > MAX_TEXT:
        raise PuzzleError(f"{what} is past the limit of {MAX_TEXT:,} characters")
    return text
