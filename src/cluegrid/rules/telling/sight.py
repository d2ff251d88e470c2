"""Sentences about how far a clue sees."""

from itertools import takewhile
from typing import ClassVar

from ...core.cells import DIRECTIONS
from ...core.marks import OPEN
from ...engine.reasoning.words import counted
from ..primitives.sight import Sees
from .moment import Family, Told
from .words import capital, cells_in_words, listing, outcome

_WAYS = ("upwards", "to the right", "downwards", "to the left")


class Sight(Family[Sees]):
    SUMMARIES: ClassVar = {
        "sees-enough": "A clue that sees all its cells is closed off in every direction.",
        "must-see": "What a clue cannot see in the other directions, it must see in this one.",
        "sees-too-far": "A cell is blocked if through it a clue would see too many.",
    }

    def _reaches(self, *clear: int) -> list[int]:
        truth, trait = self.moment.truth, self.constraint.trait
        rays = (self.constraint.cell.ray(way) for way in DIRECTIONS)
        return [len(list(takewhile(lambda cell: truth(trait, cell) in clear, ray))) for ray in rays]

    def told(self) -> Told:
        moment, sees, name = self.moment, self.constraint, self.puzzle.clue_name(self.constraint.cell)
        seen, room, opened = self._reaches(1), self._reaches(1, OPEN), moment.giving(sees.trait)
        if 1 + sum(seen) == sees.amount:
            enough = f"already sees its {counted(sees.amount, 'cell')}" if any(seen) else "sees only itself"
            return Told("sees-enough", f"{name} {enough}")
        blocked, sentences = [cell for cell in moment.places if cell not in opened], []
        if opened:
            spare = 1 + sum(room) - sees.amount
            needs = [
                f"{counted(most - spare)} {way}"
                for ray, most, way in zip(sees.rays, room, _WAYS, strict=True)
                if set(ray).intersection(opened)
            ]
            can = f"has room to see {counted(1 + sum(room), 'cell')}"
            reason = (
                f"{can}. It must see at least {listing(needs)}" if spare else f"{can}, and needs them all"
            )
            sentences.append(f"{name} {reason}, so {self._outcome(opened)}.")
        if blocked:
            cells = cells_in_words(self.puzzle.board, blocked).replace(" and ", " or ")
            too_many = f"{'it' if opened else name} would see too many"
            sentences.append(f"through {cells}, {too_many}, so {self._outcome(blocked)}.")
        return Told("must-see" if opened else "sees-too-far", " ".join(map(capital, sentences)))

    def _outcome(self, cells: list[int]) -> str:
        return outcome(
            self.puzzle, [mark for mark in self.moment.marks if mark >> 1 in cells], self.moment.known
        )

    def clash(self) -> str:
        name, least = self.puzzle.clue_name(self.constraint.cell), 1 + sum(self._reaches(1))
        if least > self.constraint.amount:
            return f"{name} would see {counted(least, 'cell')}"
        most = 1 + sum(self._reaches(1, OPEN))
        if most < self.constraint.amount:
            return f"{name} could see only {counted(most, 'cell')}"
        return self.breach()

    def breach(self) -> str:
        return f"{self.puzzle.clue_name(self.constraint.cell)} could not see the right number"
