"""How a Gridflip grid is shown: its values after the flips, the flipped lines, and the sums."""

from itertools import chain

from ...core.puzzle import Solution
from ...core.scene import Fill, Scene, Side
from ...core.values import in_words
from .puzzle import Gridflip, signs
from .rules import line_sums


def scene(puzzle: Gridflip, solution: Solution = None) -> Scene:
    board = puzzle.board
    grid = puzzle.values if solution is None else puzzle.flipped(solution)
    cells = list(chain.from_iterable(grid))
    fills: dict[int, Fill] = {
        cell: "flipped"
        for cell, value in enumerate(chain.from_iterable(puzzle.values))
        if value != cells[cell]
    }
    row_sums, col_sums = line_sums(grid)
    margins: dict[Side, list[str]] = {"right": list(map(str, row_sums)), "bottom": list(map(str, col_sums))}
    if solution is not None and solution["cols"]:
        margins["top"] = ["↕" if sign < 0 else "" for sign in signs(board.cols, solution["cols"])]
    if solution is not None and solution["rows"]:
        margins["left"] = ["↔" if sign < 0 else "" for sign in signs(board.rows, solution["rows"])]
    return Scene(board, "lines", labels=dict(enumerate(map(str, cells))), fills=fills, margins=margins)


def caption(puzzle: Gridflip, solution: Solution) -> list[str]:
    return [f"{flips_in_words(solution).capitalize()}.", f"The total is {puzzle.total_after(solution)}."]


def flips_in_words(solution: Solution) -> str:
    """Such as 'flip rows 1 and 3, and column 2'. Every line is named, since this is the answer."""
    parts = [
        f"{noun}{'s' * (len(lines) > 1)} {in_words([str(line + 1) for line in lines], most=len(lines))}"
        for noun, lines in (("row", solution["rows"]), ("column", solution["cols"]))
        if lines
    ]
    return f"flip {', and '.join(parts)}" if parts else "no flips are needed"


def roomy_scene(puzzle: Gridflip) -> Scene:
    """A bare table with room for headers, and for the longest sums that any flips can give."""
    row_sums, col_sums = line_sums([list(map(abs, row)) for row in puzzle.values])
    across, down = [f"-{total}" for total in col_sums], [f"-{total}" for total in row_sums]
    corner = f"-{sum(row_sums)}"
    return Scene(
        puzzle.board,
        "lines",
        margins={"top": ["0"], "left": ["00"], "right": [*down, corner], "bottom": across},
    )
