"""Keeping a run of puzzles from repeating its icons."""

from collections import deque

PATIENCE = 6
"""After passing over so many repeats in a row, a run takes the next, since the board may have few icons."""
_REMEMBERED = 24


class Variety:
    """It depends only on the puzzles before, so a resumed run decides as the whole run would have."""

    def __init__(self, *, is_strict: bool = False) -> None:
        """If it is strict, no icon ever comes twice."""
        self._shown = deque[str | None](maxlen=None if is_strict else _REMEMBERED)
        self._is_strict, self._passed = is_strict, 0

    def passes_over(self, picture: str | None) -> bool:
        self._passed += 1
        return picture in self._shown and (self._is_strict or self._passed <= PATIENCE)

    def keep(self, picture: str | None) -> None:
        self._passed = 0
        if picture:
            self._shown.append(picture)
