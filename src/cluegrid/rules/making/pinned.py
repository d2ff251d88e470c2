"""Drafts for a pattern, in genres whose clues shape the board and so must stand there before any solution."""

from collections.abc import Sequence
from itertools import combinations

from ...core.errors import PuzzleError
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from ..primitives.paths import JoinedPairs
from .drafts import Brief, Draft
from .paths import Path, Paths
from .reading import clue_values
from .solutions import Solutions
from .solved import Solved
from .thinning import keeps_blocks

_MENDS = 200


class Pinned(Solved):
    """Each cell of the pattern starts as a bare block or a hidden number, or as the only clue there is."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        layer = brief.layer(CellClues)
        assert layer
        self._clue = layer.kind.match("#") or layer.kind.match("?") or clue_values(layer.kind)[0]
        self.thins = keeps_blocks(self)

    def lay_out(self, chance: Chance) -> CluePuzzle | None:
        return self.pinned(self._clue)


class PinnedPaths(Paths):
    """The solver pairs the pattern's cells, by paths that fill the board and never run beside themselves."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        links = brief.blank.slots.places
        assert isinstance(links, LinkPlaces)
        self._links, self._solutions = links, Solutions(brief, brief.blank, without=(JoinedPairs,))
        for cell in range(self.board.cell_count):
            own, wanted = links.at_cell[cell], 1 if cell in brief.pattern else 2
            for too_many in combinations(own, wanted + 1):
                self._solutions.forbid(2 * link + 1 for link in too_many)
            for too_few in combinations(own, max(0, len(own) - wanted + 1)):
                self._solutions.forbid(2 * link for link in too_few)
        if len(brief.pattern) % 2 or self._solutions.are_none():
            raise PuzzleError("the pattern's cells cannot be joined in pairs by paths that fill the board")

    def start(self, chance: Chance) -> Draft | None:
        return self._mended(self._solutions.draw(chance), [])

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        slot = chance.choice(slots)
        wishes = [2 * slot + 1 - draft.solution[slot]]
        return self._mended(self._solutions.near(draft.solution, wishes), wishes)

    def _mended(self, solution: bytes | None, wishes: Sequence[int]) -> Draft | None:
        """Each stretch that comes back beside itself, as a closed loop does, is forbidden from then on."""
        for _ in range(_MENDS):
            if solution is None:
                return None
            paths, is_sound = dict[int, Path](), True
            for start in (*sorted(self.brief.pattern), *range(self.board.cell_count)):
                if start not in paths:
                    path, links = self._traced(start, solution)
                    paths |= dict.fromkeys(path, path)
                    for first, last in combinations(range(len(path)), 2):
                        if last - first > 1 and path[last] in self.beside[path[first]]:
                            self._solutions.forbid(2 * link + 1 for link in links[first:last])
                            is_sound = False
            if is_sound:
                return self.of([paths[cell] for cell in sorted(paths)])
            solution = self._solutions.near(solution, wishes)
        return None

    def _traced(self, start: int, solution: bytes) -> tuple[Path, list[int]]:
        """The cells and the links of the line that goes on from this cell."""
        path, links = [start], []
        for cell in path:
            for link in filter(solution.__getitem__, self._links.at_cell[cell]):
                if (onward := sum(self._links.ends[link]) - cell) not in path:
                    path.append(onward)
                    links.append(link)
                    break
        return tuple(path), links
