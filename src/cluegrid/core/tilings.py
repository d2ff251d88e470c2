"""Boards cut from the periodic tilings."""

from collections.abc import Iterator
from functools import lru_cache

from .board import MAX_CELLS
from .errors import PuzzleError, quoted
from .polygons import PolygonBoard
from .tiling_data import TILINGS, Face, Tiling

APERIODIC = {"penrose-p2": 11, "penrose-p3": 12, "hats": 16, "spectres": 17}


class TiledBoard(PolygonBoard):
    """`size` counts the tiling's repeat units, down and across, not its faces."""

    def __init__(self, tiling: str, size: tuple[int, int]) -> None:
        self.tiling, self.size = tiling, size
        points: dict[tuple[int, int], int] = {}
        faces = []
        for corners in _faces(TILINGS[tiling], *size):
            faces.append([points.setdefault(corner, len(points)) for corner in corners])
        super().__init__(list(points), faces)

    def __str__(self) -> str:
        return f"{self.size[0]}x{self.size[1]} {self.tiling}"


def tiling_named(name: object) -> str:
    spelt = "-".join(str(name).lower().replace("_", " ").split())
    if spelt in APERIODIC:
        raise PuzzleError(
            f"{spelt} is aperiodic, so a size does not fix a board: give its vertices and faces"
        )
    if spelt not in TILINGS:
        raise PuzzleError(f"unknown tiling {quoted(name)}: choose from {', '.join(TILINGS)}")
    return spelt


def face_count(tiling: str, rows: int, cols: int) -> int:
    """Without building the board. Units away from the border differ only by parity."""

    def kinds(length: int) -> list[tuple[int, int]]:
        inner = [(1, (length - 1) // 2), (2, (length - 2) // 2)] if length > 2 else []
        return [(at, 1) for at in {0, length - 1}] + inner

    data = TILINGS[tiling]
    return sum(
        times_down * times_across * len(_present(faces, x, y, rows, cols))
        for faces, across in ((data.leading, [*kinds(cols), (cols, 1)]), (data.faces, kinds(cols)))
        for y, times_down in kinds(rows)
        for x, times_across in across
    )


@lru_cache(maxsize=4)
def tiled_board(tiling: str, rows: int, cols: int) -> TiledBoard:
    tiling = tiling_named(tiling)
    size = f"a {quoted(rows)}x{quoted(cols)} {tiling} board"
    if min(rows, cols) < 1:
        raise PuzzleError(f"{size} has no faces")
    if max(rows, cols) > MAX_CELLS or face_count(tiling, rows, cols) > MAX_CELLS:
        raise PuzzleError(f"{size} is past the limit of {MAX_CELLS:,} faces")
    try:
        return TiledBoard(tiling, (rows, cols))
    except PuzzleError as error:
        raise PuzzleError(f"{size} is too small: {error}") from None


def _faces(tiling: Tiling, rows: int, cols: int) -> Iterator[list[tuple[int, int]]]:
    for y in range(rows):
        for faces, units in ((tiling.leading, cols + 1), (tiling.faces, cols)):
            for x in range(units if faces else 0):
                left = x * tiling.step[0] + y % 2 * tiling.stagger[0]
                top = y * tiling.step[1] + x % 2 * tiling.stagger[1]
                for face in _present(faces, x, y, rows, cols):
                    yield [(left + dx, top + dy) for dx, dy in _offsets(face.corners)]


def _present(faces: tuple[Face, ...], x: int, y: int, rows: int, cols: int) -> list[Face]:
    conditions = {
        # There is another unit on that side.
        "left": x > 0,
        "right": x < cols - 1,
        "up": y > 0,
        "down": y < rows - 1,
        "first": x == 0,
        "top": y == 0,
        "inner": x < cols,
        "narrow": cols == 1,
        "odd_x" if x % 2 else "even_x": True,
        "odd_y" if y % 2 else "even_y": True,
        "odd" if (x + y) % 2 else "even": True,
    }
    return [
        face for face in faces if all(any(map(conditions.get, term.split("|"))) for term in face.when.split())
    ]


@lru_cache
def _offsets(corners: str) -> list[tuple[int, int]]:
    return [(int(dx), int(dy)) for dx, dy in (corner.split(",") for corner in corners.split())]
