"""Playing out every continuation, once few layouts are left. A set of layouts has a bit for each."""

from collections.abc import Sequence

from ...core.board import SquareBoard
from ...engine.census import Tangled
from .layouts import Layouts, around

MOST_LAYOUTS = 500
_MOST_POSITIONS = 2000


class Endgame:
    """For a player who always opens one of the safest cells. Raises Tangled if there is too much to try."""

    def __init__(self, board: SquareBoard, layouts: Layouts, undecided: Sequence[int]) -> None:
        listed = list(layouts)
        self._all, self._known = (1 << len(listed)) - 1, dict[int, int]()
        self._mined = {cell: sum(each[cell] << at for at, each in enumerate(listed)) for cell in undecided}
        self._showing = {cell: self._by_number(board, cell) for cell in undecided}

    def _by_number(self, board: SquareBoard, cell: int) -> list[int]:
        """The layouts in which the cell is safe, split by the number that it shows."""
        split = [self._all & ~self._mined[cell]]
        for mined in filter(None, map(self._mined.get, around(board, cell))):
            split = [
                same & ~mined | less & mined for same, less in zip([*split, 0], [0, *split], strict=True)
            ]
        return list(filter(None, split))

    def best(self, cells: Sequence[int]) -> int:
        """The first of these that wins in the most layouts."""
        return max(cells, key=lambda cell: self._wins_by(cell, self._all))

    def _wins_by(self, cell: int, possible: int) -> int:
        return sum(self._wins(rest) for each in self._showing[cell] if (rest := each & possible))

    def _wins(self, possible: int) -> int:
        if possible.bit_count() == 1:
            return 1
        if possible not in self._known:
            if len(self._known) > _MOST_POSITIONS:
                raise Tangled
            self._known[possible] = self._played(possible)
        return self._known[possible]

    def _played(self, possible: int) -> int:
        least, tied = (size := possible.bit_count()), list[int]()
        for cell, mined in self._mined.items():
            if not (risk := (possible & mined).bit_count()):
                if all(possible & each != possible for each in self._showing[cell]):
                    return self._wins_by(cell, possible)
            elif risk < least:
                least, tied = risk, [cell]
            elif risk == least:
                tied.append(cell)
        most = 0
        for cell in tied:
            if (most := max(most, self._wins_by(cell, possible))) == size - least:
                break
        return most
