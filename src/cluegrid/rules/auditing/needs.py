"""Which clues are needed: for a clash, for a forced mark, or for there to be just one solution."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from ...core.deadline import Deadline
from ...core.errors import within_limits
from ...core.marks import Position
from ...core.puzzle import CluePuzzle
from ...engine.model import NO_LIMIT, literals
from ...engine.reasoning.steps import Cite
from .editors.editor import Edit, Editor
from .trial import Undecided
from .variations import Changes, Variations

T = TypeVar("T")

EFFORTS = (300, 5_000, 100_000)
"""Conflicts for one question. All the easy questions come first, and their answers ease the rest."""
_CONFLICTS_A_MARK = 20_000
_CONFLICTS_A_TRY = 1_000
_TRIES_A_MARK = 150


def shrinking(
    cites: Sequence[T], clash: Callable[[list[T], int], bool], efforts: Sequence[int] = EFFORTS
) -> Iterator[list[T]]:
    """Ever smaller sets that clash, as `cites` do. The last is minimal, unless Undecided is raised.

    Those at the end of the list are the first to go.
    """
    needed, untried = list[T](), list(cites)
    yield untried.copy()
    for conflicts in efforts:
        hard, run = list[T](), max(1, len(untried) // 4)
        while untried:
            verdict, kept = None, needed + hard + untried[:-run]
            with suppress(Undecided):
                verdict = clash(kept, conflicts)
            if verdict:
                del untried[-run:]
                run = max(1, min(2 * run, len(untried) // 2))
                yield kept
            elif run > 1:
                run //= 2
            else:
                (hard if verdict is None else needed).append(untried.pop())
        untried = hard
    if untried:
        raise Undecided


def conflicts_of(draft: Variations) -> Iterator[list[Cite]]:
    """Ever smaller sets of clashing clues. If the board clashes without any, then of its layout's parts."""
    bare = draft.without(clues := draft.clues({}), {})

    def clues_clash(kept: list[Cite], conflicts: int) -> bool:
        return draft.trial(_keeping(bare, kept)).solve(conflicts) is None

    def are_refuted(kept: list[Cite], conflicts: int) -> bool:
        draft.deadline.check()
        return bool(draft.sheet.objection(draft.sheet.refutations, draft.twin(_keeping(bare, kept))))

    # Clues whose sum is wrong are the plainest conflict, and any other can be very hard to prove.
    for clash in (are_refuted, clues_clash) if are_refuted(clues, 0) else (clues_clash,):
        for clues in shrinking(clues, clash):  # noqa: B020
            yield clues
    for editor in () if clues else draft.editors.values():
        if editor.parts_lose_rules or not are_refuted([], 0):  # Search may never see what a count shows.
            yield from _clashing_parts(draft, editor)


def _clashing_parts(draft: Variations, editor: Editor) -> Iterator[list[Cite]]:
    parts = list(editor.parts())

    def clash(kept: list[Edit], conflicts: int) -> bool:
        return draft.solution_without(editor, [part for part in parts if part not in kept], conflicts) is None

    if parts and (not editor.parts_lose_rules or clash(parts, EFFORTS[-1])):
        for kept in shrinking(parts, clash):
            yield [Cite(editor.layer.key, place) for part in kept for place in part]


def spare_clues(draft: Variations) -> Iterator[list[Cite]]:
    """Ever more of the clues without any one of which the draft keeps its one solution."""
    solution, spare, untried = draft.trial({}).solve(NO_LIMIT), list[Cite](), draft.clues({})
    assert solution is not None
    for conflicts in EFFORTS:
        hard = []
        for cite in untried:
            trial = draft.trial(draft.without([cite], {}))
            try:
                if trial.solve(conflicts, solution) == solution and not trial.has_rival(solution, conflicts):
                    spare.append(cite)
                    yield spare
            except Undecided:
                hard.append(cite)
        untried = hard
    if untried:
        raise Undecided


def forcing_clues(puzzle: CluePuzzle, position: Position, mark: int, deadline: Deadline) -> list[Cite]:
    """Few clues that force a mark from this position, given that all of them do. The effort is fixed."""
    draft, slots = Variations(puzzle, deadline), puzzle.slots
    clues = draft.nearest(draft.clues({}), slots.places.cells((mark >> 1) // slots.width))
    bare, marks = draft.without(clues, {}), [*literals(position[: slots.count]), mark ^ 1]
    spent = list[int]()

    def clash(kept: list[Cite], conflicts: int) -> bool:
        if len(spent) == _TRIES_A_MARK or sum(spent) >= _CONFLICTS_A_MARK:
            raise Undecided
        model = draft.sheet.model(draft.twin(_keeping(bare, kept)), deadline, draft.for_marks)
        solver, width = model.solver(), model.slots.width
        for each in marks:  # Fewer clues may allow a place more values, or fewer.
            place, choice = divmod(each >> 1, slots.width)
            if choice < width:
                solver.add_clause([2 * (place * width + choice) + (each & 1)])
            elif each & 1:
                return True
        verdict = solver.solve([], conflicts)
        spent.append(solver.conflicts)
        if verdict is None:
            raise Undecided
        return not verdict

    with within_limits():  # What is proved so far stands.
        for clues in shrinking(clues, clash, [_CONFLICTS_A_TRY]):  # noqa: B007, B020
            pass
    return sorted(clues)


def _keeping(gone: Changes, kept: Sequence[Cite]) -> Changes:
    stay = set(kept)
    return {cite: clue for cite, clue in gone.items() if cite not in stay}
