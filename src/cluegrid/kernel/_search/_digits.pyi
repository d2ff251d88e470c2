from collections.abc import Callable, Sequence

from ._models import Groups, Propagator

class Diagram:
    def __init__(self, nodes: int, choices: int, layers: Sequence[Sequence[tuple[int, int, int]]], /) -> None:
        """Each layer lists its arcs as (from, choice, to). Paths run from the first node to the last."""

def follows(diagram: Diagram, literals: Sequence[int], /) -> Propagator:
    """The literals are those of each choice, layer by layer. The true ones spell a path."""

def matching(literals: Sequence[int], values: int, /) -> Propagator:
    """The literals are those of each value, place by place. Each place can have a value of its own."""

class Restrictions:
    """What places must satisfy, if each takes one of `width` numbers from `lowest` on.

    A method that says False has too many cases, and has added nothing.
    """

    def __init__(self, places: int, lowest: int, width: int, /) -> None: ...
    def extend(self, more: Restrictions, /) -> None: ...
    def give(self, clues: tuple[object, ...], /) -> None:
        """Each place whose clue is an int holds that number. Call it after `leave_out`."""
    def leave_out(self, places: tuple[int, ...], /) -> None:
        """These take no number."""
    def distinct(self, places: tuple[int, ...], count: int, /) -> None:
        """They hold different numbers, from among the lowest `count`."""
    def apart(self, groups: Groups, number: int, /) -> None:
        """No group has this number twice."""
    def distinct_sum(self, places: tuple[int, ...], amount: int, /) -> bool: ...
    def arithmetic(self, places: tuple[int, ...], amount: int, signs: str, /) -> bool:
        """They make the amount by one of the signs, which are among "+-*/"."""
    def follow(self, places: tuple[int, ...], diagram: Diagram, /) -> None: ...
    def keeps_apart(self, places: tuple[int, ...], /) -> bool:
        """Whether no number may repeat in just these places, in this order or in reverse."""
    def solve(self, check: Callable[[], None], /) -> tuple[list[tuple[int | None, ...]], bool]:
        """Up to two solutions, found within a budget, and whether they are all. It is left with no places."""
