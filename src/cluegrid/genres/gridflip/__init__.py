"""Gridflip, which is optimisation and so brings its own search."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...core.deadline import Deadline
from ...core.puzzle import Puzzle, Solution
from ...core.results import Broken, Result
from ...core.scene import Scene
from ...core.values import Record
from ...rules import hooks
from ...rules.base import Optimisation
from . import picture, rules
from .puzzle import Gridflip


def _own(puzzle: Puzzle) -> Gridflip:
    assert isinstance(puzzle, Gridflip)
    return puzzle


def _maker() -> "hooks.Maker":
    from .generator import MAKER

    return MAKER


class _GridflipGenre(Optimisation):
    options = ("objective", "strict", "jobs", "progress", "executor")

    def __init__(self) -> None:
        super().__init__("gridflip", "Gridflip", (), {"values": [[3, -1, 2], [-4, 1, -2], [2, 3, -1]]})
        self._adopt(Gridflip)
        self.maker = _maker

    @property
    def rule_sheet(self) -> str:
        return f"A flip negates a whole row or column. {rules.NO_NEGATIVE_SUM}"

    def solve(self, puzzle: Puzzle, deadline: Deadline, options: Mapping[str, Any]) -> Result:
        from .search import solve

        return solve(_own(puzzle), deadline, **options)

    def solutions(self, puzzle: Puzzle, deadline: Deadline) -> Iterator[Solution]:
        from .census import solutions

        return solutions(_own(puzzle), deadline)

    def tallies(self, puzzle: Puzzle, limit: int | None, deadline: Deadline) -> Iterator[int]:
        from .census import tallies

        return tallies(_own(puzzle), deadline)

    def read_solution(self, puzzle: Puzzle, answer: object) -> Solution:
        return rules.read_solution(_own(puzzle), answer)

    def broken(self, puzzle: Puzzle, solution: Solution) -> Sequence[Broken]:
        return rules.broken(_own(puzzle), solution)

    def scene(self, puzzle: Puzzle, solution: Solution = None) -> Scene:
        return picture.scene(_own(puzzle), solution)

    def caption(self, puzzle: Puzzle, solution: Solution) -> Sequence[str]:
        return picture.caption(_own(puzzle), solution)

    def goal(self, result: Result) -> str:
        """The least total is given away: on paper, nothing else says when to stop."""
        return f"goal: total {result.total}"

    def table(self, puzzle: Puzzle) -> tuple[Sequence[Sequence[int]], Scene]:
        return _own(puzzle).values, picture.roomy_scene(_own(puzzle))

    def as_played(self, puzzle: Puzzle, moves: object) -> Record:
        return rules.read_flips(_own(puzzle), moves)

    def judge(self, puzzle: Puzzle, moves: object, deadline: Deadline) -> tuple[str, str, str]:
        solution = self.read_solution(puzzle, moves)
        if broken := self.broken(puzzle, solution):
            return "mistake", "A sum is negative", f"{broken[0].text.capitalize()}."
        total, best = _own(puzzle).total_after(solution), self.solve(puzzle, deadline, {})
        if best.total is not None and best.total < total:
            return "on-track", "No sum is negative", f"But the total, {total}, is not the least."
        if best.status == "optimal":
            return "solved", "Solved", f"No sum is negative, and {total} is the least total."
        return (
            "on-track",
            "No sum is negative",
            f"Time ran out before {total} was proved the least, or beaten.",
        )


gridflip = _GridflipGenre()
