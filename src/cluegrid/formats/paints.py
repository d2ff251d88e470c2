"""Cells that a player has painted in another program, read as inside the loop and outside it.

Those programs give their paints no meaning. Players take either one for inside, or paint for other ends.
"""

from collections.abc import Hashable, Mapping, Sequence

from ..core.colours import sides_of
from ..core.deadline import Deadline
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..core.values import plural
from ..engine.model import literals
from ..engine.ruled import model_of
from ..rules.colouring import in_model
from .codecs import marked
from .text import warn

LEGEND = "Green is inside the loop and yellow is outside."
"""Written beside any colours, so that even wrong ones are read back as they were meant."""
_CONFLICTS, _MOST_CELLS_SEARCHED = 5_000, 10_000
_SLIPS = 0.2
"""With a greater share of cells that do not fit, the paint is taken to mean something else."""


def with_paints(
    puzzle: CluePuzzle, paints: Mapping[int, Hashable], usual: Sequence[Hashable], notes: str
) -> CluePuzzle:
    """`usual` is the program's yellow and its green, and `notes` is any text that came with the puzzle."""
    if not paints:
        return puzzle
    if LEGEND in notes:
        colours = {cell: usual.index(paint) for cell, paint in paints.items() if paint in usual}
    else:
        colours = _meant(puzzle, paints, usual)
    if left_out := len(paints) - len(colours):
        warn(f"the colours of {plural(left_out, 'cell')} are left out: they may not mean inside and outside")
    cells = range(puzzle.board.cell_count)
    return marked(puzzle, puzzle.position + bytes(colours.get(cell, OPEN) for cell in cells))


def _meant(puzzle: CluePuzzle, paints: Mapping[int, Hashable], usual: Sequence[Hashable]) -> dict[int, int]:
    """Only those that are sure to fit: a guess at their meaning must not put the player in the wrong."""
    used, (yellow, green) = list(dict.fromkeys(paints.values())), usual
    if len(used) > 2:
        return {}
    first = green if green in used else next((paint for paint in used if paint != yellow), None)
    readings = [{cell: int(paint == first) ^ swap for cell, paint in paints.items()} for swap in (0, 1)]
    sides = _sides(puzzle, readings)
    fitting = ({cell: side for cell, side in reading.items() if sides[cell] == side} for reading in readings)
    colours = max(fitting, key=len)
    wrong = sum(sides[cell] != OPEN for cell in paints) - len(colours)
    # A single paint may be a highlighter.
    return {} if wrong > _SLIPS * len(paints) * (len(used) - 1) else colours


def _sides(puzzle: CluePuzzle, readings: Sequence[Mapping[int, int]]) -> bytes:
    """By a solution that fits as much as it can or, if none is found soon, by the marked edges alone."""
    lines, count = literals(puzzle.position), puzzle.slots.count
    if puzzle.board.cell_count <= _MOST_CELLS_SEARCHED:
        solver = (model := model_of(puzzle, Deadline(), for_marks=True)).solver()
        both = [[2 * (count + cell) + colour for cell, colour in reading.items()] for reading in readings]
        for marks in (*(lines + colours for colours in both), lines, []):
            if found := solver.solve(in_model(model, marks), _CONFLICTS):
                return sides_of(puzzle.board, solver.values())
            if found is None and marks is lines:  # They may be right, and fit another solution than the next.
                break
    return sides_of(puzzle.board, puzzle.position)
