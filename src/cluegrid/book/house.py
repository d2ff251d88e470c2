"""The house style: what all of a book's pages share."""

from collections.abc import Hashable, Sequence

from .design import LARGE_TYPE, Design
from .lettering import Lettering, Look
from .paper import Paper
from .pieces import Piece, bar, overlay, stack

GREY, PALE = 0.3, 0.75
_EDGE = 27  # From the top and the bottom of the paper to the nearest line of type.
_WIDEST_FOLIO = 8888
_NARROW = 400


class House:
    def __init__(self, design: Design, lettering: Lettering, inside: float) -> None:
        self.design, self.lettering, self.paper, self.inside = (
            design,
            lettering,
            Paper.named(design.paper),
            inside,
        )
        self.width = self.paper.width - inside - self.paper.margin
        body, small = (
            (LARGE_TYPE,) * 2 if design.large_print else (9.5, 8) if self.width < _NARROW else (11, 9)
        )
        self.body, self.small = Look(body), Look(small, leading=1.33)
        self.bold = self.body._replace(bold=True)
        self.label = Look(max(design.smallest_words, small - 1), grey=GREY, tracking=0.14)
        """For a few words in capitals."""
        self.display = Look(max(min(self.width / 15, 34), 1.4 * body), bold=True, leading=1.2)
        self._top = _EDGE + self.small.line_height + 18
        self.height = self.paper.height - 2 * self._top + 6
        self.folios: dict[Hashable, int] = {}
        self.doubts: list[str] = []
        """Warnings, which count only if this layout is the one that is printed."""

    def page_of(self, anchor: Hashable) -> int:
        """Until the page is known, a number that leaves room for it."""
        return self.folios.get(anchor, _WIDEST_FOLIO)

    def heading(self, title: str, above: str = "", below: str = "") -> Piece:
        """What opens a chapter or a section."""
        words, width = self.lettering, self.width
        lines = (
            words.block(above.upper(), self.label, width),
            words.fitted(title, self.display, width, self.display.line_height).after(2),
            words.block(below, self.body._replace(grey=GREY), width).after(2),
            overlay([bar(width, grey=PALE), bar(width / 8, 3)], align=0.5).after(8),
        )
        return stack(lines)._replace(sticks=True)

    def subheading(self, text: str) -> Piece:
        look = self.bold._replace(size=1.15 * self.body.size, leading=1.6)
        return self.lettering.block(text, look, self.width).after(1.1 * self.body.size, sticks=True)

    def prose(self, paragraphs: Sequence[Sequence[str]], look: Look, gap: float = 0) -> list[Piece]:
        """Line by line, so that it can run over pages."""
        pieces = list[Piece]()
        for paragraph in paragraphs:
            lines = [line for text in paragraph for line in self.lettering.lines(text, look, self.width)]
            pieces += [*(first.after(0.7 * look.size if pieces else gap) for first in lines[:1]), *lines[1:]]
        return pieces

    def dressed(self, body: Piece, number: int, head: str, numbered: bool) -> Piece:
        """A whole page. An odd one is on the right, and so is bound on its left."""
        outer = number % 2
        parts = [body.moved(0, self._top)]
        if head:
            look = self.small._replace(grey=GREY, align=outer)
            line = stack(
                [self.lettering.clipped(head, look, self.width), bar(self.width, grey=PALE).after(2)]
            )
            parts.append(line.moved(0, _EDGE))
        if numbered:
            folio = self.lettering.block(str(number), self.small._replace(bold=True, align=outer), self.width)
            parts.append(folio.moved(0, self.paper.height - _EDGE - folio.height))
        return overlay(parts).moved(self.inside if outer else self.paper.margin)
