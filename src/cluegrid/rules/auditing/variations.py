"""The puzzles that differ from a draft in some clues, and their solutions.

Each is compiled afresh from the rules, so nothing here needs to know what a clue means.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ...core.cells import neighbours_of
from ...core.clues import Clue
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.puzzle import CluePuzzle
from ...engine.model import Model
from ...engine.reasoning.steps import Cite
from ..puzzles import DeclaredPuzzle
from ..trials import with_layers
from .editors import editors_of
from .editors.cells import CellEditor
from .editors.editor import Edit, Editor, Filling
from .editors.pairs import PairEditor
from .trial import Trial

Changes = Mapping[Cite, Clue]
"""The new clue at some places."""

P = TypeVar("P", bound=CluePuzzle)


class Variations:
    def __init__(self, puzzle: CluePuzzle, deadline: Deadline) -> None:
        assert isinstance(puzzle, DeclaredPuzzle)
        self.puzzle, self.deadline, self.sheet = puzzle, deadline, puzzle._sheet
        self.editors = editors_of(puzzle)
        self.held = {
            Cite(key, place): clue for key, each in self.editors.items() for place, clue in each.held.items()
        }
        self.written = [cite for cite in self.held if self.editor(cite).is_written]
        self.for_marks = self.sheet.answer.gesture == "rectangles"  # Their quickest model has no slots.
        self._cells: dict[Cite, Sequence[int]] = {}
        if self.sheet.is_users and isinstance(editor := self.editors.get("clues"), CellEditor):
            try:
                editor.stays |= self._blind_says_more(editor)
            except DeclarationError:  # The kind allows a "?", but the rules were not written for one.
                editor.blind = None

    def _blind_says_more(self, editor: CellEditor) -> bool:
        """Whether a user's rules may make more of a "?" than of a blank. Only their models can tell."""
        written = [Cite("clues", place) for place, clue in editor.held.items() if clue is not None]
        blind, blank = (self.twin(dict.fromkeys(written, clue)) for clue in (editor.blind, None))
        sizes = self.sheet.model(blind, self.deadline, self.for_marks).kernel.sizes
        with suppress(PuzzleError):
            return not written or sizes != self.sheet.model(blank, self.deadline, self.for_marks).kernel.sizes
        return True

    def editor(self, cite: Cite) -> Editor:
        return self.editors[cite.layer]

    def clue(self, cite: Cite, changes: Changes) -> Clue:
        return changes[cite] if cite in changes else self.held[cite]

    def clues(self, changes: Changes) -> list[Cite]:
        """The clues that say something, and so can go."""
        now = ((cite, self.clue(cite, changes)) for cite in self.held)
        return [cite for cite, clue in now if clue is not None and clue != self.editor(cite).gone(clue)]

    def without(self, cites: Iterable[Cite], changes: Changes) -> Changes:
        return {**changes, **{cite: self.editor(cite).gone(self.clue(cite, changes)) for cite in cites}}

    def cells(self, cite: Cite) -> Sequence[int]:
        if cite not in self._cells:
            self._cells[cite] = self.editor(cite).cells(cite.place)
        return self._cells[cite]

    def _distances(self, cells: Iterable[int]) -> dict[int, int]:
        beside, steps = neighbours_of(self.puzzle.board), dict.fromkeys(cells, 0)
        for cell in (reached := list(steps)):
            for other in beside[cell]:
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    reached.append(other)
        self.deadline.check()
        return steps

    def outwards(self, cells: Iterable[int]) -> list[int]:
        """Every cell, in order of its distance from these."""
        return list(self._distances(cells) or range(self.puzzle.board.cell_count))

    def nearest(self, cites: Iterable[Cite], cells: Iterable[int]) -> list[Cite]:
        """The clues in order of their distance from these cells."""
        steps, far = self._distances(cells), self.puzzle.board.cell_count
        return sorted(cites, key=lambda cite: min(steps.get(cell, far) for cell in self.cells(cite)))

    def twin(self, changes: Changes) -> DeclaredPuzzle:
        return _twin(self.puzzle, self.editors, changes)

    def allows(self, changes: Changes) -> bool:
        self.deadline.check()
        twin = self.twin(changes)
        is_drawable = all(editor.allows(twin) for editor in self.editors.values())
        return is_drawable and not self.sheet.objection(self.sheet.refusals, twin)

    def trial(self, changes: Changes) -> Trial:
        self.deadline.check()
        twin = self.twin(changes)
        return Trial(twin, partial(self.sheet.model, twin, self.deadline, self.for_marks))

    def solution_without(self, editor: Editor, parts: Sequence[Edit], conflicts: int) -> Filling | None:
        """Of the board with no clues, and without these parts of a layout."""
        left_out = {place: clue for part in parts for place, clue in part.items()}
        twin = self.twin(applied(self.without(self.clues({}), {}), editor.layer.key, left_out))
        if isinstance(editor, PairEditor) and not twin.clue_cells():
            return ()  # The rules ask for some path, but here nothing clashes.
        vars(twin)["slots"] = self.puzzle.slots  # With fewer regions, there might be fewer digits.

        def model_of(stage: int | None) -> Model:
            self.deadline.check()
            model = Model(twin, self.deadline, for_marks=self.for_marks, stage=stage)
            self.sheet.compile_answer(model)
            editor.compile_without(model, left_out)
            model.finish()
            return model

        return Trial(twin, model_of).solve(conflicts)


def applied(changes: Changes, layer: str, *edits: Edit) -> Changes:
    return {**changes, **{Cite(layer, place): clue for edit in edits for place, clue in edit.items()}}


def _twin(puzzle: P, editors: Mapping[str, Editor], changes: Changes) -> P:
    """Made without the checks that a record gets."""
    layers = {}
    for key, editor in editors.items():
        if own := {cite.place: clue for cite, clue in changes.items() if cite.layer == key}:
            layers[key] = editor.edited(own)
    return with_layers(puzzle, **layers)


def changed(puzzle: CluePuzzle, changes: Changes) -> CluePuzzle:
    """The puzzle after these changes. Marks, and claims about the old one, do not carry over."""
    content = _twin(puzzle, editors_of(puzzle), changes)._content() if changes else {}
    emptied = dict.fromkeys(cite.layer for cite in changes)
    return puzzle.replace(**emptied | content, marks=None, solution=None, level=None, seed=None, picture=None)
