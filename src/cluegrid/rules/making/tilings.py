"""Solutions that are pieced together: areas that show their size, symmetric ones, and tilted rectangles."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, product
from typing import Any

from ...core.cells import Cell, cells_of
from ...core.marks import EMPTY
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from ..layers.centres import key_of
from ..primitives.symmetry import opposite
from ..trials import with_layers
from .drafts import Draft, cell_near, crowding
from .partitions import Partition
from .solved import Solved


class Tiled(Solved):
    """A draft's state is its pieces. To change it, a few are taken up, and the gap is filled anew."""

    takes_symmetry = heeds_rules = False

    @abstractmethod
    def completed(self, pieces: list[Any], chance: Chance) -> Draft | None:
        """Each piece is a collection of cells."""

    def start(self, chance: Chance) -> Draft | None:
        return self.completed([], chance)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        cell = cells_of(self.board)[cell_near(draft, slots, chance)]
        near = {cell, *chance.shuffled(cell.touching)[: 1 + chance.below(4)]}
        return self.completed([piece for piece in draft.state if near.isdisjoint(piece)], chance)

    def uncovered(self, pieces: Sequence[Collection[int]]) -> set[Cell]:
        return set(cells_of(self.board)).difference(*pieces)

    def borders(self, pieces: Sequence[Collection[int]]) -> bytes:
        owner = {cell: number for number, piece in enumerate(pieces) for cell in piece}
        return bytes([owner[first] != owner.get(second) for first, second in self.board.edge_cells])


class Sized(Tiled):
    """Each cell shows the size of its area, so no two areas of one size are side by side."""

    takes_symmetry = True

    def completed(self, pieces: list[Any], chance: Chance) -> Draft | None:
        layer, sizes = self.brief.layer(CellClues), self.brief.recipe.parts or (1, 2, 3, 3, 4, 4, 5, 6)
        assert layer
        sizes = [size for size in sizes if size in layer.kind.plain_numbers] or [1]
        partition = Partition(self.board, self.images[:1], pieces)
        part, doubtful = partition.part, list[int](sorted(self.uncovered(pieces)))
        partition.carve(doubtful, chance, sizes)
        for cell in doubtful:
            if len(doubtful) > 30 * self.board.cell_count:
                return None
            for other in self.beside[cell]:
                if part[other] is not part[cell] and len(part[other]) == len(part[cell]):
                    if len(part[cell]) > 2 or not partition.join(cell, other, lambda p: len(p) <= max(sizes)):
                        loose = partition.dissolve(cell) + partition.dissolve(other)
                        partition.carve(loose, chance, sizes)
                        doubtful += loose
                    doubtful += part[cell]
                    break
        puzzle = self.brief.blank.with_cell_clues(list(map(len, part)))
        solution = self.brief.sheet.answer.position_of(puzzle, puzzle.clues)
        if pattern := self.brief.pattern:
            puzzle = puzzle.with_cell_clues(
                [len(each) if at in pattern else None for at, each in enumerate(part)]
            )
        return self.drafted(puzzle, solution, partition.parts())


class Centred(Tiled):
    """Each piece is the same after a half turn about its centre. It lists the cells under that first."""

    def clutter(self, draft: Draft) -> float:
        return crowding(len(draft.state), [4], draft)

    def completed(self, pieces: list[Any], chance: Chance) -> Draft | None:
        free, sizes = self.uncovered(pieces), self.brief.recipe.parts or (4, 6, 8, 10, 14)
        for cell in chance.shuffled(sorted(free)):
            if cell in free:
                size = chance.choice(sizes)
                shapes = [self._grown(centre, free, size, chance) for centre in self._centres(cell, free)]
                pieces.append(min(shapes, key=lambda piece: abs(len(piece) - size) + 2 * chance.random()))
                free.difference_update(pieces[-1])
        pieces = self._without_crumbs(pieces)
        centres = sorted((next(iter(piece.values())) for piece in pieces), key=key_of)
        return self.drafted(
            with_layers(self.brief.blank, centres=tuple(centres)), self.borders(pieces), pieces
        )

    def _centres(self, cell: Cell, free: set[Cell]) -> Iterator[tuple[Cell, ...]]:
        for down, right in product((-1, 0, 1), repeat=2):
            under = {cell.step(way) for way in product((0, down), (0, right))}
            if under <= free:
                yield tuple(sorted(free & under))

    def _grown(
        self, centre: tuple[Cell, ...], free: set[Cell], size: int, chance: Chance
    ) -> dict[Cell, tuple[Cell, ...]]:
        piece, edge = dict.fromkeys(centre, centre), [near for cell in centre for near in cell.neighbours]
        while edge and len(piece) < size:
            cell = edge.pop(chance.below(len(edge)))
            if cell in free and cell not in piece and (twin := opposite(cell, centre)) in free:
                piece[cell] = piece[twin] = centre
                edge += cell.neighbours
        return piece

    def _without_crumbs(self, pieces: list[dict[Cell, Any]]) -> list[dict[Cell, Any]]:
        """Pieces of one cell tell too much, so a neighbour takes them in pairs where it can."""
        crumbs, found = {cell for piece in pieces if len(piece) == 1 for cell in piece}, []
        for piece in (dict(each) for each in pieces if len(each) > 1):
            centre = next(iter(piece.values()))
            for cell in [near for each in piece for near in each.neighbours if near in crumbs]:
                if cell in crumbs and (twin := opposite(cell, centre)) in crumbs:
                    piece[cell] = piece[twin] = centre
                    crumbs -= {cell, twin}
            found.append(piece)
        return found + [{cell: (cell,)} for cell in sorted(crumbs)]


