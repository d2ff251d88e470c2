"""Which cell to open next. It is always one of the safest, so this only breaks ties."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from math import prod

from ...core.board import SquareBoard
from ...core.marks import OPEN
from ...engine.census import Tangled
from .endgame import MOST_LAYOUTS, Endgame
from .layouts import Layouts, around
from .ordering import Need

_PLAINEST, _MOST_COMPARED = 4, 20
_MOST_STATES = 2000
"""With a larger sweep, or more undecided cells, looking ahead would take longer than it is worth."""
_UNLIKELY = 0.03
_WORTH_OF_PROGRESS, _DEAD_END = 0.2, 0.6
"""What it adds to break through for good, and the chance that one safe cell does not lead to that."""


def safest(board: SquareBoard, layouts: Layouts, among: Collection[int]) -> int:
    """Of the cells that are least often mines, the one whose number is likeliest to help."""
    weights = layouts.weights
    least = min(weights[cell] for cell in among)
    tied = [cell for cell in among if weights[cell] == least]
    if least in (0, layouts.weight) or len(tied) == 1:
        return tied[0]
    safety = {cell: 1 - chance for cell, chance in enumerate(layouts.chances) if 0 < chance < 1}
    tied.sort(key=lambda cell: -_plainness(board, safety, cell))
    best, best_worth = tied[0], 0.0
    if len(safety) + sum(stretch.states for stretch in layouts.stretches) > _MOST_STATES:
        return best
    with suppress(Tangled):
        if layouts.count() <= MOST_LAYOUTS:
            return Endgame(board, layouts, list(safety)).best(tied)
    with suppress(Tangled):
        for cell in _shortlist(board, layouts, tied):
            if (worth := _worth(board, layouts, cell, best_worth)) > best_worth:
                best, best_worth = cell, worth
    return best


def _plainness(board: SquareBoard, safety: Mapping[int, float], cell: int) -> float:
    """Roughly, the chance that no undecided neighbour is a mine. With none, nothing is learnt."""
    near = [safety[other] for other in around(board, cell) if other != cell and other in safety]
    return prod(near) if near else 0


def _shortlist(board: SquareBoard, layouts: Layouts, tied: Sequence[int]) -> list[int]:
    """After the plainest come those whose number would speak mostly of the frontier."""
    far = set(layouts.far)
    others = sorted(tied[_PLAINEST:], key=lambda cell: len(far.intersection(around(board, cell))))
    return [*tied[:_PLAINEST], *others][:_MOST_COMPARED]


def _worth(board: SquareBoard, layouts: Layouts, cell: int, to_beat: float) -> float:
    """If the cell is safe: the chance of surviving the next click, and a bonus for the cells it clears."""
    near = tuple(other for other in around(board, cell) if other != cell and layouts.position[other] == OPEN)
    safe = layouts.count() * (layouts.weight - layouts.weights[cell]) // layouts.weight
    worth, unseen = 0.0, 1.0
    for mines in range(len(near) + 1):
        after = layouts.meeting([Need(cell, (cell,), 0), *[Need(cell, near, mines)] * bool(near)])
        if not after.exist:
            continue
        chance = after.count() / safe
        others = [(cells, weight) for cells, weight in after.mined if cells != [cell]]
        if cleared := sum(len(cells) for cells, weight in others if not weight):
            worth += chance * (1 + _WORTH_OF_PROGRESS * (1 - _DEAD_END**cleared))
        else:
            risks = (weight / after.weight for _, weight in others if weight < after.weight)
            worth += chance * (1 - min(risks, default=0))
        unseen -= chance
        if unseen < _UNLIKELY or worth + unseen * (1 + _WORTH_OF_PROGRESS) <= to_beat:
            break
    return worth + unseen * (1 - layouts.chances[cell])
