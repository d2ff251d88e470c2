"""A first grid that is typed with another layer round it or between its cells."""

import re
from collections.abc import Container

from ..core.spelling import Spelling
from ..core.values import Record
from ..rules.genre import Genre
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.side_clues import SideClues
from . import frames, lattices
from .layouts import Part, Section, drawn_layer
from .lines import PADDING, Line
from .parts import read_setting
from .table import Table
from .text import TextError
from .unheaded import has_sides_first

_SIZE = r'[\s",;]*\d+ ?[x×] ?\d+[\s",;]*| *([3-9]|[1-9]\d)( +([3-9]|[1-9]\d))? *'
"""A size line that cannot be the top of a drawn grid."""


def read_drawing(
    text: str,
    lines: list[Line],
    genre: Genre,
    sections: dict[Part, Section],
    spelling: Spelling,
    titled: Container[tuple[int, int]] = (),
) -> tuple[Record, Table | None] | None:
    """That layer and the grid's cells, unless the text gives the layer in another way.

    `titled` has the sizes that the title gives, which only settle what is in doubt.
    """
    layer, first = drawn_layer(genre), genre.layers[0]
    body, stated = [line for line in lines if line.text.strip(PADDING)], sections.get(Part(None))
    if not body or layer is None or any(part.layer in (layer, first) for part in sections):
        return None
    inner = first.kind if isinstance(first, CellClues) else None
    if isinstance(layer, SideClues) and inner and not stated and has_sides_first(body, layer, inner):
        return None
    if body[1:] and not stated and re.fullmatch(_SIZE, body[0].text):
        stated, body = Section(body[0].start, body[:1]), body[1:]
        lines = [line for line in lines if line.start > stated.start]
    size = read_setting(None, stated, None) if stated and stated.lines else ()
    assert isinstance(size, tuple)
    found: tuple[Record, Table | None] | None
    if isinstance(layer, Centres):
        height, widths = len(body), [len(re.findall(r'[^\s,;"]', line.text)) for line in body]
        typed = height, widths[0]
        is_titled = not size and len(set(widths)) == 1 and (typed in titled or typed[::-1] in titled)
        is_unspaced = height > 1 and (size == typed or is_titled)
        is_sized = bool(size) or (height // 2 + 1, widths[0] // 2 + 1) in titled
        is_published = is_unspaced or any(re.search(r"\d", line.text) for line in body)
        found = None if is_published else (lattices.read_dots(text, lines, layer, is_sized), None)
    elif isinstance(layer, SideClues):
        assert inner
        found = frames.read(text, lines, layer, inner, spelling)
        if not size and all(clue is None for clues in found[0][layer.key].values() for clue in clues):
            cause = 'there are no clues round the grid: type them there, or under headings such as "Top:"'
            raise TextError(body[0].start, cause, column=False)
    elif isinstance(layer, EdgeClues):
        found = lattices.read_edges(text, lines, layer, inner)
    else:
        found = lattices.read_signs(text, lines, layer)
    shape = found and (found[1].shape if found[1] else found[0]["size"])
    if stated and size and shape and sorted(shape) != sorted(size):
        raise TextError(stated.start, "this is not the size of the {}x{} board".format(*shape), column=False)
    return found
