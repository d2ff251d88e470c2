"""Easy steps in few words, for a reader who makes their marks on paper."""

from collections.abc import Sequence
from itertools import groupby

from ..core.cells import squares
from ..core.puzzle import CluePuzzle
from ..core.rectangles import bounding_box, span_name
from ..engine.reasoning import words
from ..engine.reasoning.steps import Step
from ..operations.subjects import places_in, subject
from ..operations.useful.writing import Writing
from ..rules.telling.words import outcome


class Shorthand:
    """It must be shown every step, in order, since what a mark means can depend on those before it."""

    def __init__(self, puzzle: CluePuzzle) -> None:
        self._puzzle, self._writing, self._position = puzzle, Writing(puzzle), bytearray(puzzle.position)

    def skip(self, step: Step) -> None:
        for mark in map(self._puzzle.slots.literal_of, step.marks):
            self._position[mark >> 1] = mark & 1

    def run(self, numbered: Sequence[tuple[int, Step]]) -> str:
        """A line for each stretch of one technique."""
        lines = []
        for technique, stretch in groupby(numbered, key=lambda pair: pair[1].technique):
            numbers, steps = zip(*stretch, strict=True)
            span = "–".join(f"{number:,}" for number in sorted({numbers[0], numbers[-1]}))
            said = "; ".join(map(self._said, steps))
            lines.append(f"{span}. {technique}{' ' if said.startswith('at ') else ': '}{said}.")
        return "\n".join(lines)

    def _said(self, step: Step) -> str:
        before = bytes(self._position)
        self.skip(step)
        marks = self._marks(step, before, place := subject(self._puzzle, step))
        if " more" in marks or not marks:  # The list was cut short, where the sentence says which are meant.
            return step.text[0].lower() + step.text[1:].removesuffix(".")
        is_cells = not place.startswith("the ")
        is_just_the_marks = (is_cells or "edge" in place) and places_in(place) == places_in(marks)
        return f"at {place}: {marks}" if place and not is_just_the_marks else marks

    def _marks(self, step: Step, before: bytes, place: str) -> str:
        puzzle, board = self._puzzle, self._puzzle.board
        marks = list(map(puzzle.slots.literal_of, step.marks))
        if self._writing.is_by_rectangle:
            for cells in self._writing.rectangles(marks, self._position):
                if {mark >> 1 for mark in marks} <= {edge for at in cells for edge in board.cell_edges[at]}:
                    return self._rectangle(cells, place)
        elif puzzle.slots.places.colour_count:
            return self._edges(step, marks, place)
        return outcome(puzzle, marks, before)

    def _rectangle(self, cells: Sequence[int], place: str) -> str:
        """With its clue, unless that is the place just named."""
        puzzle, board = self._puzzle, squares(self._puzzle.board)
        span, clues = (
            span_name(bounding_box(board, cells)),
            [at for at in cells if puzzle.cell_clues[at] is not None],
        )
        if len(clues) != 1 or board.cell_name(clues[0]) == place:
            return f"the rectangle is {span}"
        return f"{puzzle.clue_name(clues[0])} takes {span}"

    def _edges(self, step: Step, marks: Sequence[int], place: str) -> str:
        """Of a loop: as the sides of the step's one clue, or else as 'a line above r1c1'."""
        board = self._puzzle.board
        if len(step.clues) == 1 and board.cell_name(board.cell_index(step.clues[0])) == place:
            return words.outcome(self._puzzle, marks, [board.cell_index(step.clues[0])], own=True)
        said = []
        for value, one, several in ((1, "a line", "lines"), (0, "a cross", "crosses")):
            if edges := [mark >> 1 for mark in marks if mark & 1 == value]:
                said.append(f"{several if edges[1:] else one} {words.edge_places(board, edges)}")
        return ", and ".join(said)
