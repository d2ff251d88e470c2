"""A scene as text for a terminal.

Rows and columns of cells alternate with *gaps*, which hold the edges. A gap in which nothing can show is
left out.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple
from unicodedata import east_asian_width

from click import style

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.scene import FEW_CANDIDATES, FIGURES, PICTURES, Scene, Side, ship_parts
from ..core.values import in_words
from .terminal_lines import CENTRE, LEFT, LEVEL, RIGHT, UPRIGHT, Edges
from .terminal_rulers import Rulers

_BACKGROUNDS = {"filled": 24, "empty": 231, "inside": 153, "flipped": 223, "inner": 153, "outer": 230}
_COLOUR_PADS: Mapping[str | None, str] = {"inner": "░", "outer": "~"}
_TINTS = (153, 223, 194, 225, 230, 189)
_BLANK, _BLOCK, _HOLE, _GLOW, _WRONG = 254, 16, 248, 229, 217
_CLOSED = 251
_BLACK, _WHITE, _BLUE, _GREY = 16, 231, 26, 242
_PATHS = (160, 26, 28, 166, 92, 30, 162, 94, 100)
_WIDE_TRIANGLES = {"◤": "█◤ ", "◥": " ◥█", "◢": " ◢█", "◣": "█◣ "}
_LONGEST_SHIP = 12
_SMALL = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def as_text(scene: Scene, colour: bool = False, advice: str = "", rulers: Rulers | None = None) -> str:
    """Colour only repeats what the characters show. `advice` is for a board that they cannot show."""
    if not isinstance(scene.board, SquareBoard):
        return _listing(scene, advice)
    drawing = _Drawing(scene, scene.board, colour)
    placed = drawing.lines()
    drawn = (
        rulers.round(list(placed), drawing.columns(), _columns) if rulers else (line for _, line in placed)
    )
    lines = chain(drawn, _fleet(scene.fleet))
    return "\n".join(line.rstrip() for line in lines)


class TextPlaces(NamedTuple):
    """Where a drawing has each place. Down and across, gaps are even and the middles of cells odd."""

    lines: Sequence[str]
    """From the top of the board to its bottom, without the clues beside it."""
    down: Mapping[int, int]
    across: Mapping[int, slice]


def text_places(scene: Scene, wider: int = 0) -> TextPlaces:
    """`wider` stands for an answer whose numbers are longer than any clue."""
    drawing = _Drawing(scene, squares(scene.board), colour=False, wider=wider)
    across = drawing.spans()
    end = drawing.indent + max(span.stop for span in across.values())
    placed = [(place, line[drawing.indent : end]) for place, line in drawing.lines() if place is not None]
    return TextPlaces(
        [line for _, line in placed], {place: at for at, (place, _) in enumerate(placed)}, across
    )


def _fleet(lengths: Sequence[int]) -> Iterator[str]:
    for length, count in Counter(lengths).items():
        ship = "".join(map(PICTURES.__getitem__, ship_parts(length))) if length <= _LONGEST_SHIP else ""
        yield f"{'Fleet:' * (length == lengths[0]):6} {count} of length {length}  {ship}"


def _listing(scene: Scene, advice: str) -> str:
    """Polygons do not fit a grid of characters."""
    sides: dict[str, list[str]] = {"inside": [], "outside": []}
    for cell, fill in scene.fills.items():
        if fill != "empty":
            sides["outside" if fill == "outer" else "inside"].append(str(cell))
    cells = (f" Cells {side}, counting from 0: {in_words(at, len(at))}." for side, at in sides.items() if at)
    return f"A board of {scene.board}{advice and '; '}{advice}.{''.join(cells)}"


def _columns(text: str) -> int:
    """Emoji and Chinese characters take two each."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(sign) in "WF") for sign in text)


def _sign(value: int | str) -> str:
    return FIGURES.get(str(value), str(value))


def _right(text: str, width: int) -> str:
    return " " * (width - _columns(text)) + text


