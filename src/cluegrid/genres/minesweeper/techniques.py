"""The general reasoning about counts, under the names that Minesweeper's players give it."""

from collections.abc import Mapping
from typing import ClassVar

from ...core.board import SquareBoard
from ...engine.reasoning import techniques as general
from ...engine.reasoning.counts import Position
from ...engine.reasoning.events import Event, Kind

_PATTERNS: Mapping[tuple[int, ...], str] = {(1, 1): "one-one", (1, 2): "one-two"}


class Techniques(general.Techniques):
    board: SquareBoard

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        **general.Techniques.SUMMARIES,
        "satisfied-clue": "A number that has all its mines makes the other cells round it safe.",
        "no-room-to-spare": "A number that needs all the covered cells round it makes them mines.",
        "one-one": "The 1-1 pattern: two neighbours each need one more mine, and it must be the same one.",
        "one-two": "The 1-2 pattern: of two neighbours, one needs two more mines, and can share only one.",
        "overlapping-clues": "Two numbers that share covered cells limit each other.",
        "chain": "A count of mines is carried from number to number, until it settles a cell.",
        "mines-left": "Compare the mines that are left with the cells that are still covered.",
        "mine-count": "Numbers that share no cell account for all the mines left, or all the safe cells.",
        "group-count": "Suppose a mark, and show that the numbers would need too many mines, or too few.",
    }
    PLACE = "cell"
    WITHIN = "next to"

    def name(self, event: Event, position: Position) -> str:
        if event.kind == Kind.PAIR:
            first, second = self.at(event.subject, position), self.at(event.other, position)
            (row, col), (down, across) = map(self.board.cell_key, (first.place, second.place))
            needs = tuple(sorted([*first.needs, *second.needs]))
            if first.family == second.family and abs(row - down) + abs(col - across) == 1:
                return _PATTERNS.get(needs, "overlapping-clues")
        return super().name(event, position)
