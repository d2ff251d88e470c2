"""Rectangles told by how far each spreads from its clue, for boards on which many have no given area.

A variable for each possible rectangle would put thousands in every learnt clause. A *spread* has a literal
for each step in one direction, which says that the rectangle gets that far.
"""

from collections import defaultdict
from itertools import product

from ...core.cells import DOWN, LEFT, RIGHT, UP, Cell, cells_of, squares
from ...core.rectangles import Rectangle
from ...engine.model import COVER, Groups, Model, boxes

_MOST_CELLS_IN_REACH = 3_000_000


class Spreads:
    def __init__(self, model: Model) -> None:
        self._model, clues = model, model.puzzle.cell_clues
        self._clues = {
            cell: clue
            for cell, clue in zip(cells_of(model.puzzle.board), clues, strict=True)
            if clue == "?" or isinstance(clue, int)
        }
        self._rays = {
            cell: [cell.ray(way, self._clues) for way in (UP, DOWN, LEFT, RIGHT)]
            for cell in model.paced(self._clues)
        }
        self._spreads: dict[Cell, list[list[int]]] = {}

    @property
    def is_too_large(self) -> bool:
        spans = (
            (1 + len(up + down)) * (1 + len(left + right)) for up, down, left, right in self._rays.values()
        )
        return sum(spans) > _MOST_CELLS_IN_REACH

    def compile(self) -> None:
        model, board = self._model, squares(self._model.puzzle.board)
        always = self._literal()
        model.kernel.add_facts([always])
        owners: list[list[int]] = [[] for _ in range(board.cell_count)]
        fitting = defaultdict[int, list[Rectangle]](list)
        for row, col, height, width, anchor in boxes(board, model.puzzle.cell_clues, (1, 0), model.deadline):
            fitting[anchor].append((row, col, height, width))
        for cell, rays in self._rays.items():
            model.deadline.check()
            spreads = self._spreads[cell] = [[always, *(self._literal() for _ in ray)] for ray in rays]
            owners[cell].append(always >> 1)
            clauses: list[tuple[int, ...]] = []
            for ray, spread in zip(rays, spreads, strict=True):
                for other, before, literal in zip(ray, spread, spread[1:], strict=False):
                    clauses.append((literal ^ 1, before))
                    owners[other].append(literal >> 1)
            clauses += self._corners(cell, owners)
            if self._clues[cell] != "?":
                clauses += self._one_of(cell, fitting[cell])
            model.kernel.add_clauses(Groups(clauses))
        model.count(Groups(map(tuple, owners)), range(1, 2), COVER)

    def _literal(self) -> int:
        return 2 * self._model.variables(1) + 1

    def _corners(self, cell: Cell, owners: list[list[int]]) -> list[tuple[int, ...]]:
        """A rectangle holds a cell just when it reaches both that cell's row and its column."""
        up, down, left, right = self._spreads[cell]
        clauses: list[tuple[int, ...]] = []
        for (rows, row_step), (cols, col_step) in product(
            ((up, -cell.board.cols), (down, cell.board.cols)), ((left, -1), (right, 1))
        ):
            for along, row in enumerate(rows[1:], 1):
                for across, col in enumerate(cols[1:], 1):
                    if (other := cell + along * row_step + across * col_step) in self._clues:
                        clauses.append((row ^ 1, col ^ 1))
                        cols = cols[:across]  # Later rows stop short of that clue.
                        break
                    owns = self._literal()
                    clauses += (owns ^ 1, row), (owns ^ 1, col), (owns, row ^ 1, col ^ 1)
                    owners[other].append(owns >> 1)
        return clauses

    def _one_of(self, cell: Cell, rectangles: list[Rectangle]) -> list[tuple[int, ...]]:
        chosen = [self._literal() for _ in rectangles]
        self._model.count(Groups([tuple([each >> 1 for each in chosen])]), range(1, 2))
        clauses: list[tuple[int, ...]] = []
        for literal, (row, col, height, width) in zip(chosen, rectangles, strict=True):
            above, before = cell.row - row, cell.col - col
            for spread, steps in zip(
                self._spreads[cell], (above, height - 1 - above, before, width - 1 - before), strict=True
            ):
                clauses.append((literal ^ 1, spread[steps]))
                clauses += [(literal ^ 1, further ^ 1) for further in spread[steps + 1 : steps + 2]]
        return clauses

    def rectangles(self, values: bytes) -> tuple[Rectangle, ...]:
        found = []
        for cell, spreads in self._spreads.items():
            up, down, left, right = (sum([values[each >> 1] for each in spread[1:]]) for spread in spreads)
            found.append((cell.row - up, cell.col - left, up + 1 + down, left + 1 + right))
        return tuple(sorted(found))
