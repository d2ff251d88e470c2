"""Solutions that look better when sketched than when the solver draws them: pictures and loops."""

from collections.abc import Sequence

from ...core.board import OUTSIDE, square_board
from ...core.cells import squares
from ...core.places import LinkPlaces
from ...engine.making.chance import Chance
from ...engine.making.loops import Loop
from ...engine.making.shapes import landscape
from ...engine.making.symmetry import images
from ...engine.making.thinning import twin_of
from .drafts import Brief, Draft
from .solved import Solved


class Shapes(Solved):
    """With only side clues, it is the picture that has the symmetry."""

    thins = False

    def start(self, chance: Chance) -> Draft | None:
        # Broad patches give themselves away, so harder puzzles get finer shapes and fewer shaded cells.
        grain, share = {1: (0.62, 0.55), 2: (0.5, 0.48)}.get(self.brief.level, (0.45, 0.45))
        filled = landscape(squares(self.board), chance, grain, self.brief.recipe.density or share, mirror=0)
        return self.of(bytes(filled[min(image[at] for image in self.images)] for at in range(len(filled))))

    def of(self, picture: bytes) -> Draft | None:
        return self.filled(self.framed(self.brief.blank), picture)

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """Cells change on an outline, which adds no speckles."""
        old, picture = draft.solution, bytearray(draft.solution)
        outline = [cell for cell in slots if any(old[near] != old[cell] for near in self.beside[cell])]
        for _ in range(1 + len(slots) // 80):
            for cell in self.orbit(chance.choice(outline or slots)):
                picture[cell] = 1 - old[cell]
        return self.of(bytes(picture))


class Winding(Solved):
    """A loop through the centres of cells runs along the edges of a board that is one smaller."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        places, (down, across) = brief.blank.slots.places, brief.blank.size
        self._faces, self._edges = self.board, list(range(places.count))
        if isinstance(places, LinkPlaces):
            self._faces = square_board(down - 1, across - 1)
            edge_between = {tuple(sorted(ends)): edge for edge, ends in enumerate(self._faces.edge_points)}
            self._edges = [edge_between[ends] for ends in places.ends]
        self._alike = images(self._faces, brief.symmetry, brief.deadline)

    def _of(self, loop: Loop) -> Draft | None:
        draft = self.filled(self.framed(self.brief.blank), bytes(map(loop.lines.__getitem__, self._edges)))
        return draft and draft._replace(state=loop)

    def start(self, chance: Chance) -> Draft | None:
        # Clues seldom fit in symmetric places unless the loop is symmetric too, or nearly so.
        return self._of(Loop(self._faces, chance, 0.3, self._alike))

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        loop, moves = twin_of(draft.state), 1 + chance.below(3)
        alike = self._alike[: None if chance.random() < 0.6 else 1]
        for _ in range(12):
            face = chance.choice(self._faces.edge_cells[self._edges[chance.choice(slots)]])
            for _ in range(moves):
                if face != OUTSIDE:
                    loop.flip_all([image[face] for image in alike])
                    face = chance.choice(self._faces.cell_neighbours[face])
            if loop.lines != draft.state.lines:
                return self._of(loop)
        return None
