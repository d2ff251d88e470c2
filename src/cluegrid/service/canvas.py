"""The library's scenes as the pieces of SVG that the page stacks up."""

from collections.abc import Iterable, Sequence
from itertools import chain

from ..core.puzzle import CluePuzzle, Puzzle
from ..core.scene import Highlights, Scene
from ..draw import givens, svg
from ..draw.captions import dot_number, dots_in
from ..draw.figure import Figure, Path
from ..draw.layout import Layout
from ..draw.lowering import lower, lower_layer
from ..draw.marks import area
from ..rules.base import genre_of

CLUES = ("clue", "clue-on-filled", "clue-on-block", "clue-in-ring")
_COVER = ("heavier", "outline", "cage", "cage-gap", "small-clue", "white", "black", "ring")


def markup(figure: Figure, without: tuple[str, ...] = ()) -> str:
    groups = (group for group in svg.by_role(figure) if group[0] not in without)
    return "".join(f'<g class="{role}" {svg.attributes(role)}>{shapes}</g>' for role, shapes in groups)


def whole(scene: Scene) -> str:
    """A layer that hides all below it."""
    return markup(lower(scene, rulers=True), ("ruler",))


class Canvas:
    """One puzzle's board. Every piece has the same layout, so any may go over any other."""

    def __init__(self, puzzle: Puzzle) -> None:
        unmarked = puzzle.replace(marks=None) if isinstance(puzzle, CluePuzzle) else puzzle
        self.scene = genre_of(puzzle).scene(unmarked)
        self.layout = Layout(self.scene, rulers=True)

    def board(self) -> str:
        """Without clues, which the page draws one by one so that each can fade."""
        return markup(lower(self.scene, rulers=True), CLUES + _COVER)

    def cover(self) -> str:
        """The parts of the puzzle that go over the marks."""
        parts = (draw(self.scene, self.layout) for draw in (givens.symbols, givens.partitions, givens.rings))
        shapes = [shape for shape in chain(*parts) if not isinstance(shape, Path) or shape.runs]
        return markup(Figure(0, 0, shapes))

    def layer(
        self, highlights: Highlights, words: str = "", wrong_pieces: Iterable[Sequence[int]] = ()
    ) -> str:
        """The dots that `words` name get their numbers, and each wrong piece an outline round its cells."""
        figure = lower_layer(self.scene.with_marks({}).lit(highlights), self.layout)
        outlines = (area("wrong-area", self.layout, cells) for cells in wrong_pieces)
        numbers = (dot_number(self.layout, dot) for dot in dots_in(words))
        return markup(figure._replace(shapes=[*figure.shapes, *outlines, *numbers]))

    def stamp(self, marked: Scene, slot: int, value: int) -> str:
        """Just this slot's mark, out of a scene in which every slot has that value."""
        if marked.slot_kind == "edge":
            alone = marked.with_marks({slot: value})
        else:
            alone = marked._replace(
                fills={slot: marked.fills[slot]} if slot in marked.fills else {}, regions=()
            )
        return markup(lower_layer(alone, self.layout), CLUES + _COVER)
