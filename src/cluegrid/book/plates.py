"""One board with the words above and below it."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ..core.errors import PuzzleError
from ..draw.layout import CELL
from ..engine.reasoning.walk import LABELS
from .art import Art
from .design import SMALLEST_TYPE
from .house import GREY, PALE, House
from .pieces import Piece, bar, overlay, stack

SMALLEST_CELL = 9
"""In points. Under this, lines as thick as a press needs would run together."""
_AIR = 6


def least_for_press(art: Art) -> float:
    """The least scale at which its type and its cells keep the limits."""
    return max(1.001 * SMALLEST_TYPE / art.smallest_type, SMALLEST_CELL / CELL)


class Plate(NamedTuple):
    art: Art
    name: str
    """For a message."""
    heading: str
    words: str = ""
    number: int | None = None
    family: Hashable = None
    """Boards of one family are printed at one scale."""
    anchor: Hashable = None
    is_step: bool = False
    """Then its words are prose, and everything starts at the left."""
    byline: str = ""
    level: int | None = None
    label: str = ""
    pointer: Callable[[], str] | None = None
    """Only a puzzle has one, which says where its hint and its answer are."""


class Mount:
    """A plate in a column of some width. The height of its words does not depend on the board's scale."""

    def __init__(self, plate: Plate, house: House, width: float, aside: float = 0) -> None:
        """With an `aside`, the words have that much of the width, beside the board."""
        self.plate, self._house, self.width = plate, house, width - aside
        look, block = house.small._replace(align=0 if plate.is_step else 0.5), house.lettering.block
        self._byline = block(plate.byline, look._replace(grey=GREY), width).after(2)
        self._words = block("" if aside else plate.words, look, width).after(_AIR)
        self._aside = block(plate.words if aside else "", look, aside - 2 * _AIR)
        if aside:
            self._aside = self._aside.moved(2 * _AIR, 2.5 * look.size)
        self._words_height: float = self._stacked(1e-9).height

    def height(self, scale: float) -> float:
        return max(self._words_height + self.plate.art.height * scale, self._aside.height)

    def most_scale(self, height: float) -> float:
        art = self.plate.art
        return min(self.width / art.width, (height - self._words_height) / art.height)

    def least_scale(self, usual_type: float) -> float:
        """The scale that gives most of its numbers this size, and that keeps any limits of the press."""
        art = self.plate.art
        return max(usual_type / art.usual_type, least_for_press(art) if self._house.design.press else 0)

    def require(self, scale: float) -> None:
        """Raises PuzzleError if the board cannot be printed at this scale, which is the most it can have."""
        size = self.plate.art.smallest_type * scale
        if scale <= 0:
            cause = "has no room beside its words"
        elif scale >= self.least_scale(0):
            return
        elif size < 1.001 * SMALLEST_TYPE:
            cause = f"would have type of {size // 0.1 / 10} pt, and the press needs {SMALLEST_TYPE}"
        else:
            cause = f"would have cells of {CELL * scale // 0.1 / 10} pt, and the press needs {SMALLEST_CELL}"
        raise PuzzleError(
            f"even alone on a page, {self.plate.name} {cause}: use larger paper, or a smaller size of puzzle"
        )

    def at(self, scale: float) -> Piece:
        parts = self._stacked(scale), self._aside.moved(self.plate.art.width * scale)
        return overlay(parts).named(self.plate.anchor)

    def _stacked(self, scale: float) -> Piece:
        plate, house = self.plate, self._house
        board_width = plate.art.width * scale
        column = self.width if plate.is_step else min(self.width, max(board_width, self._widest_line()))
        left = (self.width - column) / 2
        board = plate.art.at(scale, house.design.press)
        parts = [
            (self._banner if plate.pointer else self._caption)(column).moved(left),
            self._byline,
            board.moved(0 if plate.is_step else (self.width - board_width) / 2).after(
                _AIR if plate.pointer else 3
            ),
            self._words,
        ]
        if plate.pointer:
            look = house.small._replace(grey=GREY, align=1)
            parts.append(house.lettering.late(plate.pointer, look, column).moved(left).after(_AIR / 2))
        return stack(parts)

    def _widest_line(self) -> float:
        plate, house, width = self.plate, self._house, self._house.lettering.width
        if not plate.pointer:
            return self._tag_width(house.small.size) + width(plate.heading, house.small)
        banner = self._tag_width(house.body.size) + width(plate.heading, house.bold) + self._grade()[1]
        return max(banner + 1, width(plate.pointer(), house.small))

    def _tag_width(self, size: float) -> float:
        """Of the number, and the space after it."""
        if self.plate.number is None:
            return 0
        digits = self._house.lettering.width(str(self.plate.number), self._house.bold._replace(size=size))
        return max(digits, size) + 1.4 * size if self.plate.pointer else digits + 0.6 * size

    def _caption(self, width: float) -> Piece:
        plate, block, small = self.plate, self._house.lettering.block, self._house.small
        bold, indent = small._replace(bold=True), self._tag_width(small.size)
        look = small._replace(grey=GREY) if plate.number else bold
        number = block(str(plate.number or ""), bold, width)
        return overlay([number, block(plate.heading, look, width - indent).moved(indent)])

    def _banner(self, width: float) -> Piece:
        """The number on a black tag, the genre, and the level: on a second line if there is no room."""
        plate, words, bold = self.plate, self._house.lettering, self._house.bold
        indent = self._tag_width(bold.size)
        tag = indent - 0.6 * bold.size
        parts = [
            bar(tag, 1.5 * bold.size, radius=2),
            words.block(str(plate.number), bold._replace(grey=1, align=0.5), tag),
            words.block(plate.heading, bold, width - indent).moved(indent),
        ]
        grade, grade_width = self._grade()
        if indent + words.width(plate.heading, bold) + grade_width <= width:
            return overlay([*parts, grade.moved(width - grade_width)], align=0.5)
        return stack([overlay(parts, align=0.5), words.block(plate.label, self._house.small, width).after(2)])

    def _grade(self) -> tuple[Piece, float]:
        """The level in a word and in dots, after some space; and the width of all that."""
        plate, words, small = self.plate, self._house.lettering, self._house.small
        dot, width = 0.55 * small.size, words.width(plate.label, small)
        parts, width = [words.block(plate.label, small, width).moved(2 * dot)], width + 2 * dot
        for level in LABELS if plate.level else ():
            width += 1.4 * dot if level > 1 else 2 * dot
            grey = 0 if level <= (plate.level or 0) else PALE
            parts.append(bar(dot, dot, grey, dot / 2).moved(width - dot))
        return overlay(parts, align=0.5), width
