"""A player's progress.

A *slot* is one yes-or-no question about the answer. Where a place is either marked or not, as a shaded cell
is, each place is a slot. Where it takes one of several values, it has a slot for each. A *position* is one
byte a slot: 1, 0 or OPEN. A *literal* says that a slot is 0 or is 1, and is the number 2 * slot + that value.

Where a loop runs along edges, a player may also *colour* a cell: 1 for inside the loop, and 0 for outside.
Colours are no part of a position, but are numbered on from its slots: a cell's is `slots.count + cell`. So
`Slots.literal_of`, `Slots.mark`, `Slots.marks`, scenes and highlights all take them as they take slots.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..kernel._search import Lattice
from .board import Key, SquareBoard
from .errors import PuzzleError, quoted
from .places import PlaceKey, PlaceKind, Places
from .values import Record, in_words, listed, plain, thaw, whole

OPEN = 2
Value = int | str
EMPTY = "empty"
"""The value of a cell that is known to take no figure. Marks and solutions spell it None."""
Position = bytes | bytearray


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    """The value of one cell, edge or link. With `ruled_out`, a value that it does not have."""

    cell: Key | None = None
    edge: tuple[Key, Key] | None = None
    link: tuple[Key, Key] | None = None
    value: Value | None
    ruled_out: bool = False

    def _place(self) -> tuple[str, PlaceKey | None]:
        if self.link is not None:
            return "link", self.link
        return ("cell", self.cell) if self.edge is None else ("edge", self.edge)

    def to_dict(self) -> Record:
        kind, key = self._place()
        return {kind: thaw(key), "not" if self.ruled_out else "value": self.value}

    def __repr__(self) -> str:
        kind, key = self._place()
        return f"Mark({kind}={key}, value={self.value!r}{', ruled_out=True' * self.ruled_out})"


class Slots:
    """Translates between slots and the marks that users see."""

    def __init__(self, places: Places, values: Sequence[Value] | None = None, binary: bool = False) -> None:
        """Without `values`, each place is marked 1 or 0. With `binary`, they are names for 0 and 1."""
        self.places, self.kind, self.is_binary = places, places.kind, binary or values is None
        self.values: Sequence[Value] = (0, 1) if values is None else values
        self.width = 1 if self.is_binary else len(self.values)
        """The number of slots of each place."""
        self.count = places.count * self.width
        self._kinds: tuple[PlaceKind, ...] = (*places.kinds, "cell") if places.colour_count else places.kinds
        self.lattice: Lattice | None = None
        """How the kernel finds the slots at a cell, where that needs no table."""
        if places.on_lattice and isinstance(board := places.board, SquareBoard):
            self.lattice = Lattice(
                board.rows, board.cols, self.kind == "link", "cell" in places.kinds, self.width
            )
        self.cache: dict[object, Any] = {}
        """What rules have worked out from these slots alone."""

    def key(self, slot: int) -> PlaceKey:
        return self.places.key(slot // self.width)

    def name(self, slot: int) -> str:
        return self.places.name(slot // self.width)

    def index(self, key: object) -> int:
        """The first slot of the place with this key."""
        return self.places.index(key) * self.width

    def literal(self, place: int, value: Value) -> int:
        """Says that the place has the value."""
        choice = self.values.index(value)
        return 2 * place + choice if self.is_binary else 2 * (place * self.width + choice) + 1

    def candidates(self, place: int, position: Position) -> list[Value]:
        """The values that the place can still have: just one, once it is marked with it."""
        truths = {value: truth(position, self.literal(place, value)) for value in self.values}
        best = 1 if 1 in truths.values() else OPEN
        return [value for value, found in truths.items() if found == best]

    def mark(self, slot: int, value: int) -> Mark:
        place: Record = {self.places.kind_of(slot // self.width): self.key(slot)}
        if self.is_binary:
            return Mark(**place, value=self.values[value])
        choice = self.values[slot % self.width]
        return Mark(**place, value=None if choice == EMPTY else choice, ruled_out=not value)

    def marks(self, position: Position) -> tuple[Mark, ...]:
        """A place that has its value needs no marks that rule out the others."""
        return tuple(
            self.mark(slot, value)
            for slot, value in enumerate(position)
            if value == 1 or (value == 0 and 1 not in position[self._span(slot)])
        )

    def position(self, marks: object) -> bytes:
        """The position after these marks, given as Mark objects or as records."""
        return self.coloured_position(marks)[: self.count]

    def coloured_position(self, marks: object) -> bytes:
        """The position, followed by a byte for each cell that can be coloured."""
        position = bytearray([OPEN]) * (self.count + self.places.colour_count)
        for number, mark in enumerate(listed(marks, "marks"), 1):
            try:
                slot, value = divmod(self.literal_of(mark), 2)
                if position[slot] == 1 - value or (
                    position[slot] != 1 == value in position[self._span(slot)]
                ):
                    both = (
                        "both 0 and 1" if self.values == (0, 1) else "in two ways that contradict each other"
                    )
                    raise PuzzleError(f"{self.name(slot)} is marked {both}")
            except PuzzleError as error:
                raise PuzzleError(f"mark {number}: {error}") from None
            position[slot] = value
        return bytes(position)

    def literal_of(self, mark: object) -> int:
        if isinstance(mark, Mark):
            mark = mark.to_dict()
        kinds = [kind for kind in self._kinds if isinstance(mark, Mapping) and mark.get(kind) is not None]
        if not isinstance(mark, Mapping) or not kinds:
            raise PuzzleError(
                f'marks here look like {{"{self.kind}": ..., "value": {self._sample()}}}, not {quoted(mark)}'
            )
        ruled_out = "not" in mark and "value" not in mark
        given = plain(mark.get("not" if ruled_out else "value"))
        value = given if isinstance(given, str) else int(given) if isinstance(given, bool) else whole(given)
        if given is None and mark.keys() & {"not", "value"}:
            value = EMPTY
        if value is None or value not in self.values:
            raise PuzzleError(f"its value must be {self.values_in_words()}, not {quoted(given)}")
        return self.literal(self.places.index_as(kinds[0], mark[kinds[0]]), value) ^ ruled_out

    def _sample(self) -> str:
        return "1" if 1 in self.values else f'"{self.values[-1]}"'

    def values_in_words(self) -> str:
        if isinstance(self.values, range) and len(self.values) > 3:
            return f"{self.values[0]} to {self.values[-1]}"
        return in_words(list(map(repr, self.values)), len(self.values)).replace(" and ", " or ")

    def spelt_out(self, position: Position) -> bytes:
        """The position in which each place that has its value also has the others ruled out."""
        if self.is_binary:
            return bytes(position)
        spans = (position[start : start + self.width] for start in range(0, self.count, self.width))
        return b"".join(span.replace(bytes([OPEN]), b"\0") if 1 in span else span for span in spans)

    def _span(self, slot: int) -> slice:
        start = slot - slot % self.width
        return slice(start, start + self.width)


def truth(position: Position, literal: int) -> int:
    """1 if the literal holds, 0 if it does not, or OPEN."""
    value = position[literal >> 1]
    return OPEN if value == OPEN else int(value == literal & 1)
