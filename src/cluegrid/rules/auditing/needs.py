"""Which clues are needed: for a clash, for a forced mark, or for there to be just one solution."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from ...core.deadline import Deadline
from ...core.errors import within_limits
from ...core.marks import Position
from ...core.puzzle import CluePuzzle
from ...engine.model import NO_LIMIT, literals
from ...engine.reasoning.steps import Cite
from ..layers.regions import UNRULED
from .editors import RegionEditor
from .variations import Changes, Undecided, Variations

EFFORTS = (300, 5_000, 100_000)
"""Conflicts for one question. All the easy questions come first, and their answers ease the rest."""
_CONFLICTS_A_MARK = 20_000
_CONFLICTS_A_TRY = 1_000
_TRIES_A_MARK = 150


def shrinking(
    cites: Sequence[Cite], clash: Callable[[list[Cite], int], bool], efforts: Sequence[int] = EFFORTS
) -> Iterator[list[Cite]]:
    """Ever smaller sets that clash, as `cites` do. The last is minimal, unless Undecided is raised.

    Those at the end of the list are the first to go.
    """
    needed, untried = list[Cite](), list(cites)
    yield untried.copy()
    for conflicts in efforts:
        hard, run = list[Cite](), max(1, len(untried) // 4)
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
    """Ever smaller sets of clashing clues. If the board clashes without any, then of its regions."""
    bare = draft.without(clues := draft.clues({}), {})

    def clues_clash(kept: list[Cite], conflicts: int) -> bool:
        return draft.trial(_keeping(bare, kept)).solve(conflicts) is None

    for clues in shrinking(clues, clues_clash):  # noqa: B020
        yield clues
    editor = draft.editors.get("regions")
    if clues or not isinstance(editor, RegionEditor):
        return
    unruled: Changes = {Cite("regions", place): UNRULED for place in editor.regions}

    def regions_clash(kept: list[Cite], conflicts: int) -> bool:
        return draft.trial({**bare, **_keeping(unruled, kept)}, rules_alone=True).solve(conflicts) is None

    if not draft.sheet.objection(draft.sheet.refutations, draft.twin(bare)):
        yield from shrinking(list(unruled), regions_clash)


def spare_clues(draft: Variations) -> Iterator[list[Cite]]:
    """Ever more of the clues without any one of which the draft keeps its one solution."""
    solution, spare, untried = draft.trial({}).solve(NO_LIMIT), list[Cite](), draft.clues({})
    assert solution is not None
    for conflicts in EFFORTS:
        hard = []
        for cite in untried:
            trial = draft.trial(draft.without([cite], {}))
            trial.solver.prefer(literals(solution))
            try:
                if trial.solve(conflicts) == solution and not any(trial.rivals(solution, conflicts)):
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
        trial = draft.trial(_keeping(bare, kept))
        for each in marks:
            trial.solver.add_clause([each])
        try:
            return trial.solve(conflicts) is None
        finally:
            spent.append(trial.solver.conflicts)

    with within_limits():  # What is proved so far stands.
        for clues in shrinking(clues, clash, [_CONFLICTS_A_TRY]):  # noqa: B007, B020
            pass
    return sorted(clues)


def _keeping(gone: Changes, kept: Sequence[Cite]) -> Changes:
    stay = set(kept)
    return {cite: clue for cite, clue in gone.items() if cite not in stay}
