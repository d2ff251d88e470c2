"""What a picture of a puzzle shows, in the board's own terms. Every back end draws from this."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

from .board import OUTSIDE, Board
from .cells import pieces
from .marks import EMPTY, OPEN, Slots
from .places import LinkPlaces, LinksAndCells, PlaceKind
from .values import FrozenMap

Fill = Literal["filled", "empty", "inside", "flipped", "inner", "outer"]
COLOURS: tuple[Fill, Fill] = ("outer", "inner")
"""The fills of cells that a player has coloured 0 and 1. A solution's cells are "inside"."""
Side = Literal["top", "left", "right", "bottom"]
Grid = Literal["lines", "dashes", "dots", "centres", "boxes"]
Grouping = Literal["", "areas", "paths", "tiles"]
Link = tuple[int, int]
"""Two cells of one row or column, the lower first."""
SYMBOLS = frozenset("○●□■△▲◇◆☆★☼←↑→↓")
"""The signs that pictures draw as shapes, and so need no font for."""
SHIP_PARTS = {"single": "●", "middle": "■", "top": "▲", "right": "▶", "bottom": "▼", "left": "◀", "ship": "□"}
"""A "ship" is a part whose shape is not known yet."""
FIGURES = {"\\": "╲", "/": "╱", "nw": "◤", "ne": "◥", "se": "◢", "sw": "◣", EMPTY: "×"}
PICTURES = {"tree": "♣", "tent": "▲", "water": "≈", "black": "●", "white": "○", "dot": "×", "ring": "○"}
PICTURES |= SHIP_PARTS | FIGURES
"""The shapes that have a name, each with the sign that stands for it in a terminal."""
MOST_SEATS, FEW_CANDIDATES = 9, 6
Cited = tuple[str, Any]
"""A clue's layer, and its place there, as a step cites it."""
Marks = Mapping[int, int]
"""The value, 0 or 1, of some slots."""
_NONE: Mapping[Any, Any] = FrozenMap({})


class Highlights(NamedTuple):
    """What a hint, a check or an audit points at. Marks given here need not be in the scene too.

    `new`, `supposed` and `wrong` may hold colours, numbered as `Slots.literal_of` numbers them.
    """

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
    cited_elsewhere: Collection[Cited] = ()
    """Clues that are not in cells: beside the board, or on a cage, a point, an edge or a centre."""
    clashing_elsewhere: Collection[Cited] = ()

    def of_slots(self, slots: range) -> Self:
        """Just what points at these slots, which then count from 0."""

        def kept(marks: Marks) -> Marks:
            return {slot - slots.start: mark for slot, mark in marks.items() if slot in slots}

        return self._replace(
            ambiguous=list(kept(dict.fromkeys(self.ambiguous, 0))),
            new=kept(self.new),
            supposed=kept(self.supposed),
            wrong=kept(self.wrong),
        )


