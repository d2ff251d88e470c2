"""Whether flips can turn one grid into another.

Each non-zero cell says whether its row and its column are flipped alike or differently. That is a
two-colouring of a graph whose nodes are the lines, so one pass over the cells settles it.
"""

from dataclasses import dataclass
from typing import Any

from ...core.errors import PuzzleError
from ...core.puzzle import Puzzle, Solution
from ...core.results import thawed
from ...core.values import Record, in_words
from .picture import flips_in_words
from .puzzle import Gridflip
from .rules import spelt

Cell = tuple[int, int]


@dataclass(frozen=True)
class Reach:
    """The fewest flips that give the target, or the cells that forbid it.

    A witness is one cell whose size differs, or a ring of cells, each sharing a line with the next, of
    which an odd number must change sign.
    """

    puzzle: Gridflip
    reachable: bool
    solution: Solution = None
    witness: tuple[Cell, ...] | None = None

    def to_dict(self) -> Record:
        found = {"solution": self.solution} if self.reachable else {"witness": self.witness}
        return thawed({"id": self.puzzle.id, "reachable": self.reachable} | found)

    def describe(self) -> str:
        if self.witness is None:
            return f"Reachable: {flips_in_words(self.solution)}."
        cells = in_words([f"r{row + 1}c{col + 1}" for row, col in self.witness], most=12)
        if len(self.witness) == 1:
            return f"Not reachable: {cells} differs by more than its sign."
        return (
            f"Not reachable: an odd number of {cells} must change sign, "
            "but every flip changes two of them or none."
        )


def reach(grid: Any, target: Any) -> Reach:
    """Can flips turn `grid` into `target`? Each is a Gridflip puzzle or rows of numbers."""
    start, end = _as_puzzle(grid, "grid"), _as_puzzle(target, "target")
    if start.board != end.board:
        raise PuzzleError(f"the grid is {start.board}, but the target is {end.board}")
    for row, (before, after) in enumerate(zip(start.values, end.values, strict=True)):
        for col, (old, new) in enumerate(zip(before, after, strict=True)):
            if abs(old) != abs(new):
                return Reach(start, False, witness=((row, col),))
    return _colour(start, end)


def _as_puzzle(grid: Any, name: str) -> Gridflip:
    if isinstance(grid, Gridflip):
        return grid
    if isinstance(grid, Puzzle):
        raise PuzzleError(f"reach applies only to Gridflip, but the {name} is a {grid.genre} puzzle")
    return Gridflip(grid)


def _colour(start: Gridflip, end: Gridflip) -> Reach:
    """Lines are numbered rows first."""
    rows, lines = start.board.rows, start.board.rows + start.board.cols
    before = [*start.values, *zip(*start.values, strict=True)]
    after = [*end.values, *zip(*end.values, strict=True)]
    flipped: list[bool | None] = [None] * lines
    parents = list(range(lines))
    flips: list[int] = []
    for root in range(lines):
        if flipped[root] is not None:
            continue
        flipped[root], group = False, [root]
        for line in group:
            pairs = zip(before[line], after[line], strict=True)
            for other, (old, new) in enumerate(pairs, rows if line < rows else 0):
                if not old:
                    continue
                wanted = flipped[line] != (old != new)
                if flipped[other] is None:
                    flipped[other], parents[other] = wanted, line
                    group.append(other)
                elif flipped[other] != wanted:
                    return Reach(start, False, witness=_ring(line, other, parents, rows))
        # Zeros cut the lines into groups, and each group has two spellings of its own.
        chosen, others = ([line for line in group if flipped[line] == side] for side in (True, False))
        flips += chosen if len(chosen) <= len(others) else others
    solution = spelt(start, (n for n in flips if n < rows), (n - rows for n in flips if n >= rows))
    return Reach(start, True, solution)


def _ring(first: int, second: int, parents: list[int], rows: int) -> tuple[Cell, ...]:
    """The cells where the lines cross on the way from `first` to `second` through the tree, and back."""
    up, down = [first], [second]
    for path in (up, down):
        while parents[path[-1]] != path[-1]:
            path.append(parents[path[-1]])
    while len(up) > 1 and len(down) > 1 and up[-2] == down[-2]:
        del up[-1], down[-1]
    ring = up + down[-2::-1]
    cells = [(min(pair), max(pair) - rows) for pair in zip(ring, ring[1:] + ring[:1], strict=True)]
    top = cells.index(min(cells))
    return tuple(cells[top:] + cells[:top])
