"""The editor of outlined regions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from ....core.cells import neighbours_of, pieces
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ...layers.regions import UNRULED, Regions
from ...puzzles import DeclaredPuzzle
from ...scopes import Group
from ...trials import with_layers
from .editor import Edit, Editor, Filling, Place


class RegionEditor(Editor):
    """Regions are the board, and so hold no clues. A change gives some cells another region's label."""

    layer: Regions
    noun, is_layout, is_written = "region", True, False

    def __init__(self, layer: Regions, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self.held, self.labels = {}, layer.data(puzzle) or ()
        self._keys = list(map(self.board.cell_key, range(self.board.cell_count)))
        are_numbered = any(getattr(each, "look", "") == "corner" for each in puzzle._sheet.layers)
        self.are_rooms = are_numbered and all(map(_is_rectangle, layer.of(puzzle)))

    @cached_property
    def regions(self) -> list[Place]:
        groups = self.layer.of(self.puzzle) if self.labels else ()
        return [tuple(map(self.board.cell_key, cells)) for cells in groups]

    def edited(self, changes: Edit) -> object:
        moved = {key: label for place, label in changes.items() for key in place}
        return tuple(map(moved.get, self._keys, self.labels))

    def crossings(self, now: CluePuzzle, cells: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Each of these cells with the label of each other region beside it."""
        labels, beside = self.layer.data(now) or (), neighbours_of(self.board)
        for cell in cells if labels else ():
            for label in dict.fromkeys(labels[other] for other in beside[cell]):
                if label is not None and labels[cell] not in (label, None):
                    yield cell, label

    def original(self, place: Place) -> Clue:
        return self.labels[self.cells(place)[0]]

    def parts(self) -> Sequence[Edit]:
        return [{place: UNRULED} for place in self.regions]

    def _moved(self, cells: Iterable[int], label: int) -> Edit:
        return {(self.board.cell_key(cell),): label for cell in cells}

    def steps(self, now: CluePuzzle, cells: Iterable[int]) -> Iterator[Edit]:
        return (self._moved([cell], label) for cell, label in self.crossings(now, cells))

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        """Move a cell to the next region; then, for regions of a fixed size, trade two cells."""
        labels = self.layer.data(now) or ()
        yield from self.steps(now, cells)
        for cell, label in self.crossings(now, cells):
            after = with_layers(now, regions=(*labels[:cell], label, *labels[cell + 1 :]))
            hosts = [other for other, its in enumerate(labels) if its == label]
            for other, back in self.crossings(after, hosts):
                if back == labels[cell]:
                    yield {**self._moved([cell], label), **self._moved([other], back)}

    def regroupings(self, now: CluePuzzle, near: Collection[int] | None = None) -> Iterator[Edit]:
        """Merge two regions, or cut one across. With `near`, it must have one of those cells."""
        labels = self.layer.data(now) or ()
        groups = sorted(self.layer.of(now) if labels else (), key=len)
        groups = [cells for cells in groups if near is None or any(cell in near for cell in cells)]
        for cells in groups:
            for label in dict.fromkeys(to for _, to in self.crossings(now, cells)):
                yield self._moved(cells, label)
        fresh = 1 + max(filter(None, (*labels, *self.labels)), default=0)
        for cells in reversed(groups):
            orders = sorted(cells), sorted(cells, key=lambda cell: cell.col)
            for size in range(len(cells) // 2, 0, -1):
                for order in orders:
                    yield from (self._moved(part, fresh) for part in (order[:size], order[-size:]))

    def allows(self, now: CluePuzzle) -> bool:
        """No region has fallen apart, and rooms that were rectangles still are."""
        labels, beside = self.layer.data(now) or (), neighbours_of(self.board)

        def parts(labels: Sequence[int | None], label: int | None) -> int:
            return len(pieces([cell for cell, own in enumerate(labels) if own == label], beside))

        touched = {
            label for pair in zip(self.labels, labels, strict=True) if pair[0] != pair[1] for label in pair
        }
        if self.are_rooms and not all(map(_is_rectangle, self.layer.of(now))):
            return False
        return all(parts(labels, label) <= max(1, parts(self.labels, label)) for label in touched)

    def name(self, place: Place) -> str:
        return f"the region at {self.board.cell_name(self.cells(place)[0])}"

    def all_told(self, edit: Edit) -> list[str]:
        """A region goes by a cell that stays in it, or else by the first that moves there."""
        moved = {self.cells(place)[0]: label for place, label in edit.items()}
        beside, name = neighbours_of(self.board), self.board.cell_name
        founders, words = dict[Clue, int](), []
        for cell, label in moved.items():
            near_first = (*beside[cell], *range(len(self.labels)))
            host = next((at for at in near_first if self.labels[at] == label and at not in moved), None)
            if host is not None:
                words.append(f"move {name(cell)} into the region of {name(host)}")
            elif founders.setdefault(label, cell) == cell:
                words.append(f"start a new region with {name(cell)}")
            else:
                words.append(f"move {name(cell)} into the new region of {name(founders[label])}")
        return words


def _is_rectangle(cells: Group) -> bool:
    return len({cell.row for cell in cells}) * len({cell.col for cell in cells}) == len(cells)
