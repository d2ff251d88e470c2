"""Outlined regions of any shape, and rooms that are rectangles."""

from collections.abc import Sequence

from ...core.cells import cells_of, pieces
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ..answers.partition import labelled
from ..layers.cell_clues import CellClues
from ..layers.regions import UNRULED
from ..trials import with_layers
from .drafts import Brief, Draft, crowding
from .partitions import Labels, Partition, moved
from .solved import Solved


class Outlined(Solved):
    """Random regions seldom have a solution, so they are let in a few at a time, and redrawn if they must."""

    are_rectangles = bunches_changes = False
    persistence = 3

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        usual = (4, 5, 6, 7, 8) if brief.blank.slots.is_binary else (4, 5, 5, 6, 6)
        self.sizes, self._clues = brief.recipe.parts or usual, brief.layer(CellClues)
        self.thins = len(brief.layers) > 1
        is_shading = brief.blank.slots.kind == "cell" and brief.blank.slots.is_binary
        self.takes_props = is_shading and not self.thins and len(self.images) == 1

    def clutter(self, draft: Draft) -> float:
        return crowding(len(set(draft.puzzle.layers["regions"])), self.sizes, draft)

    def carve(self, partition: Partition, cells: Sequence[int], chance: Chance) -> None:
        if self.are_rectangles:
            partition.carve_rectangles(map(cells_of(self.board).__getitem__, cells), chance, self.sizes)
        else:
            partition.carve(cells, chance, self.sizes)

    def recut(self, partition: Partition, cell: int, chance: Chance) -> None:
        """The cell's region and one or two beside it are cut anew."""
        own = partition.part[cell]
        near = [other for each in own for other in self.beside[each] if other not in own]
        cells = [cell, *chance.shuffled(near)[: 1 + chance.below(2)]]
        self.carve(partition, [each for at in cells for each in partition.dissolve(at)], chance)

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        partition, sound = Partition(self.board, self.images), set[Labels]()
        self.carve(partition, range(self.board.cell_count), chance)
        bunch, redraws = self.board.cell_count, self.board.cell_count
        while doubtful := [part for part in partition.parts() if part not in sound][:bunch]:
            ruled = sound.union(doubtful)
            labels = tuple(part[0] if part in ruled else UNRULED for part in partition.part)
            if self.framed(with_layers(self.brief.blank, regions=labels)).solutions.are_some():
                sound, bunch = ruled, len(doubtful) + 1
            elif len(doubtful) > 1:
                bunch = len(doubtful) // 2
            elif (redraws := redraws - 1) < 0:
                return None
            else:
                self.recut(partition, doubtful[0][0], chance)
                sound.intersection_update(partition.parts())
        return with_layers(self.brief.blank, regions=partition.labels())

    def clue_cells(self, frame: CluePuzzle) -> Sequence[int]:
        if self._clues and self._clues.look == "corner":
            labels = frame.layers["regions"]
            return sorted(map(labels.index, set(labels)))
        return super().clue_cells(frame)

    def lay_out_again(self, frame: CluePuzzle, cell: int, chance: Chance) -> CluePuzzle | None:
        if self.thins and chance.random() < 0.6:
            return None
        labels = frame.layers["regions"]
        if not (self.are_rectangles or chance.random() < 0.5):
            found = moved(self.board, labels, cell, chance, self.images)
            return with_layers(frame, regions=found) if found else None
        self.recut(
            partition := Partition(self.board, self.images, map(tuple, labelled(labels))), cell, chance
        )
        return with_layers(frame, regions=partition.labels())

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """Where regions are the only clues, most changes keep the solution: bare cells change hands."""
        labels, is_unique = draft.puzzle.layers["regions"], len(slots) == len(draft.solution)
        if self.are_rectangles or not self.takes_props or (not is_unique and chance.random() < 0.3):
            return super().change(draft, slots, chance)
        solution, slot = draft.solution, chance.choice(slots)
        # A rival solution may be the easier one to single out.
        if not is_unique and (solution[slot] or chance.random() < 0.3):
            solution = draft.state.solutions.near(solution, [2 * slot + 1 - solution[slot]]) or solution
            slots = [at for at, was in enumerate(draft.solution) if was > solution[at]] or slots
        found = labels
        for cell in chance.shuffled(at for at in slots if not solution[at])[: 1 + chance.below(2)]:
            found = self._ceded(found, cell, solution, chance) or found
        if found is labels:
            return None if is_unique else super().change(draft, slots, chance)
        return self.filled(self.framed(with_layers(self.brief.blank, regions=found)), solution)

    def _ceded(self, labels: Labels, cell: int, marked: bytes, chance: Chance) -> Labels | None:
        """Another region takes a bare cell, with the way to it and any bare cells that this cuts off."""
        own, ways = labels[cell], {cell: [cell]}
        for at in (reached := [cell]):
            near = chance.shuffled(self.beside[at])
            if takers := [labels[other] for other in near if labels[other] != own]:
                break
            reached += (new := [other for other in near if other not in ways and not marked[other]])
            ways |= {other: [*ways[at], other] for other in new}
        rest = [each for each, label in enumerate(labels) if label == own and each not in ways[at]]
        kept = [piece for piece in pieces(rest, self.beside) if any(map(marked.__getitem__, piece))]
        if not takers or len(kept) != 1:
            return None
        found = tuple(
            takers[0] if label == own and at not in kept[0] else label for at, label in enumerate(labels)
        )
        return found if found.count(takers[0]) <= 2 * max(self.sizes) else None


class Rooms(Outlined):
    are_rectangles, takes_symmetry, insisting = True, False, 1.0
