"""The library's scenes as the pieces of SVG that the page stacks up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from ..core.puzzle import CluePuzzle
from ..core.scene import Highlights, Scene, marked
from ..draw import givens, svg
from ..draw.captions import dot_number, dots_in
from ..draw.entries import seat
from ..draw.figure import Figure, Path, Point, Shape
from ..draw.layout import Layout
from ..draw.lowering import lower, lower_layer
from ..draw.marks import area, centred, clues, in_cell
from ..engine.reasoning.steps import Cite
from ..rules.base import genre_of

CLUES = ("clue", "given", "clue-on-filled", "clue-on-block", "clue-in-ring")
_COVER = ("heavier", "outline", "cage", "cage-gap", "small-clue", "ring")
_SYMBOLS = ("white", "black")


def markup(figure: Figure, without: tuple[str, ...] = ()) -> str:
    groups = (group for group in svg.by_role(figure) if group[0] not in without)
    return "".join(f'<g class="{role}" {svg.attributes(role)}>{shapes}</g>' for role, shapes in groups)


def whole(scene: Scene) -> str:
    """A layer that hides all below it."""
    return markup(lower(scene, rulers=True), ("ruler",))


class Canvas:
    """One puzzle's board. Every piece has the same layout, so any may go over any other."""

    def __init__(self, puzzle: CluePuzzle, scene: Scene | None = None) -> None:
        self.scene = scene or genre_of(puzzle).scene(puzzle.replace(marks=None))
        self.layout = Layout(self.scene, rulers=True)
        self._lines_cross_symbols = self.scene.slot_kind == "link"

    def board(self) -> str:
        """Without clues, which the page draws one by one so that each can fade."""
        return markup(
            lower(self.scene, rulers=True), CLUES + _COVER + _SYMBOLS * (not self._lines_cross_symbols)
        )

    def cover(self) -> str:
        """The parts of the puzzle that go over the marks."""
        parts = (draw(self.scene, self.layout) for draw in (givens.symbols, givens.partitions, givens.rings))
        shapes = [shape for shape in chain(*parts) if not isinstance(shape, Path) or shape.runs]
        return markup(Figure(0, 0, shapes), _SYMBOLS * self._lines_cross_symbols)

    def layer(
        self,
        highlights: Highlights,
        words: str = "",
        wrong_pieces: Iterable[Sequence[int]] = (),
        cites: Iterable[Cite] = (),
        role: str = "cited",
    ) -> str:
        """The dots that `words` name get their numbers, and each wrong piece an outline round its cells.

        Those `cites` that are not in cells get a box in this `role`.
        """
        figure = lower_layer(self.scene.with_marks({}).lit(highlights), self.layout)
        shapes = list(figure.shapes)
        if self.scene.slots and not self.scene.slots.is_binary:
            # The page draws what is left to each place; a layer, which knows only its own marks, cannot.
            shapes = [shape for shape in shapes if shape.role not in ("candidate", "pencilled")]
            shapes += self._small_marks(highlights)
        if boxes := list(self._boxes(cites)):
            shapes.append(Path(role, boxes, closed=True, rounding=5))
        if highlights != Highlights() and self.scene.rings:  # Lines must not strike through an island.
            shapes = self._under_rings(shapes, highlights)
        outlines = (area("wrong-area", self.layout, cells) for cells in wrong_pieces)
        numbers = (dot_number(self.layout, dot) for dot in dots_in(words))
        return markup(figure._replace(shapes=[*shapes, *outlines, *numbers]))

    def _small_marks(self, lit: Highlights) -> Iterator[Shape]:
        """The digits that a step rules out, and those that it only supposes."""
        scene, layout, slots = self.scene, self.layout, self.scene.slots
        if not slots or slots.kind != "cell":
            return
        filled = set(map(scene.place_of, marked(lit.new, 1)))
        for slot in marked(lit.supposed, 1):
            if (cell := scene.place_of(slot)) not in filled:
                yield in_cell("supposed-entry", *layout.spot(cell), str(slots.values[slot % slots.width]))
                filled.add(cell)
        for slot in marked({**lit.supposed, **lit.new}, 0):
            if (cell := scene.place_of(slot)) not in filled:
                x, y, size = seat(scene, layout, cell, value := slots.values[slot % slots.width])
                yield centred("wrong-candidate", x, y, size, str(value), size)
                arm = size / 2.6
                yield Path("strike", [((x - arm, y + arm), (x + arm, y - arm))])

    def _under_rings(self, shapes: list[Shape], lit: Highlights) -> list[Shape]:
        scene, layout = self.scene, self.layout
        if scene.slot_kind != "link":
            return shapes
        slots = (*lit.new, *lit.supposed, *lit.wrong, *lit.ambiguous)
        ends = {cell for slot in slots for cell in scene.link_of(slot) if cell in scene.rings}
        rings = [*givens.rings(scene._replace(rings=ends), layout), *clues(scene, layout, sorted(ends))]
        on_top = [shape for shape in shapes if shape.role in ("cited", "clashing")]
        return [*(shape for shape in shapes if shape not in on_top), *rings, *on_top]

    def _boxes(self, cites: Iterable[Cite]) -> Iterator[Sequence[Point]]:
        """Round each clue that is outside the cells."""
        scene, labels = self.scene, {cells[0]: label for cells, label in self.scene.cages}
        for cite in cites:
            place: Any = cite.place
            if cite.layer == "sides":
                side, line = place
                yield givens.side_box(self.layout, side, line, len(scene.sides[side][line]))
            elif cite.layer == "cages":
                first = min(map(scene.board.cell_index, place))
                yield givens.cage_box(self.layout, [first], labels[first])

    def stamp(self, full: Scene, slot: int, value: int) -> str:
        """Just this slot's mark, out of a scene in which every slot has that value."""
        if full.slot_kind != "cell":
            alone = full.with_marks({slot: value})
        else:
            alone = full._replace(fills={slot: full.fills[slot]} if slot in full.fills else {}, regions=())
        return markup(lower_layer(alone, self.layout), CLUES + _COVER + _SYMBOLS)
