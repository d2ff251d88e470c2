"""Easing a draft whose parts all lean on each other, so that one weak spot stalls the whole board."""

from collections.abc import Sequence

from ...core.cells import cells_of
from ...engine.making.chance import Chance
from ...engine.making.thinning import needed
from ...kernel._search import Reasoner
from .drafts import Draft, Layout
from .judging import Judge, Judging, left_open

_STAND_INS_TRIED = 6
_FEW = 3
"""With so few props left, a draft is worth more patience, and may be within a higher level already."""


class Propping:
    """A few marks of the solution are given away as *props*, so that reasoning always finishes.

    Each prop shows a weak spot. Changes are made there, and kept unless they need more props.
    """

    def __init__(self, layout: Layout, judging: Judging, patience: int) -> None:
        self._layout, self._judging, self._patience = layout, judging, patience
        self._level = min(layout.brief.level, layout.cheap_level)

    def eased(self, draft: Draft, chance: Chance) -> tuple[Draft, Judge] | None:
        judge, idle, tried = self._judging(draft.puzzle), 0, set[object]()
        # A bare cell makes the best prop, since another region can take it.
        order = sorted(chance.shuffled(range(len(draft.solution))), key=lambda slot: -draft.solution[slot])
        props = self._fewest(judge, draft, order)
        while props:
            if (idle := idle + 1) > self._patience * (3 if len(props) <= _FEW else 1):
                return None
            weak, *others = chance.shuffled(props)
            near = [weak] if chance.random() < 0.5 else cells_of(self._layout.board)[weak].touching
            other = self._layout.change(draft, near or [weak], chance)
            if other is None or self._layout.clutter(other) - self._layout.clutter(draft) > 10 + idle:
                continue
            if (change := (weak, other.puzzle.layers.get("regions"), other.solution)) in tried:
                continue
            tried.add(change)
            trial, level = self._judging(other.puzzle), self._layout.brief.level
            if level > self._level and len(props) <= _FEW and trial.is_within(level, other):
                return other, trial
            if (enough := self._with_one_more(trial, other, others, chance)) is not None:
                draft, judge, fewer = other, trial, self._fewest(trial, other, enough)
                idle, props = idle * (len(fewer) == len(props)), fewer
        return draft, judge

    def _with_one_more(
        self, judge: Judge, draft: Draft, props: list[int], chance: Chance
    ) -> list[int] | None:
        """These props, and one more if they are not enough. None if that will not do either."""
        reasoner = judge.reasoner(self._level)
        reasoner.give(_marks(draft, props))
        if not (left := left_open(reasoner, len(draft.solution))):
            return props
        likely = sorted(chance.shuffled(left), key=draft.solution.__getitem__)[:_STAND_INS_TRIED]
        return next(([*props, slot] for slot in likely if _finishes(reasoner, draft, slot)), None)

    def _fewest(self, judge: Judge, draft: Draft, slots: Sequence[int]) -> list[int]:
        reasoner, marks = judge.reasoner(self._level), [[mark] for mark in _marks(draft, slots)]
        return [mark >> 1 for (mark,) in needed(reasoner, marks, reasoner.give, len(draft.solution))]


def _marks(draft: Draft, slots: Sequence[int]) -> list[int]:
    return [2 * slot + draft.solution[slot] for slot in slots]


def _finishes(reasoner: Reasoner, draft: Draft, slot: int) -> bool:
    if reasoner.clashed:
        return False
    reasoner.push()
    reasoner.give(_marks(draft, [slot]))
    is_done = not left_open(reasoner, len(draft.solution))
    reasoner.pop()
    return is_done
