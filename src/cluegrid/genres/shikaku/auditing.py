"""Auditing Shikaku, where a clue cannot simply come or go: left out it is a ?, and repairs move it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice

from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.puzzle import Solution
from ...core.rectangles import Rectangle, cells_in
from ...engine.auditing import auditor
from ...engine.auditing.ambiguity import loose_slots
from ...engine.auditing.draft import Changes
from ...engine.auditing.subsets import loosen
from ...engine.auditing.trials import Trials
from ...engine.model import Groups, Model
from ...kernel._search import box_of
from ...rules.primitives.rectangles import candidate_boxes
from .rules import Shikaku, shikaku

Layout = Mapping[Rectangle, tuple[int, Clue]]
"""The intended rectangles, each with its clue's cell and its clue."""

_EDITS_COMPARED = 40
_SOLUTIONS_COUNTED = 200
_SINGLE_CHANGES_TRIED = 600
_CONFLICTS_A_TRY = 200


class AreaTrials(Trials):
    LEFT_OUT = "?"
    FOR_MARKS = False
    LIVE_CONFLICTS = 50

    def _switchable_model(self) -> Model | None:
        """Every clue is a ?, with a count that forbids its rectangles of the wrong area."""
        try:
            model = self.draft.model(dict.fromkeys(self.cells, "?"), for_marks=False)
        except PuzzleError:  # Too many rectangles.
            return None
        wrong: list[list[int]] = [[] for _ in range(model.puzzle.board.cell_count)]
        for variable in range(model.kernel.variables):
            self.draft.deadline.check()
            _, _, height, width, cell = box_of(model.kernel, variable)
            if self.clues.get(cell, height * width) != height * width:
                wrong[cell].append(variable)
        model.count(Groups(map(tuple, wrong)), range(1), "clue")
        return model


