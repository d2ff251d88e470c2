"""The text that janko.at and puzzlekit publish: a size line, and then each layer, with no headings.

Numbers after the size are the genre's settings. Side clues come first, and then the grids. Cages are a grid
of totals above a grid of labels.
"""

import re
from collections.abc import Iterator

from ..core.values import Record, plural
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.layer import AnyLayer
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantity
from ..rules.layers.side_clues import SideClues
from .layouts import Part, Section
from .lines import PADDING, Line, separator_of
from .lines import cut as cut_line
from .text import TextError

_SIDES = ("top", "bottom", "left", "right")
_SIZE_LINE = re.compile(r"([1-9]\d{0,8})(?:(?: *[x×] *|[\s,;]+)(\d{1,9}))?((?:[\s,;]+\d{1,9}){0,9})")


def cut(lines: list[Line], genre: Genre, alias: str | None) -> tuple[Record, dict[Part, Section]] | None:
    """The size and the sections, unless the lines are just one grid."""
    settings = [layer for layer in genre.layers if isinstance(layer, Quantity)]
    size, last = _SIZE_LINE.fullmatch(lines[0].text.strip(PADDING)), lines[-1].text[:10_000].strip(PADDING)
    # A spreadsheet's row with one clue or two looks like a size line that has been padded.
    is_row = alias is None and isinstance(genre.layers[0], CellClues) and re.search("[,;\t]", lines[0].text)
    if size and not is_row and len(numbers := list(re.finditer(r"\d+", size[3]))) <= len(settings):
        rows, cols = int(size[1]), int(size[2] or size[1])
        if sections := _sections(lines[1:], genre, alias, rows, cols):
            start = lines[0].start + lines[0].text.index(size[0]) + size.start(3)
            for layer, number in zip(settings, numbers, strict=False):
                sections[Part(layer)] = Section(start, [Line(start + number.start(), number[0])])
            return {"size": (rows, cols)}, sections
        wanted = sum(count for _, count in heights_of(forms_of(genre, alias)[0], rows, cols))
        if size[2] and wanted > rows:
            cause = (
                f"a {rows}x{cols} board takes {plural(wanted, 'line')} here, but it has {len(lines) - 1:,}"
            )
            raise TextError(lines[0].start, cause, column=False)
    if any(isinstance(layer, SideClues) for layer in genre.layers):
        return None
    if all(len("".join(line.text.split())) == len(lines) for line in (lines[0], lines[-1])):
        return None  # A square of packed cells, perhaps with gaps between its boxes.
    cells = cut_line(lines[-1], separator_of(lines, genre.spelling))
    side = len(cells if len(cells) > 1 else last)
    sections = _sections(lines, genre, alias, side, side) if len(lines) > side > 2 else None
    return ({"size": (side, side)}, sections) if sections else None


def forms_of(genre: Genre, alias: str | None) -> list[list[AnyLayer]]:
    """The layers that the text may hold: those of the alias, or else those of each form of the genre."""
    forms = genre.spelling.forms
    usual = [
        layer for layer in genre.layers if isinstance(layer, CellClues | SideClues) or not layer.optional
    ]
    named = {name: [layer for layer in genre.layers if layer.key in keys] for name, keys in forms.items()}
    return [named[alias], usual] if alias in named else [usual, *named.values()]


def heights_of(layers: list[AnyLayer], rows: int, cols: int) -> Iterator[tuple[Part, int]]:
    """Each part in its order, with the number of lines that it takes."""
    for layer in layers:
        for side in _SIDES if isinstance(layer, SideClues) else ():
            if isinstance(layer, SideClues) and side in layer.sides:
                clues = cols if side in _SIDES[:2] else rows
                yield Part(layer, side), clues if isinstance(layer.kind, Lists) else 1
    for kind, count in ((CellClues, rows), (Regions, rows), (Cages, 2 * rows)):
        yield from ((Part(layer), count) for layer in layers if isinstance(layer, kind))


def _sections(
    lines: list[Line], genre: Genre, alias: str | None, rows: int, cols: int
) -> dict[Part, Section] | None:
    layouts = (dict(heights_of(layers, rows, cols)) for layers in forms_of(genre, alias))
    fitting = [heights for heights in layouts if sum(heights.values()) == len(lines)]
    if not (fitting and rows and cols):
        return None
    if len(fitting) > 1 and alias is None:
        names = " or ".join(genre.spelling.forms)
        cause = f"a second grid starts here: say what it is with --genre {names}, or with a heading"
        raise TextError(lines[min(rows, len(lines) - 1)].start, cause, column=False)
    sections, at = {}, 0
    for part, count in fitting[0].items():
        sections[part] = Section(lines[at].start, lines[at : at + count])
        at += count
    return sections