class Tilted(Tiled):
    """Tilted rectangles are packed in. Blocks part what is left into upright ones."""

    bunches_changes = False
    _SIDES = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (4, 1), (3, 3))

    @cached_property
    def _placements(self) -> list[dict[Cell, str]]:
        """For each cell of a rectangle, the corner that its triangle fills."""
        found, cells = [], cells_of(self.board)
        for a, b in self._SIDES:
            shape = {}
            for down, right in product(range(a + b), range(-b, a)):
                along, across = down + right + 1, down - right
                if 0 <= along <= 2 * a and 0 <= across <= 2 * b:
                    corner = {0: "nw", 2 * a: "se"}.get(along) or {0: "ne", 2 * b: "sw"}.get(across)
                    shape[down, right] = corner or EMPTY
            for cell in cells:
                piece = {at: corner for way, corner in shape.items() if (at := cell.step(way)) is not None}
                found += [piece] * (len(piece) == len(shape))
        return found

    def clutter(self, draft: Draft) -> float:
        return crowding(len(draft.puzzle.clue_cells()), [1 / (self.brief.recipe.density or 0.16)], draft)

    def _packed(self, fitting: Sequence[dict[Cell, str]], chance: Chance) -> list[dict[Cell, str]]:
        """From the top down, which leaves few gaps."""
        taken, found = set[Cell](), []
        for piece in sorted(
            fitting, key=lambda each: min(each).row + 3 * chance.random() * (len(each) + 9) / 15
        ):
            if taken.isdisjoint(piece):
                found.append(piece)
                taken.update(piece)
        return found

    def _blocks(self, free: set[Cell], chance: Chance) -> list[Cell]:
        """Three bare cells round a point would make a corner that no rectangle has."""
        squares, blocks = [cell.around((0, 0), (0, 1), (1, 0), (1, 1)) for cell in cells_of(self.board)], []
        squares = [square for square in squares if len(free.intersection(square)) > 2]
        while bent := [square for square in squares if len(free.intersection(square)) == 3]:
            counts = Counter(cell for cell in chain(*bent) if cell in free)
            blocks.append(max(counts, key=lambda cell: counts[cell] + chance.random()))
            free = free - {blocks[-1]}
        return blocks

    def completed(self, pieces: list[Any], chance: Chance) -> Draft | None:
        """A piece of one cell is a block."""
        gap = self.uncovered(pieces)
        fitting = [piece for piece in self._placements if gap.issuperset(piece)]
        pieces += max((self._packed(fitting, chance) for _ in range(3)), key=lambda each: sum(map(len, each)))
        free = self.uncovered(pieces)
        spare = [cell for cell in sorted(free) if chance.random() < 0.05]
        pieces += [{cell: None} for cell in (*spare, *self._blocks(free.difference(spare), chance))]
        values = dict.fromkeys(range(self.board.cell_count), EMPTY) | dict(chain(*map(dict.items, pieces)))
        frame = self.brief.blank.with_cell_clues([None if value else "#" for value in values.values()])
        solution = bytes([value == each for value in values.values() for each in frame.slots.values])
        draft = self.filled(self.framed(frame), solution) if frame.clue_cells() else None
        return draft and draft._replace(state=pieces)
