"""Random ways to cut a board into rectangles, each with a place for its clue."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ...core.board import SquareBoard
from ...core.rectangles import Rectangle, cells_in
from ...engine.making.chance import Chance

_TRIES_A_PATCH = 6

_Room = tuple[tuple[int, bool], ...]
"""For each height of a box at some corner: how wide it may be, and if just one free cell is left below."""


class Piece(NamedTuple):
    box: Rectangle
    clue_cell: int

    @property
    def area(self) -> int:
        return self.box[2] * self.box[3]


Layout = list[Piece]
"""The piece that each cell is in."""


def pieces_of(layout: Layout) -> list[Piece]:
    return [piece for cell, piece in enumerate(layout) if piece.clue_cell == cell]


def _cells_beside(board: SquareBoard, box: Rectangle) -> list[int]:
    cells = cells_in(board, box)
    return [beside for cell in cells for beside in board.cell_neighbours[cell] if beside not in cells]


class Cutter:
    def __init__(self, board: SquareBoard, chance: Chance, *, largest: int, ones: bool, pinned: bool) -> None:
        """With `pinned`, changes leave the clues where they are."""
        self._board, self._chance = board, chance
        self._largest, self._ones, self._pinned = largest, ones, pinned
        self._cells = lru_cache(maxsize=4096)(partial(cells_in, board))
        self._beside = lru_cache(maxsize=4096)(partial(_cells_beside, board))

    def fresh(self) -> Layout:
        """May have pieces of one cell, where nothing else fitted."""
        return self.laid(self._cut(range(self._board.cell_count), None) or [])

    def laid(self, pieces: Iterable[Piece]) -> Layout:
        owner = {cell: piece for piece in pieces for cell in self._cells(piece.box)}
        return [owner[cell] for cell in range(self._board.cell_count)]

    def change(self, layout: Layout, cell: int, within: Container[int] | None = None) -> None:
        """Move the clue of the cell's piece, or cut that piece and some of its neighbours anew."""
        piece, pieces = layout[cell], list[Piece]()
        if not self._pinned and piece.area > 1 and self._chance.random() < 0.5:
            pieces = [piece._replace(clue_cell=self._chance.choice(self._cells(piece.box)))]
        for _ in range(0 if pieces else _TRIES_A_PATCH):
            old = self._patch(layout, piece, range(len(layout)) if within is None else within)
            patch = sorted(cell for each in old for cell in self._cells(each.box))
            cut = self._cut(patch, {each.clue_cell for each in old} if self._pinned else None)
            if cut and {each.box for each in cut} != {each.box for each in old} and self._allowed(cut, old):
                pieces = cut
                break
        for piece in pieces:
            for covered in self._cells(piece.box):
                layout[covered] = piece

    def _allowed(self, new: Sequence[Piece], old: Sequence[Piece]) -> bool:
        if not self._ones and any(piece.area == 1 for piece in new):
            return False
        # Small pieces fit more often, so without a brake the board would crumble into them.
        return len(new) <= len(old) or self._chance.random() < 0.1

    def _patch(self, layout: Layout, piece: Piece, within: Container[int]) -> list[Piece]:
        patch = [piece]
        for _ in range(1 + self._chance.below(4) + 2 * self._pinned):
            beside = [layout[n] for n in self._beside(self._chance.choice(patch).box) if n in within]
            if beside := [each for each in beside if each not in patch]:
                patch.append(self._chance.choice(beside))
        return patch

    def _cut(self, cells: Iterable[int], clue_cells: set[int] | None) -> list[Piece] | None:
        """Fills the cells in reading order. None if it meets a cell that no box round one clue can take."""
        free, pieces = set(cells), []
        for corner in cells:
            if corner not in free:
                continue
            start = divmod(corner, self._board.cols)
            shapes = _shapes(self._room(corner, free), self._largest, self._ones)
            if clue_cells is not None:
                shapes = {
                    shape: weight
                    for shape, weight in shapes.items()
                    if len(clue_cells.intersection(self._cells(start + shape))) == 1
                }
            if not shapes:
                return None
            box = start + self._chance.weighted(list(shapes), shapes.values())
            covered = self._cells(box)
            free.difference_update(covered)
            place = (
                self._chance.choice(covered) if clue_cells is None else min(clue_cells.intersection(covered))
            )
            pieces.append(Piece(box, place))
        return pieces

    def _room(self, corner: int, free: set[int]) -> _Room:
        cols, rows = self._board.cols, list[tuple[int, bool]]()
        room, start = cols - corner % cols, corner
        while start in free and len(rows) < self._largest:
            run, most = 1, min(room, self._largest // (len(rows) + 1) + 1)
            while run < most and start + run in free:
                run += 1
            room, start = run, start + cols
            rows.append((room, start in free and start + cols not in free))
        return tuple(rows)


@lru_cache(maxsize=4096)
def _shapes(room: _Room, largest: int, ones: bool) -> dict[tuple[int, int], float]:
    """Each height and width that fits the room, with how much it is liked."""
    shapes = {}
    for height, (widest, is_gap_below) in enumerate(room, 1):
        for width in range(1, min(widest, largest // height) + 1):
            area, longest = height * width, max(height, width)
            # Plump boxes are liked best; so are those that leave no narrow gap beside or below them.
            weight = area / longest / longest * min(area, 6) ** 2 if area > 1 else 2 if ones else 1e-6
            gap = widest - width == 1 or is_gap_below
            shapes[height, width] = weight / (5 if gap else 1) / (1 + longest // 8)
    return shapes
