"""Shikaku's steps, which are about rectangles and about who can reach a cell."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from ...core.board import OUTSIDE, SquareBoard
from ...core.marks import OPEN
from ...core.rectangles import cells_in, regions
from ...engine.reasoning import techniques as general
from ...engine.reasoning.counts import Position
from ...engine.reasoning.events import Event, Kind
from ...engine.reasoning.steps import Step
from .arguments import Claim, claim_of
from .reach import contenders, held
from .sentences import told


class Techniques(general.Techniques):
    board: SquareBoard

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        **general.Techniques.SUMMARIES,
        "last-rectangle": "A clue with only one rectangle left takes it.",
        "shared-cells": "What all of a clue's rectangles have in common is certain.",
        "only-reach": "A cell that only one clue can reach belongs to that clue.",
        "would-strand": "A rectangle that would put a cell out of every clue's reach is wrong.",
        "would-block": "A rectangle that would squeeze two other clues into the same cells is wrong.",
        "whichever-clue": "What all the rectangles that can cover a cell have in common is certain.",
        "chain": "One rectangle forces the next, until a cell is stranded or a clue has no room.",
        "what-if": "Suppose a rectangle, and follow easy steps to a contradiction.",
        "deep-search": "Suppose a rectangle, and rule out each of the cases that it leaves.",
    }

    def name(self, event: Event, position: Position) -> str:
        if event.subject != event.other:
            return "only-reach" if event.other >= 0 else "whichever-clue"
        return "shared-cells" if event.detail < 0 else "last-rectangle"

    def name_what_if(self, event: Event, clash: Event) -> str:
        if event.level == 2:
            return "would-strand" if self.puzzle.cell_clues[clash.subject] is None else "would-block"
        return {3: "chain", 4: "what-if", 5: "deep-search"}[event.level]

    def whole_step(self, event: Event, position: Position, fetch: Callable[[int], Event]) -> Step:
        return self._step(claim_of(self.model, self.board, event, position, fetch), position)

    def _step(self, claim: Claim, position: Position) -> Step:
        event, key, mark = claim.event, self.board.cell_key, self.puzzle.slots.mark
        if claim.runs:
            name = self.name_what_if(event, claim.runs[-1][-1].event)
        elif event.clash:
            name = "contradiction"
        else:
            name = "suppose" if event.kind == Kind.SUPPOSE else self.name(event, position)
        text, lit = told(self.puzzle, self.board, claim)
        return Step(
            name,
            event.level,
            text,
            tuple(map(key, claim.cited())),
            tuple([mark(each >> 1, each & 1) for each in sorted(event.marks)]),
            tuple(self._step(inner, position) for run in claim.runs for inner in run),
            focus=tuple(map(key, lit)),
        )

    def unwritten_marks(self, position: Position) -> list[int]:
        """The inside of a rectangle that has been drawn round one clue."""
        board, marks = self.board, []
        for region in regions(board, bytes(position), through=(0, OPEN)):
            if sum(self.puzzle.cell_clues[cell] is not None for cell in region) == 1:
                edges = {edge for cell in region for edge in board.cell_edges[cell]}
                marks += [2 * e for e in edges if position[e] == OPEN and board.edge_cells[e][1] != OUTSIDE]
        return marks

    def citable_counts(self) -> list[int]:
        return self.model.binding("cover")

    def clues_behind(self, count: int, position: Position) -> Iterable[int]:
        return contenders(self.puzzle, self.board, count, position)

    def claim(self, mark: int, position: Position) -> str:
        cells, name = self.board.edge_cells[mark >> 1], self.board.cell_name
        for near, far in (cells, cells[::-1]):
            for cell in cells_in(self.board, held(self.board, [near], position)):
                if self.puzzle.cell_clues[cell] is not None:
                    return f"{self.puzzle.clue_name(cell)} {('takes', 'cannot reach')[mark & 1]} {name(far)}"
        where = "different rectangles" if mark & 1 else "the same rectangle"
        return f"{' and '.join(map(name, cells))} are in {where}"
