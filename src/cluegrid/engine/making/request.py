"""What a generator is asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import chain, repeat
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from ...core.deadline import Deadline
from ...core.errors import PuzzleError
from ...core.puzzle import Puzzle
from ...core.tilings import tiling_named
from .chance import Chance
from .levels import Availability
from .symmetry import symmetry_named

DEFAULT_LEVEL = 2


@dataclass(frozen=True)
class Request:
    """None and False mean that an option was not given."""

    size: tuple[int, int] | None = None
    level: int | None = None
    symmetry: str | None = None
    tiling: str | None = None
    board: Puzzle | None = None
    picture: Any = None
    """By the time that a generator sees it, rows of 1 and 0."""
    pattern: Sequence[Sequence[int]] | None = None
    """Rows with a 1 for each cell that is to hold a clue."""
    ones: bool = False
    settings: Mapping[str, object] | None = None
    """Keys of the record, such as the shape of a box."""
    form: str | None = None
    """The alias by which the genre was named, if that stands for some of its layers."""

    @property
    def with_settings(self) -> str:
        """Words to follow a genre's name in a refusal, since a setting may be what is at fault."""
        given = [f"{key}={value}" for key, value in (self.settings or {}).items()]
        return f" with {', '.join(given)}" * bool(given)

    def allow_only(self, title: str, *options: str) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None and value is not False and field.name not in options:
                raise PuzzleError(f"{field.name} does not apply to making {title}")

    def recipe(self) -> list[object]:
        """The options as JSON values, the same however they were spelt. A picture must have been read."""
        return [
            self.size,
            self.level or DEFAULT_LEVEL,
            symmetry_named(self.symmetry),
            tiling_named(self.tiling or "square"),
            self.board and self.board.board.cell_points,
            self.picture,
            bool(self.ones),
            *([self.form, sorted((self.settings or {}).items())] if self.form or self.settings else []),
            *([self.pattern] if self.pattern else ["scattered"] * (self.symmetry == "none")),
        ]

    def pattern_cells(self) -> frozenset[int]:
        """Empty if there is no pattern."""
        if self.pattern and self.symmetry not in (None, "none"):
            raise PuzzleError(
                "the pattern settles where the clues stand, so it cannot be given a symmetry too"
            )
        return frozenset(cell for cell, is_clue in enumerate(chain(*self.pattern or ())) if is_clue)

    def needed_size(self) -> tuple[int, int]:
        if self.size is None:
            raise PuzzleError("say what size to make, as ROWSxCOLS")
        return self.size


class Generator(Protocol):
    """Making one checks the request."""

    tries: int
    """After this many attempts, the request counts as one that cannot be met."""

    def attempt(self, chance: Chance) -> Puzzle | None:
        """A puzzle that meets the request, with its level, or None."""


class GivingWay:
    """Tries for a genre's customary look, and makes a plainer puzzle where that does not turn up."""

    def __init__(self, customary: Generator, plain: Generator, patience: int) -> None:
        """`patience` is the number of tries that the first gets."""
        self.tries, self._both = patience + plain.tries, (customary, plain)
        self._turns = chain(repeat(customary, patience), repeat(plain))

    @property
    def seen(self) -> set[int] | None:
        """The levels that have turned up, if the generators keep a note of them."""
        notes = [each.seen for each in self._both if hasattr(each, "seen")]
        return set[int]().union(*notes) if notes else None

    def attempt(self, chance: Chance) -> Puzzle | None:
        return next(self._turns).attempt(chance)


class Maker(NamedTuple):
    """How a genre's puzzles are made."""

    generator: Callable[[Request, Deadline], Generator]
    levels: Mapping[int, Availability] = MappingProxyType({})
    """Empty if the generator does not say which levels it reaches."""
    read_picture: Callable[[object, tuple[int, int] | None, Deadline], Sequence[Sequence[int]]] | None = None
    size: tuple[int, int] | None = None
    """The default."""
    fit: "Callable[[Request], Maker] | None" = None
    settings: Mapping[str, object] = MappingProxyType({})
    """Those that its puzzles will have."""

    def suiting(self, request: Request) -> "Maker":
        """With the default size and the levels that go with this request."""
        return self.fit(request) if self.fit else self
