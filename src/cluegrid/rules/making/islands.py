"""Clues that must stand where they do: islands for bridges, and one in each area."""

from collections.abc import Iterable, Sequence

from ...core.cells import DIRECTIONS, cells_of, pieces
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from ..trials import values_in
from .drafts import IN_CELL, Brief, Draft, Layout, cell_near, with_clues
from .solved import Frame, Solved

_LARGEST_AREA = {1: 3, 2: 6, 3: 7, 4: 7}
"""By level."""
_CHOOSY_LAYOUTS = 12
"""At first, islands must reach every side. On a small board that can rule out a level, so it gives way."""


class Islands(Solved):
    """Each new island is in line with an old one, across open water. No two are side by side."""

    thins = False
    insisting = 1.0
    _layouts = 0

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        if self.brief.pattern:
            return self.pinned("?")
        cells, wanted = cells_of(self.board), (self.brief.recipe.density or 0.3) * self.board.cell_count
        islands, taken, shore = set[int](), set[int](), set[int]()
        fronts, new, crossed = [], chance.choice(cells), list[int]()
        while len(islands) < wanted:
            if new not in taken and set(self.beside[new]).isdisjoint(self.orbit(new)):
                islands.update(self.orbit(new))
                taken.update(image[cell] for image in self.images for cell in (new, *crossed))
                shore.update(near for cell in self.orbit(new) for near in self.beside[cell])
                fronts += [(new, way) for way in DIRECTIONS]
            if not fronts:
                break
            cell, way = fronts.pop(chance.below(len(fronts)))
            ray = cell.ray(way, until=taken)
            if ends := [steps for steps, end in enumerate(ray) if end not in shore]:
                steps = chance.weighted(ends, (1 / (each * each * each) for each in ends))
                new, crossed = ray[steps], list(ray[:steps])
        rows, cols = {cells[at].row for at in islands}, {cells[at].col for at in islands}
        reach_every_side = {0, cells[-1].row} <= rows and {0, cells[-1].col} <= cols
        self._layouts += 1
        if len(islands) < 2 or (not reach_every_side and self._layouts <= _CHOOSY_LAYOUTS):
            return None
        return self.brief.blank.with_cell_clues(["?" if cell in islands else None for cell in cells])

    def filled(self, frame: Frame, solution: bytes | None) -> Draft | None:
        if solution is None:
            return None
        links, numbers = frame.puzzle.slots.places, values_in(frame.puzzle, solution)
        assert isinstance(links, LinkPlaces)
        clues = {
            (IN_CELL, cell): sum(map(numbers.__getitem__, links.at_cell[cell]))
            for cell in frame.puzzle.clue_cells()
        }
        return Draft(with_clues(frame.puzzle, clues), solution, frame)


class Scattered(Solved):
    """Areas under any rules: the clues are placed first, with their sizes hidden."""

    thins = False

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        clues, wanted = set[int](), (self.brief.recipe.density or 0.14) * self.board.cell_count
        for orbit in chance.shuffled(self.orbits):
            if len(clues) < wanted and clues.union(orbit).isdisjoint(self.beside[orbit[0]]):
                clues.update(orbit)
        return self.brief.blank.with_cell_clues(
            ["?" if at in clues else None for at in range(len(self.beside))]
        )


class Areas(Layout):
    """Unshaded areas, dug out of one wall until it has no 2x2 square left."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        cells = cells_of(self.board)
        squares = (cell.around((0, 0), (0, 1), (1, 0), (1, 1)) for cell in cells)
        self._squares = [square for square in squares if len(square) == 4]
        layer = brief.layer(CellClues)
        self._highest_clue = max(layer.kind.plain_numbers[-1:] if layer else (), default=len(cells))
        self._largest = 0
        """The size that no area of the present digging may grow past."""

    def start(self, chance: Chance) -> Draft | None:
        self._largest = _LARGEST_AREA[self.brief.level]
        return self._dug({}, chance)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        owner: dict[int, int] = draft.state
        cell = cells_of(self.board)[cell_near(draft, slots, chance)]
        if not (near := [each for each in (cell, *cell.touching) if each in owner]):
            return None
        new = chance.choice(near)
        if len(self.images) == 1 and owner[new] != new and chance.random() < 0.5:
            return self._draft({at: new if clue == owner[new] else clue for at, clue in owner.items()})
        # Small areas tell the most, so those that are dug where reasoning has stalled are a little smaller.
        self._largest = max(3, _LARGEST_AREA[self.brief.level] - chance.below(3))
        return self._dug(self._filled_in(owner, [new, chance.choice(near)]), chance)

    def _filled_in(self, owner: dict[int, int], cells: Sequence[int]) -> dict[int, int]:
        gone = {image[owner[cell]] for cell in cells for image in self.images}
        return {cell: clue for cell, clue in owner.items() if clue not in gone}

    def _dug(self, owner: dict[int, int], chance: Chance) -> Draft | None:
        """`owner` gives each unshaded cell the cell of its clue."""
        for _ in range(10 + self.board.cell_count // 4):
            stuck = None
            for square in chance.shuffled(each for each in self._squares if owner.keys().isdisjoint(each)):
                if owner.keys().isdisjoint(square) and not self._dig_in(square, owner, chance):
                    stuck = square
            if stuck is None:
                return self._draft(owner) if owner else None
            if near := [each for cell in stuck for each in cell.touching if each in owner]:
                owner = self._filled_in(owner, [chance.choice(near)])
        return None

    def _dig_in(self, square: Sequence[int], owner: dict[int, int], chance: Chance) -> bool:
        def clues_beside(cell: int) -> set[int]:
            return {owner[each] for each in self.beside[cell] if each in owner}

        for cell in sorted(square, key=lambda cell: chance.random() - len(clues_beside(cell))):
            if clues := clues_beside(cell):
                if len(clues) == 1 and self._dig(owner, {cell: clues.pop()}):
                    return True
                continue
            orbit = self.orbit(cell)
            taken = {*owner, *orbit}
            is_free = all(at not in owner and taken.isdisjoint(self.beside[at]) for at in orbit)
            if is_free and self._dig(owner, {at: at for at in orbit}):
                area = [cell]
                for _ in range(2 * (self._largest - 3)):
                    new = chance.choice(self.beside[chance.choice(area[-2:])])
                    if new not in owner and clues_beside(new) == {cell} and self._dig(owner, {new: cell}):
                        area.append(new)
                return True
        return False

    def _dig(self, owner: dict[int, int], new: dict[int, int]) -> bool:
        if list(owner.values()).count(next(iter(new.values()))) >= min(self._largest, self._highest_clue):
            return False

        def is_whole(cells: Iterable[int]) -> bool:
            return len(pieces([at for at in cells if at not in owner and at not in new], self.beside)) == 1

        self.brief.deadline.check()
        near = cells_of(self.board)[next(iter(new))].touching
        if not ((len(new) == 1 and is_whole(near)) or is_whole(range(self.board.cell_count))):
            return False
        owner |= new
        return True

    def _draft(self, owner: dict[int, int]) -> Draft:
        cells, clues = range(self.board.cell_count), list(owner.values())
        puzzle = self.brief.blank.with_cell_clues([clues.count(cell) or None for cell in cells])
        return Draft(puzzle, bytes(cell not in owner for cell in cells), owner)
