"""Frames as the page shows them.

A tree of cases can have thousands of links. So each highlight in one is drawn once, as a *piece*, and links
list pieces by number.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from ..core.deadline import Deadline
from ..core.scene import Highlights
from ..core.values import Record
from ..draw.captions import dots_in
from ..draw.frames import Frame
from ..engine.reasoning.walk import LABELS
from .canvas import Canvas

_MOST_PILED = 100
"""In a longer chain, a link's `layer` has only its own marks."""


class Slides:
    def __init__(self, canvas: Canvas, deadline: Deadline, compact: bool) -> None:
        """Unless it is `compact`, each link also has its whole picture as a `layer`."""
        self._canvas, self._deadline, self._compact = canvas, deadline, compact
        self._numbers: dict[Hashable, int] = {}
        self.pieces: list[str] = []

    def of(self, frame: Frame) -> Record:
        chain = [self._link(link, frame.subframes) for link in frame.subframes]
        return self._said(frame) | {"layer": self._canvas.layer(frame.highlights, frame.text), "chain": chain}

    def _said(self, frame: Frame) -> Record:
        self._deadline.check()
        return {
            "heading": frame.heading,
            "text": frame.text,
            "technique": frame.technique,
            "label": LABELS.get(frame.level or 0),
            "marks": list(frame.marks.items()),
        }

    def _link(self, link: Frame, chain: Sequence[Frame]) -> Record:
        place = link.supposing
        assert place
        dots = [self._number(dot, Highlights(), f"dot {dot}") for dot in dots_in(link.text)]
        drawn = {"lit": [*self._drawn(link.highlights), *dots], "stays": list(self._drawn(place.stays))}
        record = self._said(link) | place._asdict() | drawn
        if self._compact:
            return record
        piled, at = dict(link.highlights.supposed), place.after if len(chain) <= _MOST_PILED else None
        while at is not None and (earlier := chain[at].supposing):
            piled, at = {**earlier.stays.new, **earlier.stays.supposed, **piled}, earlier.base
        layer = self._canvas.layer(link.highlights._replace(supposed=piled), link.text)
        return record | {"layer": layer, "chain": []}

    def _drawn(self, lit: Highlights) -> Iterator[int]:
        for kind in (
            "focus",
            "new",
            "supposed",
            "cited",
            "clashing",
            "cited_elsewhere",
            "clashing_elsewhere",
        ):
            singles: dict[Hashable, Any] = {}
            for each in (some := getattr(lit, kind)):
                if kind in ("new", "supposed"):  # The marks of one place are drawn together.
                    singles.setdefault(self._canvas.scene.place_of(each), {})[each] = some[each]
                else:
                    singles[each] = [each]
            for single in singles.values():
                yield self._number((kind, repr(single)), Highlights(**{kind: single}))

    def _number(self, key: Hashable, lit: Highlights, words: str = "") -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.pieces)
            self.pieces.append(self._canvas.layer(lit, words))
        return self._numbers[key]
