"""Edges of which just one is not a border."""

from collections.abc import Iterable

from ..constraint import Constraint
from .counts import CountEach
from .traits import Trait, require_answer


class OneJoin(CountEach):
    __slots__ = ()

    def needs(self) -> str:
        return "edge"


def one_join(border: Trait, edges: Iterable[int], *, called: str) -> Constraint:
    """Of a `Partition` into dominoes: one lies across just one of these edges.

    In a rule about each cell, they are its sides. Otherwise they are the places for the domino so `called`.
    """
    require_answer(border, "one_join")
    return OneJoin(~border, [tuple(edges)], range(1, 2), called)
