"""The moves in a saved game of Tatham's Mosaic."""

import re

from ...core.board import Board
from ...core.cells import squares
from ...core.marks import OPEN
from ...rules.codecs.play import Moves

_STATES = (OPEN, 1, 0)
"""A cell's mark in each of Mosaic's states, which a click steps through."""


def _play(board: Board, position: bytearray, move: str) -> bool:
    board = squares(board)
    if re.fullmatch("s[0-9a-fA-F]+", move) and len(move) - 1 == (board.cell_count + 7) // 8 * 2:
        position[:] = map(int, f"{int(move[1:], 16):0{4 * (len(move) - 1)}b}"[: board.cell_count])
        return True
    if not re.fullmatch(r"[tT][0-9]{1,9},[0-9]{1,9}|[de](?:-?[0-9]{1,9},){4}[012]", move):
        return False
    col, row, *drag = map(int, move[1:].split(","))
    if not (0 <= col < board.cols and 0 <= row < board.rows):
        return False
    cell = row * board.cols + col
    if not drag:
        position[cell] = _STATES[(_STATES.index(position[cell]) + (1 if move[0] == "t" else 2)) % 3]
        return True
    end_col, end_row, state = drag
    if (col != end_col and row != end_row) or not (0 <= end_col < board.cols and 0 <= end_row < board.rows):
        return False
    end, step = end_row * board.cols + end_col, 1 if row == end_row else board.cols
    for passed in range(cell, end, step if end > cell else -step):
        if position[passed] == OPEN:
            position[passed] = _STATES[state]
    return True


def _moves_to(board: Board, position: bytes) -> list[str]:
    board = squares(board)
    return [
        f"{'t' if value else 'T'}{cell % board.cols},{cell // board.cols}"
        for cell, value in enumerate(position)
        if value != OPEN
    ]


MOVES = Moves(_play, _moves_to)
