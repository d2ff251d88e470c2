"""The puzzles that differ from a draft in some clues, and their solutions.

Each is compiled afresh from the rules, so nothing here needs to know what a clue means.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import TypeVar

from ...core.cells import neighbours_of
from ...core.clues import Clue
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError
from ...core.puzzle import CluePuzzle
from ...engine.model import literals
from ...engine.reasoning.steps import Cite
from ...kernel._search import Solver
from ..puzzles import DeclaredPuzzle
from ..trials import with_layers
from .editors import CellEditor, Editor, editors_of

Changes = Mapping[Cite, Clue]
"""The new clue at some places."""

P = TypeVar("P", bound=CluePuzzle)

_STEERED_CONFLICTS = 100


class Undecided(PuzzleError):
    """A search used up its conflicts."""


class Variations:
    def __init__(self, puzzle: CluePuzzle, deadline: Deadline) -> None:
        assert isinstance(puzzle, DeclaredPuzzle)
        self.puzzle, self.deadline, self.sheet = puzzle, deadline, puzzle._sheet
        self.editors = editors_of(puzzle)
        self.held = {
            Cite(key, place): clue for key, each in self.editors.items() for place, clue in each.held.items()
        }
        self.for_marks = self.sheet.answer.gesture == "rectangles"  # Their quickest model has no slots.
        self._cells: dict[Cite, Sequence[int]] = {}
        if self.sheet.is_users and isinstance(editor := self.editors.get("clues"), CellEditor):
            try:
                self.trial({cite: editor.stub for cite in self.clues({})[:1] if cite.layer == "clues"})
            except DeclarationError:  # The kind allows a "?", but the rules were not written for one.
                editor.stub = None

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

    def nearest(self, cites: Iterable[Cite], cells: Iterable[int]) -> list[Cite]:
        """The clues in order of their distance from these cells."""
        beside, steps = neighbours_of(self.puzzle.board), dict.fromkeys(cells, 0)
        for cell in (reached := list(steps)):
            for other in beside[cell]:
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    reached.append(other)
        self.deadline.check()
        return sorted(cites, key=lambda cite: min(steps.get(cell, len(beside)) for cell in self.cells(cite)))

    def twin(self, changes: Changes) -> DeclaredPuzzle:
        return _twin(self.puzzle, self.editors, changes)

    def trial(self, changes: Changes, *, rules_alone: bool = False) -> "Trial":
        """With `rules_alone`, nothing is taken from what the genre says follows from its rules."""
        self.deadline.check()
        twin, sheet = self.twin(changes), self.sheet
        if rules_alone:
            sheet = copy(sheet)
            sheet.implied, sheet.refutations = [], []
        return Trial(twin, sheet.model(twin, self.deadline, self.for_marks).solver())


class Trial:
    """One variation with its solver. A solution here is a position."""

    def __init__(self, puzzle: CluePuzzle, solver: Solver) -> None:
        self.puzzle, self.solver = puzzle, solver

    def solve(self, conflicts: int, marks: Sequence[int] = ()) -> bytes | None:
        if (verdict := self.solver.solve(marks, conflicts)) is None:
            raise Undecided
        return self.solver.values()[: self.puzzle.slots.count] if verdict else None

    def fits(self, solution: bytes) -> bool:
        return len(solution) == self.puzzle.slots.count and bool(
            self.solver.solve(literals(solution), _STEERED_CONFLICTS)
        )

    def rivals(self, solution: bytes, conflicts: int, *, far: bool = False) -> Iterator[bytes]:
        """Other solutions, until they have differed from this one wherever any does. Uses the trial up."""
        marks, binary = literals(solution), self.puzzle.slots.is_binary
        unseen = [mark ^ 1 for mark in marks if binary or mark & 1]
        while unseen:
            self.solver.add_clause(unseen)
            self.solver.prefer(unseen if far else marks)
            if far and self.solver.solve([], _STEERED_CONFLICTS) is None:
                self.solver.prefer(marks)
            if (rival := self.solve(conflicts)) is None:
                return
            yield rival
            unseen = [mark for mark in unseen if rival[mark >> 1] != mark & 1]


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
    return puzzle.replace(**emptied | content, marks=None, solution=None, level=None, seed=None)
