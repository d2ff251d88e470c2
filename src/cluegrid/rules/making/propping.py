"""Easing a draft whose parts all lean on each other, so that one weak spot stalls the whole board."""

from collections.abc import Sequence

from ...core.cells import cells_of
from ...engine.making.chance import Chance
from ...engine.making.thinning import needed
from ...kernel._search import Reasoner
from .drafts import Draft, Layout
from .judging import Judge, Judging, left_open

_STAND_INS_TRIED = 6


class Propping:
    """A few marks of the solution are given away as *props*, so that reasoning always finishes.

    Each prop shows a weak spot. Changes are made there, and kept unless they need more props.
    """

    def __init__(self, layout: Layout, judging: Judging, patience: int) -> None:
        self._layout, self._judging, self._patience = layout, judging, patience
        self._level = min(layout.brief.level, layout.cheap_level)

    def eased(self, draft: Draft, chance: Chance) -> tuple[Draft, Judge] | None:
        judge, idle, tried = self._judging(draft.puzzle), 0, set[object]()
        order = sorted(chance.shuffled(range(len(draft.solution))), key=lambda slot: -draft.solution[slot])
        props = self._fewest(judge, draft, order)
        while props:
            if (idle := idle + 1) > self._patience * (1 + 2 * (len(props) < 4)):
                return None
            weak, *others = chance.shuffled(props)
            cell = cells_of(self._layout.board)[weak]
            other = self._layout.change(draft, [weak] if chance.random() < 0.5 else cell.touching, chance)
            if other is None or self._layout.clutter(other) - self._layout.clutter(draft) > 10 + idle:
                continue
            if (
                change := (weak, *map(other.puzzle.layers.get, ("clues", "regions")), other.solution)
            ) in tried:
                continue
            tried.add(change)
            reasoner = (trial := self._judging(other.puzzle)).reasoner(self._level)
            reasoner.give(_marks(other, others))
            if left := left_open(reasoner, len(other.solution)):
                left = sorted(chance.shuffled(left), key=lambda slot: other.solution[slot])[:_STAND_INS_TRIED]
                if (prop := next((at for at in left if _finishes(reasoner, other, at)), None)) is None:
                    continue
                others.append(prop)
            draft, judge, fewer = other, trial, self._fewest(trial, other, others)
            idle, props = idle * (len(fewer) == len(props)), fewer
        return draft, judge

    def _fewest(self, judge: Judge, draft: Draft, slots: Sequence[int]) -> list[int]:
        reasoner = judge.reasoner(self._level)
        kept = needed(
            reasoner,
            [[slot] for slot in slots],
            lambda some: reasoner.give(_marks(draft, some)),
            len(draft.solution),
        )
        return [slot for (slot,) in kept]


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
