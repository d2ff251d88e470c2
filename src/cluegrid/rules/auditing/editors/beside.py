"""Editors of the clues that are not in one cell: beside lines, on cages, on points and between cells."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, groupby
from math import prod
from typing import Any

from ....core.cells import DOWN, RIGHT, cells_of, points_of, squares
from ....core.clues import Clue
from ....core.values import in_words
from ...layers.point_clues import PointClues
from ...layers.regions import Cage, Cages
from ...layers.side_clues import SideClues
from ...layers.signs import LessSigns
from ...puzzles import DeclaredPuzzle
from ...scopes import Group, columns, rows
from .editor import Edit, Editor, Filling, Place, any_of_kind

_PRINTED = str.maketrans("-*/", "−×÷")


def _values(editor: Editor, place: Place, filling: Filling) -> list[int]:
    return (
        [filling[cell] for cell in editor.cells(place)]
        if filling and editor.puzzle.slots.kind == "cell"
        else []
    )


class SideEditor(Editor):
    layer: SideClues[Clue]
    guesses_well = True

    def __init__(self, layer: SideClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        sides = layer.of(puzzle).items()
        self.held = {(side, line): clue for side, clues in sides for line, clue in enumerate(clues)}

    def edited(self, changes: Edit) -> object:
        return {
            side: tuple(changes.get((side, line), clue) for line, clue in enumerate(clues))
            for side, clues in self.layer.of(self.puzzle).items()
        }

    def cells(self, place: Place) -> Sequence[int]:
        line: Sequence[int] = (rows if place[0] in ("left", "right") else columns).of(self.puzzle)[place[1]]
        return line if place[0] in ("top", "left") else line[::-1]

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        line = _values(self, place, filling)
        runs = tuple(len(list(run)) for marked, run in groupby(line) if marked)
        peaks = len(set(accumulate(line, max)))
        return any_of_kind(
            self.layer.kind, [runs, sum(line) if self.puzzle.slots.is_binary else peaks], self.held[place]
        )

    def name(self, place: Place) -> str:
        side, line = place
        where = {"top": "above", "bottom": "below"}.get(side, f"{side} of")
        clue = "clue" if self.held[place] is None else self.layer.kind.spell(self.held[place])
        return f"the {clue} {where} {'row' if side in ('left', 'right') else 'column'} {line + 1}"

    def told(self, place: Place, clue: Clue) -> str:
        if clue is not None and self.held[place] is None:
            return f"put {self.layer.kind.spell(clue)} {self.name(place).removeprefix('the clue ')}"
        return super().told(place, None if clue is None else self.layer.kind.spell(clue))


class CageEditor(Editor):
    """A cage's clue is its total. The cage stays, and where cages tile the board, gaps may get new ones."""

    layer: Cages
    guesses_well = True

    def __init__(self, layer: Cages, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        drawn = dict(layer.of(puzzle))
        op = "+" if any(cage.op for cage in drawn.values()) or (not drawn and layer.ops[1:]) else None
        gaps = self._gaps(set(chain(*drawn))) if layer.look == "outlined" else ()
        cages = drawn | {cells: Cage(None, op if cells[1:] else None) for cells in gaps}
        self._cages = {
            tuple(map(self.board.cell_key, cells)): (cells, cages[cells]) for cells in sorted(cages)
        }
        self._new = {place for place, (cells, _) in self._cages.items() if cells not in drawn}
        self.held = {place: cage.total for place, (_, cage) in self._cages.items()}

    def _gaps(self, caged: set[int]) -> Iterator[Group]:
        for cell in cells_of(self.board):
            if cell not in caged:
                free = [other for other in cell.around(RIGHT, DOWN) if other not in caged]
                caged.update(cells := (cell, *(free[cell.row % 2 :] or free)))
                yield cells

    def edited(self, changes: Mapping[Place, Any]) -> object:
        return tuple(
            (cells, Cage(changes.get(place, cage.total), cage.op))
            for place, (cells, cage) in self._cages.items()
            if place not in self._new or changes.get(place) is not None
        )

    def _op(self, place: Place) -> str:
        return self._cages[place][1].op or ""

    def gone(self, clue: Clue) -> Clue:
        return "?" if clue == "?" else None

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        *rest, top = values = sorted(_values(self, place, filling)) or [0]
        guesses = [sum(values), prod(values), top - sum(rest), top // (prod(rest) or 1)]
        by_op = dict(zip("+*-/", guesses, strict=True))
        return any_of_kind(self.layer.totals, [by_op.get(self._op(place)), *guesses], self.held[place])

    def name(self, place: Place) -> str:
        total = "" if self.held[place] is None else f"{self._printed(place, self.held[place])} "
        return f"the {total}cage at {self.board.cell_name(self.cells(place)[0])}"

    def told(self, place: Place, clue: Clue) -> str:
        if place in self._new:
            cells = in_words(list(map(self.board.cell_name, self.cells(place))))
            return f"put a cage of {self._printed(place, clue)} round {cells}"
        if clue is not None and self.held[place] is None:
            return f"give {self.name(place)} the total {self._printed(place, clue)}"
        if clue is None:
            return f"remove the total of {self.name(place)}"
        return super().told(place, self._printed(place, clue))

    def _printed(self, place: Place, total: Clue) -> str:
        return f"{total}{self._op(place).translate(_PRINTED)}"


class PointEditor(Editor):
    layer: PointClues[Clue]
    guesses_well = True

    def __init__(self, layer: PointClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self._points = {(point.row, point.col): point for point in points_of(self.board)}
        self.held = dict(zip(self._points, layer.data(puzzle), strict=True))

    def edited(self, changes: Edit) -> object:
        return tuple({**self.held, **changes}.values())

    def cells(self, place: Place) -> Sequence[int]:
        return list(self._points[place].corners.values())

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        """The guesses are the diagonals that meet the point, and the marked cells round it."""
        values = dict(zip(self._points[place].corners, _values(self, place, filling), strict=False))
        meeting = sum(value == (side in ("ne", "sw")) for side, value in values.items())
        return any_of_kind(self.layer.kind, [meeting, sum(values.values())], self.held[place])

    def _where(self, place: Place) -> str:
        return squares(self.board).point_name(self._points[place].index).removeprefix("the dot ")

    def name(self, place: Place) -> str:
        clue = self.held[place]
        return f"the {'point' if clue is None else self.layer.kind.spell(clue)} {self._where(place)}"

    def told(self, place: Place, clue: Clue) -> str:
        spelt = None if clue is None else self.layer.kind.spell(clue)
        return f"put {spelt} {self._where(place)}" if self.held[place] is None else super().told(place, spelt)


class SignEditor(Editor):
    """A place is two cells. Its clue is "<" if the first is the smaller, as in all the draft's own signs."""

    layer: LessSigns
    guesses_well = True

    def __init__(self, layer: LessSigns, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        signs, self._pairs = set(layer.of(puzzle)), {}
        for cell in cells_of(self.board):
            for other in cell.around(RIGHT, DOWN):
                pair = (other, cell) if (other, cell) in signs else (cell, other)
                self._pairs[tuple(map(self.board.cell_key, pair))] = pair
        self.held = {place: "<" if pair in signs else None for place, pair in self._pairs.items()}

    def edited(self, changes: Edit) -> object:
        signs = {**self.held, **changes}.items()
        return tuple(sorted(self._pairs[place][:: 1 if sign == "<" else -1] for place, sign in signs if sign))

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        first, second = _values(self, place, filling) or (0, 0)
        return iter("<>" if first <= second else "><")

    def _spelt(self, place: Place, sign: Clue) -> str:
        first, second = map(self.board.cell_name, self._pairs[place])
        return f"{first} {sign} {second}"

    def name(self, place: Place) -> str:
        return f"the sign {self._spelt(place, '<')}"

    def told(self, place: Place, clue: Clue) -> str:
        if self.held[place] is None:
            return f"add the sign {self._spelt(place, clue)}"
        return f"{'remove' if clue is None else 'turn round'} {self.name(place)}"
