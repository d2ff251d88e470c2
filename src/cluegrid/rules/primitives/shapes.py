"""Shapes that are placed in regions, turned or mirrored."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from ...core.cells import Cell, cells_of
from ...core.errors import DeclarationError, PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from ..scopes import Group
from .traits import Trait, require

Offsets = tuple[tuple[int, int], ...]
Placement = tuple[str, tuple[int, ...]]

MAX_REGION = 2_500


class Shapes:
    """Named shapes, each drawn with # and . in rows that slashes part: `Shapes(L="#. / #. / ##")`."""

    def __init__(self, **drawings: str) -> None:
        self.names, self._forms = list(drawings), dict[Offsets, str]()
        for name, drawing in drawings.items():
            rows = drawing.replace("/", " ").split()
            cells = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]
            if not cells or set("".join(rows)) - set("#."):
                raise DeclarationError(f'the shape {name} must be drawn with # and ., as in "#. / ##"')
            for turned, down, right in product((cells, [(c, r) for r, c in cells]), (1, -1), (1, -1)):
                moved = sorted((r * down, c * right) for r, c in turned)
                self._forms.setdefault(tuple((r - moved[0][0], c - moved[0][1]) for r, c in moved), name)
        self.largest = max(map(len, self._forms), default=0)

    def named_within(self, cells: Sequence[Cell]) -> Sequence[Placement]:
        """Each way to lay a shape on some of the cells, with the shape's name."""
        placements, shapes = self._laid_in(cells)
        return list(zip(map(self.names.__getitem__, shapes), placements, strict=True))

    def within(self, cells: Sequence[Cell]) -> list[tuple[int, ...]]:
        """Each way to lay a shape on some of the cells."""
        return self._laid_in(cells)[0]

    def _laid_in(self, cells: Sequence[Cell]) -> tuple[list[tuple[int, ...]], list[int]]:
        _require_small(cells)
        return _in_kernel(self).laid_in(tuple(cells), cells[0].board.cols) if cells else ([], [])


def _require_small(cells: Sequence[Cell]) -> None:
    if len(cells) > MAX_REGION:
        where = f"the region at {cells[0].board.cell_name(cells[0])} has {len(cells):,} cells"
        raise PuzzleError(f"{where}, past the limit of {MAX_REGION:,} for one that takes a shape")


@lru_cache(maxsize=64)
def _in_kernel(shapes: Shapes) -> _search.Shapes:
    """It is kept apart, as it cannot be pickled with a genre."""
    forms = [(shapes.names.index(name), form) for form, name in shapes._forms.items()]
    return _search.Shapes(len(shapes.names), forms)


class UnlikeNeighbours(Constraint):
    def __init__(self, trait: Trait, regions: Sequence[Group], shapes: Shapes, called: str) -> None:
        self.trait, self.regions, self.shapes, self.called = trait, regions, shapes, called

    def groups(self) -> Iterable[Sequence[int]]:
        return self.regions

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        """Each cell on a border gets a variable for each shape, which says that such a shape covers it."""
        _require_small(max(self.regions, key=len, default=()))
        literals, regions = self.trait.of_cells(model.slots), Groups(map(tuple, self.regions))
        tables = _in_kernel(self.shapes).unlike_tables(
            model.kernel, model.puzzle.size, literals, regions, not model.for_marks, model.deadline.check
        )
        for cells, table in zip(self.regions, tables, strict=True):
            if model.for_marks:
                model.clue_starts.append((model.kernel.sizes, tuple(cells)))
            model.kernel.add_propagator(table)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        truths = self.trait.in_cells(puzzle.slots, position)
        laid: dict[int, Placement] = {}
        for cells in self.regions:
            marked = [cell for cell in cells if truths[cell] == 1]
            if len(marked) < self.shapes.largest and any(truths[cell] == OPEN for cell in cells):
                continue  # It may yet become another shape.
            for name, covered in self.shapes.named_within(marked[: self.shapes.largest]):
                if len(covered) == len(marked):
                    laid |= dict.fromkeys(covered, (name, covered))
        owner: dict[int, int] = {cell: number for number, cells in enumerate(self.regions) for cell in cells}
        for cell, (name, covered) in sorted(laid.items()):
            for other in cells_of(puzzle.board)[cell].neighbours:
                if other > cell and other in laid and owner[other] != owner[cell] and laid[other][0] == name:
                    first, second = (puzzle.board.cell_name(each[0]) for each in (covered, laid[other][1]))
                    text = f"the {name} {self.called}s at {first} and {second} share a side"
                    yield Fault(text, [*covered, *laid[other][1]])


def unlike_neighbours(
    trait: Trait, regions: Iterable[Group], shapes: Shapes, *, called: str = "shape"
) -> Constraint:
    """Two shapes with one name never share a side. Another rule must give each region just one of them."""
    require(trait, Trait, "unlike_neighbours", "shaded")
    require(shapes, Shapes, "unlike_neighbours", 'Shapes(I="###", L="#. / ##")')
    return UnlikeNeighbours(trait, list(regions), shapes, called)
