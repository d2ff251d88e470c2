"""The moves in a saved game of Tatham's Rectangles."""

import re

from ...core.board import Board, SquareBoard
from ...core.cells import squares
from ...core.marks import OPEN
from ...rules.codecs.play import Moves
from .borders import inner_edges

_NUMBER = "([0-9]{1,9})"


def _play(board: Board, position: bytearray, move: str) -> bool:
    board = squares(board)
    if toggle := re.fullmatch(f"([HV]){_NUMBER},{_NUMBER}", move):
        col, row = int(toggle[2]), int(toggle[3])
        if col >= board.cols or row >= board.rows:
            return False
        edge, inner = (board.horizontal(row, col), row) if move[0] == "H" else (board.vertical(row, col), col)
        if inner:
            position[edge] = OPEN if position[edge] == 1 else 1
        return True
    if box := re.fullmatch("[RE]" + ",".join([_NUMBER] * 4), move):
        left, top, width, height = map(int, box.groups())
        if left + width > board.cols or top + height > board.rows:
            return False
        _draw(board, position, range(top, top + height), range(left, left + width), outline=move[0] == "R")
        return True
    if not re.fullmatch("S[01]*", move) or len(edges := inner_edges(board)) != len(move) - 1:
        return False
    for edge, digit in zip(edges, move[1:], strict=True):
        position[edge] = 1 if digit == "1" else OPEN
    return True


def _draw(board: SquareBoard, position: bytearray, rows: range, cols: range, outline: bool) -> None:
    """Clear the inside of a rectangle, and perhaps draw what of its outline is not the frame."""
    for row in range(rows.start, rows.stop + 1):
        if (inside := rows.start < row < rows.stop) or (outline and 0 < row < board.rows):
            first = board.horizontal(row, cols.start)
            position[first : first + len(cols)] = bytes([OPEN if inside else 1]) * len(cols)
    for col in range(cols.start, cols.stop + 1):
        if (inside := cols.start < col < cols.stop) or (outline and 0 < col < board.cols):
            column = slice(board.vertical(rows.start, col), board.vertical(rows.stop, col), board.cols + 1)
            position[column] = bytes([OPEN if inside else 1]) * len(rows)


def _moves_to(board: Board, position: bytes) -> list[str]:
    board = squares(board)
    cells = list(map(board.cell_key, range(board.cell_count)))
    above = [f"H{col},{row}" for row, col in cells if row and position[board.horizontal(row, col)] == 1]
    return above + [f"V{col},{row}" for row, col in cells if col and position[board.vertical(row, col)] == 1]


MOVES = Moves(_play, _moves_to)
