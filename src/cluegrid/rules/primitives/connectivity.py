"""Everything with a trait hangs together."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.board import OUTSIDE, Board, SquareBoard, per_board
from ...core.cells import DIRECTIONS, neighbours_of, pieces, squares
from ...core.errors import DeclarationError
from ...core.marks import truth
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...engine.model import Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault
from .traits import Selection, Trait, require


@per_board
def cell_graph(board: Board) -> Groups:
    if isinstance(board, SquareBoard):
        return Groups.windows(board.rows, board.cols, DIRECTIONS)
    return Groups(neighbours_of(board))


@per_board
def framed_neighbours(board: Board) -> list[tuple[int, ...]]:
    """With one more node, which stands for all that lies beyond the border."""
    frame, beside = board.cell_count, neighbours_of(board)
    rim = tuple([cell for cell, others in enumerate(board.cell_neighbours) if OUTSIDE in others])
    return [*(own + (frame,) * (OUTSIDE in board.cell_neighbours[c]) for c, own in enumerate(beside)), rim]


@per_board
def _framed_graph(board: Board) -> Groups:
    return Groups(framed_neighbours(board))


class ConnectedCells(Constraint):
    def __init__(
        self, trait: Trait, called: str, to_border: bool = False, within: Sequence[int] | None = None
    ) -> None:
        self.trait, self.called, self.to_border = trait, called or f"the {trait.noun}s", to_border
        self._within = within

    def groups(self) -> Iterable[Sequence[int]]:
        return [self._within] if self._within else ()

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        board = model.puzzle.board
        if self._within is None and isinstance(board, SquareBoard) and not model.for_marks:
            model.deferred.append(self._compile_for_search)
        elif self._within is None:
            graph = (_framed_graph if self.to_border else cell_graph)(board)
            model.kernel.add_propagator(_search.connected(graph, self.trait.of_cells(model.slots), -1))
        elif node := {cell: n for n, cell in enumerate(model.slots.places.cells_at(self._within))}:
            graph = Groups([tuple([node[at] for at in neighbours_of(board)[c] if at in node]) for c in node])
            literals = self.trait.literals(model.slots, self.trait.places(node))
            model.kernel.add_propagator(_search.connected(graph, literals, -1))

    def _compile_for_search(self, model: Model) -> None:
        """It comes last, to see whether other rules keep the cells without the trait apart."""
        cols, literals = squares(model.puzzle.board).cols, self.trait.of_cells(model.slots)
        model.kernel.add_propagator(_search.connected_squares(model.kernel, cols, literals, self.to_border))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        board = puzzle.board
        cells: Sequence[int] = range(board.cell_count)
        if self._within is None:
            literals = self.trait.of_cells(puzzle.slots)
        else:
            cells = puzzle.slots.places.cells_at(self._within)
            literals = self.trait.literals(puzzle.slots, self.trait.places(cells))
        truths = {cell: truth(position, each) for cell, each in zip(cells, literals, strict=True)}
        possible = pieces([cell for cell in cells if truths[cell]], neighbours_of(board))
        parts = [[cell for cell in sorted(piece) if truths[cell] == 1] for piece in possible]
        if not self.to_border:
            yield from _cut_off(board, parts, f"the {self.trait.noun} at ")
            return
        for piece, part in zip(possible, parts, strict=True):
            if part and not any(OUTSIDE in board.cell_neighbours[cell] for cell in piece):
                name = board.cell_name(part[0])
                yield Fault(f"the {self.trait.noun} at {name} is cut off from the border", part)


def connected(trait: Trait | Selection, *, called: str = "", to_border: bool = False) -> Constraint:
    """The cells with the trait form one piece, joined by their sides. It is fine if there are none.

    With `to_border`, there may be several pieces, but each reaches the border. Given `shaded[cells]`, it
    is about those cells alone, and the piece must hang together within them.
    """
    if isinstance(trait, Selection):
        if to_border:
            raise DeclarationError("connected takes to_border only for the whole board")
        return ConnectedCells(trait.trait, called, within=trait.places)
    require(trait, Trait, "connected", "shaded or ~shaded")
    return ConnectedCells(trait, called, to_border)


class JoinedCells(Constraint):
    def __init__(self, trait: Trait, cells: Sequence[int], called: str) -> None:
        self.trait, self._cells, self.called = trait, cells, called

    def _graph(self, puzzle: CluePuzzle) -> list[tuple[int, ...]]:
        """A node for each link, and after those one for each of the cells."""
        links = puzzle.slots.places
        if not isinstance(links, LinkPlaces):
            raise DeclarationError("joins is about links: for cells, use connected")
        node = {cell: node for node, cell in enumerate(self._cells, links.count)}
        if not all(first in node and second in node for first, second in links.ends):
            raise DeclarationError("joins needs every cell that a link can end at")
        return [
            *((node[first], node[second]) for first, second in links.ends),
            *(links.at_cell[c] for c in node),
        ]

    def compile(self, model: Model) -> None:
        literals = self.trait.literals(model.slots, range(model.slots.places.count))
        if not self._cells:
            model.refute()
        model.kernel.add_propagator(_search.connected(Groups(self._graph(model.puzzle)), literals, -1))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        graph, links = self._graph(puzzle), puzzle.slots.places.count
        literals = self.trait.literals(puzzle.slots, range(links))
        usable = [node for node in range(len(graph)) if node >= links or truth(position, literals[node])]
        parts = [
            [self._cells[n - links] for n in sorted(piece) if n >= links] for piece in pieces(usable, graph)
        ]
        yield from _cut_off(puzzle.board, parts, "") if self._cells else [Fault("there is nothing to join")]


def joins(trait: Trait, cells: Sequence[int], *, called: str = "cells") -> Constraint:
    """The links with the trait join all these cells into one network. There must be some cells."""
    require(trait, Trait, "joins", "bridge.built")
    return JoinedCells(trait, list(dict.fromkeys(cells)), called)


def _cut_off(board: Board, parts: Sequence[Sequence[int]], the: str) -> Iterator[Fault]:
    largest, *others = sorted(filter(None, parts), key=len, reverse=True) or [()]
    for part in others:
        yield Fault(
            f"{the}{board.cell_name(part[0])} is cut off from {the}{board.cell_name(largest[0])}", part
        )
