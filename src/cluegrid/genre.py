"""The interface between a genre's folder and the operations.

A genre is a package of modules with agreed names, its *parts*. Each is imported when first needed,
so a command pays only for what it uses.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol

from .core.errors import PuzzleError
from .core.spelling import Spelling

if TYPE_CHECKING:
    from .core.deadline import Deadline
    from .core.puzzle import Puzzle, Solution
    from .core.results import Result
    from .core.scene import Scene
    from .core.values import Record
    from .engine.model import Model


class Rules(Protocol):
    """`rules.py`: the rule sheet in plain Python. It shares nothing with the solver."""

    def read_solution(self, puzzle: Any, answer: Any) -> Solution:
        """The answer in the genre's shape; PuzzleError if it cannot be one."""

    def violations(self, puzzle: Any, solution: Solution) -> list[str]:
        """Each rule that a finished answer breaks, and where."""

    def extras(self, puzzle: Any, solution: Solution) -> Record:
        """What results give beside the solution."""


class MarkRules(Rules, Protocol):
    """What `rules.py` adds in a genre that is solved by making marks."""

    def position_of(self, puzzle: Any, solution: Solution) -> bytes:
        """The solution as a mark in every slot."""

    def position_violations(self, puzzle: Any, position: bytes) -> list[str]:
        """Each rule that the marks break, whatever goes in the open slots."""


class Constraints(Protocol):
    """`model.py`: the rules as constraints, for search and deduction."""

    def constrain(self, puzzle: Any, model: Model) -> None: ...

    def decode(self, puzzle: Any, model: Model, values: bytes) -> Solution: ...

    def plainly_impossible(self, puzzle: Any, deadline: Deadline) -> str | None:
        """Why there is no solution, where that is plain. Asked once search has found none."""


class Search(Protocol):
    """`search.py`: only for a genre that has no constraints, and brings its own search."""

    def solve(self, puzzle: Any, deadline: Deadline, **options: Any) -> Result: ...


class Picture(Protocol):
    """`picture.py`"""

    def scene(self, puzzle: Any, solution: Solution = None) -> Scene:
        """The solution if one is given, else the puzzle with its marks."""

    def caption(self, puzzle: Any, solution: Solution) -> Sequence[str]:
        """Lines of text that belong under a solution."""


class Genre:
    def __init__(
        self,
        puzzle: type[Puzzle],
        *,
        title: str,
        aliases: Sequence[str] = (),
        rule_sheet: str,
        lacks: str = "",
    ) -> None:
        """`lacks` says why an operation does not apply, in a genre that is without some parts."""
        self.puzzle, self.name, self.title, self.aliases = puzzle, puzzle.genre, title, tuple(aliases)
        self.rule_sheet, self._lacks = rule_sheet, lacks
        self._package = puzzle.__module__.rpartition(".")[0]
        self._parts: dict[str, Any] = {}

    def optional_part(self, name: str) -> Any:
        """The module of that name in the genre's folder, or None."""
        if name not in self._parts:
            module = f"{self._package}.{name}"
            self._parts[name] = import_module(module) if find_spec(module) else None
        return self._parts[name]

    def part(self, name: str, operation: str) -> Any:
        """The module that an operation cannot do without."""
        if (module := self.optional_part(name)) is None:
            why = f": {self._lacks}" if self._lacks else ""
            raise PuzzleError(f"{operation} does not apply to {self.title}{why}")
        return module

    @cached_property
    def rules(self) -> MarkRules:
        rules: MarkRules = self.part("rules", "check")
        return rules

    @cached_property
    def picture(self) -> Picture:
        picture: Picture = self.part("picture", "draw")
        return picture

    @cached_property
    def spelling(self) -> Spelling:
        part = self.optional_part("spelling")
        return part.SPELLING if part else Spelling()

    def constraints(self, operation: str) -> Constraints:
        constraints: Constraints = self.part("model", operation)
        return constraints

    def from_dict(self, record: Mapping[str, Any]) -> Puzzle:
        return self.puzzle._from_record(record)

    def from_grid(self, rows: Any, **details: Any) -> Puzzle:
        return self.from_dict({self.puzzle._fields[0]: rows, **details})
