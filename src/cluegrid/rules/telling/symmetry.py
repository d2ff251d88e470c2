"""Sentences about areas that look the same after a half turn about their dots.

Which area a cell belongs to is no mark. It is told with the first edges that it settles.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from ...core.cells import cells_of
from ...core.marks import truth
from ...engine.reasoning.events import Kind
from ...engine.reasoning.steps import Cite
from ..layers.centres import key_of
from ..primitives.symmetry import SymmetricAreas, centre_name, opposite
from .moment import Family, Told
from .sources import KINDS
from .words import capital, listing, outcome


class Symmetric(Family[SymmetricAreas]):
    SUMMARIES: ClassVar = {
        "between-dots": "Cells that belong to different dots have a border between them.",
        "mirrored-border": "A dot cannot have a cell whose mirror image it cannot have.",
        "core": "The cells that a dot lies on belong together.",
        "same-dot": "Cells that belong to one dot have no border between them.",
        "only-dot": "A cell that only one dot can mirror belongs to it, and so does its mirror image.",
        "only-reach": "A cell belongs to a dot if the way from every other is blocked.",
        "link-up": "A dot takes the only way to a cell that belongs to it.",
    }

    @property
    def _rank(self) -> int:
        """Of the cell that a count is about; otherwise of the dot."""
        return self.event.subject - self.source.starts[KINDS.index(Kind(self.event.kind))]

    @cached_property
    def _claims(self) -> Sequence[dict[int, int]]:
        claims: Sequence[dict[int, int]] = self.moment.sources.model.shared[self.constraint]
        return claims

    def _owner(self, cell: int) -> int | None:
        for rank, (centre, claims) in enumerate(zip(self.constraint.centres, self._claims, strict=True)):
            if cell in claims and (cell in centre or truth(self.moment.known, claims[cell]) == 1):
                return rank
        return None

    def subject(self) -> tuple[str, list[int]]:
        if self.event.kind == Kind.COUNT:
            return self.puzzle.board.cell_name(self._rank), [self._rank]
        centre = self.constraint.centres[self._rank]
        return centre_name(centre), list(centre)

    def cites(self) -> Sequence[Cite]:
        return (
            []
            if self.event.kind == Kind.COUNT
            else [Cite("centres", key_of(self.constraint.centres[self._rank]))]
        )

    def _linked(self) -> set[int]:
        """The cells that the marks already join to the dot."""
        board, cells = self.puzzle.board, list[int](self.constraint.centres[self._rank])
        for cell in cells:
            sides = zip(board.cell_edges[cell], board.cell_neighbours[cell], strict=True)
            cells += [other for edge, other in sides if self.moment.known[edge] == 0 and other not in cells]
        return set(cells)

    def _gains(self, cells: set[int]) -> list[tuple[str, str]]:
        """Techniques and sentences for those cells that the dot has for reasons not on the board."""
        centre, claims, dot = self.constraint.centres[self._rank], self._claims[self._rank], self.subject()[0]
        board, gained = self.puzzle.board, dict[str, list[int]]()
        wanted = {claims[cell]: cell for cell in sorted(cells - self._linked()) if cell in claims}
        for each in reversed(self.moment.unsaid):
            for claim in wanted.keys() & each.event.marks if each.event.kind != Kind.FORMULA else ():
                if each.event.kind == Kind.COUNT:
                    technique = "only-reach" if self.event.level > 1 else "only-dot"
                    gained.setdefault(technique, []).append(each.subject[1][0])
                else:
                    gained.setdefault("link-up", []).append(wanted[claim])
        found = []
        for technique, some in gained.items():
            named = listing(map(board.cell_name, sorted(some)))
            says = {
                "only-dot": f"only {dot} can reach and mirror {named}",
                "only-reach": f"only {dot} still has a way to {named}",
                "link-up": f"{dot} can link up with all its cells only through {named}",
            }[technique]
            twins = sorted(
                twin
                for cell in some
                if (twin := opposite(cells_of(board)[cell], centre)) is not None and twin not in some
            )
            too = f", and it takes {listing(map(board.cell_name, twins))} opposite too" if twins else ""
            found.append((technique, f"{says}{too}."))
        return found

    def told(self) -> Told:
        moment, board, dot = self.moment, self.puzzle.board, self.subject()[0]
        centre, claims = self.constraint.centres[self._rank], self._claims[self._rank]
        causes, touched = dict[str, list[int]](), set[int]()
        for mark in moment.marks:
            touched.update(cells := board.edge_cells[mark >> 1])
            if not mark & 1:
                cause = "core" if set(cells) <= set(centre) else "same-dot"
            else:
                cause = (
                    "mirrored-border" if {*map(self._owner, cells)} <= {None, self._rank} else "between-dots"
                )
            causes.setdefault(cause, []).append(mark)
        gains = self._gains(touched.intersection(claims))
        called = self.constraint.called
        name = f"its {called}" if gains else f"the {called} of {dot}"
        sentences = [text for _, text in gains]
        for cause in ("core", "same-dot", "between-dots", "mirrored-border"):
            if cause in causes:
                reason = {
                    "core": f"{name} holds all the cells under the dot",
                    "same-dot": f"{name} has no border inside",
                    "between-dots": f"{name} meets another one",
                    "mirrored-border": f"{name} cannot have a cell without its mirror image",
                }[cause]
                sentences.append(f"{reason}, so {outcome(self.puzzle, causes[cause], moment.known)}.")
                name = "it"
        technique = max([*causes, *(each for each, _ in gains)], key=list(self.SUMMARIES).index)
        return Told(technique, " ".join(map(capital, sentences)))

    def because(self) -> str:
        return f"to keep the symmetry about {self.subject()[0]}"

    def clash(self) -> str:
        name, called = self.subject()[0], self.constraint.called
        if self.event.kind == Kind.COUNT:
            is_taken = self._owner(self._rank) is not None
            return f"{name} would belong to two dots" if is_taken else f"no dot could reach {name}"
        wrong = "be cut in two" if self.event.kind == Kind.PROPAGATOR else "not be symmetric"
        return f"the {called} of {name} would {wrong}"
