"""Random ways to cut a board into rectangles, each with a place for its clue."""

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ...core.board import SquareBoard
from ...core.rectangles import Rectangle, cells_in
from ...engine.making.chance import Chance

_TRIES_A_PATCH = 6
_STEPS_A_RECUT = 40
_PLUMP = 4
"""Boxes of a smaller area are liked less."""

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
    _CLUE_MOVES, _PATCH_SIZES = 0.5, range(1, 5)

    def __init__(self, board: SquareBoard, chance: Chance, *, largest: int, ones: bool) -> None:
        self._board, self._chance, self._largest, self._ones = board, chance, largest, ones
        self._cells = lru_cache(maxsize=4096)(partial(cells_in, board))
        self._beside = lru_cache(maxsize=4096)(partial(_cells_beside, board))

    def fresh(self) -> Layout:
        """May have pieces of one cell, where nothing else fitted."""
        return self.laid(self._cut(range(self._board.cell_count)))

    def laid(self, pieces: Iterable[Piece]) -> Layout:
        owner = {cell: piece for piece in pieces for cell in self._cells(piece.box)}
        return [owner[cell] for cell in range(self._board.cell_count)]

    def change(self, layout: Layout, cell: int, within: Container[int] | None = None) -> None:
        """Move the clue of the cell's piece, or cut that piece and some of its neighbours anew."""
        piece, pieces = layout[cell], list[Piece]()
        if piece.area > 1 and self._chance.random() < self._CLUE_MOVES:
            pieces = [piece._replace(clue_cell=self._chance.choice(self._cells(piece.box)))]
        for _ in range(0 if pieces else _TRIES_A_PATCH):
            old = self._patch(layout, piece, range(len(layout)) if within is None else within)
            cut = self._recut(old)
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
        for _ in range(self._chance.choice(self._PATCH_SIZES)):
            beside = [layout[n] for n in self._beside(self._chance.choice(patch).box) if n in within]
            if beside := [each for each in beside if each not in patch]:
                patch.append(self._chance.choice(beside))
        return patch

    def _cut(self, cells: Iterable[int]) -> list[Piece]:
        """Fills the cells in reading order."""
        free, pieces = set(cells), []
        for corner in cells:
            if corner in free:
                shapes = _shapes(self._room(corner, free), self._largest, self._ones)
                box = divmod(corner, self._board.cols) + self._chance.weighted(list(shapes), shapes.values())
                free.difference_update(self._cells(box))
                pieces.append(Piece(box, self._chance.choice(self._cells(box))))
        return pieces

    def _recut(self, old: Sequence[Piece]) -> list[Piece] | None:
        return self._cut(sorted(cell for each in old for cell in self._cells(each.box)))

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


class PinnedCutter(Cutter):
    """Its changes leave the clues where they are."""

    _CLUE_MOVES, _PATCH_SIZES = 0, range(2, 8)

    def __init__(self, board: SquareBoard, chance: Chance, possible: Iterable[Piece], *, ones: bool) -> None:
        super().__init__(board, chance, largest=board.cell_count, ones=ones)
        self._from_corner: dict[int, list[Piece]] = {}
        for piece in possible:
            self._from_corner.setdefault(piece.box[0] * board.cols + piece.box[1], []).append(piece)
        self._choices = cache(self._choices_at)

    def _bits(self, box: Rectangle) -> int:
        """Its cells, as a bit for each."""
        (top, left, height, width), cols = box, self._board.cols
        return sum(((1 << width) - 1) << (row * cols + left) for row in range(top, top + height))

    def _choices_at(self, corner: int) -> list[tuple[int, Piece, float]]:
        pieces = self._from_corner.get(corner, ())
        return [(self._bits(piece.box), piece, _liking(*piece.box[2:])) for piece in pieces]

    def _recut(self, old: Sequence[Piece]) -> list[Piece] | None:
        """Other boxes round the same clues, if a short search finds some."""
        steps, random = iter(range(_STEPS_A_RECUT)), self._chance.random

        def cut(free: int, pieces: list[Piece]) -> list[Piece] | None:
            if not free:
                return None if set(pieces) == set(old) else pieces
            if next(steps, None) is None:
                return None
            choices = self._choices((free & -free).bit_length() - 1)
            fitting = [
                (random() / liking, bits, each) for bits, each, liking in choices if bits & free == bits
            ]
            for _, bits, piece in sorted(fitting):
                if found := cut(free ^ bits, [*pieces, piece]):
                    return found
            return None

        return cut(sum(self._bits(piece.box) for piece in old), [])


def _liking(height: int, width: int) -> float:
    """Plump boxes are liked best."""
    area, longest = height * width, max(height, width)
    return area / longest / longest * min(area, _PLUMP) ** 2 / (1 + longest // 8)


@lru_cache(maxsize=4096)
def _shapes(room: _Room, largest: int, ones: bool) -> dict[tuple[int, int], float]:
    """Each height and width that fits the room, with how much it is liked."""
    shapes = {}
    for height, (widest, is_gap_below) in enumerate(room, 1):
        for width in range(1, min(widest, largest // height) + 1):
            weight = _liking(height, width) if height * width > 1 else 2 if ones else 1e-6
            # A box should leave no narrow gap beside or below it.
            shapes[height, width] = weight / (5 if widest - width == 1 or is_gap_below else 1)
    return shapes
