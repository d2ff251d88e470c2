"""A loop that misses a few cells, each of which is shaded or holds a clue."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ...core.board import OUTSIDE, square_board
from ...core.cells import Cell, cells_of
from ...core.places import LinkPlaces
from ...core.values import FrozenMap
from ...engine.making.chance import Chance
from ...engine.making.loops import Loop
from ..kinds import Arrows
from ..layers.cell_clues import CellClues
from .drafts import IN_CELL, Brief, Draft, Site, cell_near, with_clues
from .reading import kinds_in
from .solved import Solved

_SHADED = "shaded"


class _Plan(NamedTuple):
    loop: Loop
    roles: dict[Cell, str]
    """Each cell that the loop misses is shaded, or else has a clue that looks one of the four ways."""


class Detours(Solved):
    """The loop runs along the edges of a board that is one smaller, whose points are the cells."""

    thins = takes_symmetry = heeds_rules = False

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        places, (down, across) = brief.blank.slots.places, brief.blank.size
        assert isinstance(places, LinkPlaces)
        self._faces, self._links = square_board(max(down - 1, 1), max(across - 1, 1)), places.at_cell
        edge_between = {tuple(sorted(ends)): edge for edge, ends in enumerate(self._faces.edge_points)}
        self._edges = [edge_between.get(ends, 0) for ends in places.ends]
        self._most = max(2, (brief.recipe.density or 0.14) * self.board.cell_count)

    @cached_property
    def _has_arrows(self) -> bool:
        layer = self.brief.layer(CellClues)
        return bool(layer and any(isinstance(kind, Arrows) for kind in kinds_in(layer.kind)))

    def start(self, chance: Chance) -> Draft | None:
        return self._planned(Loop(self._faces, chance, 0.12), {}, chance)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        cell, roles = cells_of(self.board)[cell_near(draft, slots, chance)], dict(draft.state.roles)
        loop, luck = draft.state.loop.copy(), chance.random()
        near = [each for each in (cell, *cell.touching) if each in roles]
        facing = [
            (at, way) for way, step in Arrows.WAYS.items() for at in cell.ray(step.opposite) if at in roles
        ]
        if luck < 0.25 and facing:
            at, roles[at] = chance.choice(facing)
        elif luck < 0.35 and near:
            for each in (at := chance.choice(near), *at.neighbours):
                roles.pop(each, None)
        else:
            face, moves = OUTSIDE, 1 + chance.below(3)
            for _ in range(12):
                if face == OUTSIDE:
                    face = chance.choice(
                        self._faces.edge_cells[self._edges[chance.choice(self._links[cell])]]
                    )
                    continue
                before = loop.lines[:]
                loop.flip(face)
                if not (moves := moves - (loop.lines != before)):
                    break
                face = chance.choice(self._faces.cell_neighbours[face])
        other = self._planned(loop, roles, chance)
        most = max(self._most, len(draft.puzzle.clue_cells()))
        return other if other.state != draft.state and len(other.puzzle.clue_cells()) <= most else None

    def _planned(self, loop: Loop, old: dict[Cell, str], chance: Chance) -> Draft:
        cells, lines = cells_of(self.board), bytes(map(loop.lines.__getitem__, self._edges))
        missed = [cell for cell in cells if not any(map(lines.__getitem__, self._links[cell]))]
        roles = {cell: old[cell] for cell in missed if cell in old}
        for cell in chance.shuffled(missed):
            if cell not in roles and _SHADED not in map(roles.get, cell.neighbours):
                roles[cell] = _SHADED
        shaded = bytes([roles.get(cell) == _SHADED for cell in cells])

        def seen(cell: Cell, way: str) -> int:
            return sum(map(shaded.__getitem__, cell.ray(Arrows.WAYS[way])))

        def worth(cell: Cell, way: str) -> float:
            """An arrow tells most if its line is as full as can be, or else empty."""
            length, number = len(cell.ray(Arrows.WAYS[way])), seen(cell, way)
            return length and (8 * number * number / length if number else 0.2 * length) + chance.random()

        for cell in missed:
            if cell not in roles or (roles[cell] != _SHADED and not cell.ray(Arrows.WAYS[roles[cell]])):
                roles[cell] = max(Arrows.WAYS, key=lambda way: worth(cell, way))
        ways, solution = {cell: way for cell, way in roles.items() if way != _SHADED}, lines + shaded
        if self._has_arrows:
            clues: dict[Site, object] = {
                (IN_CELL, cell): FrozenMap({way: seen(cell, way)}) for cell, way in ways.items()
            }
        else:
            clues = self.bare.reader.clues(solution, sorted(ways))
        return self.drafted(with_clues(self.brief.blank, clues), solution, _Plan(loop, roles))
