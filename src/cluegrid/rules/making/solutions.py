"""Random solutions, which the solver draws."""

from collections.abc import Iterable, Sequence

from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.model import literals
from ..constraint import Constraint
from ..edge_trials import is_about_blanks
from ..primitives.counts import CluesLack
from ..trials import board_constraints
from .drafts import Brief

_CONFLICTS = 300


class Solutions:
    def __init__(
        self,
        brief: Brief,
        frame: CluePuzzle,
        images: Sequence[Sequence[int]] = (),
        without: tuple[type, ...] = (),
        demands: Iterable[Constraint] = (),
    ) -> None:
        """Every solution is its own image under each of `images`. It may break the constraints `without`."""
        self._slots, self._density = frame.slots, brief.recipe.density or 0.5
        model = brief.sheet.bare_model(frame, brief.deadline, for_marks=True)
        # What is implied may rest on rules that a frame lacks, unless it has no layout at all.
        is_bare = not (without or "regions" in frame.layers or frame.clue_cells())
        for rule in brief.sheet.rules + brief.sheet.implied * is_bare:
            if is_about_blanks(rule.each):  # Which pairs are blank is read off the solution.
                continue
            with rule:
                for _, constraints in rule.instances(frame):
                    for each in constraints:
                        if not isinstance(each, without):
                            each.compile(model)
            brief.deadline.check()
        for each in demands:
            each.compile(model)
        self._solver = model.solver()
        self._places = [place for place in range(frame.slots.places.count) if place not in frame.valueless]
        for lack in board_constraints(brief.blank, CluesLack) if brief.pattern else ():
            for mark in lack.trait.literals(frame.slots, sorted(brief.pattern)):
                self.forbid([mark])
        for image in images[1:]:
            for cell, other in enumerate(image):
                if cell != other:
                    self._solver.add_clause([2 * cell, 2 * other + 1])

    def forbid(self, marks: Iterable[int]) -> None:
        """No solution has all of these."""
        self._solver.add_clause([mark ^ 1 for mark in marks])

    def are_none(self) -> bool:
        """Whether a short search shows that there is no solution."""
        return self._solver.solve([], 10 * _CONFLICTS) is False

    def are_some(self) -> bool:
        """Whether a short search finds a solution."""
        return bool(self._solver.solve([], _CONFLICTS))

    def follow(self, given: Sequence[int], marks: Sequence[int]) -> bool:
        """Whether a short search shows that these marks follow from those given."""
        return all(self._solver.solve([*given, mark ^ 1], _CONFLICTS) is False for mark in marks)

    def draw(self, chance: Chance, share: float = 0.25, density: float | None = None) -> bytes | None:
        """Each place wishes for a random value. That `share` of them insist, as far as they agree."""
        width, places = self._slots.width, chance.shuffled(self._places)
        if self._slots.is_binary:
            wishes = [2 * place + (chance.random() < (density or self._density)) for place in places]
        else:
            wishes = [2 * (place * width + chance.below(width)) + 1 for place in places]
        self._solver.prefer(wishes)
        return self._granted(wishes[: int(share * len(wishes)) + 1])

    def granting(self, old: bytes, wishes: Sequence[int]) -> bytes | None:
        """One that is much like the old one, and grants the wishes as far as they agree."""
        self._solver.prefer(literals(old))
        return self._granted(list(wishes))

    def _granted(self, wishes: list[int]) -> bytes | None:
        while not (found := self._solver.solve(wishes, _CONFLICTS if wishes else 10 * _CONFLICTS)):
            if not wishes or (found is False and not self._solver.core):
                return None
            if found is None:
                del wishes[len(wishes) // 2 :]
            else:
                del wishes[max(map(wishes.index, self._solver.core))]
        return self._solver.values()[: self._slots.count]

    def near(self, old: bytes, wishes: Sequence[int]) -> bytes | None:
        """One in which these literals hold, and which is otherwise much like the old one."""
        self._solver.solve([], 0)
        self._solver.prefer(literals(old))
        return self._solver.values()[: self._slots.count] if self._solver.solve(wishes, _CONFLICTS) else None
