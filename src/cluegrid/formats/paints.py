"""Cells that a player has painted in another program, read as inside the loop and outside it.

Those programs give their paints no meaning. Players take either one for inside, or paint for other ends.
"""

from collections.abc import Hashable, Mapping, Sequence

from ..core.cells import pieces
from ..core.colours import sides_of
from ..core.deadline import Deadline
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..core.values import plural
from ..engine.model import literals
from ..engine.ruled import model_of
from ..rules.colouring import finished_sides, in_model
from .codecs import marked
from .text import warn

LEGEND = "Green is inside the loop and yellow is outside."
"""Written beside any colours, so that even wrong ones are read back as they were meant."""
_CONFLICTS, _MOST_CELLS_SEARCHED = 5_000, 10_000
_SLIPS = 0.2
"""A patch with a greater share of wrong cells is taken to mean something else."""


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
        warn(f"the colours of {plural(left_out, 'cell')} are left out: they do not fit inside and outside")
    cells = range(puzzle.board.cell_count)
    return marked(puzzle, puzzle.position + bytes(colours.get(cell, OPEN) for cell in cells))


def _meant(puzzle: CluePuzzle, paints: Mapping[int, Hashable], usual: Sequence[Hashable]) -> dict[int, int]:
    """The way of reading them that puts the player least in the wrong."""
    used, (yellow, green) = list(dict.fromkeys(paints.values())), usual
    if len(used) > 2:
        return {}
    first = green if green in used else next((paint for paint in used if paint != yellow), None)
    readings = [{cell: int(paint == first) ^ swap for cell, paint in paints.items()} for swap in (0, 1)]
    sides = _sides(puzzle, readings)
    colours = min(readings, key=lambda reading: len(_wrong(reading, sides)))
    wrong = _wrong(colours, sides)
    # One paint may be a highlighter, and any beside a finished loop may be left over from a try.
    if wrong and (len(used) == 1 or finished_sides(puzzle)):
        return {}
    patches = pieces(list(paints), puzzle.board.cell_neighbours)
    return {} if any(len(wrong.intersection(patch)) > _SLIPS * len(patch) for patch in patches) else colours


def _wrong(colours: Mapping[int, int], sides: bytes) -> set[int]:
    return {cell for cell, colour in colours.items() if sides[cell] == 1 - colour}


def _sides(puzzle: CluePuzzle, readings: Sequence[Mapping[int, int]]) -> bytes:
    """By a solution that fits as much as it can or, if none is found soon, by the marked edges alone."""
    lines, count = literals(puzzle.position), puzzle.slots.count
    if puzzle.board.cell_count <= _MOST_CELLS_SEARCHED:
        solver = (model := model_of(puzzle, Deadline(), for_marks=True)).solver()
        both = [[2 * (count + cell) + colour for cell, colour in reading.items()] for reading in readings]
        for marks in (*(lines + colours for colours in both), lines, []):
            if solver.solve(in_model(model, marks), _CONFLICTS):
                return sides_of(puzzle.board, solver.values())
    return sides_of(puzzle.board, puzzle.position)
