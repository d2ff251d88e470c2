"""Round a board in a terminal: the numbers of its rows and columns, and arrows that point to some marks."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from click import unstyle

from ..core.cells import squares
from ..core.marks import Slots

_KEY = "The arrows < and ^ point to the move."


class Rulers:
    """Places are counted in half cells, so that gaps are even and the middles of cells odd."""

    def __init__(self, slots: Slots, pointed: Collection[int]) -> None:
        self._slots, self._pointed = slots, pointed

    def round(
        self, lines: Sequence[tuple[int | None, str]], columns: Mapping[int, int], width: Callable[[str], int]
    ) -> Iterator[str]:
        spots = [spot for slot in self._pointed for spot in self._spots(slot // self._slots.width)]
        downs, margin = {down for down, _ in spots}, len(f"r{squares(self._slots.places.board).rows} ")
        widest = max(width(unstyle(line).rstrip()) for _, line in lines)
        yield _column_numbers(columns, margin)
        for down, line in lines:
            name = f"r{down // 2 + 1}" if down is not None and down % 2 else ""
            line = line.rstrip()
            arrow = " " * (widest - width(unstyle(line))) + " <" if down in downs else ""
            yield name.ljust(margin) + line + arrow
        if arrows := {margin + columns[across] for _, across in spots if across in columns}:
            yield "".join("^" if at in arrows else " " for at in range(max(arrows) + 1))
            yield _KEY

    def _spots(self, place: int) -> list[tuple[int, int]]:
        """The middle of an edge, or else those of the cells that the place has or joins."""
        places, board = self._slots.places, squares(self._slots.places.board)
        if self._slots.kind == "edge":
            (top, left), (bottom, right) = map(board.point_key, board.edge_points[place])
            return [(top + bottom, left + right)]
        return [(2 * row + 1, 2 * col + 1) for row, col in map(board.cell_key, places.cells(place))]


def _column_numbers(columns: Mapping[int, int], margin: int) -> str:
    """Where cells are narrow, the numbers lose their c, and some may be left out."""
    line, prefixes = "", ["c", ""]
    for across, at in columns.items():
        for prefix in prefixes if across % 2 else ():
            name = f"{prefix}{across // 2 + 1}"
            if (gap := margin + at + 1 - len(line) - len(name)) > 0:
                line, prefixes = line + " " * gap + name, [prefix, ""]
                break
    return line
