"""Frames as JSON, for a browser to show.

Each mark or highlight at each place is drawn once, as a *piece*, and frames list pieces by number. So the
size follows the number of steps plus the size of the board, and the browser needs no geometry.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from typing import Any

from ...core.puzzle import CluePuzzle
from ...core.scene import Highlights, Marks, Scene, marks_in
from ...core.values import Record
from ...operations.explain import Explanation
from ...rules.base import genre_of
from .. import svg
from ..captions import dot_number, dots_in
from ..figure import Figure
from ..frames import Frame, frames, reached
from ..highlights import small_marks
from ..layout import Layout
from ..lowering import lower, lower_cell, lower_cover, lower_layer
from ..pictures import name_of, scene_of
from ..theme import THEME

# A new cell hides what is under it, so the rings come last.
_PAINTING_ORDER = ("focus", "new", "wrong", "supposed", "ambiguous", "cited", "clashing")
_ELSEWHERE = ("cited_elsewhere", "clashing_elsewhere")


def storyboard(explanation: Explanation) -> Record:
    """`board` is the SVG to start from, and `cover` the piece that stays on top.

    A piece is a list of [role, elements], and `roles` styles them.
    """
    puzzle = explanation.puzzle
    assert isinstance(puzzle, CluePuzzle)
    scene = scene_of(puzzle)
    pieces = _Pieces(scene, marks_in(puzzle.coloured_position))
    shown = [_record(frame, pieces) for frame in frames(explanation)]
    if explanation.status == "solved" and scene.joins_marks:
        shown[-1]["layer"] = [pieces.of_whole(scene_of(reached(explanation))._replace(gaps=()))]
    return {
        "status": explanation.status,
        "rules": " ".join([genre_of(puzzle).rule_sheet, *genre_of(puzzle).notes(puzzle)]),
        "board": svg.document(lower(scene, rulers=True), name_of(puzzle)),
        "roles": {role: svg.attributes(role) for role in THEME},
        "cover": pieces.of_cover(),
        "pieces": pieces.drawn,
        "frames": shown,
    }


class _Pieces:
    def __init__(self, scene: Scene, marks: Marks) -> None:
        self.drawn: list[list[tuple[str, str]]] = []
        self._bare, self._layout = scene.with_marks({}), Layout(scene, rulers=True)
        self._numbers: dict[Hashable, int] = {}
        self.by_cell = bool(scene.slots and scene.slot_kind == "cell" and not scene.slots.is_binary)
        """Where a cell has a slot for each value, its look depends on all of their marks."""
        self._made: dict[int, dict[int, int]] = {}
        self._entries = dict(scene.entries)
        self._note(marks if self.by_cell else {})

    def of_marks(self, marks: Marks) -> list[int]:
        """These marks follow those that it has been given before."""
        if self.by_cell:
            return [self._of_cell(cell) for cell in self._note(marks) if cell not in self._bare.labels]
        return [self._number(mark, partial(self._mark, *mark)) for mark in marks.items()]

    def of_highlights(self, highlights: Highlights) -> Iterator[int]:
        settled = {self._bare.place_of(slot) for slot, mark in highlights.new.items() if mark}
        for kind in (*_PAINTING_ORDER, *_ELSEWHERE):
            places = getattr(highlights, kind)
            for place in places:
                mark = places[place] if isinstance(places, Mapping) else 0
                if self.by_cell and kind in ("new", "supposed") and not mark:
                    cell = self._bare.place_of(place)
                    if cell in settled or (kind == "new" and cell in self._entries):
                        continue
                yield self._number((kind, place, mark), partial(self._lit, kind, place, mark))

    def of_words(self, words: str) -> Iterator[int]:
        for dot in dots_in(words):
            yield self._number(("dot", dot), partial(Figure, 0, 0, [dot_number(self._layout, dot)]))

    def of_cover(self) -> int:
        return self._number("cover", partial(lower_cover, self._bare, self._layout))

    def of_whole(self, scene: Scene) -> int:
        return self._number("whole", partial(lower, scene, rulers=True))

    def _number(self, key: Hashable, draw: Callable[[], Figure]) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.drawn)
            self.drawn.append(svg.by_role(draw()))
        return self._numbers[key]

    def _mark(self, slot: int, mark: int) -> Figure:
        return lower_layer(self._bare.with_marks({slot: mark}), self._layout)

    def _lit(self, kind: str, place: Any, mark: int) -> Figure:
        one: Any = {place: mark}
        scene = self._bare.lit(Highlights(**{kind: one}))
        figure = lower_layer(scene, self._layout)
        shapes = [shape for shape in figure.shapes if not (self.by_cell and shape.role == "candidate")]
        return figure._replace(shapes=[*shapes, *small_marks(scene, self._layout)])

    def _note(self, marks: Marks) -> list[int]:
        """Gives the cells that the marks are in."""
        for slot, mark in marks.items():
            self._made.setdefault(self._bare.place_of(slot), {})[slot] = mark
        return list(dict.fromkeys(map(self._bare.place_of, marks)))

    def _of_cell(self, cell: int) -> int:
        scene = self._bare.with_marks(self._made[cell])
        self._entries.update(scene.entries)
        near = [cell, *scene.board.cell_neighbours[cell]]
        scene = scene._replace(
            entries={at: self._entries[at] for at in near if at in self._entries},
            labels={at: scene.labels[at] for at in near if at in scene.labels},
        )
        key = "cell", cell, scene.entries.get(cell), *scene.candidates.get(cell, ())
        return self._number(key, partial(lower_cell, scene, self._layout, cell))


def _record(frame: Frame, pieces: _Pieces) -> Record:
    parts = [_record(subframe, pieces) for subframe in frame.subframes]
    marks = (
        [piece for part in parts for piece in part["marks"]] if frame.is_run else pieces.of_marks(frame.marks)
    )
    lit = [*pieces.of_highlights(frame.highlights), *pieces.of_words(frame.text)]
    record = {"title": frame.title, "text": frame.text, "layer": [*marks, *lit] if pieces.by_cell else lit}
    if place := frame.supposing:
        return record | place._asdict() | {"stays": list(pieces.of_highlights(place.stays))}
    return record | {"technique": frame.technique, "level": frame.level, "marks": marks, "subframes": parts}
