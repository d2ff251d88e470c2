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
    "Exactly": "diagonals.Meeting",
    "Fleet": "fleets.Ships",
    "InView": "order.Skyline",
    "Increasing": "order.Rising",
    "JoinedCells": "connection.Joined",
    "JoinedPairs": "paths.Paths",
    "Makes": "cages.Cage",
    "NoCheckers": "shapes.Checkers",
    "NoLoop": "diagonals.Unlooped",
    "Numbered": "regions.Region",
    "OneJoin": "dominoes.Dominoes",
    "OneWay": "ways.Patterns",
    "OwnSizes": "growth.Growing",
    "PairedOff": "pairing.Partners",
    "RightAngles": "angles.Corner",
    "Runs": "lines.Line",
    "Sees": "sight.Sight",
    "ShadedOrPassed": "paths.Passing",
    "Sparse": "shapes.Forbidden",
    "SymmetricAreas": "symmetry.Symmetric",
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
