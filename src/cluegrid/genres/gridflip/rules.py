"""The rules of Gridflip, in plain Python."""

from collections.abc import Iterable, Mapping, Sequence
from operator import mul
from typing import Any

from ...core.errors import PuzzleError, quoted
from ...core.puzzle import Solution
from ...core.values import FrozenMap, Record, listed, whole
from .puzzle import Gridflip


def spelt(puzzle: Gridflip, rows: Iterable[int], cols: Iterable[int]) -> Solution:
    """These flips or all the others, which do the same: whichever are fewer, else those that spare row 1."""
    rows, cols, board = set(rows), set(cols), puzzle.board
    surplus = 2 * (len(rows) + len(cols)) - (board.rows + board.cols)
    if surplus > 0 or (surplus == 0 and 0 in rows):
        rows, cols = set(range(board.rows)) - rows, set(range(board.cols)) - cols
    return FrozenMap({"rows": sorted(rows), "cols": sorted(cols)})


def read_solution(puzzle: Gridflip, answer: Any) -> Solution:
    if not isinstance(answer, Mapping) or not ("rows" in answer or "cols" in answer):
        raise PuzzleError(f'a Gridflip answer is {{"rows": [...], "cols": [...]}}, not {quoted(answer)}')
    rows = _read_lines(answer.get("rows", ()), "rows", puzzle.board.rows)
    return spelt(puzzle, rows, _read_lines(answer.get("cols", ()), "cols", puzzle.board.cols))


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


def signs(count: int, flipped_lines: Iterable[int]) -> list[int]:
    """-1 for each line that is flipped, and 1 for the others."""
    result = [1] * count
    for line in flipped_lines:
        result[line] = -1
    return result


def flipped(puzzle: Gridflip, solution: Solution) -> list[list[int]]:
    """The grid after the flips."""
    across = signs(puzzle.board.cols, solution["cols"])
    by_row_sign = {1: across, -1: [-sign for sign in across]}
    down = signs(puzzle.board.rows, solution["rows"])
    return [list(map(mul, row, by_row_sign[sign])) for row, sign in zip(puzzle.values, down, strict=True)]


def line_sums(grid: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """The sums of the rows, and of the columns."""
    return list(map(sum, grid)), list(map(sum, zip(*grid, strict=True)))


def violations(puzzle: Gridflip, solution: Solution) -> list[str]:
    return [
        f"{line} {number} sums to {total}, which is negative"
        for line, sums in zip(("row", "column"), line_sums(flipped(puzzle, solution)), strict=True)
        for number, total in enumerate(sums, 1)
        if total < 0
    ]


def extras(puzzle: Gridflip, solution: Solution) -> Record:
    return {"total": sum(map(sum, flipped(puzzle, solution)))}
