"""Writing a picture for each puzzle."""

from pathlib import Path

from ..core.puzzle import Puzzle
from ..core.results import Result
from ..draw.pictures import Drawable, picture_suffix, save_picture
from .reports import heading


class PictureFiles:
    """One file for each puzzle of a run: loop.svg, then loop-2.svg, loop-3.svg and so on."""

    def __init__(self, path: str) -> None:
        picture_suffix(path)
        self._first, self._count = Path(path), 0

    def write(self, puzzle: Puzzle, thing: Drawable) -> str:
        """Says what it did. A puzzle with no solution to draw still uses up its number."""
        self._count += 1
        if isinstance(thing, Result) and thing.solution is None:
            return f"Nothing to draw for {heading(puzzle)}"
        path = self._first if self._count == 1 else self._first.with_stem(f"{self._first.stem}-{self._count}")
        save_picture(thing, path)
        return f"Wrote {path} ({heading(puzzle)})"
