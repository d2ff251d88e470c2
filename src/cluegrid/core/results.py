"""What solving, counting and checking give back."""

from dataclasses import dataclass
from typing import Literal

from .board import Key
from .marks import Mark
from .notebook import Pictured
from .puzzle import Puzzle, Solution
from .values import Record, digits, thaw

Status = Literal["unique", "multiple", "none", "timeout", "optimal", "feasible"]


@dataclass(frozen=True, init=False)
class Result(Pictured):
    """The verdict on a puzzle. After a timeout, `solution` may hold one that was not proved unique."""

    puzzle: Puzzle
    status: Status
    solution: Solution = None
    other: Solution = None
    reason: str | None = None
    """Why there is no solution, where that is plain."""

    def __init__(
        self,
        puzzle: Puzzle,
        status: Status,
        solution: Solution = None,
        other: Solution = None,
        reason: str | None = None,
    ) -> None:
        # A frozen dataclass's own way is three times as slow, which shows on a small puzzle.
        vars(self).update(puzzle=puzzle, status=status, solution=solution, other=other, reason=reason)

    def _extras(self) -> Record:
        return {} if self.solution is None else self.puzzle._extras(self.solution)

    @property
    def loop(self) -> tuple[Key, ...] | None:
        """A Slitherlink solution's points, in order."""
        return self._extras().get("loop")

    @property
    def total(self) -> int | None:
        """The sum of a Gridflip grid after its flips."""
        return self._extras().get("total")

    def _record(self) -> Record:
        """With the solutions still as tuples, which JSON takes as they are."""
        record = {"id": thaw(self.puzzle.id), "status": self.status, "solution": self.solution}
        record |= self._extras()
        if self.other is not None:
            record["other"] = self.other
        if self.reason is not None:
            record["reason"] = self.reason
        return record

    def to_dict(self) -> Record:
        return thawed(self._record())


@dataclass(frozen=True)
class Count:
    """How many solutions there are; at least that many if not `complete`."""

    puzzle: Puzzle
    count: int
    complete: bool
    timed_out: bool = False

    def __int__(self) -> int:
        return self.count

    def __repr__(self) -> str:
        ending = f"complete={self.complete}, timed_out={self.timed_out}"
        return f"Count(puzzle={self.puzzle!r}, count={digits(self.count)}, {ending})"

    def to_dict(self) -> Record:
        record = {"id": self.puzzle.id, "count": self.count, "complete": self.complete}
        return thawed(record | ({"status": "timeout"} if self.timed_out else {}))


@dataclass(frozen=True)
class Broken:
    """A rule that an answer breaks: its name, the cells concerned, what is wrong, and what the rule says."""

    rule: str
    place: tuple[Key, ...]
    text: str
    says: str

    def to_dict(self) -> Record:
        return thawed(vars(self))


@dataclass(frozen=True)
class Check(Pictured):
    """The judgement of an answer, or of a player's marks."""

    puzzle: Puzzle
    status: Literal["solved", "on-track", "mistake"]
    mistakes: tuple[Mark, ...] = ()
    violations: tuple[str, ...] = ()
    broken: tuple[Broken, ...] = ()

    def to_dict(self) -> Record:
        found = {"mistakes": self.mistakes, "violations": self.violations, "broken": self.broken}
        return thawed({"id": self.puzzle.id, "status": self.status} | found)


def thawed(record: Record) -> Record:
    return {key: thaw(value) for key, value in record.items()}
