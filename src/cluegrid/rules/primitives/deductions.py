"""What a player derives from the rules: a fact to use like one, or what all the ways to obey one share."""

from collections.abc import Callable, Iterable, Sequence

from ...core.errors import DeclarationError
from ...core.puzzle import CluePuzzle
from ...engine.model import Model
from ..constraint import Constraint, Fault
from .conditions import Condition
from .numbers import Total
from .patterns import NoCheckers
from .scans import Scan
from .ways import OneWay

_MOST_OTHERS = 1000


class Deduction(Constraint):
    def __init__(self, fact: Constraint, why: str, level: int, clues: list[object], otherwise: str) -> None:
        self.fact, self.why, self.level, self.clues, self.otherwise = fact, why, level, clues, otherwise

    def compile(self, model: Model) -> None:
        self.fact.compile(model)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        return self.fact.faults(puzzle, position)


def because(
    fact: Constraint, why: str, *, level: int, clues: Iterable[object] = (), otherwise: str = ""
) -> Constraint:
    """For `@genre.deduction`: a condition or a `total` that follows from the clues at these places.

    `why` is a clause that says how. The places are those that `each=` gives: cells, lines or cages.
    `otherwise` is a clause with "would", for a supposition that goes against the fact.
    """
    if not isinstance(fact, Condition | Total | Scan | OneWay | NoCheckers) or level not in (1, 2, 3):
        raise DeclarationError(
            "because takes a condition, a total, a scan, one_way or no_checkers, and a level from 1 to 3"
        )
    return Deduction(fact, why, level, list(clues), otherwise)


class WaysOf(Constraint):
    """It adds nothing to the model, but tells the reasoner what to try."""

    def __init__(
        self, rule: str, minding: Sequence[str], to: str, level: int, others: int, follows: int, obvious: bool
    ) -> None:
        self.follows, self.obvious = follows, obvious
        self.rule, self.minding, self.to, self.level, self.others = rule, minding, to, level, others

    def require_among(self, rules: Iterable[str]) -> None:
        if unknown := {self.rule, *self.minding} - set(rules):
            raise DeclarationError(f'ways_of takes rules of its own genre, which "{min(unknown)}" is not')

    def compile(self, model: Model) -> None:
        raise DeclarationError("ways_of is a technique, not a rule: put it under @genre.deduction")

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterable[Fault]:
        return ()


def ways_of(
    rule: Callable[..., object],
    *,
    minding: Iterable[Callable[..., object]] = (),
    to: str = "satisfy {}",
    level: int = 2,
    others: int = 1,
    follows: int = 3,
    obvious: bool = False,
) -> Constraint:
    """For `@genre.deduction`: of the ways to satisfy one clue or group of a rule, those that break another
    rule on sight are left out, and what the rest share is certain.

    What the rules in `minding` force is part of each way, so name only those that cannot run on for long.
    `to` finishes "the ways to ...". A step has this `level`. One of level 2 rises to 3 if many ways are
    left, or if it needs more `others` among the clues and groups than these. A way `follows` this many
    marks that minded counts make necessary. If the minded rules are `obvious`, a step does not mention them,
    and what their conditions force counts among those marks.
    """
    if not (isinstance(minding, list | tuple) and all(map(callable, [rule, *minding]))):
        raise DeclarationError("ways_of takes the function of a rule, and for minding= a list of them")
    if not (isinstance(to, str) and isinstance(others, int) and 0 <= others <= _MOST_OTHERS):
        raise DeclarationError(f"ways_of takes words for to=, and for others= a number up to {_MOST_OTHERS}")
    if follows not in range(_MOST_OTHERS + 1):
        raise DeclarationError(f"ways_of takes for follows= a number up to {_MOST_OTHERS}")
    if level not in (1, 2, 3):
        raise DeclarationError("ways_of takes a level from 1 to 3")
    return WaysOf(_name_of(rule), list(map(_name_of, minding)), to, level, others, int(follows), obvious)


def _name_of(rule: object) -> str:
    return getattr(rule, "__name__", "rule").strip("_").replace("_", "-")
