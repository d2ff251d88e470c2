"""Boards as a book shows them, measured once."""

import re
from collections.abc import Iterator
from functools import partial
from math import inf
from statistics import median

from ..core.board import SquareBoard
from ..core.puzzle import Puzzle, Solution
from ..core.scene import Scene
from ..draw.captions import dots_in
from ..draw.cropping import STUB, Window, cropped
from ..draw.figure import DIGIT_HEIGHT, DIGIT_WIDTH, Circle, Figure, Point, Shape, Text
from ..draw.layout import CELL, SIDE_TEXT, Layout
from ..draw.lowering import lower
from ..draw.marks import centred
from ..draw.pdf import paint
from ..rules.base import genre_of
from .moments import Moment
from .pieces import Piece, drawn

_STROKE = 2  # How far a line reaches past its path.
_GROWTH = {"ruler": 1, "candidate": 1.3, "wrong-candidate": 1.3, "supposed-digit": 1.3, "dot-number": 1}
"""Text that has room to be larger than on a screen, so that its board can be smaller."""
_MOST_SIGNS, _CONDENSED = {"side-clue": 1, "ruler": 2}, 0.8
"""Longer text is condensed to stand clear of the next column's. Smaller type would need a larger board."""
_RULER, _MANY_COLUMNS = 19, 12
_NUMBER = 9  # The size of the number that names a face or a dot.
_FACES = re.compile(r"\bfaces? ((?:\d+(?:, | and | or | to )?)+)", re.IGNORECASE)


class Art:
    """A figure cut to its ink. Its lengths are in figure units."""

    def __init__(self, figure: Figure) -> None:
        shapes = [_for_print(shape) for shape in figure.shapes if shape.role != "paper"]
        self._figure = figure._replace(shapes=shapes)
        xs, ys = zip(*(point for shape in shapes for point in _extremes(shape)), strict=True)
        self._left, self._top = min(xs) - _STROKE, min(ys) - _STROKE
        self.width: float = max(xs) + _STROKE - self._left
        self.height: float = max(ys) + _STROKE - self._top
        self.roles = {shape.role for shape in shapes}
        texts = [shape for shape in shapes if isinstance(shape, Text)]
        self.smallest_type = min((text.size for text in texts), default=inf)
        self.usual_type = median([text.size for text in texts if text.role not in _GROWTH] or [0.7 * CELL])

    @staticmethod
    def of(puzzle: Puzzle, solution: Solution = None, *, rulers: bool = False) -> "Art":
        scene = genre_of(puzzle).scene(puzzle, solution)
        return Art(_referenced(scene, "") if rulers else lower(scene))

    @staticmethod
    def of_answer(puzzle: Puzzle, solution: Solution) -> "Art":
        """An answer that is a picture shows better without its clues."""
        scene = (genre := genre_of(puzzle)).scene(puzzle, solution)
        if genre.takes_pictures:
            scene = scene._replace(labels={}, sides={}, heavier_every=0)
        return Art(lower(scene))

    @staticmethod
    def of_step(moment: Moment, window: Window | None = None) -> "Art":
        return Art(_referenced(moment.scene(), moment.step.text, window))

    def at(self, scale: float, press: bool) -> Piece:
        left, top = -self._left * scale, self._top * scale
        pen = partial(paint, figure=self._figure, left=left, top=top, scale=scale, press=press)
        return drawn(self.height * scale, pen)


def _referenced(scene: Scene, words: str, window: Window | None = None) -> Figure:
    """With names on the rows and columns, or numbers on just those faces and dots that the words name."""
    board, layout = scene.board, Layout(scene)
    if isinstance(board, SquareBoard):
        window = window or Window(range(board.rows), range(board.cols))
        figure = cropped(lower(scene), layout, window, is_dotted=scene.grid == "dots")
        return figure._replace(shapes=[*figure.shapes, *_rulers(layout, window)])
    figure, faces = lower(scene, rulers=True), re.findall(r"\d+", " ".join(_FACES.findall(words)))
    discs, names = list[Circle](), list[Text]()
    for text in figure.shapes:
        if isinstance(text, Text) and text.role == "ruler" and text.text in faces:
            names.append(text._replace(role="dot-number", y=text.y - 3, size=_NUMBER))
    for dot in dots_in(words):
        x, y = layout.point(dot)
        number = Text("dot-number", x, y + DIGIT_HEIGHT * _NUMBER / 2, _NUMBER, str(dot))
        discs.append(Circle("white", x, y, 1.5 + _NUMBER * DIGIT_WIDTH * max(2, len(number.text)) / 2))
        names.append(number)
    return figure._replace(
        shapes=[*(shape for shape in figure.shapes if shape.role != "ruler"), *discs, *names]
    )


def _rulers(layout: Layout, window: Window) -> Iterator[Text]:
    """Bare numbers would be taken for clues beside the board."""
    # A wide board prints small, and its rulers must not be what falls under the press's limit.
    size = SIDE_TEXT if len(window.cols) > _MANY_COLUMNS else _RULER
    left, top = layout.to_figure(window.cols.start, window.rows.start)
    left -= 11 + (STUB / 2 if window.cols.start else layout.room("left"))
    top -= 16.5 + (STUB / 2 if window.rows.start else layout.room("top"))
    for col in window.cols:
        yield centred("ruler", layout.to_figure(col + 0.5, 0)[0], top, size, f"c{col + 1}")
    for row in window.rows:
        y = layout.to_figure(0, row + 0.5)[1]
        yield centred("ruler", left, y, size, f"r{row + 1}")._replace(ends_at_x=True)


def _for_print(shape: Shape) -> Shape:
    if not isinstance(shape, Text):
        return shape
    size = shape.size * _GROWTH.get(shape.role, 1)
    stretch = _CONDENSED if len(shape.text) > _MOST_SIGNS.get(shape.role, inf) else 1
    return shape._replace(size=size, y=shape.y + (size - shape.size) * DIGIT_HEIGHT / 2, stretch=stretch)


def _extremes(shape: Shape) -> Iterator[Point]:
    if isinstance(shape, Circle):
        yield from ((shape.x + way * shape.radius, shape.y + way * shape.radius) for way in (-1, 1))
    elif isinstance(shape, Text):
        width = len(shape.text) * DIGIT_WIDTH * shape.size * shape.stretch
        right = shape.x + (0 if shape.ends_at_x else width / 2)
        yield from ((right - width, shape.y - DIGIT_HEIGHT * shape.size), (right, shape.y))
    else:
        yield from (point for run in shape.runs for point in run)
