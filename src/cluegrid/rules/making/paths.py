"""Paths that cover the board, with a pair of equal clues at the ends of each."""

from collections.abc import Sequence

from ...core.places import LinkPlaces
from ...engine.making.chance import Chance
from ..layers.cell_clues import CellClues
from .drafts import Brief, Draft, cell_near, crowding
from .reading import clue_values
from .solved import Solved

Path = tuple[int, ...]
_SHORTEST = 3
_MOVES_A_CELL = 25


class Paths(Solved):
    """No path runs beside itself, since it could then be cut short. A draft's state is each cell's path."""

    thins = takes_symmetry = heeds_rules = False
    cheap_level = 1

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        layer = brief.layer(CellClues)
        assert layer
        self._labels = brief.recipe.values or layer.kind.plain_numbers or clue_values(layer.kind)

    def clutter(self, draft: Draft) -> float:
        return crowding(len(set(draft.state)), [sum(self.brief.blank.size) / 2 + 2], draft)

    def start(self, chance: Chance) -> Draft | None:
        cells = range(self.board.cell_count)
        paths: list[Path] = [(cell,) for cell in cells]
        for _ in range(_MOVES_A_CELL * len(cells)):
            self._move(paths, chance.choice(cells), chance)
        for _ in range(_MOVES_A_CELL * len(cells)):
            if not (short := [cell for cell in cells if len(paths[cell]) < _SHORTEST]):
                return self.of(paths)
            cell = chance.choice(short)
            self._move(paths, chance.choice([cell, *self.beside[cell]]), chance)
        return None

    def _move(self, paths: list[Path], cell: int, chance: Chance) -> bool:
        """The nearer end of the cell's path takes over a neighbour, alone or with one side of its path."""
        own = paths[cell] if 2 * paths[cell].index(cell) >= len(paths[cell]) else paths[cell][::-1]
        if (other := chance.choice(self.beside[own[-1]] or own)) in own:
            return False
        theirs = paths[other] if chance.random() < 0.5 else paths[other][::-1]
        cut = theirs.index(other)
        rest, taken = theirs[:cut], theirs[cut:]
        if 0 < len(rest) < _SHORTEST and len(own) > len(rest):
            return False
        inside = set(own)
        if sum([near in inside for each in taken for near in self.beside[each]]) > 1:
            return False
        _lay(paths, own + taken, rest)
        return True

    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        paths, cell = list(draft.state), cell_near(draft, slots, chance)
        path, cut = paths[cell], paths[cell].index(cell)
        if _SHORTEST <= cut <= len(path) - _SHORTEST and chance.random() < 0.2:
            _lay(paths, path[:cut], path[cut:])
        moves = 1 + chance.below(4)
        for _ in range(30):
            moves -= self._move(paths, cell, chance)
            if not moves:
                break
            cell = chance.choice([cell, *self.beside[cell]])
        return self.of(paths) if paths != draft.state and min(map(len, paths)) >= _SHORTEST else None

    def of(self, paths: list[Path]) -> Draft | None:
        ends = sorted({(min(path[0], path[-1]), max(path[0], path[-1])) for path in paths})
        if len(ends) > len(self._labels):
            return None
        clues = {cell: label for pair, label in zip(ends, self._labels, strict=False) for cell in pair}
        puzzle = self.brief.blank.with_cell_clues([*map(clues.get, range(len(paths)))])
        links = self.brief.blank.slots.places
        assert isinstance(links, LinkPlaces)
        return self.drafted(puzzle, bytes([paths[a] is paths[b] for a, b in links.ends]), paths)


def _lay(paths: list[Path], *new: Path) -> None:
    for path in new:
        for cell in path:
            paths[cell] = path
