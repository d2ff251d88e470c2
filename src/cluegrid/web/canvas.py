"""The library's scenes as the pieces of SVG that the page stacks up."""

import re
from dataclasses import replace

from ..draw import svg
from ..draw.figure import Figure, Text
from ..draw.layout import Layout
from ..draw.lowering import lower, lower_layer
from ..genres import genre_of
from ..puzzle import CluePuzzle, Puzzle
from ..scene import Highlights, Scene

CLUES = ("clue", "clue-on-filled")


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
        self.scene = genre_of(puzzle).picture.scene(unmarked)
        self.layout = Layout(self.scene, rulers=True)

    def board(self) -> str:
        """Without clues, which the page draws one by one so that each can fade."""
        return markup(lower(self.scene, rulers=True), CLUES)

    def layer(self, highlights: Highlights, words: str = "") -> str:
        """The dots that `words` name by number, as on a polygon board, get their numbers."""
        figure = lower_layer(self.scene.with_marks({}).lit(highlights), self.layout)
        dots = {number: self.layout.point(int(number)) for number in re.findall(r"\bdot (\d+)", words)}
        numbers = [Text("margin", x, y - 6, 9, number) for number, (x, y) in dots.items()]
        return markup(figure._replace(shapes=[*figure.shapes, *numbers]))

    def stamp(self, marked: Scene, slot: int) -> str:
        """Just this slot's mark, out of a scene in which every slot has one."""
        alone = replace(
            marked,
            fills={slot: marked.fills[slot]} if marked.slot_kind == "cell" and slot in marked.fills else {},
            regions=(),
            lines=[slot] if marked.lines else (),
            crosses=[slot] if marked.crosses else (),
        )
        return markup(lower_layer(alone, self.layout), CLUES)
