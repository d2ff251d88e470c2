"""Shikaku's steps, in the words of rectangles. A mark of 0 joins two cells; 1 is a border between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from ...core.board import OUTSIDE, SquareBoard
from ...core.marks import OPEN
from ...core.rectangles import bounding_box, regions, span_name
from ...core.values import in_words
from ...engine.reasoning import techniques as general
from ...engine.reasoning.counts import Position
from ...engine.reasoning.events import Event
from ...engine.reasoning.steps import Step
from ...engine.reasoning.words import MOST_NAMED, sentence


class Techniques(general.Techniques):
    board: SquareBoard

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        **general.Techniques.SUMMARIES,
        "last-rectangle": "A clue with only one rectangle left takes it.",
        "shared-cells": "What all of a clue's rectangles have in common is certain.",
        "only-reach": "A cell that only one clue can reach belongs to that clue.",
        "would-strand": "A choice that would leave a cell with no rectangle is wrong.",
        "would-block": "A choice that would leave a clue no room is wrong.",
        "chain": "One choice forces the next, until a cell is stranded or a clue is blocked.",
    }
    SHORT_WHAT_IFS = (1, 2)

    def name(self, event: Event, position: Position) -> str:
        if event.subject != event.other:
            return "only-reach"
        return "shared-cells" if event.detail < 0 else "last-rectangle"

    def name_what_if(self, event: Event, clash: Event) -> str:
        if event.level == 2:
            return "would-strand" if self.puzzle.cell_clues[clash.subject] is None else "would-block"
        return "chain" if event.level == 3 else "what-if"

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

    def cited(self, event: Event, position: Position) -> Iterable[int]:
        return self.clues_behind(event.subject, position)

    def clues_behind(self, count: int, position: Position) -> Iterable[int]:
        """To say which rectangles can cover a cell, cite every clue that could, were its area unknown."""
        if self.puzzle.cell_clues[count] is not None:
            return (count,)
        return {
            clue
            for down in (-1, 1)
            for right in (-1, 1)
            for clue in self._in_sight(count, down, right, position)
        }

    def _in_sight(self, cell: int, down: int, right: int, position: Position) -> Iterator[int]:
        """The clues in one quarter of the board that span, with the cell, a box free of clues and borders."""
        board, clues = self.board, self.puzzle.cell_clues
        first_row, first_col = board.cell_key(cell)
        width = board.cols - first_col if right > 0 else first_col + 1
        for row in range(first_row, board.rows if down > 0 else -1, down):
            for step, col in enumerate(range(first_col, first_col + width * right, right)):
                walled = (step and position[board.vertical(row, col + (right < 0))] == 1) or (
                    row != first_row and position[board.horizontal(row + (down < 0), col)] == 1
                )
                if walled or clues[row * board.cols + col] is not None:
                    width = step
                    if not walled:
                        yield row * board.cols + col
                    break
            if not width:
                return

    def text(self, event: Event, position: Position) -> str:
        clue, alone = self.puzzle.clue_name(event.other), event.subject == event.other
        reach = f"only {clue} can reach {self.board.cell_name(event.subject)}"
        if event.detail >= 0:
            reason = f"{clue} has only one rectangle left" if alone else f"{reach}, and in only one way"
            return sentence(f"{reason}: {self._shape(event)}")
        subject = f"every rectangle left for {clue}" if alone else f"{reach}, so its rectangle"
        return sentence(f"{subject} {self._common(event, 'covers', 'has')}")

    def _shape(self, event: Event) -> str:
        box = self.model.kernel.box(event.detail)
        return "its own cell" if box[2:4] == (1, 1) else f"the {box[2]}x{box[3]} from {span_name(box)}"

    def _common(self, event: Event, covers: str, has: str) -> str:
        board = self.board
        joined = [cell for mark in event.marks if not mark & 1 for cell in board.edge_cells[mark >> 1]]
        borders = sorted(mark >> 1 for mark in event.marks if mark & 1)
        box = bounding_box(board, [event.other, event.subject, *joined])
        span = span_name(box).replace(" to ", " and ") if box[2] * box[3] == 2 else f"all of {span_name(box)}"
        common = [f"{covers} {span}"] if joined else []
        if borders:
            common.append(f"{has} a border {self._borders(event.other, borders)}")
        return ", and ".join(common)

    def _borders(self, clue: int, edges: Sequence[int]) -> str:
        """'below r2c1 and r2c2': named by the cells on the clue's side, which are in its rectangle."""
        board, sides = self.board, dict[str, list[str]]()
        for edge in edges:
            first, second = sorted(board.edge_cells[edge])
            axis = int(edge >= board.first_vertical)
            before = board.cell_key(clue)[axis] <= board.cell_key(first)[axis]
            side = (("above", "below"), ("left of", "right of"))[axis][before]
            sides.setdefault(side, []).append(board.cell_name(first if before else second))
        return ", and ".join(f"{side} {in_words(names, MOST_NAMED)}" for side, names in sides.items())

    def _owner(self, cell: int, position: Position) -> int | None:
        """The clue that marks have joined the cell to."""
        board, reached, seen = self.board, [cell], {cell, OUTSIDE}
        for each in reached:
            if self.puzzle.cell_clues[each] is not None:
                return each
            for edge, beyond in zip(board.cell_edges[each], board.cell_neighbours[each], strict=True):
                if position[edge] == 0 and beyond not in seen:
                    seen.add(beyond)
                    reached.append(beyond)
        return None

    def claim(self, mark: int, position: Position, *, supposed: bool = False) -> str:
        cells, name = self.board.edge_cells[mark >> 1], self.board.cell_name
        for near, far in (cells, cells[::-1]):
            if far != OUTSIDE and (owner := self._owner(near, position)) is not None:
                verbs = ("covered", "stopped short of") if supposed else ("covers", "stops short of")
                return f"the rectangle of {self.puzzle.clue_name(owner)} {verbs[mark & 1]} {name(far)}"
        if mark & 1:
            return f"there {'were' if supposed else 'is'} a border between {' and '.join(map(name, cells))}"
        return f"{' and '.join(map(name, cells))} {'were' if supposed else 'are'} in the same rectangle"

    def what_if_text(
        self, event: Event, between: Sequence[Event], substeps: Sequence[Step], clash: str, position: Position
    ) -> str:
        if event.level > 3:
            return super().what_if_text(event, between, substeps, clash, position)
        mark = event.marks[0]
        course = ". Then ".join([*map(self._consequence, between), clash])
        verdict = self.claim(mark, position)
        if mark & 1:
            verdict = "there is a border between {} and {}".format(
                *map(self.board.cell_name, self.board.edge_cells[mark >> 1])
            )
        return f"If {self.claim(mark ^ 1, position, supposed=True)}, {course}. So {verdict}."

    def _consequence(self, event: Event) -> str:
        subject = self.puzzle.clue_name(event.other)
        if event.subject != event.other:
            subject = f"only {subject} could reach {self.board.cell_name(event.subject)}, so it"
        if event.detail >= 0:
            return f"{subject} would have to take {self._shape(event)}"
        return f"{subject} would {self._common(event, 'have to cover', 'have')}"

    def clash(self, event: Event, position: Position) -> str:
        if self.puzzle.cell_clues[event.subject] is None:
            return f"no rectangle could cover {self.board.cell_name(event.subject)}"
        return f"{self.puzzle.clue_name(event.subject)} would have no room for its rectangle"
