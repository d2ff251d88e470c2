"""Words on a figure: notes under the board, and numbers on the dots that a sentence names."""

import re
from collections.abc import Sequence
from textwrap import wrap

from .figure import DIGIT_WIDTH, Figure, Path, Text
from .layout import PADDING, Layout

_NOTE_SIZE = 14
_LINE = 19
_FEWEST_LETTERS = 12
_DOTS = re.compile(r"\bdots? ((?:\d+(?:-|, | and | or | to )?)+)")


def with_notes(figure: Figure, notes: Sequence[str]) -> Figure:
    """Notes are part of the puzzle, such as a total of mines: it may not be solvable without them."""
    if not notes:
        return figure
    letter = DIGIT_WIDTH * _NOTE_SIZE
    width = max(figure.width, round(_FEWEST_LETTERS * letter) + PADDING)
    lines = [line for note in notes for line in wrap(note, int((width - PADDING) / letter))]
    height = figure.height + _LINE * len(lines)
    paper = Path("paper", [[(0, 0), (width, 0), (width, height), (0, height)]], closed=True)
    texts = [
        Text("note", width / 2, figure.height + 9 + _LINE * number, _NOTE_SIZE, line)
        for number, line in enumerate(lines)
    ]
    return Figure(
        width, height, [paper, *(shape for shape in figure.shapes if shape.role != "paper"), *texts]
    )


def dots_in(words: str) -> list[int]:
    """The dots that `words` name by number, as they do on a polygon board."""
    return sorted({int(number) for run in _DOTS.findall(words) for number in re.findall(r"\d+", run)})


def dot_number(layout: Layout, dot: int) -> Text:
    x, y = layout.point(dot)
    return Text("dot-number", x, y - 5, 11, str(dot))
