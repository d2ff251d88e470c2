"""What a book says of Gridflip."""

from ...core.results import Result
from .puzzle import Gridflip

EXAMPLE = Gridflip([[3, -1, 2], [-4, 1, -2], [2, 3, -1]])


def notes(puzzle: Gridflip) -> list[str]:
    return []


def goal(result: Result) -> str:
    """The least total is given away: on paper, nothing else says when to stop."""
    return f"goal: total {result.total}"
