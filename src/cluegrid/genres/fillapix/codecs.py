"""Fill-a-Pix as Tatham's Mosaic, and in Penpa+."""

from ...core.puzzle import CluePuzzle
from ...rules import Codecs
from ...rules import codecs as c
from ...rules.codecs.play import Moves, Penpa
from .rules import number

_MOST_CELLS = 10_000


def _too_large(puzzle: CluePuzzle) -> str | None:
    return f"board of more than {_MOST_CELLS:,} cells" if puzzle.board.cell_count > _MOST_CELLS else None


def _moves() -> Moves:
    from .moves import MOVES

    return MOVES


_clues = c.Cells(number, c.Runs("a", c.Signs(numbers=range(10))))
CODECS: Codecs = (
    c.Tatham(
        "Mosaic", _clues, options="(?:h[01])?", instead={"?": None}, least=3, refuses=_too_large, moves=_moves
    ),
    Penpa(None, (["1", "2", "1"], "surface", ["", 8]), ("green", "shade"), ["sol_surface"]),
)
