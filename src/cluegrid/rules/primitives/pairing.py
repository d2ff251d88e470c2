"""Things that pair off with cells beside them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from ...core.cells import Cell
from ...core.puzzle import CluePuzzle
from ...core.values import in_words, plural
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .counts import at_least, count_cells
from .traits import Trait, require

Choices = dict[int, list[int]]


class PairedOff(Constraint):
    def __init__(self, trait: Trait, anchors: Iterable[Cell], called: str) -> None:
        self.trait, self.anchors, self.called = trait, dict.fromkeys(anchors), called

    @cached_property
    def spots(self) -> Choices:
        return {cell: [at for at in cell.neighbours if at not in self.anchors] for cell in self.anchors}

    def groups(self) -> Iterable[Sequence[int]]:
        return self.spots.values()

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        beside = _search.beside(*model.puzzle.size, list(self.anchors))
        model.kernel.add_propagator(_search.pairing(beside, self.trait.of_cells(model.slots)))
        for anchor, spots in self.spots.items() if model.for_marks else ():
            model.clue_starts.append((model.kernel.sizes, anchor))
            count_cells(model, self.trait, Groups([tuple(spots)]), at_least(1))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        truths = self.trait.in_cells(puzzle.slots, position)
        wanted = {anchor: [cell for cell in cells if truths[cell]] for anchor, cells in self.spots.items()}
        placed: Choices = {cell: [] for cell, value in enumerate(truths) if value == 1}
        for anchor, cells in self.spots.items():
            for cell in placed.keys() & cells:
                placed[cell].append(anchor)
        nouns = self.called, self.trait.noun
        for choices, (noun, partner) in ((wanted, nouns), (placed, nouns[::-1])):
            for crowd in _crowds(choices):
                where = in_words(list(map(puzzle.board.cell_name, crowd)))
                if len(crowd) == 1:
                    yield Fault(f"the {noun} at {where} has no {partner} beside it", crowd)
                else:
                    few = plural(len(crowd) - 1, partner)
                    yield Fault(f"the {noun}s at {where} have only {few} between them", crowd)


def _crowds(choices: Choices) -> Iterator[list[int]]:
    """Sets of seekers that have too few choices to get one each."""
    holders, held = dict[int, int](), dict[int, int]()
    for seeker in choices:
        crowd, asked_by, free = [seeker], dict[int, int](), None
        for asker in crowd:
            for choice in choices[asker]:
                if choice not in asked_by:
                    asked_by[choice] = asker
                    if choice in holders:
                        crowd.append(holders[choice])
                    else:
                        free = choice
            if free is not None:
                break
        else:
            yield sorted(crowd)
        while free is not None:
            mover = holders[free] = asked_by[free]
            held[mover], free = free, held.get(mover)


def paired_off(trait: Trait, cells: Iterable[Cell], *, called: str = "clue") -> Constraint:
    """The cells with the trait pair off with these, each with one beside it. `called` names one of these."""
    require(trait, Trait, "paired_off", "tent")
    return PairedOff(trait, cells, called)
