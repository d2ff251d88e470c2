"""Slitherlink as Tatham's Loopy."""

import re
from itertools import chain
from string import ascii_uppercase, digits

from ...core.board import Board, SquareBoard, per_board, square_board
from ...core.errors import PuzzleError, quoted
from ...core.marks import OPEN
from ...core.values import Record
from .rules import Slitherlink

GAME, PAGE = "Loopy", "loopy"
OPTIONS = "(?:t[0-9]{1,3})?(?:d[enth])?"
CLUE, BASE, BETWEEN = "[0-9A-Z]", 36, ""

_PREFIXES = {"triangular": "0_"}
_LETTERS = "nyu"
"""A move's letter for each value of a slot: 0, 1 and OPEN."""
# What Loopy asks of the shorter side and of the longer, where that is not 3 and 3.
_LEAST_SIZES = {
    "cairo": (3, 4),
    "floret": (1, 2),
    "dodecagonal": (2, 2),
    "great-dodecagonal": (2, 2),
    "great-great-dodecagonal": (2, 2),
    "compass-dodecagonal": (2, 2),
}


def board_of(rows: int, cols: int, options: str, description: str) -> tuple[Board, Record, str]:
    """The board, the record's keys that name it, and the description without its prefix."""
    number = int(re.sub(r"\D", "", options) or 0)
    if not number:
        return square_board(rows, cols), {}, description
    from ...core.tiling_data import TILINGS
    from ...core.tilings import APERIODIC, tiled_board

    for name, aperiodic in APERIODIC.items():
        if number == aperiodic:
            raise PuzzleError(
                f"this Loopy ID is on the aperiodic tiling {name}, whose board only Loopy can rebuild: "
                'give the puzzle as a JSON record with "vertices" and "faces"'
            )
    prefix = description[: description.find("_") + 1]
    for name, tiling in TILINGS.items():
        if (tiling.loopy_type, _PREFIXES.get(name, "")) == (number, prefix):
            keys = {"tiling": name, "size": (rows, cols)}
            return tiled_board(name, rows, cols), keys, description.removeprefix(prefix)
    raise PuzzleError(f"Loopy has no known tiling t{number}{prefix and f' with the prefix {quoted(prefix)}'}")


def header_of(puzzle: Slitherlink) -> tuple[str, str]:
    """The parameters, and the description's prefix."""
    board = puzzle.board
    if isinstance(board, SquareBoard):
        name, number, size = "square", 0, (board.rows, board.cols)
    else:
        from ...core.tiling_data import TILINGS
        from .recognise import periodic_twin

        if (twin := periodic_twin(board)) is None:
            raise PuzzleError(
                "a Loopy ID can only name a periodic tiling, with its faces in Loopy's order, "
                "and this board is not one: use json"
            )
        name, number, size = twin.tiling, TILINGS[twin.tiling].loopy_type, twin.size
    shorter, longer = _LEAST_SIZES.get(name, (3, 3))
    if min(size) < shorter or max(size) < longer:
        raise PuzzleError(f"Loopy opens no {name} board smaller than {shorter}x{longer}: use another format")
    return f"{size[1]}x{size[0]}t{number}", _PREFIXES.get(name, "")


def token_of(clue: int) -> str:
    return (digits + ascii_uppercase)[clue]


@per_board
def _edges(board: Board) -> list[int]:
    """The edges as Loopy numbers them: as a walk round each face meets them."""
    return list(dict.fromkeys(chain.from_iterable(board.cell_edges)))


def play(board: Board, position: bytearray, move: str) -> bool:
    """Make the move, if it is one."""
    if not re.fullmatch("S?(?:[0-9]{1,9}[nyu])*+", move):
        return False
    edges = _edges(board)
    for step in re.finditer("([0-9]+)(.)", move):
        if int(step[1]) >= len(edges):
            return False
        position[edges[int(step[1])]] = _LETTERS.index(step[2])
    return True


def moves_to(board: Board, position: bytes) -> list[str]:
    values = enumerate(position[edge] for edge in _edges(board))
    move = "".join(f"{number}{_LETTERS[value]}" for number, value in values if value != OPEN)
    return [move] if move else []
