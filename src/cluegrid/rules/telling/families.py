"""Which module has the words for each primitive. A module is loaded only when a puzzle needs it."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

FAMILIES = {
    "AreaSizes": "sizes.Sized",
    "Areas": "areas.Islands",
    "CluesDiffer": "repeats.Twins",
    "ConnectedCells": "connection.Connected",
    "Fleet": "fleets.Ships",
    "JoinedCells": "connection.Joined",
    "NoCheckers": "shapes.Checkers",
    "OneWay": "ways.Patterns",
    "PairedOff": "pairing.Partners",
    "Runs": "lines.Line",
    "Sees": "sight.Sight",
    "Sparse": "shapes.Forbidden",
    "Total": "sums.Sum",
    "Unlike": "repeats.Copies",
    "UnlikeNeighbours": "ways.LikeShapes",
    "WaysOf": "weighing.Weighed",
}
"""By the name of a primitive's class, its subclass of `moment.Family`."""


@cache
def family_of(primitive: str) -> Any:
    """None if general words will do."""
    module, _, name = FAMILIES.get(primitive, "").partition(".")
    return getattr(import_module(f".{module}", __package__), name) if module else None


def summaries_of(primitives: Iterable[str]) -> dict[str, str]:
    families = filter(None, map(family_of, primitives))
    return {name: text for family in families for name, text in family.SUMMARIES.items()}
