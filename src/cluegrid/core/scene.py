"""What a picture of a puzzle shows, in the board's own terms. Every back end draws from this."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

from .board import Board
from .marks import OPEN, Slots
from .places import LinkPlaces, PlaceKind
from .values import FrozenMap

Fill = Literal["filled", "empty", "inside", "flipped"]
Side = Literal["top", "left", "right", "bottom"]
Grid = Literal["lines", "dashes", "dots", "centres"]
Link = tuple[int, int]
"""Two cells of one row or column, the lower first."""
SYMBOLS = frozenset("○●□■△▲◇◆☆★☼←↑→↓")
"""The signs that pictures draw as shapes, and so need no font for."""
Marks = Mapping[int, int]
"""The value, 0 or 1, of some slots."""
_NONE: Mapping[Any, Any] = FrozenMap({})


class Highlights(NamedTuple):
    """What a hint, a check or an audit points at. Marks given here need not be in the scene too."""

    focus: Collection[int] = ()
    """Cells to look at."""
    cited: Collection[int] = ()
    """Cells whose clues a step relies on."""
    clashing: Collection[int] = ()
    """Cells whose clues cannot all hold."""
    ambiguous: Collection[int] = ()
    """Slots that solutions disagree on."""
    new: Marks = _NONE
    supposed: Marks = _NONE
    """Marks that stand only within a what-if."""
    wrong: Marks = _NONE


class Scene(NamedTuple):
    """Cells and edges are board indices."""

    board: Board
    grid: Grid
    """How the bare board is drawn. "lines" and "dashes" come with a frame; "centres" runs through cells."""
    labels: Mapping[int, str] = _NONE
    fills: Mapping[int, Fill] = _NONE
    regions: Sequence[Sequence[int]] = ()
    """Groups of cells, each tinted differently from its neighbours."""
    lines: Sequence[int] = ()
    crosses: Sequence[int] = ()
    """Edges that are ruled out."""
    margins: Mapping[Side, Sequence[str]] = _NONE
    """One label for each row or column of a square board, outside its frame."""
    highlights: Highlights = Highlights()

    symbols: Mapping[int, str] = _NONE
    """Clues that are one of the SYMBOLS."""
    blocks: Collection[int] = ()
    """Black cells, whose labels are white."""
    splits: Mapping[int, tuple[str, str]] = _NONE
    """Blocks that a diagonal splits, with the labels below it and above it."""
    rings: Collection[int] = ()
    """Cells with a circle round the label. It hides the ends of links."""
    holes: Collection[int] = ()
    """Cells that are no part of the board."""
    outlines: Collection[int] = ()
    """Edges that part the puzzle's own regions."""
    cages: Sequence[tuple[Sequence[int], str]] = ()
    """Groups of cells in a dashed line, each with a small label in its first cell."""
    sides: Mapping[Side, Sequence[Sequence[str]]] = _NONE
    """A stack of clues outside each row or column, in reading order."""
    least_stack: int = 0
    """Each of the `sides` has room for at least so many clues."""
    heavier_every: int = 0
    """A heavier line follows so many rows and columns, to count by."""

    token: str = ""
    """The one of the SYMBOLS that a "filled" cell holds in place of shading."""
    beams: Sequence[Sequence[int]] = ()
    """Runs of cells that light up when one of them is filled."""
    entries: Mapping[int, int | str] = _NONE
    candidates: Mapping[int, Sequence[int | str]] = _NONE
    """The values that are left to a cell, once some are ruled out."""
    links: Sequence[Link] = ()
    """Steps of a line through the centres of cells."""
    bridges: Mapping[Link, Sequence[int]] = _NONE
    """The number of lines side by side, or the several numbers that are still possible."""
    gaps: Sequence[Link] = ()
    """Links that are ruled out."""
    slots: Slots | None = None
    """What marks and highlights refer to, where a slot is not simply a cell or an edge."""

    @property
    def slot_kind(self) -> PlaceKind:
        """Solid lines leave no room to draw on edges, so there the marks go in cells."""
        return self.slots.kind if self.slots else "cell" if self.grid == "lines" else "edge"

    def place_of(self, slot: int) -> int:
        return slot // self.slots.width if self.slots else slot

    def link_of(self, slot: int) -> Link:
        assert self.slots and isinstance(self.slots.places, LinkPlaces)
        return self.slots.places.ends[self.place_of(slot)]

    def glowing(self) -> set[int]:
        lit = (beam for beam in self.beams if "filled" in map(self.fills.get, beam))
        return {cell for beam in lit for cell in beam}

    def shown_entries(self) -> dict[int, str]:
        """A block hides an entry, and so does a clue that says the same."""
        texts = ((cell, str(value)) for cell, value in self.entries.items() if cell not in self.blocks)
        return {cell: text for cell, text in texts if text != self.labels.get(cell)}

    def shown_candidates(self) -> dict[int, Sequence[int | str]]:
        taken = {*self.entries, *self.blocks, *self.labels}
        return {cell: some for cell, some in self.candidates.items() if cell not in taken}

    def lit(self, highlights: Highlights) -> Self:
        return self._replace(highlights=highlights)

    def with_marks(self, marks: Marks) -> Self:
        """The same board and clues, with no marks but these."""
        if self.slots:
            return self._with_slot_marks(self.slots, marks)
        bare = self._replace(fills={}, regions=(), lines=(), crosses=())
        if self.slot_kind == "cell":
            return bare._replace(fills={cell: "filled" if on else "empty" for cell, on in marks.items()})
        return bare._replace(lines=marked(marks, 1), crosses=marked(marks, 0))

    def _with_slot_marks(self, slots: Slots, marks: Marks) -> Self:
        if slots.is_binary:
            links, gaps = (list(map(self.link_of, marked(marks, value))) for value in (1, 0))
            return self._replace(links=links, gaps=gaps)
        width, values = slots.width, slots.values
        chosen = {slot // width: values[slot % width] for slot in marked(marks, 1)}
        left = {
            place: [value for slot, value in enumerate(values, place * width) if slot not in marks]
            for place in sorted({slot // width for slot in marks} - chosen.keys())
        }
        if slots.kind == "cell":
            return self._replace(entries=chosen, candidates=left)
        left |= {place: [value] for place, value in chosen.items()}
        numbers = {self.link_of(place * width): list(map(int, some)) for place, some in left.items()}
        return self._replace(
            bridges={link: some for link, some in numbers.items() if any(some)},
            gaps=[link for link, some in numbers.items() if not any(some)],
        )

    def tints(self, count: int) -> dict[int, int]:
        """One of `count` tints for each cell in a region: the next in turn that its neighbours have least."""
        tints: dict[int, int] = {}
        for number, region in enumerate(self.regions):
            beside = [tints.get(other) for cell in region for other in self.board.cell_neighbours[cell]]
            tint = min(((number + step) % count for step in range(count)), key=beside.count)
            tints.update(dict.fromkeys(region, tint))
        return tints


def slots_with(position: bytes, value: int) -> list[int]:
    return [slot for slot, mark in enumerate(position) if mark == value]


def marks_in(position: bytes) -> Marks:
    return {slot: mark for slot, mark in enumerate(position) if mark != OPEN}


def marked(marks: Marks, value: int) -> list[int]:
    return [slot for slot, mark in marks.items() if mark == value]
