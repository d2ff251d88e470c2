"""Puzzles whose solution is a given picture, and whose clues are all shown."""

import warnings
from collections.abc import Callable, Sequence
from functools import cached_property

from ...core.errors import PuzzleError, PuzzleWarning
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.making.chance import Chance
from .generator import AnyLevel
from .judging import Judge, Judging
from .sketches import Shapes

_CELLS_COMPARED = 12


class Pictorial:
    """Makes a puzzle of any picture that has the level as it stands, or else of abstract shapes."""

    def __init__(self, abstract: AnyLevel, layout: Shapes, judge: Judging, level: int) -> None:
        self.tries, self.seen, self.attempt = abstract.tries, abstract.seen, abstract.attempt
        self.picture_symmetry = layout.brief.symmetry
        self._layout, self._judge, self._level = layout, judge, level

    def portray(self, picture: bytes, chance: Chance) -> CluePuzzle | None:
        draft = self._layout.of(picture)
        assert draft
        judge = self._judge(draft.puzzle)
        # Reasoning at a high level is slow to find that it stalls.
        if (self._level > 1 and not judge.is_unique()) or judge.level(self._level) != self._level:
            return None
        return judge.puzzle.replace(level=self._level)


class Portrait:
    """Where reasoning of the level cannot finish the picture, a few cells are changed."""

    tries = 6

    def __init__(
        self,
        layout: Shapes,
        judge: Callable[[CluePuzzle], Judge],
        picture: Sequence[Sequence[int]],
        level: int | None,
    ) -> None:
        self._layout, self._judge, self._level = layout, judge, level
        self._picture = bytes(value for row in picture for value in row)
        self._whole = whole = self._after(set())
        self._is_ready = not whole.stalled(level or 3) or (
            self._is_unique and not whole.stalled(level or 4, exact=True)
        )
        if self._is_ready and level and (found := whole.level()) and found < level:
            raise PuzzleError(
                f"this picture is level {found}, and its clues follow from it, so it cannot be made harder"
            )

    @cached_property
    def _is_unique(self) -> bool:
        return self._whole.is_unique()

    def _after(self, changed: set[int]) -> Judge:
        draft = self._layout.of(bytes(value ^ (cell in changed) for cell, value in enumerate(self._picture)))
        assert draft
        return self._judge(draft.puzzle)

    def _stalled(self, changed: set[int]) -> list[int]:
        return self._after(changed).stalled(self._level or 2)

    def attempt(self, chance: Chance) -> CluePuzzle | None:
        changed, board = set[int](), self._layout.board
        while not self._is_ready and (stalled := self._stalled(changed)):
            if not (choices := chance.shuffled(cell for cell in stalled if cell not in changed)):
                return None
            changed.add(min(choices[:_CELLS_COMPARED], key=lambda cell: len(self._stalled(changed | {cell}))))
        for cell in sorted(changed):
            if not self._stalled(changed - {cell}):
                changed.remove(cell)
        judge = self._after(changed)
        if (level := judge.level()) is None or self._level not in (None, level):
            return None
        if changed:
            names = in_words(list(map(board.cell_name, sorted(changed))), 20)
            fault = f"is beyond level {self._level or 4}" if self._is_unique else "was not proved unique"
            message = f"the picture {fault}: changed {plural(len(changed), 'cell')}, {names}"
            warnings.warn(message, PuzzleWarning, stacklevel=2)
        return judge.puzzle.replace(level=level, changed=list(map(board.cell_key, sorted(changed))))
