"""Clues or whole lines that may not be alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...core.cells import group_name
from ...core.errors import DeclarationError
from ...core.marks import OPEN, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .counts import at_most, count_cells
from .traits import Trait, distinct_groups, distinct_places, places_name, require


class _AmongGroups(Constraint):
    def __init__(self, trait: Trait, groups: Iterable[Iterable[int]]) -> None:
        self.trait, self.lines = trait, list(map(tuple, groups))

    def groups(self) -> Iterable[Sequence[int]]:
        return self.lines


class CluesDiffer(_AmongGroups):
    def needs(self) -> str:
        return "cell"

    def twins(self, puzzle: CluePuzzle) -> Iterator[tuple[Sequence[int], tuple[int, ...]]]:
        """Each group, with each set of its cells that show one clue."""
        clues = puzzle.cell_clues
        for line in self.lines:
            showing: dict[object, list[int]] = {}
            for cell in line:
                showing.setdefault(clues[cell], []).append(cell)
            for clue, cells in showing.items():
                if len(cells) > 1 and clue is not None and clue != "?":
                    yield line, tuple(cells)

    def compile(self, model: Model) -> None:
        if model.for_marks:
            for _, cells in model.paced(self.twins(model.puzzle)):
                model.clue_starts.append((model.kernel.sizes, cells))
                count_cells(model, self.trait, distinct_groups(Groups([cells])), at_most(1))
            return
        clues = model.puzzle.cell_clues
        labels = dict(zip(clues, range(len(clues)), strict=True)) | {None: -1, "?": -1}
        twins = _search.alike(Groups(self.lines), list(map(labels.__getitem__, clues)))
        count_cells(model, self.trait, distinct_groups(twins), at_most(1))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for line, cells in self.twins(puzzle):
            if len(found := [c for c in cells if self.trait[c].truth(puzzle.slots, position) == 1]) > 1:
                name, where = (
                    group_name(puzzle.board, line),
                    in_words(list(map(puzzle.board.cell_name, found))),
                )
                what = f"{self.trait.noun} that shows {puzzle.cell_clues[found[0]]}"
                yield Fault(f"{name} has more than one {what}, at {where}", found)


def clues_differ(trait: Trait, groups: Iterable[Iterable[int]]) -> Constraint:
    """In each group, no two cells with the trait show the same clue."""
    require(trait, Trait, "clues_differ", "~shaded")
    return CluesDiffer(trait, groups)


class Unlike(_AmongGroups):
    def compile(self, model: Model) -> None:
        rows = _search.scaled(Groups(self.lines), self.trait.literal(model.slots), 2 * model.slots.width)
        model.kernel.add_propagator(_search.unlike(rows))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, first_like = puzzle.slots, dict[tuple[int, ...], Sequence[int]]()
        for line in self.lines:
            truths = tuple([truth(position, each) for each in self.trait.literals(slots, line)])
            if OPEN not in truths and (first := first_like.setdefault(truths, line)) is not line:
                text = f"{places_name(slots, first)} and {places_name(slots, line)} are the same"
                yield Fault(text, slots.places.cells_at([*first, *line]))


def unlike(trait: Trait, groups: Iterable[Iterable[int]]) -> Constraint:
    """No two of the groups have the trait in just the same positions. They are equally long, and separate."""
    require(trait, Trait, "unlike", "shaded")
    found = Unlike(trait, groups)
    distinct_places(tuple(chain.from_iterable(found.lines)))
    if len(set(map(len, found.lines))) > 1:
        raise DeclarationError("unlike compares groups of one length")
    return found