class Auditor(auditor.Auditor):
    @cached_property
    def _puzzle(self) -> Shikaku:
        assert isinstance(self.draft.puzzle, Shikaku)
        return self.draft.puzzle

    @cached_property
    def _trials(self) -> Trials:
        return AreaTrials(self.draft, dict(self._puzzle.numbered_cells()))

    def trials(self) -> Trials:
        return self._trials

    def redundant(self) -> Iterator[Sequence[int]]:
        yield ()

    def _loose_slots(self) -> Iterator[list[int]]:
        """Each edge is a border or lies in one rectangle: as a count, that guides search well."""
        model, board = self.draft.model({}, for_marks=False), self._puzzle.board
        first = model.variables(board.edge_count)
        options = [[first + edge] for edge in range(board.edge_count)]
        for variable in range(first):
            self.draft.deadline.check()
            top, left, height, width, _ = box_of(model.kernel, variable)
            for row in range(top, top + height):
                above, beside = board.horizontal(row, left), board.vertical(row, left)
                for group in (
                    options[above : above + width * (row > top)] + options[beside + 1 : beside + width]
                ):
                    group.append(variable)
        model.count(Groups(map(tuple, options)), range(1, 2), "edge")
        return loose_slots(model, first)

    def unfitted(self) -> Iterator[Sequence[int]]:
        yield self._unreached

    @cached_property
    def _unreached(self) -> list[int]:
        """A clue with no rectangle is among these, as no other clue's rectangle may cover it."""
        board = self._puzzle.board
        reached = [0] * board.rows
        for top, left, height, width, _ in candidate_boxes(self._puzzle, self.draft.deadline):
            self.draft.deadline.check()
            for row in range(top, top + height):
                reached[row] |= (1 << width) - 1 << left
        keys = enumerate(map(board.cell_key, range(board.cell_count)))
        return [cell for cell, (row, col) in keys if not reached[row] >> col & 1]

    def repair(self) -> Iterator[Changes]:
        start = self._solvable_layout()
        # With every ? filled in the searches are small. Those that were not needed come back below.
        layout: Layout = {box: (cell, _area(box)) for box, (cell, _) in start.items()}
        while rival := self._rival(layout):
            layout = self._best(self._edits(layout, start, rival))
        yield self._changes(layout)
        undone = True
        while undone:
            undone = False
            for rectangle in [each for each in start if layout.get(each) != start[each]]:
                inside = set(cells_in(self._puzzle.board, rectangle))
                restored = {each: held for each, held in layout.items() if held[0] not in inside}
                restored[rectangle] = start[rectangle]
                if self.draft.is_unique(self._changes(restored)):
                    # Only a clue that moves back can make a change that was needed spare.
                    undone |= restored.keys() != layout.keys() or layout[rectangle][0] != start[rectangle][0]
                    layout = restored
                    yield self._changes(layout)

    def _solvable_layout(self) -> Layout:
        """A solution of the draft, or of one with few clues changed."""
        for changes in chain([{}], islice(self._sum_fixes(), _SINGLE_CHANGES_TRIED)):
            model = self.draft.model(changes, for_marks=False)
            if (solver := model.solver()).solve([], _CONFLICTS_A_TRY):
                return self._layout(model, solver.values())
        loosen(self._trials)
        return self._layout(self._trials.model, self._trials.values)

    def _sum_fixes(self) -> Iterator[Changes]:
        """Each single change that makes the areas sum to the board's."""
        puzzle, numbered = self._puzzle, self._puzzle.numbered_cells()
        short = puzzle.board.cell_count - sum(area for _, area in numbered)
        if not short or "?" in puzzle.cell_clues:
            return
        unreached = set(self._unreached)
        numbered.sort(key=lambda clue: clue[0] not in unreached)
        if short > 0:
            yield from ({cell: short} for cell in self._unreached[:1] if puzzle.cell_clues[cell] is None)
        yield from ({cell: area + short or None} for cell, area in numbered if area + short >= 0)
        if short > 0:
            yield from ({cell: short} for cell, clue in enumerate(puzzle.cell_clues) if clue is None)

    def _layout(self, model: Model, values: bytes) -> Layout:
        layout: dict[Rectangle, tuple[int, Clue]] = {}
        for box in shikaku.answer.decode(model, values):
            cell = next(cell for cell in cells_in(self._puzzle.board, box) if model.puzzle.cell_clues[cell])
            layout[box] = cell, "?" if self._puzzle.cell_clues[cell] == "?" else _area(box)
        return layout

    def _changes(self, layout: Layout) -> Changes:
        return self.draft.real({**dict.fromkeys(self.draft.clue_cells), **dict(layout.values())})

    def _rival(self, layout: Layout) -> Solution:
        """Another solution, or None."""
        model = self.draft.model(self._changes(layout), for_marks=False)
        solver = model.solver()
        while solver.next_solution():
            if layout.keys() != set(found := shikaku.answer.decode(model, solver.values())):
                return found
        return None

    def _edits(self, layout: Layout, start: Layout, rival: Solution) -> Iterator[Layout]:
        """Ways to upset a rival, cheapest first. A clue moves only once, and then splits, so this ends."""
        board = self._puzzle.board
        disputed = sorted(layout.keys() - set(rival))
        owner = {cell: box for box in rival for cell in cells_in(board, box)}
        for box in disputed:
            cell = layout[box][0]
            if box in start and start[box][0] == cell:
                away = (other for other in cells_in(board, box) if owner[other] != owner[cell])
                yield from ({**layout, box: (other, _area(box))} for other in away)
        for box in disputed:
            rest, cell = {each: held for each, held in layout.items() if each != box}, layout[box][0]
            for parts in _splits(box):
                homes = [cell if cell in (cells := cells_in(board, part)) else cells[-1] for part in parts]
                yield rest | {part: (home, _area(part)) for part, home in zip(parts, homes, strict=True)}

    def _best(self, edits: Iterator[Layout]) -> Layout:
        """The first of those that leave the fewest solutions."""
        best, fewest = None, _SOLUTIONS_COUNTED
        for layout in islice(edits, _EDITS_COMPARED):
            solver = self.draft.model(self._changes(layout), for_marks=False).solver()
            solver.count(fewest)
            if best is None or solver.solutions_found < fewest:
                best, fewest = layout, solver.solutions_found
            if fewest == 1:
                break
        assert best, "a rival differs in some rectangle of more than one cell"
        return best


def _area(box: Rectangle) -> int:
    return box[2] * box[3]


def _splits(box: Rectangle) -> Iterator[tuple[Rectangle, Rectangle]]:
    top, left, height, width = box
    for cut in range(1, height):
        yield (top, left, cut, width), (top + cut, left, height - cut, width)
    for cut in range(1, width):
        yield (top, left, height, cut), (top, left + cut, height, width - cut)
