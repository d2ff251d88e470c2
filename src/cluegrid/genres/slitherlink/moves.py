"""The moves in a saved game of Tatham's Loopy."""

import re
from itertools import chain

from ...core.board import Board, per_board
from ...core.marks import OPEN
from ...rules.codecs.play import Moves

_LETTERS = "nyu"
"""A move's letter for each value of a slot: 0, 1 and OPEN."""


@per_board
def _edges(board: Board) -> list[int]:
    """The edges as Loopy numbers them: as a walk round each face meets them."""
    return list(dict.fromkeys(chain.from_iterable(board.cell_edges)))


def _play(board: Board, position: bytearray, move: str) -> bool:
    if not re.fullmatch("S?(?:[0-9]{1,9}[nyu])*+", move):
        return False
    edges = _edges(board)
    for step in re.finditer("([0-9]+)(.)", move):
        if int(step[1]) >= len(edges):
            return False
        position[edges[int(step[1])]] = _LETTERS.index(step[2])
    return True


def _moves_to(board: Board, position: bytes) -> list[str]:
    values = enumerate(position[edge] for edge in _edges(board))
    move = "".join(f"{number}{_LETTERS[value]}" for number, value in values if value != OPEN)
    return [move] if move else []


MOVES = Moves(_play, _moves_to)
