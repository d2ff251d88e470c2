"""How the parameters of Tatham's Loopy name a board."""

import re

from ...core.board import MAX_CELLS, Board, SquareBoard, square_board
from ...core.errors import PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...rules.codecs import Source, Tatham

_PREFIXES = {"triangular": "0_"}
_QUICK_UNITS = 1000
# What Loopy asks of the shorter side and of the longer, where that is not 3 and 3.
_LEAST_SIZES = {
    "cairo": (3, 4),
    "floret": (1, 2),
    "dodecagonal": (2, 2),
    "great-dodecagonal": (2, 2),
    "great-great-dodecagonal": (2, 2),
    "compass-dodecagonal": (2, 2),
}


class Loopy(Tatham):
    def board(self, first: int, second: int | None, source: Source) -> Board:
        rows, cols, description = first if second is None else second, first, source.text
        # Tilings are slow to build. Each has a face for every two units, and a character is at most 26 faces.
        if max(2 * 26 * len(description), _QUICK_UNITS) < rows * cols <= MAX_CELLS:
            raise PuzzleError(f"the ID is far too short for a {rows}x{cols} board: was it cut short?")
        number = int(re.sub(r"\D", "", source.options) or 0)
        if not number:
            return square_board(rows, cols)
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
                source.record, source.at = {"tiling": name, "size": (rows, cols)}, len(prefix)
                return tiled_board(name, rows, cols)
        raise PuzzleError(
            f"Loopy has no known tiling t{number}{prefix and f' with the prefix {quoted(prefix)}'}"
        )

    def header(self, puzzle: CluePuzzle) -> str:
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
            raise PuzzleError(
                f"Loopy opens no {name} board smaller than {shorter}x{longer}: use another format"
            )
        return f"{size[1]}x{size[0]}t{number}:{_PREFIXES.get(name, '')}"
