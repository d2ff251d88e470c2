"""Shapes that may not appear anywhere on the board."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.board import SquareBoard
from ...core.cells import cells_of, group_name, squares
from ...core.deadline import Deadline
from ...core.marks import Slots, truth
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault, remembered
from ..scopes import Group
from .counts import at_most, count_cells
from .traits import Trait, require

Shape = tuple[tuple[int, int], ...]
_SQUARE = ((0, 0), (0, 1), (1, 0), (1, 1))
_DOMINOES = (((0, 0), (0, 1)), ((0, 0), (1, 0)))


class Sparse(Constraint):
    """Wherever one of the shapes fits on the board, at most `most` of its cells have the trait."""

    def __init__(self, trait: Trait, shapes: Sequence[Shape], most: int, wrong: str) -> None:
        self.trait, self._shapes, self._most, self.wrong = trait, tuple(shapes), most, wrong

    def _fitting(self, board: SquareBoard) -> Sequence[Shape]:
        # A board one cell wide has no room for a square, but its cells still touch.
        narrow = self._most == 1 and self._shapes == (_SQUARE,) and min(board.rows, board.cols) == 1
        return _DOMINOES if narrow else self._shapes

    def _placements(self, board: SquareBoard) -> Iterator[tuple[int, ...]]:
        for shape in self._fitting(board):
            for cell in cells_of(board):
                if len(covered := cell.around(*shape)) == len(shape):
                    yield self.trait.places(covered)

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        board = squares(model.slots.places.board)
        placements = _search.placements(board.rows, board.cols, self._fitting(board))
        count_cells(model, self.trait, placements, at_most(self._most))

    def restrict(self, restrictions: _search.Restrictions, slots: Slots, deadline: Deadline) -> bool:
        board, value = slots.places.board, self.trait.value
        if self._most != 1 or not self.trait.positive or value not in slots.values:
            return False

        def windows() -> list[Groups]:
            return [Groups.windows(squares(board).rows, squares(board).cols, shape) for shape in self._shapes]

        for groups in remembered(slots, (_search.Restrictions, self._shapes), windows):
            restrictions.apart(groups, int(value))
        return True

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board = squares(puzzle.board)
        for cells in self._placements(board):
            literals = self.trait.literals(puzzle.slots, cells)
            found = [
                cell for cell, literal in zip(cells, literals, strict=True) if truth(position, literal) == 1
            ]
            if len(found) > self._most:
                names = in_words(list(map(puzzle.slots.places.name, found)))
                text = f"the {self.trait.noun}s at {names} {self.wrong}"
                yield Fault(text, puzzle.slots.places.cells_at(found))


def apart(trait: Trait, *, corners: bool = False) -> Constraint:
    """No two cells with the trait share a side, nor with `corners` even a corner."""
    require(trait, Trait, "apart", "shaded or ~shaded")
    return Sparse(trait, [_SQUARE], 1, "touch") if corners else Sparse(trait, _DOMINOES, 1, "share a side")


def no_square(trait: Trait) -> Constraint:
    """No 2x2 square has the trait in all four cells."""
    require(trait, Trait, "no_square", "shaded or ~shaded")
    return Sparse(trait, [_SQUARE], 3, "form a 2x2 square")


class NoCheckers(Constraint):
    def __init__(self, trait: Trait) -> None:
        self.trait = trait

    def needs(self) -> str:
        return "cell"

    def _crossings(self, slots: Slots) -> Iterator[tuple[Group, tuple[int, ...]]]:
        """Each 2x2 square twice, with a clause against each way to check it."""
        has = self.trait.of_cells(slots)
        for cell in cells_of(slots.places.board):
            if len(square := cell.around(*_SQUARE)) == len(_SQUARE):
                for lacks in ((0, 1, 1, 0), (1, 0, 0, 1)):
                    yield square, tuple([has[at] ^ k for at, k in zip(square, lacks, strict=True)])

    def compile(self, model: Model) -> None:
        def clauses() -> Groups:
            return Groups(clause for _, clause in model.paced(self._crossings(model.slots)))

        def by_square() -> list[tuple[Group, Groups]]:
            both = zip(*[model.paced(self._crossings(model.slots))] * 2, strict=True)
            return [(square, Groups([first, second])) for (square, first), (_, second) in both]

        if not model.for_marks:
            model.kernel.add_clauses(remembered(model.slots, (NoCheckers, self.trait.value), clauses))
            return
        for square, own in remembered(model.slots, (NoCheckers, self.trait.value, "each"), by_square):
            model.clue_starts.append((model.kernel.sizes, square))
            model.kernel.add_clauses(own)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for square, clause in self._crossings(puzzle.slots):
            if not any(truth(position, literal) for literal in clause):
                yield Fault(f"{group_name(puzzle.board, square)} is like a checkerboard", square)


def no_checkers(trait: Trait) -> Constraint:
    """No 2x2 square has the trait in just two cells, which lie corner to corner."""
    require(trait, Trait, "no_checkers", "shaded")
    return NoCheckers(trait)


def no_shape(
    trait: Trait, shape: Iterable[tuple[int, int]], *, would: str = "form a forbidden shape"
) -> Constraint:
    """Nowhere do all cells of the shape have the trait. It is given as (down, right), and is not turned.

    `would` is what such cells do, in messages and hints.
    """
    require(trait, Trait, "no_shape", "shaded or ~shaded")
    offsets = sorted(set(shape))
    moved = tuple((down - offsets[0][0], right - offsets[0][1]) for down, right in offsets)
    return Sparse(trait, [moved], len(moved) - 1, would)
