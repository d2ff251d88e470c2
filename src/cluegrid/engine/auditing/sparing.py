"""The spare clues of a unique draft, found a patch at a time."""

import re
from collections.abc import Iterator, Sequence

from ...core.marks import OPEN
from ...kernel._search import Reasoner
from ..reasoning.walk import reasoner_for
from ..ruled import techniques_of
from .closeups import Closeups

_CLUES_A_CLOSEUP = 48
_DOUBTS_A_CLOSEUP = 64
_STEPS_A_WHAT_IF = 200
_OPEN_SLOT = re.compile(re.escape(bytes([OPEN])))


def spare_cells(closeups: Closeups) -> Iterator[int]:
    """Without a clue that is needed, a second solution nearly always lies close by. So that comes first."""
    model = closeups.model
    first, board = model.families["clue"].start, model.puzzle.board
    yield from (cell for cell, clue in enumerate(model.puzzle.cell_clues) if clue == "?")
    corners = board.cell_points
    model.deadline.check()
    places = {clue: board.coordinates[corners[clue - first][0]] for clue in model.binding("clue")}

    def in_patches(clues: list[int], axis: int) -> Iterator[list[int]]:
        model.deadline.check()
        clues.sort(key=lambda clue: places[clue][axis])
        if len(clues) <= _CLUES_A_CLOSEUP:
            yield clues
        else:
            for half in _halves(clues):
                yield from in_patches(half, 1 - axis)

    doubts = [
        clue
        for patch in in_patches(list(places), 0)
        for clue in closeups.spare(patch, closeups.around(patch))
    ]
    yield from (clue - first for clue in _proved_spare(closeups, doubts))


def _proved_spare(closeups: Closeups, doubts: list[int]) -> Iterator[int]:
    """What the other clues deduce holds in every solution, so a closeup of the rest misses none."""
    if not doubts:
        return
    techniques = techniques_of(closeups.model)
    # The clue that rules out a pattern's exception may be the one that goes.
    techniques.patterns = [each._replace(cells=each.cells + each.witness) for each in techniques.patterns]
    reasoner = reasoner_for(techniques, 3, tracing=False, dormant=doubts)

    def left_out_in_turn(clues: list[int], most: int) -> Iterator[list[int]]:
        """Groups of up to `most`, each while the reasoner has gone as far as all the other clues take it."""
        closeups.model.deadline.check()
        reasoner.finish()
        if reasoner.complete or len(clues) <= most:
            yield clues
            return
        # Halving lets all the clues of one half share what the other half deduces.
        early, late = _halves(clues)
        reasoner.push()
        reasoner.wake(late)
        yield from left_out_in_turn(early, most)
        reasoner.pop()
        reasoner.wake(early)
        yield from left_out_in_turn(late, most)

    for group in left_out_in_turn(doubts, _DOUBTS_A_CLOSEUP):
        open_slots: dict[int, set[int]] = {}
        for clues in left_out_in_turn(group, 1):
            if reasoner.complete or _cannot_break(reasoner, closeups.marks_of(clues[0])):
                yield from clues
            else:
                open_slots[clues[0]] = {found.start() for found in _OPEN_SLOT.finditer(reasoner.position())}
        if open_slots:
            yield from closeups.spare(list(open_slots), set().union(*open_slots.values()), open_slots)


def _cannot_break(reasoner: Reasoner, marks: Sequence[int]) -> bool:
    """Does the opposite of each mark soon lead to a clash?"""
    position = reasoner.position()
    marks = [mark for mark in marks if position[mark >> 1] == OPEN]
    for index, mark in enumerate(marks):
        reasoner.push()
        reasoner.give([*marks[:index], mark ^ 1])
        reasoner.steps(_STEPS_A_WHAT_IF)
        clashed = reasoner.clashed
        reasoner.pop()
        if not clashed:
            return False
    return True


def _halves(clues: list[int]) -> tuple[list[int], list[int]]:
    return clues[: len(clues) // 2], clues[len(clues) // 2 :]
