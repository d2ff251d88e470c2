"""The editor of the dots that areas turn about."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile

from ....core.cells import DOWN, RIGHT, Cell, cells_of
from ....core.clues import Clue
from ....core.deadline import Deadline
from ....core.puzzle import CluePuzzle
from ...constraint import Constraint
from ...layers.centres import Centres, key_of
from ...primitives.symmetry import SymmetricAreas, opposite
from ...puzzles import DeclaredPuzzle
from ...scopes import Group
from ...trials import board_constraints
from .editor import Edit, Editor, Filling, Place

_ANY_SHAPE = "?"
"""The clue of a dot that stays, but whose area need not be symmetric."""


class CentreEditor(Editor):
    """A dot's clue is True."""

    layer: Centres
    noun, is_layout, is_written = "dot", True, False

    def __init__(self, layer: Centres, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        (rows, cols), cells, dots = puzzle.size, cells_of(self.board), set(layer.of(puzzle))
        self._under: dict[Place, Group] = {}
        self._on: list[list[Place]] = [[] for _ in cells]
        for row, col in product(range(2 * rows - 1), range(2 * cols - 1)):
            under = {(row + down) // 2 * cols + (col + right) // 2 for down in (0, 1) for right in (0, 1)}
            group = tuple(cells[cell] for cell in sorted(under))
            self._under[place := key_of(group)] = group
            for cell in group:
                self._on[cell].append(place)
        self.held = {place: group in dots or None for place, group in self._under.items()}

    def edited(self, changes: Edit) -> object:
        return tuple(self._under[place] for place, dot in {**self.held, **changes}.items() if dot)

    def cells(self, place: Place) -> Sequence[int]:
        return self._under[place]

    def unreached(self) -> Sequence[int]:
        rules = board_constraints(self.puzzle, SymmetricAreas)
        reached = {cell for rule in rules for cell in rule.reached(self.puzzle, Deadline())}
        return [cell for cell in range(self.board.cell_count) if reached and cell not in reached]

    def parts(self) -> Sequence[Edit]:
        return [{place: _ANY_SHAPE} for place, dot in self.held.items() if dot]

    def eased(self, constraint: Constraint, left_out: Edit) -> Constraint:
        if isinstance(constraint, SymmetricAreas):
            return SymmetricAreas(constraint.centres, "area", {self._under[place] for place in left_out})
        return constraint

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        """Add a dot, move one by half a cell, or remove one. With a solution, also part an area in three."""
        keeper = {cell: dot for dot in self.layer.of(now) for cell in dot}
        for cell in map(cells_of(self.board).__getitem__, cells):
            if (dot := keeper.get(cell)) is None:
                free = [place for place in self._on[cell] if keeper.keys().isdisjoint(self._under[place])]
                yield from ({place: True} for place in sorted(free, key=lambda at: len(self._under[at])))
                if filling and (twin := opposite(cell, self._owner(cell, keeper, filling))) is not None:
                    yield {key_of((cell,)): True, key_of((twin,)): True}
                continue
            row, col = old = key_of(dot)
            yield {old: None}
            for place in dict.fromkeys(place for under in dot for place in self._on[under]):
                is_near = 0 < max(abs(place[0] - row), abs(place[1] - col)) < 1
                if is_near and all(keeper.get(under, dot) == dot for under in self._under[place]):
                    yield {old: None, place: True}

    def _owner(self, cell: int, keeper: dict[Cell, Group], filling: Filling) -> Group:
        board, cells = self.board, cells_of(self.board)
        for at in (area := [cell]):
            sides = zip(board.cell_edges[at], board.cell_neighbours[at], strict=True)
            area += [other for edge, other in sides if not filling[edge] and other not in area]
        return next((keeper[cells[at]] for at in area if at in keeper), (cells[cell],))

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        """The areas grow in turns, and what they leave is cut into rectangles with new dots."""
        free, changes, areas = dict.fromkeys(cells_of(self.board)), dict[Place, Clue](), {}
        for dot in self.layer.of(now):
            if all(cell in free for cell in dot):
                areas[dot] = list(dot)
                free = {cell: None for cell in free if cell not in dot}
            else:
                changes[key_of(dot)] = None
        for turn in range(len(free) + 4):
            for dot, area in areas.items():
                for cell in area[turn].neighbours if turn < len(area) else ():
                    if cell in free and (twin := opposite(cell, dot)) is not None and twin in free:
                        area += cell, twin
                        del free[cell], free[twin]
        while free:
            corner = next(iter(free))
            block = [[corner, *takewhile(free.__contains__, corner.ray(RIGHT))]]
            while all(cell.step(DOWN) in free for cell in block[-1]):
                block.append([cell.ray(DOWN)[0] for cell in block[-1]])
            changes[key_of((corner, block[-1][-1]))] = True
            for cell in (cell for row in block for cell in row):
                del free[cell]
        return changes

    def _where(self, place: Place) -> str:
        first, *rest = map(self.board.cell_name, self._under[place])
        if len(rest) > 1:
            return f"at the bottom right corner of {first}"
        return f"between {first} and {rest[0]}" if rest else f"in {first}"

    def name(self, place: Place) -> str:
        return f"the dot {self._where(place)}"

    def told(self, place: Place, clue: Clue) -> str:
        return f"put a dot {self._where(place)}" if clue else f"remove {self.name(place)}"
