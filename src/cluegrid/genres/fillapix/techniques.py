"""Fill-a-Pix needs only the general reasoning about counts; this gives it the players' names."""

from collections.abc import Mapping
from typing import ClassVar

from ...core.board import SquareBoard
from ...engine.reasoning import techniques as general
from ...engine.reasoning.counts import Position
from ...engine.reasoning.events import Event, Kind


class Techniques(general.Techniques):
    board: SquareBoard

    SUMMARIES: ClassVar[Mapping[str, str]] = {
        **general.Techniques.SUMMARIES,
        "satisfied-clue": "A clue that has all its filled cells empties the rest of its block.",
        "no-room-to-spare": "A clue that needs all its open cells fills them.",
        "side-by-side": "Compare two clues that are side by side: they share most of their cells.",
        "diagonal-pair": "Compare two clues that touch at a corner: they share four cells.",
        "two-apart": "Compare two clues that are two cells apart: they share the strip between them.",
    }
    PLACE = "cell"
    WITHIN = "in the block of"

    def name(self, event: Event, position: Position) -> str:
        if event.kind != Kind.PAIR:
            return super().name(event, position)
        first, second = (
            self.board.cell_key(self.model.label(count)[1]) for count in (event.subject, event.other)
        )
        gaps = abs(first[0] - second[0]), abs(first[1] - second[1])
        return "two-apart" if max(gaps) == 2 else "diagonal-pair" if min(gaps) else "side-by-side"
