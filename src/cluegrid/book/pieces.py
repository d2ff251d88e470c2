"""Things of a known height that can be drawn later, and how they fill pages.

A piece's origin is its top left corner. Lengths are in points, and are measured right and down.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from ..draw.greys import THINNEST_LINE

Pen = Callable[[Canvas], None]
_MOST_STRETCH = 44


class Piece(NamedTuple):
    height: float = 0
    pens: Sequence[tuple[float, float, Pen]] = ()
    anchors: Sequence[Hashable] = ()
    """The names by which other pages point to the page that it is on."""
    gap: float = 0
    """The space above it, unless it starts a page."""
    sticks: bool = False
    """Whether it must share a page with the next."""
    floats: bool = False
    """Whether its gap may grow to fill the page."""

    def moved(self, right: float = 0, down: float = 0) -> "Piece":
        pens = [(x + right, y + down, pen) for x, y, pen in self.pens]
        return self._replace(height=self.height + down, pens=pens)

    def after(self, gap: float, *, sticks: bool = False) -> "Piece":
        return self._replace(gap=gap, sticks=sticks or self.sticks)

    def named(self, anchor: Hashable) -> "Piece":
        return self._replace(anchors=(*self.anchors, anchor))

    def draw(self, canvas: Canvas) -> None:
        for x, y, pen in self.pens:
            canvas.saveState()
            canvas.translate(x, -y)
            pen(canvas)
            canvas.restoreState()


def drawn(height: float, pen: Pen) -> Piece:
    return Piece(height, [(0, 0, pen)])


def bar(width: float, height: float = THINNEST_LINE, grey: float = 0, radius: float = 0) -> Piece:
    """A rule, a block or a dot."""

    def pen(canvas: Canvas) -> None:
        canvas.setFillGray(grey)
        if radius:
            canvas.roundRect(0, -height, width, height, radius, stroke=0, fill=1)
        else:
            canvas.rect(0, -height, width, height, stroke=0, fill=1)

    return drawn(height, pen)


def overlay(pieces: Iterable[Piece], align: float = 0) -> Piece:
    """All in one place. `align` is the share of each one's spare height that goes above it."""
    pieces = list(pieces)
    height = max((piece.height for piece in pieces), default=0)
    pens = [pen for piece in pieces for pen in piece.moved(0, align * (height - piece.height)).pens]
    return Piece(height, pens, [anchor for piece in pieces for anchor in piece.anchors])


def stack(pieces: Iterable[Piece]) -> Piece:
    """One under another. An empty piece takes no gap."""
    placed = list[Piece]()
    for piece in pieces:
        if piece.height:
            placed.append(piece.moved(0, placed[-1].height + piece.gap if placed else 0))
    return overlay(placed)


def flow(pieces: Iterable[Piece], height: float) -> list[Piece]:
    """The pages that they fill. On all but the last, the floating pieces share out what is spare."""
    pages: list[list[Piece]] = [[]]
    for run in _runs(pieces):
        for part in [run] if _height(run) <= height else [[piece] for piece in run]:
            if pages[-1] and _height([*pages[-1], *part]) > height + 1e-6:
                pages.append([])
            pages[-1] += part
    return [*(stack(spread(page, height)) for page in pages[:-1]), stack(pages[-1])]


def spread(page: Sequence[Piece], height: float) -> Iterator[Piece]:
    share = (height - _height(page)) / max(1, sum(piece.floats for piece in page[1:]))
    return (piece.after(piece.gap + min(share, _MOST_STRETCH)) if piece.floats else piece for piece in page)


def _height(pieces: Sequence[Piece]) -> float:
    return sum(piece.gap + piece.height for piece in pieces) - pieces[0].gap


def _runs(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    run = list[Piece]()
    for piece in pieces:
        if piece.height:
            run.append(piece)
            if not piece.sticks:
                yield run
                run = []
    if run:
        yield run
