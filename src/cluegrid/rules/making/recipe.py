"""What a genre may say about how its puzzles are made."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from ...core.values import Record

LayoutName = Literal[
    "areas",
    "blocks",
    "cages",
    "centres",
    "detours",
    "dominoes",
    "islands",
    "loop",
    "partners",
    "paths",
    "regions",
    "rooms",
    "runs",
    "shapes",
    "sizes",
    "solved",
    "territories",
    "tilted",
    "twins",
]


class Asked(NamedTuple):
    """What a user has asked for."""

    size: tuple[int, int] | None
    level: int | None
    settings: Record
    form: str | None
    """The alias by which the genre was named, if that stands for one form of it."""


class Recipe(NamedTuple):
    """Whatever is left out follows from the genre's layers and answer."""

    size: tuple[int, int] | None = None
    settings: Record = MappingProxyType({})  # type: ignore[assignment]
    symmetry: str | None = None
    """These three are defaults, for a user who asks for nothing else."""
    smallest: Sequence[int | None] = (1, 3, 3, 4)
    """For each level from 1 up, the shortest side at which it can be made; None if it never can."""
    layout: LayoutName | None = None
    density: float | None = None
    """The share of cells that are blocks or islands, or else that are marked."""
    thin: bool | Sequence[str] = True
    """Whether spare clues are taken away, or else the keys of the only layers that may lose some."""
    values: Sequence[object] | None = None
    """The values to try for a clue, where its kind cannot list them."""
    parts: Sequence[int] | None = None
    """The numbers of cells to aim at in regions, rooms, cages and pieces. Repeat one to make it commoner."""
    largest: Sequence[int] = (100, 100, 100, 100)
    """For each level, the side of the largest square worth waiting for. More cells than that are refused."""
    dull: Sequence[object] = ()
    """Clue values that would be too common, and so are the first to be taken away."""
