"""The lines of a board in a terminal, as box-drawing characters."""

from functools import cache
from itertools import chain

from ..core.board import SquareBoard
from ..core.scene import Link, Scene
from .geometry import boundary

# Each pen has its joints, by the arms that leave a point: up 1, right 2, down 4, left 8.
_LIGHT = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_HEAVY = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_DASHED = " ╵╶└╷┆┌├╴┘┄┴┐┤┬┼"
_ROUND = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"
_DOUBLE = " ║═╚║║╔╠═╝═╩╗╣╦╬"
_TRIPLE = " ⦀≡ ⦀⦀  ≡ ≡     "
CENTRE = "●"
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
UPRIGHT, LEVEL = UP + DOWN, LEFT + RIGHT


class Edges:
    """The pen of each edge that is drawn, and the links, which cross edges."""

    def __init__(self, scene: Scene, board: SquareBoard) -> None:
        self.board, rows, cols = board, board.rows, board.cols
        ruled = bool(scene.splits or scene.shown_candidates()) and scene.grouping != "areas"
        self.pens = dict.fromkeys(range(board.edge_count), _LIGHT) if ruled and not scene.cages else {}
        self.openings: set[int] = set()
        """The edges at which a cage passes through an outline."""
        if scene.cages:
            cage = {cell: number for number, (cells, _) in enumerate(scene.cages) for cell in cells}
            parting = (n for n, (a, b) in enumerate(board.edge_cells) if cage.get(a) != cage.get(b))
            self.pens |= dict.fromkeys(parting, _DASHED)
            caged = (edge for edge in scene.outlines if board.edge_cells[edge][0] in cage)
            self.openings = {edge for edge in caged if self.pens.get(edge) != _DASHED}
        if scene.grid not in ("dots", "centres"):
            step = scene.heavier_every or max(rows, cols)
            level = (board.horizontal(r, c) for r in (*range(0, rows, step), rows) for c in range(cols))
            upright = (board.vertical(r, c) for c in (*range(0, cols, step), cols) for r in range(rows))
            self.pens |= dict.fromkeys(chain(level, upright), _LIGHT)
        self.pens |= dict.fromkeys(scene.outlines, _HEAVY)
        self.pens |= dict.fromkeys(scene.borders(), _LIGHT)
        if scene.grouping == "tiles":
            self.pens |= {edge: _LIGHT for cells in scene.regions for edge in boundary(board, cells)}
        self.signs = dict.fromkeys(scene.crosses, "×")
        if scene.empty_token == "tie":
            self.signs = {edge: "╎" if edge < board.first_vertical else "╌" for edge in scene.crosses}
        self.points = dict(scene.points)
        """What stands on a point, in place of its joint."""
        self.given: dict[int, str] = {}
        """What stands on an edge, even if that is drawn."""
        for smaller, larger in scene.signs:
            edge = self._middle((min(smaller, larger), max(smaller, larger)))
            self.given[edge] = ("∧∨" if edge < board.first_vertical else "<>")[smaller > larger]
        self.given |= {self._middle(pair): label for pair, label in scene.between.items()}
        for cells in scene.centres:
            if len(cells) == 2:
                self.given[self._middle((cells[0], cells[1]))] = CENTRE
            elif len(cells) == 4:
                self.points[board.cell_points[cells[-1]][0]] = CENTRE
        self.crossed: dict[int, str] = {}
        self.arms: dict[int, tuple[str, int]] = {}
        """For each cell that a link meets, its pen and the ways in which it leaves."""
        for link in scene.links:
            self._lay(link, _ROUND)
        for link, some in scene.bridges.items():
            if 0 in some:
                self.signs[self._middle(link)] = "?"
            else:
                self._lay(link, _DASHED if some[1:] else (_LIGHT, _DOUBLE, _TRIPLE)[min(some[0], 3) - 1])
        self.signs |= dict.fromkeys(map(self._middle, scene.gaps), "×")
        for part in scene.by_kind():
            for slot in part.highlights.wrong if part.slot_kind != "cell" else ():
                self.signs[slot if part.slot_kind == "edge" else self._middle(part.link_of(slot))] = "!"

    def _steps(self, link: Link) -> list[tuple[int, int, int]]:
        """Each cell that the link leaves, with the edge that it crosses and the cell that it enters."""
        board, (first, last) = self.board, link
        stride, edge = (1, board.vertical) if last - first < board.cols else (board.cols, board.horizontal)
        return [
            (cell - stride, edge(*divmod(cell, board.cols)), cell)
            for cell in range(first + stride, last + 1, stride)
        ]

    def _middle(self, link: Link) -> int:
        steps = self._steps(link)
        return steps[len(steps) // 2][1]

    def _lay(self, link: Link, pen: str) -> None:
        for start, edge, end in self._steps(link):
            self.crossed[edge] = pen
            ways = (DOWN, UP) if edge < self.board.first_vertical else (RIGHT, LEFT)
            for cell, way in zip((start, end), ways, strict=True):
                self.arms[cell] = pen, self.arms.get(cell, (pen, 0))[1] | way

    def joint(self, row: int, col: int) -> str:
        board, pen = self.board, self.pens.get
        if sign := self.points.get(row * (board.cols + 1) + col):
            return sign if len(sign) == 1 else "*"
        arms = (
            row > 0 and pen(board.vertical(row - 1, col)),
            col < board.cols and pen(board.horizontal(row, col)),
            row < board.rows and pen(board.vertical(row, col)),
            col > 0 and pen(board.horizontal(row, col - 1)),
        )
        return _joint(arms)


@cache
def _joint(arms: tuple[str | bool | None, ...]) -> str:
    """Where a heavy line passes, lighter ones stop short of it."""
    if _HEAVY in arms:
        return _HEAVY[sum((arm == _HEAVY) << bit for bit, arm in enumerate(arms))]
    return (_DASHED if _DASHED in arms else _LIGHT)[sum(bool(arm) << bit for bit, arm in enumerate(arms))]
