"""Shapes that are placed in regions, turned or mirrored."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from ...core.board import Board, per_board
from ...core.cells import Cell, squares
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
_LARGEST_REMEMBERED = 40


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
        self._margin = max((abs(c) for form in self._forms for _, c in form), default=0)

    def named_within(self, cells: Sequence[Cell]) -> Sequence[Placement]:
        """Each way to lay a shape on some of the cells, with the shape's name."""
        if len(cells) > MAX_REGION:
            where = f"the region at {cells[0].board.cell_name(cells[0])} has {len(cells):,} cells"
            raise PuzzleError(f"{where}, past the limit of {MAX_REGION:,} for one that takes a shape")
        if not 0 < len(cells) <= _LARGEST_REMEMBERED:
            return self._placements(cells) if cells else ()
        return _remembered(cells[0].board)(self, tuple(cells))

    def _placements(self, cells: Sequence[Cell]) -> Sequence[Placement]:
        # With a margin beside the rows, no shape runs on from the end of one into the next.
        stride, top, found = squares(cells[0].board).cols + self._margin, min(cells).row, list[Placement]()
        at_bit: dict[int, int] = {(cell.row - top) * stride + cell.col: cell for cell in cells}
        free = sum(1 << bit for bit in at_bit)
        for form, name in self._forms.items():
            shifts, starts = [down * stride + right for down, right in form], free
            for shift in shifts:
                starts &= free >> shift
            while starts:
                start = starts.bit_length() - 1
                found.append((name, tuple([at_bit[start + shift] for shift in shifts])))
                starts ^= 1 << start
        return tuple(found)

    def within(self, cells: Sequence[Cell]) -> list[tuple[int, ...]]:
        """Each way to lay a shape on some of the cells."""
        return [covered for _, covered in self.named_within(cells)]


@per_board
def _remembered(board: Board) -> Callable[[Shapes, tuple[Cell, ...]], Sequence[Placement]]:
    """A generator that reshapes a few regions asks about all the others again."""
    return lru_cache(maxsize=512)(Shapes._placements)


class UnlikeNeighbours(Constraint):
    def __init__(self, trait: Trait, regions: Sequence[Group], shapes: Shapes, called: str) -> None:
        self.trait, self.regions, self.shapes, self.called = trait, regions, shapes, called
        owner = {cell: number for number, cells in enumerate(regions) for cell in cells}
        self.across: Mapping[int, list[Cell]] = {
            cell: [other for other in cell.neighbours if owner.get(other, own) != own]
            for cell, own in owner.items()
        }
        """For each cell, those beside it in other regions."""

    def groups(self) -> Iterable[Sequence[int]]:
        return self.regions

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        """Each cell on a border gets a variable for each shape, which says that such a shape covers it."""
        keys = [(cell, name) for cell, others in self.across.items() if others for name in self.shapes.names]
        covers = {key: 2 * variable + 1 for variable, key in enumerate(keys, model.variables(len(keys)))}
        for cells in self.regions:
            model.deadline.check()
            own = self.trait.literals(model.slots, cells)
            index: dict[object, int] = {cell: index for index, cell in enumerate(cells)}
            border = [key for key in product(cells, self.shapes.names) if key in covers]
            beyond = {(other, name): None for cell, name in border for other in self.across[cell]}
            index |= {key: number for number, key in enumerate([*border, *beyond], len(cells))}
            listed: dict[tuple[int, str], tuple[int, ...]] = {
                key: (index[key[0]],) for key in product(cells, self.shapes.names)
            }
            for cell, name in border:
                listed[cell, name] += tuple([index[each, name] for each in (cell, *self.across[cell])])
            ways = Groups(
                sum([listed[cell, name] for cell in covered], ())
                for name, covered in self.shapes.named_within(cells)
            )
            literals = [*own, *map(covers.__getitem__, border), *(covers[key] ^ 1 for key in beyond)]
            model.clue_starts.append((model.kernel.sizes, tuple(cells)))
            model.kernel.add_propagator(_search.ways(literals, len(own) + len(border), ways))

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
        for cell, (name, covered) in sorted(laid.items()):
            for other in self.across[cell]:
                if other > cell and other in laid and laid[other][0] == name:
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
