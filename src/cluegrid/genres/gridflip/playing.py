"""On the web page, a player flips lines by their headers."""

from collections.abc import Sequence
from typing import Any

from ...core.deadline import Deadline
from ...core.scene import Scene
from ...core.values import Record
from .puzzle import Gridflip
from .rules import extras, line_sums, read_solution, violations
from .search import solve

GESTURE = "headers"


def table(puzzle: Gridflip) -> Sequence[Sequence[int]]:
    return puzzle.values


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


def checked_flips(puzzle: Gridflip, flips: Any) -> Record:
    """The lines that the player flipped, though the opposite ones may be fewer."""
    read_solution(puzzle, flips)
    return {side: sorted(map(int, flips.get(side, ()))) for side in ("rows", "cols")}


def judge(puzzle: Gridflip, flips: Any, deadline: Deadline) -> tuple[str, str, str]:
    """A status as `check` has them, a title and a sentence."""
    solution = read_solution(puzzle, flips)
    if broken := violations(puzzle, solution):
        return "mistake", "A sum is negative", f"{broken[0].capitalize()}."
    total, best = extras(puzzle, solution)["total"], solve(puzzle, deadline)
    if best.total is not None and best.total < total:
        return "on-track", "No sum is negative", f"But the total, {total}, is not the least."
    if best.status == "optimal":
        return "solved", "Solved", f"No sum is negative, and {total} is the least total."
    return "on-track", "No sum is negative", f"Time ran out before {total} was proved the least, or beaten."
