"""One closed loop, along the edges of cells or through their centres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.board import OUTSIDE, Board
from ...core.cells import DOWN, RIGHT, squares
from ...core.deadline import Deadline
from ...core.errors import DeclarationError
from ...core.marks import OPEN, Slots
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...engine.model import DOTS, Graph, Groups, Model
from ..constraint import Constraint, Fault, per_slots
from .traits import Trait, require

_ZERO_OR_TWO, _TWO = range(0, 3, 2), range(2, 3)


class Track(NamedTuple):
    """The plane graph that the loop runs on. Its edges are the slots."""

    points: int
    ends: Sequence[tuple[int, ...]]
    faces: Sequence[tuple[int, ...]]


@per_slots
def track_of(slots: Slots) -> Track:
    places, board = slots.places, slots.places.board
    if slots.kind == "cell" or not slots.is_binary:
        raise DeclarationError("a loop needs an answer of Lines or of Fences")
    if not isinstance(places, LinkPlaces):
        return Track(board.point_count, board.edge_points, board.cell_edges)
    link = places.between
    blocks = squares(board).windows(((0, 0), RIGHT, DOWN, (1, 1)))
    faces = [(link[a, b], link[b, d], link[c, d], link[a, c]) for a, b, c, d in blocks if d != OUTSIDE]
    return Track(board.cell_count, places.ends, faces)


@per_slots
def _graph(slots: Slots) -> Graph:
    if slots.kind == "edge" and slots.is_binary:
        return slots.places.board.graph
    track = track_of(slots)
    return Graph(track.points, Groups(track.ends), Groups(track.faces))


class OneLoop(Constraint):
    def __init__(self, everywhere: bool) -> None:
        self._everywhere = everywhere

    def compile(self, model: Model) -> None:
        if DOTS in model.families:
            raise DeclarationError("one_loop is there twice, but an answer has only one loop")
        graph = _graph(model.slots)
        model.count(graph.point_edges, _TWO if self._everywhere else _ZERO_OR_TWO, DOTS)
        model.one_loop(graph)
        if self._odd_one_out(model.slots):
            model.refute()

    def _odd_one_out(self, slots: Slots) -> bool:
        if not self._everywhere:
            return False
        track = track_of(slots)
        return track.points % 2 == 1 and all(len(face) % 2 == 0 for face in track.faces)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, track = puzzle.slots, track_of(puzzle.slots)
        position = position[: len(track.ends)]
        values: list[list[int]] = [[] for _ in range(track.points)]
        for (first, second), value in zip(track.ends, position, strict=True):
            values[first].append(value)
            values[second].append(value)
        for point, found in enumerate(values):
            lines, undecided = found.count(1), found.count(OPEN)
            if lines > 2:
                yield _at(slots, point, f"{lines} lines meet at {{}}")
            elif lines == 1 and not undecided:
                yield _at(slots, point, "the line ends at {}")
            elif self._everywhere and lines + undecided < 2:
                yield _at(slots, point, "the loop misses {}")
        if not any(position):
            yield Fault("nothing is drawn, and that is not a loop")
        lines = position.count(1)
        for cycle in cycles(slots, position):
            if len(cycle) < lines:
                yield _at(slots, cycle[0], "the loop through {} closes without taking in the other lines")

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        if not self._odd_one_out(puzzle.slots):
            return None
        noun, points = "dots" if puzzle.slots.kind == "edge" else "cells", track_of(puzzle.slots).points
        return f"every loop on this board visits an even number of {noun}, but there are {points:,}"


def _at(slots: Slots, point: int, text: str) -> Fault:
    board: Board = slots.places.board
    if slots.kind == "edge":
        return Fault(text.format(board.point_name(point)), board.point_cells[point])
    return Fault(text.format(board.cell_name(point)), [point])


def cycles(slots: Slots, position: bytes) -> Iterator[list[int]]:
    """The points, in order, of each closed loop of lines that has no branch."""
    joined: dict[int, list[int]] = {}
    for (first, second), value in zip(track_of(slots).ends, position, strict=False):
        if value == 1:
            joined.setdefault(first, []).append(second)
            joined.setdefault(second, []).append(first)
    for start in sorted(joined):
        path, point = [], start
        while len(ahead := joined.pop(point, [])) == 2:
            path.append(point)
            point = ahead[len(path) > 1 and ahead[0] == path[-2]]
        if path and point == start:
            yield path


def one_loop(line: Trait, *, everywhere: bool = False) -> Constraint:
    """The lines form one closed loop, which never branches or crosses. It may have to visit `everywhere`."""
    require(line, Trait, "one_loop", "the answer itself")
    if not line.positive:
        raise DeclarationError("one_loop takes the answer itself, not its opposite")
    return OneLoop(everywhere)
