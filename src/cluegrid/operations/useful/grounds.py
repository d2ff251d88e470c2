"""Which earlier marks a step rests on.

A solver that has just the step's clues is given the marks, and says which of them it used. Those near the
step come first, or it would find some long way round. The latest come first too, so that it takes a mark as
it was made, and does not work it out again from older ones.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...engine.model import Model, literals
from ...engine.reasoning.cases import links_of, supposed_before
from ...engine.reasoning.steps import Cite, Step
from ...kernel._search import Solver
from ...rules.auditing.variations import Changes, Variations
from ...rules.colouring import in_model
from ...rules.genre import declared

_CONFLICTS = 2_000
_MOST_LINKS = 40
"""A longer chain is asked about only as a whole."""


def cites_of(step: Step) -> frozenset[Cite]:
    return frozenset(step.cites or (Cite("clues", cell) for cell in step.clues))


class Grounds:
    def __init__(self, puzzle: CluePuzzle, deadline: Deadline) -> None:
        self._puzzle, self._deadline, self._genre = puzzle, deadline, declared(puzzle, "hint")
        self._own = literals(puzzle.coloured_position)
        self._models: dict[frozenset[Cite], Model] = {}

    def of(self, step: Step, marks: Sequence[int], earlier: Sequence[int]) -> set[int]:
        """Those of the `earlier` marks, which come latest first, that it takes to reach these of its own."""
        used, links = set[int](), links_of(self._puzzle.slots, step)
        for link in links if len(links) <= _MOST_LINKS else ():
            if link.step.technique != "suppose" and not link.step.substeps:
                claims = () if link.step.technique == "contradiction" else link.marks
                used |= self._used(link.step, claims, [*supposed_before(links, link), *earlier])
        used |= self._used(step, marks, earlier, [mark for mark in earlier if mark in used])
        return used.intersection(earlier)

    def follows(self, step: Step, mark: int, made: Iterable[int]) -> bool:
        """From the step's clues, the player's marks and these."""
        model, solver = self._solver(cites_of(step))
        return solver.solve(in_model(model, [mark ^ 1, *sorted(made), *self._own]), _CONFLICTS) is False

    def _used(
        self, step: Step, claims: Sequence[int], earlier: Sequence[int], first: Sequence[int] = ()
    ) -> set[int]:
        """Without `claims`, to reach a contradiction. The `first` marks are needed anyway."""
        (model, solver), slots = self._solver(cites_of(step)), self._slots_round(step, claims)
        near = [mark for mark in (*earlier, *self._own) if mark >> 1 in slots]
        # What an easy step sees from afar is mostly what the player has drawn, such as a path.
        far = [*self._own, *earlier] if step.level == 1 else [*earlier, *self._own]
        counted = self._counted(step, claims, earlier)
        given, used = in_model(model, [*first, *counted, *near, *far]), set(in_model(model, counted))
        for denial in [[mark ^ 1] for mark in in_model(model, claims)] or [[]]:
            verdict = solver.solve(denial + given, _CONFLICTS)
            if verdict is None:
                return set(earlier)
            if verdict:  # Then the step rests on there being one solution, and on what is near it.
                return set(near)
            used.update(solver.core)
        return {mark for mark, spelt in zip(earlier, in_model(model, earlier), strict=True) if spelt in used}

    def _counted(self, step: Step, claims: Sequence[int], earlier: Sequence[int]) -> list[int]:
        """The crosses in the groups whose open cells a step counts. A solver may find a way round those."""
        slots = self._puzzle.slots
        only_tidies = step.level == 1 and claims and not any(mark & 1 for mark in claims)
        if slots.kind != "cell" or not slots.is_binary or step.substeps or only_tidies:
            return []
        named = set(map(self._puzzle.board.cell_index, step.focus))
        return [mark for mark in earlier if not mark & 1 and mark >> 1 in named]

    def _slots_round(self, step: Step, marks: Sequence[int]) -> set[int]:
        slots, board = self._puzzle.slots, self._puzzle.board
        cells = slots.places.cells_at((mark >> 1) // slots.width for mark in marks)
        cells += map(board.cell_index, (*step.clues, *step.focus))
        around = {beside for cell in cells for beside in (cell, *board.cell_neighbours[cell])}
        return {slot for cell in around for slot in self._slots_at.get(cell, ())}

    @cached_property
    def _slots_at(self) -> dict[int, list[int]]:
        slots, found = self._puzzle.slots, dict[int, list[int]]()
        for slot in range(len(self._puzzle.coloured_position)):
            for cell in slots.places.cells(slot // slots.width):
                found.setdefault(cell, []).append(slot)
        return found

    def _solver(self, cites: frozenset[Cite]) -> tuple[Model, Solver]:
        """It is new and takes no steps before search, since what it knew would stand in for earlier marks."""
        self._deadline.check()
        if cites not in self._models:
            twin = self._draft.twin({cite: clue for cite, clue in self._bare.items() if cite not in cites})
            self._models[cites] = self._genre.model(twin, self._deadline, for_marks=True)
        return (model := self._models[cites]), Solver(model.kernel, (), self._deadline.check)

    @cached_property
    def _draft(self) -> Variations:
        return Variations(self._puzzle, self._deadline)

    @cached_property
    def _bare(self) -> Changes:
        """A genre's own techniques take the place of every clue as part of the rules."""
        clues = self._draft.clues({})
        if self._genre.techniques:
            return {cite: self._draft.editor(cite).least() for cite in clues}
        return self._draft.without(clues, {})
