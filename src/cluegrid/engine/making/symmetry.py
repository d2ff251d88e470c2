"""Symmetric clue layouts."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import fsum

from ...core.board import Board, SquareBoard
from ...core.deadline import Deadline
from ...core.errors import PuzzleError, quoted
from ...core.pacing import paced

Move = Callable[[float, float], tuple[float, float]]

SYMMETRIES: dict[str, tuple[Move, ...]] = {
    "none": (),
    "half-turn": (lambda x, y: (-x, -y),),
    "quarter-turn": (lambda x, y: (-y, x), lambda x, y: (-x, -y), lambda x, y: (y, -x)),
    "left-right": (lambda x, y: (-x, y),),
    "top-bottom": (lambda x, y: (x, -y),),
    "both-mirrors": (lambda x, y: (-x, y), lambda x, y: (x, -y), lambda x, y: (-x, -y)),
    "diagonal": (lambda x, y: (y, x),),
}
TURNS = "half-turn", "quarter-turn"
_ALIASES = {"rotational": "half-turn", "180": "half-turn", "90": "quarter-turn", "mirror": "left-right"}


def symmetry_named(symmetry: str | None) -> str:
    name = _ALIASES.get(str(symmetry), symmetry or "none")
    if not isinstance(name, str) or name not in SYMMETRIES:
        raise PuzzleError(f"unknown symmetry {quoted(symmetry)}: choose from {', '.join(SYMMETRIES)}")
    return name


def symmetries_of(board: Board, names: Iterable[str], deadline: Deadline) -> list[list[Sequence[int]]]:
    """The `images` of each of these symmetries that the board has."""
    found = []
    for name in names:
        with suppress(PuzzleError):
            found.append(images(board, name, deadline))
    return found


def orbits(board: Board, symmetry: str | None, deadline: Deadline) -> list[list[int]]:
    """The cells, in groups that must all have clues or all be blank."""
    return orbits_under(images(board, symmetry, deadline))


def orbits_under(images: Sequence[Sequence[int]]) -> list[list[int]]:
    return [sorted(set(cells)) for cells in zip(*images, strict=True) if cells[0] == min(cells)]


def images(board: Board, symmetry: str | None, deadline: Deadline) -> list[Sequence[int]]:
    """For each move of the symmetry, where it takes each cell. The first leaves them where they are."""
    found: list[Sequence[int]] = [range(board.cell_count)]
    if not SYMMETRIES[name := symmetry_named(symmetry)]:
        return found
    centres = _centres(board, deadline)
    cell_at = {centre: cell for cell, centre in enumerate(centres)}
    try:
        return found + [[cell_at[move(*at)] for at in paced(centres, deadline)] for move in SYMMETRIES[name]]
    except KeyError:
        raise PuzzleError(f"a board of {board} has no {name} symmetry") from None


def _centres(board: Board, deadline: Deadline) -> list[tuple[float, float]]:
    """Measured from the middle of the board, and rounded so that mirror images compare equal."""
    if isinstance(board, SquareBoard):
        rows, cols = range(1 - board.rows, board.rows, 2), range(1 - board.cols, board.cols, 2)
        return [(x, y) for y in paced(rows, deadline) for x in cols]
    xs, ys = zip(*board.coordinates, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys)) or 1

    def mean(axis: tuple[float, ...], middle: float, face: tuple[int, ...]) -> float:
        return round(fsum(axis[point] - middle for point in face) / len(face) / span * 999_983)

    middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [
        (mean(xs, middle_x, face), mean(ys, middle_y, face)) for face in paced(board.cell_points, deadline)
    ]
