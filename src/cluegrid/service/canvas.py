"""The library's scenes as the pieces of SVG that the page stacks up."""

from collections.abc import Iterable, Sequence
from itertools import chain

from ..core.puzzle import CluePuzzle
from ..core.scene import Highlights, Scene
from ..draw import givens, svg
from ..draw.captions import dot_number, dots_in
from ..draw.figure import Figure, Path, Shape
from ..draw.highlights import small_marks
from ..draw.layout import Layout
from ..draw.lowering import lower, lower_layer
from ..draw.marks import area, clues
from ..rules.base import genre_of

CLUES = ("clue", "given", "clue-on-filled", "clue-on-block", "clue-in-ring", "pointer", "pointer-on-dark")


def markup(figure: Figure, without: tuple[str, ...] = ()) -> str:
    groups = (group for group in svg.by_role(figure) if group[0] not in without)
    return "".join(f'<g class="{role}" {svg.attributes(role)}>{shapes}</g>' for role, shapes in groups)


def markup_of(shapes: Iterable[Shape]) -> str:
    return markup(Figure(0, 0, [shape for shape in shapes if not isinstance(shape, Path) or shape.runs]))


def whole(scene: Scene) -> str:
    """A layer that hides all below it."""
    return markup(lower(scene, rulers=True), ("ruler",))


class Canvas:
    """One puzzle's board. Every piece has the same layout, so any may go over any other."""

    def __init__(self, puzzle: CluePuzzle, scene: Scene | None = None) -> None:
        self.scene = scene or genre_of(puzzle).scene(puzzle.replace(marks=None))
        self.layout = Layout(self.scene, rulers=True)

    def board(self) -> str:
        """Without its cover, and without clues, which the page draws one by one so that each can fade."""
        return markup(lower(self.scene, rulers=True), (*CLUES, *(shape.role for shape in self._covering())))

    def cover(self) -> str:
        """The parts of the puzzle that go over the marks."""
        return markup_of(self._covering())

    def _covering(self) -> Iterable[Shape]:
        """Lines run over the symbols that they pass through."""
        symbols = [givens.symbols] * (self.scene.slot_kind != "link")
        parts = *symbols, givens.partitions, givens.rings, givens.between_cells
        return chain(*(draw(self.scene, self.layout) for draw in parts))

    def layer(
        self, highlights: Highlights, words: str = "", wrong_pieces: Iterable[Sequence[int]] = ()
    ) -> str:
        """The dots that `words` name get their numbers, and each wrong piece an outline round its cells."""
        scene = self.scene.with_marks({}).lit(highlights)
        shapes = list(lower_layer(scene, self.layout).shapes)
        if scene.slots and not scene.slots.is_binary:
            # The page draws what is left to each place; a layer, which knows only its own marks, cannot.
            shapes = [shape for shape in shapes if shape.role not in ("candidate", "pencilled")]
            shapes += small_marks(
                scene._replace(entries=scene.with_marks(highlights.new).entries), self.layout
            )
        if highlights != Highlights() and scene.rings:  # Lines must not strike through an island.
            shapes = self._under_rings(shapes, highlights)
        outlines = (area("wrong-area", self.layout, cells) for cells in wrong_pieces)
        numbers = (dot_number(self.layout, dot) for dot in dots_in(words))
        return markup_of([*shapes, *outlines, *numbers])

    def _under_rings(self, shapes: list[Shape], lit: Highlights) -> list[Shape]:
        scene, layout = self.scene, self.layout
        if not scene.slots or scene.slot_kind != "link":
            return shapes
        places = map(scene.place_of, (*lit.new, *lit.supposed, *lit.wrong, *lit.ambiguous))
        ends = set(scene.slots.places.cells_at(places)).intersection(scene.rings)
        rings = [*givens.rings(scene._replace(rings=ends), layout), *clues(scene, layout, sorted(ends))]
        on_top = [shape for shape in shapes if shape.role in ("cited", "clashing")]
        return [*(shape for shape in shapes if shape not in on_top), *rings, *on_top]

    def stamp(self, slot: int, value: int) -> str:
        """Just this slot's mark, without the clue that it may hide."""
        alone = self.scene.with_marks({slot: value})
        given = [*givens.symbols(alone, self.layout, alone.fills), *clues(alone, self.layout, alone.fills)]
        return markup_of(shape for shape in lower_layer(alone, self.layout).shapes if shape not in given)
