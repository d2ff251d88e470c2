"""The rules of Gridflip, in plain Python."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Any

from ...core.errors import PuzzleError, quoted
from ...core.puzzle import Solution
from ...core.results import Broken
from ...core.values import FrozenMap, Record, listed, whole
from .puzzle import Gridflip

NO_NEGATIVE_SUM = "Flip until no row or column has a negative sum, leaving the total as small as it can be."


def spelt(puzzle: Gridflip, rows: Iterable[int], cols: Iterable[int]) -> Solution:
    """These flips or all the others, which do the same: whichever are fewer, else those that spare row 1."""
    rows, cols, board = set(rows), set(cols), puzzle.board
    surplus = 2 * (len(rows) + len(cols)) - (board.rows + board.cols)
    if surplus > 0 or (surplus == 0 and 0 in rows):
        rows, cols = set(range(board.rows)) - rows, set(range(board.cols)) - cols
    return FrozenMap({"rows": sorted(rows), "cols": sorted(cols)})


def read_solution(puzzle: Gridflip, answer: object) -> Solution:
    return spelt(puzzle, **read_flips(puzzle, answer))


def read_flips(puzzle: Gridflip, answer: object) -> Record:
    """The lines that the answer flips, though the opposite ones may be fewer."""
    if not isinstance(answer, Mapping) or not ("rows" in answer or "cols" in answer):
        raise PuzzleError(f'a Gridflip answer is {{"rows": [...], "cols": [...]}}, not {quoted(answer)}')
    sides = {"rows": puzzle.board.rows, "cols": puzzle.board.cols}
    return {side: sorted(_read_lines(answer.get(side, ()), side, count)) for side, count in sides.items()}


def _read_lines(given: Any, name: str, count: int) -> set[int]:
    lines: set[int] = set()
    for value in listed(given, f'"{name}"'):
        line = whole(value)
        if line is None or not 0 <= line < count:
            raise PuzzleError(f'"{name}" holds {quoted(value)}, but the grid has {name} 0 to {count - 1}')
        if line in lines:
            raise PuzzleError(f'"{name}" holds {line} twice: list each flipped line once')
        lines.add(line)
    return lines


def line_sums(grid: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """The sums of the rows, and of the columns."""
    return list(map(sum, grid)), list(map(sum, zip(*grid, strict=True)))


def broken(puzzle: Gridflip, solution: Solution) -> list[Broken]:
    rows, cols = range(puzzle.board.rows), range(puzzle.board.cols)
    return [
        Broken(
            "no-negative-sum",
            tuple(product([line], cols) if noun == "row" else product(rows, [line])),
            f"{noun} {line + 1} sums to {total}, which is negative",
            NO_NEGATIVE_SUM,
        )
        for noun, sums in zip(("row", "column"), line_sums(puzzle.flipped(solution)), strict=True)
        for line, total in enumerate(sums)
        if total < 0
    ]
