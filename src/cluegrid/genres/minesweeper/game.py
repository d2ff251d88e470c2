"""Minesweeper as Tatham's Mines, whose ID holds no clues, but every mine and the first click."""

import re
from hashlib import sha1
from typing import Self

from ...core.board import SquareBoard
from ...core.errors import PuzzleError
from ...core.marks import OPEN
from ...core.puzzle import CluePuzzle, Solution
from ...core.values import Record, plural
from ...rules.codecs.play import Game

_PLACE = "([0-9]{1,9}),([0-9]{1,9})"
_LEAST_CELLS = 10


class Mines(Game):
    """A game in play. Its open cells are the clues, and its flags are the marks."""

    def __init__(self, board: SquareBoard, mines: bytes) -> None:
        self.board, self.mines = board, mines
        self.clues: list[int | None] = [None] * board.cell_count
        self.position = bytearray([OPEN]) * board.cell_count
        self._safe_covered = mines.count(0)

    @classmethod
    def described(cls, board: SquareBoard, description: str) -> Self:
        if description.startswith("r"):
            raise PuzzleError("this game of Mines has no mines yet: open a cell, then copy or save it again")
        parts = re.fullmatch(f"(?:{_PLACE},)?([mu]?)([0-9a-fA-F]*)", description)
        digits = (board.cell_count + 3) // 4
        if parts is None or len(parts[4]) != digits:
            raise PuzzleError(
                f"a Mines ID for this board ends with the first click and {plural(digits, 'hex digit')}: "
                "is this one cut short, or from another of Tatham's games?"
            )
        bitmap = bytes.fromhex(parts[4] + "0" * (digits % 2))
        if parts[3] == "m":
            bitmap = _masked(bitmap, board.cell_count, undo=True)
        bits = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"
        game = cls(board, bytes(map(int, bits[: board.cell_count])))
        if parts[1] and not game.play(f"O{parts[1]},{parts[2]}"):
            raise PuzzleError(f"the first click, {parts[1]},{parts[2]}, is off the board")
        return game

    def record(self) -> Record:
        if self._safe_covered == self.mines.count(0):
            raise PuzzleError("no safe cell is open in this game of Mines, so it has no clues")
        return {"clues": self.board.shaped(self.clues), "total": self.mines.count(1)}

    def solution(self) -> Solution:
        return self.board.shaped(self.mines)

    def play(self, move: str) -> bool:
        if move == "S":
            if self._safe_covered:
                self._open([cell for cell, mine in enumerate(self.mines) if not mine])
            return True
        for step in move.removesuffix(";").split(";"):
            parts = re.fullmatch(f"([FOC]){_PLACE}", step)
            if parts is None or int(parts[2]) >= self.board.cols or int(parts[3]) >= self.board.rows:
                return False
            cell = int(parts[3]) * self.board.cols + int(parts[2])
            if parts[1] == "O":
                self._open([cell])
            elif parts[1] == "C":
                self._open([near for near in self._block(cell) if self.position[near] == OPEN])
            elif self.clues[cell] is None:
                self.position[cell] = OPEN if self.position[cell] == 1 else 1
        return True

    def _block(self, cell: int) -> list[int]:
        row, col = divmod(cell, self.board.cols)
        rows = range(max(row - 1, 0), min(row + 2, self.board.rows))
        cols = range(max(col - 1, 0), min(col + 2, self.board.cols))
        return [r * self.board.cols + c for r in rows for c in cols]

    def _open(self, cells: list[int]) -> None:
        """A 0 opens the unflagged cells round it. A mine that goes off is flagged, as all are after a win."""
        while cells:
            if self.mines[cell := cells.pop()]:
                self.position[cell] = 1
            elif self.clues[cell] is None:
                block = self._block(cell)
                self.clues[cell], self.position[cell] = sum(self.mines[near] for near in block), OPEN
                self._safe_covered -= 1
                if not self.clues[cell]:
                    cells += [near for near in block if self.position[near] == OPEN]
                if not self._safe_covered:
                    self.position[:] = bytes(1 if mine else OPEN for mine in self.mines)

    def set_up(self, puzzle: CluePuzzle, saved: bool) -> tuple[str, str, list[str]]:
        board, moves = self.board, []
        if board.cell_count < _LEAST_CELLS:
            raise PuzzleError(f"Mines opens no board of fewer than {_LEAST_CELLS} cells: use another format")
        # The zeros come first, since each opens others.
        for cell, _ in sorted(puzzle.numbered_cells(), key=lambda pair: pair[1]):
            if self.clues[cell] is None:
                self._open([cell])
                moves.append(f"O{cell % board.cols},{cell // board.cols}")
        if not moves:
            raise PuzzleError("a game of Mines starts from an open cell, and this puzzle has no number")
        if len(moves) > 1 and not saved:
            raise PuzzleError(
                f"a Mines ID holds only what one click opens, and these clues take {len(moves):,}: "
                "use tatham-save"
            )
        for cell, value in enumerate(puzzle.position if saved else b""):
            if value == 1 and self.position[cell] == OPEN and self.clues[cell] is None:
                moves.append(f"F{cell % board.cols},{cell // board.cols}")
                self.position[cell] = 1
        bits = "".join(map(str, self.mines)) + "0" * (-board.cell_count % 8)
        bitmap = _masked(int(bits, 2).to_bytes(len(bits) // 8), board.cell_count, undo=False)
        # Mines takes a narrow board only if it need not be solvable without guessing.
        parameters = f"{board.cols}x{board.rows}{'a' if min(board.rows, board.cols) < 3 else ''}"
        return parameters, f"{moves[0][1:]},m{bitmap.hex()[: (board.cell_count + 3) // 4]}", moves[1:]


def _masked(bitmap: bytes, bits: int, undo: bool) -> bytes:
    """Mines hides its layout by mixing each half with SHA-1 hashes of the other."""
    halves = [bytearray(bitmap[: len(bitmap) // 2]), bytearray(bitmap[len(bitmap) // 2 :])]
    for target, seed in (halves[::-1], halves) if undo else (halves, halves[::-1]):
        hashes = (sha1(seed + b"%d" % n, usedforsecurity=False) for n in range(len(target) // 20 + 1))
        mask = b"".join(each.digest() for each in hashes)
        target[:] = bytes(byte ^ other for byte, other in zip(target, mask, strict=False))
        halves[1][-1] &= 0xFF << (-bits % 8)
    return b"".join(halves)
