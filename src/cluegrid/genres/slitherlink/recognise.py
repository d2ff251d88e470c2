"""Telling which periodic tiling a board of vertices and faces was cut from."""

from contextlib import suppress
from itertools import product
from math import dist

from ...core.board import Board
from ...core.errors import PuzzleError
from ...core.tiling_data import TILINGS
from ...core.tilings import TiledBoard, face_count, tiled_board


def periodic_twin(board: Board) -> TiledBoard | None:
    """The tiled board with the same faces in the same order, at any scale; their edges then agree too."""
    if isinstance(board, TiledBoard):
        return board
    numbers: dict[int, int] = {}
    faces = tuple(tuple(numbers.setdefault(p, len(numbers)) for p in face) for face in board.cell_points)
    for name, tiling in TILINGS.items():
        sample = tiled_board(name, 2, 3)
        if len(sample.cell_points[0]) != len(faces[0]) or not _first_side(board):
            continue
        # The board's extent gives its size, give or take the units that stick out.
        scale = _first_side(sample) / _first_side(board)
        cols, rows = (
            round(min(scale * (max(axis) - min(axis)) / abs(step), board.cell_count))
            for axis, step in zip(zip(*board.coordinates, strict=True), tiling.step, strict=True)
        )
        for size in product(range(max(rows - 2, 1), rows + 3), range(max(cols - 2, 1), cols + 3)):
            with suppress(PuzzleError):
                if face_count(name, *size) == len(faces) and tiled_board(name, *size).cell_points == faces:
                    return tiled_board(name, *size)
    return None


def _first_side(board: Board) -> float:
    return dist(*(board.coordinates[point] for point in board.cell_points[0][:2]))
