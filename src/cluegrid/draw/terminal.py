"""A scene as text for a terminal."""

from collections.abc import Iterator

from click import style

from ..core.board import SquareBoard
from ..core.scene import Scene, Side
from ..core.values import in_words

# By the arms that leave a point: up 1, right 2, down 4, left 8.
_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_BACKGROUNDS = {"filled": 24, "empty": 231, "inside": 153, "flipped": 223}
_TINTS = (153, 223, 194, 225, 230, 189)


def as_text(scene: Scene, colour: bool = False, advice: str = "") -> str:
    """Colour only repeats what the characters show. `advice` is for a board that they cannot show."""
    if not isinstance(scene.board, SquareBoard):
        return _listing(scene, advice)
    return "\n".join(line.rstrip() for line in _Drawing(scene, scene.board, colour).lines())


def _listing(scene: Scene, advice: str) -> str:
    """Polygons do not fit a grid of characters."""
    shaded = [str(cell) for cell, fill in scene.fills.items() if fill != "empty"]
    cells = f" Cells inside, counting from 0: {in_words(shaded, len(shaded))}." if shaded else ""
    return f"A board of {scene.board}{advice and '; '}{advice}.{cells}"


class _Drawing:
    def __init__(self, scene: Scene, board: SquareBoard, colour: bool) -> None:
        self.scene, self.board, self.colour = scene, board, colour
        margins = scene.margins
        labels = [*scene.labels.values(), *margins.get("top", ()), *margins.get("bottom", ())]
        self.width = max(map(len, labels), default=1) + 2
        self.indent = max((len(label) + 1 for label in margins.get("left", ())), default=0)
        self.drawn, self.crosses = set(scene.lines), set(scene.crosses)
        if scene.grid != "dots":
            self.drawn.update(board.horizontal(r, c) for r in (0, board.rows) for c in range(board.cols))
            self.drawn.update(board.vertical(r, c) for c in (0, board.cols) for r in range(board.rows))
        # Where marks go in cells, lines between the cells would only break up the picture.
        self.compact = scene.grid == "lines"
        self.backgrounds = {cell: _BACKGROUNDS[fill] for cell, fill in scene.fills.items()}
        if colour:
            self.backgrounds |= {cell: _TINTS[tint] for cell, tint in scene.tints(len(_TINTS)).items()}

    def lines(self) -> Iterator[str]:
        yield from self._margin("top")
        for row in range(self.board.rows + 1):
            if not self.compact or row in (0, self.board.rows):
                yield " " * self.indent + self._point_row(row)
            if row < self.board.rows:
                left, right = (self._side_label(side, row) for side in ("left", "right"))
                yield f"{left:<{self.indent}}{self._cell_row(row)} {right}"
        yield from self._margin("bottom")

    def _side_label(self, side: Side, row: int) -> str:
        labels = self.scene.margins.get(side)
        return labels[row].rjust(max(map(len, labels))) if labels else ""

    def _margin(self, side: Side) -> Iterator[str]:
        if any(labels := self.scene.margins.get(side, ())):
            gap = "" if self.compact else " "
            yield " " * (self.indent + 1) + gap.join(f"{label:>{self.width - 1}} " for label in labels)

    def _point_row(self, row: int) -> str:
        board, parts = self.board, []
        for col in range(board.cols + 1):
            if not self.compact or col in (0, board.cols):
                joint = self._joint(row, col)
                parts.append(
                    self._paint(joint, self._shared(row - 1, col - 1, row, col) if joint == "·" else None)
                )
            if col < board.cols:
                edge = board.horizontal(row, col)
                open_edge = ("×" if edge in self.crosses else "").center(self.width)
                drawn = edge in self.drawn
                parts.append(
                    "─" * self.width
                    if drawn
                    else self._paint(open_edge, self._shared(row - 1, col, row, col))
                )
        return "".join(parts)

    def _joint(self, row: int, col: int) -> str:
        board = self.board
        arms = (
            row > 0 and board.vertical(row - 1, col) in self.drawn,
            col < board.cols and board.horizontal(row, col) in self.drawn,
            row < board.rows and board.vertical(row, col) in self.drawn,
            col > 0 and board.horizontal(row, col - 1) in self.drawn,
        )
        return _JOINTS[sum(arm << bit for bit, arm in enumerate(arms))].replace(" ", "·")

    def _cell_row(self, row: int) -> str:
        board, parts = self.board, []
        for col in range(board.cols + 1):
            edge = board.vertical(row, col)
            if edge in self.drawn:
                parts.append("│")
            elif not self.compact:
                parts.append(
                    self._paint("×" if edge in self.crosses else " ", self._shared(row, col - 1, row, col))
                )
            if col < board.cols:
                parts.append(self._cell(row * board.cols + col))
        return "".join(parts)

    def _cell(self, cell: int) -> str:
        label, fill = self.scene.labels.get(cell, ""), self.scene.fills.get(cell)
        if fill == "filled" and not self.colour:
            return label.center(self.width, "█")
        label = label or ("×" if fill == "empty" else "")
        # An unfilled cell must look light beside a filled one, on a dark terminal too.
        blank = 254 if self.compact and not self.scene.margins else None
        return self._paint(f"{label:>{self.width - 1}} ", self.backgrounds.get(cell, blank))

    def _shared(self, row: int, col: int, other_row: int, other_col: int) -> int | None:
        """The background between two cells, if they have the same."""
        board = self.board
        if min(row, col) < 0 or other_row == board.rows or other_col == board.cols:
            return None
        first = self.backgrounds.get(row * board.cols + col)
        return first if first == self.backgrounds.get(other_row * board.cols + other_col) else None

    def _paint(self, text: str, background: int | None) -> str:
        if not self.colour or background is None:
            return text
        return style(text, fg=231 if background == _BACKGROUNDS["filled"] else 16, bg=background)
