"""The steps that only a player's colours allow, where a genre's own reasoning has come to an end."""

from collections.abc import Iterator

from ..core.board import OUTSIDE
from ..core.colours import SIDES
from ..core.marks import OPEN, Position
from ..engine.model import literals
from ..engine.reasoning.course import Course, Move
from ..engine.reasoning.steps import Cite, Step
from ..engine.reasoning.summaries import proof_summary
from ..engine.reasoning.words import sentence
from ..rules.auditing.variations import Variations
from ..rules.colouring import ColouredFitting

_SUMMARIES = {
    "coloured-neighbours": "Coloured neighbours have a line between them just if their colours differ.",
    "deep-search": "Only a search of the solutions that fit the colours settles this.",
}


def _move(step: Step) -> Move:
    return Move(step.technique, step.level, 0, lambda: step)


class ColouredCourse(Course):
    """Colours can settle what the clues leave open, and not every genre's techniques read them."""

    def __init__(self, course: Course) -> None:
        self._course, self.model = course, course.model
        self._is_own = False

    def walk(self, position: Position, max_level: int = 5) -> Iterator[Move]:
        while True:
            self._is_own = False
            yield from self._course.walk(position, max_level)
            self.position = self._course.position
            step = self._between_colours() or (self._by_search() if max_level == 5 else None)
            if step is None:
                return
            self._is_own = True
            yield _move(step)
            position = bytearray(self.position)
            edge, value = divmod(self.model.slots.literal_of(step.marks[0]), 2)
            position[edge] = value

    def unwritten_marks(self, position: Position) -> list[int]:
        return self._course.unwritten_marks(position)

    def assume_unique(self) -> None:
        self._course.assume_unique()

    def summary(self, technique: str) -> str:
        return _SUMMARIES[technique] if self._is_own else self._course.summary(technique)

    def _between_colours(self) -> Step | None:
        puzzle = self.model.puzzle
        board, sides = puzzle.board, {OUTSIDE: 0, **puzzle.colours}
        for edge, pair in enumerate(board.edge_cells):
            if self.position[edge] == OPEN and all(cell in sides for cell in pair):
                cells, value = [cell for cell in pair if cell != OUTSIDE], sides[pair[0]] ^ sides[pair[1]]
                said = " and ".join(f"{board.cell_name(at)} is coloured {SIDES[sides[at]]}" for at in cells)
                text = sentence(f"{said}, so {self._outcome(edge, value)}")
                marks, focus = (puzzle.slots.mark(edge, value),), tuple(map(board.cell_key, cells))
                return Step("coloured-neighbours", 1, text, (), marks, focus=focus)
        return None

    def _by_search(self) -> Step | None:
        puzzle, fitting = self.model.puzzle, ColouredFitting(self.model)
        if OPEN not in self.position:
            return None
        made = literals(self.position + puzzle.coloured_position[puzzle.slots.count :])
        solution = fitting.find(made)
        assert solution is not None
        forced = [2 * edge + solution[edge] for edge, value in enumerate(self.position) if value == OPEN]
        while forced and (other := fitting.find(made, any_of=[mark ^ 1 for mark in forced])):
            forced = [mark for mark in forced if other[mark >> 1] == mark & 1]
        if not forced:
            return None
        edge, value = divmod(max(forced, key=lambda mark: mark & 1), 2)
        cites: list[Cite] = sorted(Variations(puzzle, self.model.deadline).clues({}))
        clues = tuple(cite.place for cite in cites if cite.layer == "clues" and not puzzle.clues_on_points)
        text = proof_summary([self._outcome(edge, value)], "the clues and the colours")
        marks = (puzzle.slots.mark(edge, value),)
        return Step("deep-search", 5, text, clues, marks, cites=tuple(cites) if cites[len(clues) :] else ())

    def _outcome(self, edge: int, value: int) -> str:
        return f"{self.model.slots.name(edge)} is {self.model.puzzle.mark_words[value]}"
