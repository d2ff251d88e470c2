"""What a genre's layers are called in text, and the lines that each takes up."""

import re
from functools import cache
from typing import NamedTuple, TypeGuard

from ..genres import GUESSED
from ..rules.base import GenreBase
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.layer import AnyLayer
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Regions
from ..rules.layers.settings import Quantities, Setting
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
from .lines import Line

_SIDE_NAMES = {
    "left": ("rows", "row clues", "across"),
    "top": ("columns", "cols", "column clues", "col clues", "down"),
}


GridClues = CellClues | PointClues  # type: ignore[type-arg]
"""The layers that are typed as a grid of clues."""


class Part(NamedTuple):
    """A layer, or one side of a layer of side clues. The board's size is a part with no layer."""

    layer: AnyLayer | None
    side: str = ""


class Section(NamedTuple):
    start: int
    lines: list[Line]
    inline: bool = False
    """Whether its first line is the rest of its heading's."""


def is_layered(genre: GenreBase) -> TypeGuard[Genre]:
    """Whether its text follows from its layers. In the guessed genres, any words above a grid are a title."""
    return isinstance(genre, Genre) and genre.name not in GUESSED


@cache
def drawn_layer(genre: Genre) -> SideClues[object] | LessSigns | EdgeClues[object] | Centres | None:
    """The layer that is typed round the first grid, or between its cells."""
    if isinstance(first := genre.layers[0], Centres):
        return first
    if isinstance(first, EdgeClues) and all(isinstance(each, Setting) for each in genre.layers[1:]):
        return first
    for layer in genre.layers if isinstance(first, CellClues) else ():
        if isinstance(layer, LessSigns | EdgeClues) or (
            isinstance(layer, SideClues) and not (layer.optional or isinstance(layer.kind, Lists))
        ):
            return layer
    return None


def heading_of(layer: AnyLayer) -> str:
    return layer.key.replace("_", " ").capitalize()


def side_heading(layer: SideClues[object], side: str) -> str:
    one_end_only = set(layer.sides) <= _SIDE_NAMES.keys()
    return (_SIDE_NAMES[side][0] if one_end_only else side).capitalize()


@cache
def headings(genre: Genre) -> tuple[dict[str, Part], re.Pattern[str]]:
    """The part that each heading names, and a pattern for a heading at the start of a line."""
    parts = {"size": Part(None)}
    for layer in genre.layers:
        if isinstance(layer, SideClues):
            for side in layer.sides:
                parts |= dict.fromkeys((side, *_SIDE_NAMES.get(side, ())), Part(layer, side))
        else:
            parts[heading_of(layer).lower()] = Part(layer)
    for layer in genre.layers:
        if isinstance(layer, Regions) and not layer.optional:
            parts.setdefault("rooms", Part(layer))
        elif isinstance(layer, Quantities) and layer.look == "ships":
            parts.setdefault("ships", Part(layer))
    names = "|".join(map(re.escape, parts))
    return parts, re.compile(rf'(?ai)[\s",;]*+({names})(?: *[:=]"?[,;\t]?|"? *(?:[,;\t]|$)| +(?=\d))')


def keeping(text: str, lines: list[Line]) -> str:
    """The text with only these lines left, and each where it was."""
    pieces, at = [], 0
    for line in sorted(lines):
        pieces += [" " * len(gap) + "\n" for gap in text[at : line.start].split("\n")]
        pieces[-1] = pieces[-1][:-1] + line.text
        at = line.start + len(line.text)
    return "".join(pieces)