class Scene(NamedTuple):
    """Cells and edges are board indices."""

    board: Board
    grid: Grid
    """How the bare board is drawn.

    "lines" and "dashes" come with a frame, "centres" runs through cells, and "boxes" sets the cells apart.
    """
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
    """Clues that are one of the SYMBOLS or PICTURES."""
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
    small_labels: bool = False
    """Whether each label stands small in its cell's corner."""
    clusters: Mapping[int, Sequence[str]] = _NONE
    """The parts of some labels: several numbers, or a number and then an arrow."""
    closed: Collection[int] = ()
    """Pale grey cells, which hold a clue and take no mark."""
    dashed_cages: bool = True
    """If not, the `outlines` show the cages."""
    points: Mapping[int, str] = _NONE
    """Circled labels on the corners of cells."""
    signs: Sequence[Sequence[int]] = ()
    """Pairs of cells with a sign between them, which points at the first."""
    between: Mapping[Link, str] = _NONE
    """On the side that two cells share, a small label or one of the SYMBOLS."""
    centres: Sequence[Sequence[int]] = ()
    """Dots, each in the middle of one, two or four cells."""
    fleet: Sequence[int] = ()
    """The lengths of the ships that are shown under the board."""

    token: str = ""
    """What a "filled" cell holds in place of shading: one of the SYMBOLS or PICTURES, or a digit."""
    empty_token: str = "×"
    """What an "empty" cell holds, if anything. On edges, "tie" joins the cells in place of a cross."""
    grouping: Grouping = ""
    """What shows which cells belong together.

    "areas" puts borders between different numbers, "paths" colours each line as the label at its end, and
    "tiles" draws the `regions` as rounded pieces.
    """
    beams: Sequence[Sequence[int]] = ()
    """Runs of cells that light up when one of them is filled."""
    entries: Mapping[int, int | str] = _NONE
    """Numbers, or FIGURES."""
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
        return self.slots.kind if self.slots else "cell" if self.grid in ("lines", "boxes") else "edge"

    @property
    def has_seats(self) -> bool:
        """Whether each value has a place of its own in a cell. The sizes of areas can be too many."""
        return not (self.grouping == "areas" and self.slots and self.slots.width > MOST_SEATS)

    @property
    def joins_marks(self) -> bool:
        """Whether marks look different together than each does alone."""
        return bool(self.grouping) or self.token == "ship" or self.empty_token == "tie"

    def by_kind(self) -> Iterator[Self]:
        """Itself or, if it has marks of two kinds, a scene whose highlights are on each."""
        if self.slots and isinstance(places := self.slots.places, LinksAndCells):
            first = places.first_cell
        elif self.grid == "dots" and self.slot_kind == "edge":
            first = self.board.edge_count
        else:
            yield self
            return
        in_cells = self.highlights.of_slots(range(first, first + self.board.cell_count))
        if not self.slots:  # New and supposed colours have forms of their own.
            in_cells = Highlights(wrong=in_cells.wrong)
        yield self._replace(grid="lines", slots=None, highlights=in_cells)
        yield self.lit(self.highlights.of_slots(range(first)))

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
        fit = (pair for pair in self.candidates.items() if self.has_seats or len(pair[1]) <= FEW_CANDIDATES)
        return {cell: some for cell, some in fit if cell not in taken}

    def shown_tokens(self) -> dict[int, str]:
        """What marked cells hold, other than shading and crosses. A clue that says the same hides it."""
        tokens = {"filled": self.token, "empty": self.empty_token.strip("×")}
        found = {cell: token for cell, fill in self.fills.items() if (token := tokens.get(fill))}
        return {
            cell: self._ship_part(cell) if token == "ship" else token
            for cell, token in found.items()
            if token != self.labels.get(cell)
            and cell not in self.closed
            and not (cell in self.symbols and (self.fills[cell] == "empty" or self._is_given_ship(cell)))
        }

    def _is_given_ship(self, cell: int) -> bool:
        return self.symbols.get(cell) in SHIP_PARTS

    def _ship_part(self, cell: int) -> str:
        """An end is rounded once the water beyond it is known."""
        beside = self.board.cell_neighbours[cell]
        if len(beside) != 4:
            return "ship"
        ship = [self.fills.get(at) == "filled" or self._is_given_ship(at) for at in beside]
        known = [at == OUTSIDE or at in self.fills or at in self.symbols for at in beside]
        for side, end in enumerate(("top", "right", "bottom", "left")):
            if ship[side - 2] and known[side] | ship[side]:
                return "middle" if ship[side] else end
        return "single" if all(known) else "ship"

    def borders(self) -> Sequence[int]:
        """The `lines`, or those between areas once a player has written something."""
        if self.grouping != "areas" or not self.entries:
            return self.lines
        shown = {**self.labels, **self.shown_entries()}
        sides = self.board.cell_edges, self.board.cell_neighbours
        across = ((cell, *pair) for cell in shown for pair in zip(*(of[cell] for of in sides), strict=True))
        return [edge for cell, edge, at in across if at > cell and shown.get(at, shown[cell]) != shown[cell]]

    def colours(self, count: int) -> dict[int, int]:
        """One of `count` colours for each cell of a path that leads to one kind of label."""
        if self.grouping != "paths":
            return {}
        kinds = sorted(set(self.labels.values()), key=lambda label: (len(label), label))
        colour = {label: number % count for number, label in enumerate(kinds)}
        found = {cell: colour[label] for cell, label in self.labels.items()}
        joined: list[list[int]] = [[] for _ in range(self.board.cell_count)]
        for first, second in self.links:
            joined[first].append(second)
            joined[second].append(first)
        for path in pieces([cell for link in self.links for cell in link], joined):
            if len(ends := {self.labels[cell] for cell in path if cell in self.labels}) == 1:
                found |= dict.fromkeys(path, colour[ends.pop()])
        return found

    def lit(self, highlights: Highlights) -> Self:
        return self._replace(highlights=highlights)

    def with_marks(self, marks: Marks) -> Self:
        """The same board and clues, with no marks but these."""
        if self.slots:
            return self._with_slot_marks(self.slots, marks)
        bare = self._replace(fills={}, regions=(), lines=(), crosses=())
        if self.slot_kind == "cell":
            return bare._replace(fills=_fills(marks))
        first = self.board.edge_count
        lines, crosses = ([slot for slot in marked(marks, value) if slot < first] for value in (1, 0))
        fills = {slot - first: COLOURS[mark] for slot, mark in marks.items() if slot >= first}
        return bare._replace(lines=lines, crosses=crosses, fills=fills)

    def _with_slot_marks(self, slots: Slots, marks: Marks) -> Self:
        if isinstance(places := slots.places, LinkPlaces) and slots.is_binary:
            ends, first = places.ends, len(places.ends)
            links, gaps = ([ends[slot] for slot in marked(marks, value) if slot < first] for value in (1, 0))
            cells = {slot - first: mark for slot, mark in marks.items() if slot >= first}
            return self._replace(links=links, gaps=gaps, fills=_fills(cells))
        if slots.is_binary:
            return self._replace(entries={cell: slots.values[mark] for cell, mark in marks.items()})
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


def _fills(marks: Marks) -> dict[int, Fill]:
    return {cell: "filled" if on else "empty" for cell, on in marks.items()}


def ship_parts(length: int) -> list[str]:
    return ["single"] if length == 1 else ["left", *["middle"] * (length - 2), "right"]


def slots_with(position: bytes, value: int) -> list[int]:
    return [slot for slot, mark in enumerate(position) if mark == value]


def marks_in(position: bytes) -> Marks:
    return {slot: mark for slot, mark in enumerate(position) if mark != OPEN}


def marked(marks: Marks, value: int) -> list[int]:
    return [slot for slot, mark in marks.items() if mark == value]
