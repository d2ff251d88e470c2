"""Each covered cell's chance of a mine."""

from dataclasses import dataclass
from itertools import chain
from typing import Literal

from ...core.cells import squares
from ...core.deadline import Deadline, Timeout
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle, Puzzle
from ...core.results import thawed
from ...core.values import Record
from ...engine.census import Tangled
from ...engine.model import NO_LIMIT, literals
from ...rules.base import genre_of
from .guessing import safest
from .layouts import Layouts
from .rules import Minesweeper, minesweeper


@dataclass(frozen=True)
class Odds:
    """If `status` is "none", no layout of mines fits, and there is nothing more to say."""

    puzzle: Minesweeper
    status: Literal["unique", "multiple", "none"]
    odds: tuple[tuple[float | None, ...], ...] | None = None
    """Rows of chances, with None on open cells. Only a certainty is 0 or 1."""
    safest: tuple[int, int] | None = None
    """A covered cell with the least chance, if any is covered. It is flagged only if all such cells are."""

    def to_dict(self) -> Record:
        return thawed({"id": self.puzzle.id, "status": self.status, "odds": self.odds, "safest": self.safest})


def odds(puzzle: Puzzle, timeout: Timeout = None) -> Odds:
    """For each covered cell of a Minesweeper, the share of all fitting layouts that have a mine there.

    The chances ignore marks, since a flag may be wrong. Raises OutOfTime after `timeout` seconds.
    """
    if not isinstance(puzzle, Minesweeper):
        raise PuzzleError(
            f"odds does not apply to {genre_of(puzzle).title}: it gives the chances of mines in Minesweeper"
        )
    try:
        layouts = weighed(puzzle, Deadline.of(timeout))
    except Tangled:
        raise PuzzleError(
            "exact odds would take too much memory: this board has too many undecided numbers"
        ) from None
    if not layouts.exist:
        return Odds(puzzle, "none")
    board, best = puzzle.board, safest_covered(puzzle, layouts)
    chances = [layouts.chances[cell] if clue is None else None for cell, clue in enumerate(puzzle.cell_clues)]
    return Odds(
        puzzle,
        "unique" if len(layouts.forced) == board.cell_count else "multiple",
        board.shaped(chances),
        None if best is None else board.cell_key(best),
    )


def safest_covered(puzzle: CluePuzzle, layouts: Layouts) -> int | None:
    covered = [cell for cell, clue in enumerate(puzzle.cell_clues) if clue is None]
    if not covered:
        return None
    weights, position = layouts.weights, puzzle.position
    least = min(weights[cell] for cell in covered)
    unflagged = [cell for cell in covered if weights[cell] == least and position[cell] != 1]
    return safest(squares(puzzle.board), layouts, unflagged or covered)


def weighed(puzzle: CluePuzzle, deadline: Deadline) -> Layouts:
    """The layouts, already counted. If they are too tangled, search first settles what the numbers force."""
    try:
        return Layouts.of(puzzle, deadline).counted()
    except Tangled:
        pass  # Leaving the handler frees the memory.
    from ...engine.auditing.ambiguity import loose_slots

    model = minesweeper.model(puzzle.replace(total=None), deadline)  # A total is what makes search slow.
    if not (solver := model.solver()).solve([], NO_LIMIT):
        return Layouts.none(deadline)
    loose = set(chain.from_iterable(loose_slots(model)))
    settled = [mark for mark in literals(solver.values()) if mark >> 1 not in loose]
    return Layouts.of(puzzle, deadline, settled).counted()
