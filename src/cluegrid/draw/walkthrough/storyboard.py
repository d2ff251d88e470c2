"""Frames as JSON, for a browser to show.

Each mark or highlight at each place is drawn once, as a *piece*, and frames list pieces by number. So the
size follows the number of steps plus the size of the board, and the browser needs no geometry.
"""

from collections.abc import Iterator, Mapping

from ...core.scene import Highlights, Marks, Scene
from ...core.values import Record
from ...operations.explain import Explanation
from ...rules.base import genre_of
from .. import svg
from ..captions import dot_number, dots_in
from ..figure import Figure
from ..frames import Frame, frames
from ..layout import Layout
from ..lowering import lower, lower_layer
from ..pictures import name_of, scene_of
from ..theme import THEME

# A new cell hides what is under it, so the rings come last.
_PAINTING_ORDER = ("focus", "new", "wrong", "supposed", "ambiguous", "cited", "clashing")


def storyboard(explanation: Explanation) -> Record:
    """`board` is the SVG to start from. A piece is a list of [role, elements], and `roles` styles them."""
    puzzle = explanation.puzzle
    scene = scene_of(puzzle)
    pieces = _Pieces(scene)
    shown = [_record(frame, pieces) for frame in frames(explanation)]
    return {
        "status": explanation.status,
        "rules": " ".join([genre_of(puzzle).rule_sheet, *genre_of(puzzle).notes(puzzle)]),
        "board": svg.document(lower(scene, rulers=True), name_of(puzzle)),
        "roles": {role: svg.attributes(role) for role in THEME},
        "pieces": pieces.drawn,
        "frames": shown,
    }


class _Pieces:
    def __init__(self, scene: Scene) -> None:
        self.drawn: list[list[tuple[str, str]]] = []
        self._bare, self._layout = scene.with_marks({}), Layout(scene, rulers=True)
        self._numbers: dict[tuple[str | None, int, int], int] = {}

    def of_marks(self, marks: Marks) -> list[int]:
        return [self._number(None, slot, value) for slot, value in marks.items()]

    def of_highlights(self, highlights: Highlights) -> Iterator[int]:
        for kind in _PAINTING_ORDER:
            places = getattr(highlights, kind)
            for place in places:
                yield self._number(kind, place, places[place] if isinstance(places, Mapping) else 0)

    def of_words(self, words: str) -> Iterator[int]:
        for dot in dots_in(words):
            if (key := ("dot", dot, 0)) not in self._numbers:
                self._numbers[key] = len(self.drawn)
                self.drawn.append(svg.by_role(Figure(0, 0, [dot_number(self._layout, dot)])))
            yield self._numbers[key]

    def _number(self, kind: str | None, place: int, value: int) -> int:
        if (key := (kind, place, value)) not in self._numbers:
            one = {place: value}
            scene = self._bare.lit(Highlights(**{kind: one})) if kind else self._bare.with_marks(one)
            self._numbers[key] = len(self.drawn)
            self.drawn.append(svg.by_role(lower_layer(scene, self._layout)))
        return self._numbers[key]


def _record(frame: Frame, pieces: _Pieces) -> Record:
    return {
        "title": frame.title,
        "text": frame.text,
        "technique": frame.technique,
        "level": frame.level,
        "marks": pieces.of_marks(frame.marks),
        "layer": [*pieces.of_highlights(frame.highlights), *pieces.of_words(frame.text)],
        "subframes": [_record(subframe, pieces) for subframe in frame.subframes],
    }