class _Drawing:
    def __init__(self, scene: Scene, board: SquareBoard, colour: bool, wider: int = 0) -> None:
        self.scene, self.board, self.colour = scene, board, colour
        self.edges, self.glowing, self.tokens = Edges(scene, board), scene.glowing(), scene.shown_tokens()
        self.entries = {cell: FIGURES.get(text, text) for cell, text in scene.shown_entries().items()}
        self.symbols = {cell: PICTURES.get(sign, sign) for cell, sign in scene.symbols.items()}
        self.symbols |= {cells[0]: CENTRE for cells in scene.centres if len(cells) == 1}
        self.inks = {cell: _PATHS[number] for cell, number in scene.colours(len(_PATHS)).items()}
        self.candidates = scene.shown_candidates()
        self.totals = {board.horizontal(*divmod(cells[0], board.cols)): text for cells, text in scene.cages}
        in_cells = (part for part in scene.by_kind() if part.slot_kind == "cell")
        self.wrong = {part.place_of(slot) for part in in_cells for slot in part.highlights.wrong}
        self.stacks: Mapping[Side, Sequence[Sequence[str]]] = scene.sides or {
            side: [[label] if label else [] for label in labels] for side, labels in scene.margins.items()
        }
        # Where marks go in cells, lines between the cells would only break up the picture.
        self.compact = scene.grid in ("lines", "boxes")
        self.row_gaps: set[int] = set(range(board.rows + 1))
        self.col_gaps: set[int] = set(range(board.cols + 1))
        uses_gaps = scene.cages or scene.points or scene.between or scene.grid == "boxes"
        if self.compact and not (uses_gaps or self.candidates):
            pens, first = self.edges.pens, board.first_vertical
            self.row_gaps = {edge // board.cols for edge in pens if edge < first}
            self.col_gaps = {(edge - first) % (board.cols + 1) for edge in pens if edge >= first}
        elif scene.grid == "centres":
            self.row_gaps -= {0, board.rows}
            self.col_gaps -= {0, board.cols}
        # On a board with nothing but plain clues, they are enough to find a cell by.
        dotted = scene.sides or scene.outlines or scene.slots or scene.token or scene.blocks or scene.symbols
        self.blank = (
            "·" if dotted and not (scene.splits or scene.points) and scene.slot_kind != "edge" else ""
        )
        self._measure()
        self.width += wider
        # Beyond plain clues and shading, a board is light all over, or black and white would swap.
        self._ground = _BLANK if self.blank or self.half or scene.points else None
        self.backgrounds = self._backgrounds()
        self.special = {
            *self.symbols,
            *self.tokens,
            *scene.closed,
            *scene.blocks,
            *scene.rings,
            *scene.holes,
            *self.glowing,
        }
        self.special.update(self.entries, self.candidates, self.wrong, self.edges.arms)
        self.special_edges = {*self.edges.signs, *self.edges.crossed, *self.edges.openings, *self.totals}
        self.special_edges.update(self.edges.given)
        self.plain: dict[object, str] = {}

    def _measure(self) -> None:
        scene = self.scene
        above = [
            label for side in ("top", "bottom") for stack in self.stacks.get(side, ()) for label in stack
        ]
        inside = [*scene.labels.values(), *self.entries.values()]
        self.gap = max(map(len, scene.between.values()), default=1)
        """The width between two columns."""
        self.half = max(map(len, chain(*scene.splits.values())), default=0)
        self.width = max(map(_columns, {*inside, *above}), default=1) + 2
        if scene.heavier_every and not (
            inside or self.wrong
        ):  # A picture needs cells that are nearly square.
            self.width -= 1
        self.width = max(self.width, 2 * self.half + 1, self.gap, *map(len, self.totals.values()))
        self.seats: list[Sequence[int | str]] = [()]
        """The rows of values among which a cell's candidates stand."""
        if self.candidates and scene.slots:
            values = scene.slots.values
            self.seat = max(len(_sign(value)) for value in values) + 1
            values = values if scene.has_seats else range(FEW_CANDIDATES)
            across = ceil(sqrt(len(values)))
            self.seats = [values[start : start + across] for start in range(0, len(values), across)]
            self.width = max(self.width, across * self.seat + 1)
        self.width |= scene.slot_kind == "link"  # A line needs a middle to run through.
        self.inset = self.width // 2 if self.half or self.candidates or scene.slot_kind == "link" else 1
        self.beside = {side: self._beside(side) for side in _BESIDE}
        self.indent = _columns(self.beside["left"][0]) + ("left" in self.stacks)

    def _beside(self, side: Side) -> list[str]:
        stacks = self.stacks.get(side) or [()] * self.board.rows
        each = max(map(_columns, chain(*stacks)), default=0)
        texts = [" ".join(_right(label, each) for label in stack) for stack in stacks]
        longest = max(map(_columns, texts))
        return [_right(text, longest) for text in texts] if side == "left" else texts

    def _backgrounds(self) -> dict[int, int]:
        scene = self.scene
        if not self.colour:
            return {}
        found = {} if scene.token else {cell: _BACKGROUNDS[fill] for cell, fill in scene.fills.items()}
        found |= {cell: _TINTS[tint] for cell, tint in scene.tints(len(_TINTS)).items()}
        for cells, shade in (
            (self.glowing, _GLOW),
            (scene.holes, _HOLE),
            (scene.closed, _CLOSED),
            (scene.blocks, _BLOCK),
            (self.wrong, _WRONG),
        ):
            found |= dict.fromkeys(cells, shade)
        return found

    def lines(self) -> Iterator[tuple[int | None, str]]:
        """Each with its place down the board, if it has one: gaps are even, and the middles of rows odd."""
        yield from ((None, line) for line in self._margin("top"))
        for row in range(self.board.rows + 1):
            if row in self.row_gaps:
                yield 2 * row, " " * self.indent + self._gap_row(row)
            for line in range(len(self.seats) if row < self.board.rows else 0):
                is_middle = line == len(self.seats) // 2
                left, right = (self.beside[side][row] * is_middle for side in _BESIDE)
                text = f"{left}{' ' * (self.indent - _columns(left))}{self._cell_row(row, line)} {right}"
                yield 2 * row + 1 if is_middle else None, text
        yield from ((None, line) for line in self._margin("bottom"))

    def spans(self) -> dict[int, slice]:
        """The characters of each place across the board, counted from the board's left edge."""
        found, at = {}, 0
        for place in range(2 * self.board.cols + 1):
            if width := self.width if place % 2 else self.gap * (place // 2 in self.col_gaps):
                found[place], at = slice(at, at + width), at + width
        return found

    def columns(self) -> dict[int, int]:
        """The character of each place that a ruler points at."""
        return {
            place: self.indent + (span.stop - 1 - self.inset if place % 2 else span.start)
            for place, span in self.spans().items()
        }

    def _margin(self, side: Side) -> Iterator[str]:
        stacks = self.stacks.get(side, ())
        depth = max(map(len, stacks), default=0)
        for line in range(-depth, 0) if side == "top" else range(depth):
            labels = (stack[line] if -len(stack) <= line < len(stack) else "" for stack in stacks)
            parts = (
                " " * self.gap * (col in self.col_gaps) + self._fitted(label)
                for col, label in enumerate(labels)
            )
            yield " " * self.indent + "".join(parts)

    def _gap_row(self, row: int) -> str:
        board, parts, dot = (
            self.board,
            [],
            "·" if self.scene.slot_kind == "edge" or self.scene.points else " ",
        )
        for col in range(board.cols + 1):
            if col in self.col_gaps:
                joint, shared = self.edges.joint(row, col), self._shared(row - 1, col - 1, row, col)
                parts.append(self._paint(dot, shared) if joint == " " else self._paint(joint, self._ground))
                if self.gap > 1:
                    pen = col < board.cols and self.edges.pens.get(board.horizontal(row, col))
                    parts.append(self._paint((pen[LEVEL] if pen else " ") * (self.gap - 1), self._ground))
            if col < board.cols:
                parts.append(
                    self._edge(board.horizontal(row, col), LEVEL, self._shared(row - 1, col, row, col))
                )
        return "".join(parts)

    def _cell_row(self, row: int, line: int) -> str:
        board, parts = self.board, []
        for col in range(board.cols + 1):
            if col in self.col_gaps:
                edge, shared = board.vertical(row, col), self._shared(row, col - 1, row, col)
                parts.append(self._edge(edge, UPRIGHT, shared, middle := line == len(self.seats) // 2))
                if self.gap > 1:
                    used = len(self.edges.given.get(edge, " ")) if middle else 1
                    parts.append(self._paint(" " * (self.gap - used), self._ground))
            if col < board.cols:
                parts.append(self._cell(row * board.cols + col, line))
        return "".join(parts)

    def _edge(self, edge: int, way: int, background: int | None, middle: bool = True) -> str:
        edges, width = self.edges, self.width if way == LEVEL else 1
        pen = edges.pens.get(edge)
        if edge not in self.special_edges or not middle:
            text = pen[way] * width if pen else " " * width
            return self._paint(text, self._ground if pen else background) if self.colour else text
        sign = edges.signs.get(edge, "")
        if sign == "!":
            return self._paint(sign.center(width, pen[way] if pen else " "), _WRONG)
        if given := edges.given.get(edge):
            return self._paint(given.translate(_SMALL).center(width, pen[way] if pen else " "), background)
        if link := edges.crossed.get(edge):
            ink = self.inks.get(self.board.edge_cells[edge][0], _BLUE)
            return self._paint(link[LEVEL + UPRIGHT - way].center(width), self._ground, ink)
        if not pen:
            return self._paint(sign.center(width), background)
        if edge in edges.openings:
            return self._paint(" ".center(width, pen[way]), self._ground)
        return self._paint(self.totals.get(edge, "").ljust(width, pen[way]), self._ground)

    def _cell(self, cell: int, line: int) -> str:
        """Most cells hold no more than a label and a fill, and look like many others."""
        if cell in self.special:
            return self._new_cell(cell, line)
        key = self.scene.labels.get(cell), self.scene.fills.get(cell), self.backgrounds.get(cell), line
        return self.plain.get(key) or self.plain.setdefault(key, self._new_cell(cell, line))

    def _new_cell(self, cell: int, line: int) -> str:
        scene, middle = self.scene, line == len(self.seats) // 2
        # An unfilled cell must look light beside a filled one, on a dark terminal too.
        background = self.backgrounds.get(
            cell, _BLANK if self.compact and not scene.margins else self._ground
        )
        if cell in self.candidates:
            left, seats = scene.candidates[cell], self.seats[line]
            if not scene.has_seats:
                seats = left[line * len(seats) : (line + 1) * len(seats)]
            small = (f"{_sign(value) if value in left else '':>{self.seat}}" for value in seats)
            text = "".join(small).translate(_SMALL).ljust(self.width)
            return self._paint(text[:-1] + "!" if middle and cell in self.wrong else text, background, _GREY)
        label, ink = self._content(cell) if middle else ("", None)
        pad = "" if self.colour and cell not in self.wrong else self._pad(cell)
        if cell in scene.splits and middle:
            down, across = scene.splits[cell]
            text = f"{down:{pad or ' '}>{self.half}}\\{across:{pad or ' '}<{self.half}}".center(
                self.width, pad or " "
            )
        elif label in _WIDE_TRIANGLES and cell in self.entries:
            text = _WIDE_TRIANGLES[label].center(self.width)
        elif pad:
            text = label.center(self.width - _columns(label) + len(label), pad)
        elif cell in self.edges.arms:
            return self._linked(cell, label, background)
        else:
            text = self._fitted(label or self.blank * (middle and background not in _SOLID))
        if middle and cell in self.wrong:
            text = text[:-1] + "!"
        return self._paint(text, background, ink)

    def _content(self, cell: int) -> tuple[str, int | None]:
        """What is written in the cell, and its ink if a player wrote it."""
        scene, fill = self.scene, self.scene.fills.get(cell)
        token, label = self.tokens.get(cell, ""), scene.labels.get(cell)
        if label and token in ("ring", "dot"):
            return (f"({label})" if token == "ring" or cell in scene.rings else label), None
        if token == "dot" and cell in self.edges.arms:
            return "", None
        if written := self.entries.get(cell) or PICTURES.get(token, token):
            return written, None if cell in self.glowing or token in ("black", "white") else _BLUE
        if label:
            if cell in scene.rings:
                return f"({label})", None
            is_among_entries = self.entries or (self.tokens and scene.token.isdigit())
            return (
                f"[{label}]" if is_among_entries and not self.colour and cell not in scene.blocks else label,
                None,
            )
        if sign := self.symbols.get(cell):
            return f"[{sign}]" if cell in scene.closed and self.tokens and not self.colour else sign, None
        return "×" if fill == "empty" and scene.empty_token == "×" else "", None

    def _pad(self, cell: int) -> str:
        """What stands for the cell's background where there is no colour."""
        scene = self.scene
        if cell in scene.blocks or (scene.fills.get(cell) == "filled" and not scene.token):
            return "█"
        is_grey = cell in scene.holes or (cell in scene.closed and cell not in self.symbols)
        return (
            "▒" if is_grey else "░" if cell in self.glowing else _COLOUR_PADS.get(scene.fills.get(cell), "")
        )

    def _linked(self, cell: int, label: str, background: int | None) -> str:
        pen, arms = self.edges.arms[cell]
        spare = self.width - _columns(label or pen[arms])
        left, right = (pen[LEVEL] if arms & way else " " for way in (LEFT, RIGHT))
        left, right = left * (spare // 2) + ("" if label else pen[arms]), right * (spare - spare // 2)
        colour = self.inks.get(cell)
        parts = (left, colour or _BLUE), (label, colour), (right, colour or _BLUE)
        return "".join(self._paint(text, background, ink) for text, ink in parts if text)

    def _fitted(self, label: str) -> str:
        """Numbers line up by their last digit."""
        after = min(self.inset - label.endswith(("]", ")")), self.width - _columns(label))
        return _right(label, self.width - after) + " " * after

    def _shared(self, row: int, col: int, other_row: int, other_col: int) -> int | None:
        """The background between two cells, if they have the same."""
        if not self.colour:
            return None
        board = self.board
        if min(row, col) < 0 or other_row == board.rows or other_col == board.cols:
            return self._ground
        first = self.backgrounds.get(row * board.cols + col)
        same = first == self.backgrounds.get(other_row * board.cols + other_col)
        return (same and first) or self._ground

    def _paint(self, text: str, background: int | None, ink: int | None = None) -> str:
        if not self.colour or background is None:
            return text
        return style(text, fg=_WHITE if background in _DARK else ink or _BLACK, bg=background)


_BESIDE: tuple[Side, ...] = ("left", "right")
_DARK = (_BACKGROUNDS["filled"], _BLOCK)
_SOLID = (*_DARK, _HOLE, _CLOSED, _GLOW)
