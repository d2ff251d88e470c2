"""The text that janko.at and puzzlekit publish: a size line, and then each layer, with no headings.

Numbers after the size are the genre's settings; a list of lengths is given as how many there are of 1, of 2
and so on. Side clues come first, and then the grids. Cages are a grid of totals above a grid of labels.
"""

import re
from collections.abc import Iterator

from ..core.clues import BLANKS
from ..core.errors import quoted
from ..core.values import Record, plural
from ..rules.answers.digits import Digits
from ..rules.genre import Genre
from ..rules.kinds import Kind, Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.layer import AnyLayer
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantities, Quantity
from ..rules.layers.side_clues import SideClues
from .layouts import GridClues, Part, Section, drawn_layer
from .lines import PADDING, Line, separator_of
from .lines import cut as cut_line
from .parts import MAX_SIDE_CLUES, WORD, label_table
from .table import Row, Table
from .text import TextError

_SIDES = ("top", "bottom", "left", "right")
_SIZE_LINE = re.compile(r"([1-9]\d{0,8})(?:(?: *[x×] *|[\s,;]+)(\d{1,9}))?((?:[\s,;]+\d{1,9}){0,30})")


def cut(
    lines: list[Line], genre: Genre, alias: str | None, is_sized: bool
) -> tuple[Record, dict[Part, Section]] | None:
    """The size and the sections, unless the lines are just one grid. `is_sized` means a Size heading."""
    settings = [layer for layer in genre.layers if isinstance(layer, Quantity)]
    size, last = _SIZE_LINE.fullmatch(lines[0].text.strip(PADDING)), lines[-1].text[:10_000].strip(PADDING)
    # A spreadsheet's row with one clue or two looks like a size line that has been padded.
    one_grid = isinstance(genre.layers[0], GridClues) and all(layer.optional for layer in genre.layers[1:])
    is_row = alias is None and one_grid and (is_sized or re.search("[,;\t]", lines[0].text))
    _refuse_variant(lines[0], genre)
    numbers, tally = list(re.finditer(r"\d+", size[3] if size else "")), tallied(genre)
    if size and not is_row and (tally or len(numbers) <= len(settings) + states_highest(genre)):
        rows, cols = int(size[1]), int(size[2] or size[1])
        if sections := _sections(lines[1:], genre, alias, rows, cols):
            start = lines[0].start + lines[0].text.index(size[0]) + size.start(3)
            for layer, number in zip(settings, numbers, strict=False):
                sections[Part(layer)] = Section(start, [Line(start + number.start(), number[0])])
            keys: Record = {"size": (rows, cols)}
            if tally and (counts := [int(number[0]) for number in numbers[len(settings) :]]):
                if sum(counts) > MAX_SIDE_CLUES:
                    raise TextError(start, f'"{tally.key}" is past the limit of {MAX_SIDE_CLUES:,} numbers')
                keys[tally.key] = [n for n in range(len(counts), 0, -1) for _ in range(counts[n - 1])]
            return keys, sections
        wanted = sum(count for _, count in heights_of(forms_of(genre, alias)[0], rows, cols))
        if size[2] and wanted > rows:
            cause = (
                f"a {rows}x{cols} board takes {plural(wanted, 'line')} here, but it has {len(lines) - 1:,}"
            )
            raise TextError(lines[0].start, cause, column=False)
    if any(isinstance(layer, SideClues | PointClues) for layer in genre.layers):
        return None
    if all(len("".join(line.text.split())) == len(lines) for line in (lines[0], lines[-1])):
        return None  # A square of packed cells, perhaps with gaps between its boxes.
    cells = cut_line(lines[-1], separator_of(lines, genre.spelling))
    side = len(cells if len(cells) > 1 else last)
    sections = _sections(lines, genre, alias, side, side) if len(lines) > side > 2 else None
    return ({"size": (side, side)}, sections) if sections else None


def needs_cages(genre: Genre) -> bool:
    return any(isinstance(layer, Cages) and not layer.optional for layer in genre.layers)


def tallied(genre: Genre) -> Quantities | None:
    """The list of lengths that the size line gives."""
    lists = (layer for layer in genre.layers if isinstance(layer, Quantities))
    return next((layer for layer in lists if layer.key != genre.spelling.box), None)


def states_highest(genre: Genre) -> bool:
    """Whether the size line ends with the highest digit, as it does for digits with clues round them."""
    has_setting = any(isinstance(layer, Quantity) for layer in genre.layers)
    return isinstance(genre.answer, Digits) and isinstance(drawn_layer(genre), SideClues) and not has_setting


def _refuse_variant(line: Line, genre: Genre) -> None:
    words = WORD.findall(line.text[:100])
    if states_highest(genre) and len(words) > 2 and words[2:] != words[1:2]:
        variant = (
            f"the extra rule {quoted(words[3])}" if words[3:] else f"gaps (digits up to {words[2]} only)"
        )
        raise TextError(line.start, f"{genre.title} with {variant} is not supported", column=False)


def has_sides_first(lines: list[Line], layer: SideClues[object], inner: Kind[object]) -> bool:
    """Whether these are a size line and lists of side clues, and not a grid with its clues round it."""
    size = WORD.findall(lines[0].text[:100].replace("x", " "))[:2]
    if len(lines) < 4 or len(size) < 2:
        return False
    if not inner.plain_numbers and any(re.search("[1-9|]", line.text) for line in lines[3:]):
        return False  # The grid's rows have side clues.
    counts = [str(len(WORD.findall(line.text[:100_000]))) for line in (lines[1], lines[2], lines[-1])]
    return counts == [size[1], size["bottom" in layer.sides], size[1]]


def in_published_signs(
    text: str, section: Section, genre: Genre, kind: Kind[object], is_exact: bool
) -> Table | None:
    """The grid respelt in the kind's signs, if it is in those of the published text.

    A sign that both have is taken as published only in a text that `is_exact`, with dashes for its blanks.
    """
    signs = genre.spelling.published_signs
    words = {word for line in section.lines for word in WORD.findall(line.text)}
    is_foreign = any(kind.match(word) is None for word in words - BLANKS)
    if not (words - BLANKS <= signs.keys() and (is_foreign or (is_exact and "-" in words))):
        return None
    spelt, table = {sign: kind.spell(clue) for sign, clue in signs.items()}, label_table(text, section.lines)
    return table._replace(rows=[Row(at, [spelt.get(cell, cell) for cell in row]) for at, row in table.rows])


def forms_of(genre: Genre, alias: str | None) -> list[list[AnyLayer]]:
    """The layers that the text may hold: those of the alias, or else those of each form of the genre."""
    forms = genre.spelling.forms
    always = SideClues if needs_cages(genre) else CellClues | SideClues
    usual = [layer for layer in genre.layers if isinstance(layer, always) or not layer.optional]
    named = {name: [layer for layer in genre.layers if layer.key in keys] for name, keys in forms.items()}
    return [named[alias], usual] if alias in named else [usual, *named.values()]


def heights_of(layers: list[AnyLayer], rows: int, cols: int) -> Iterator[tuple[Part, int]]:
    """Each part in its order, with the number of lines that it takes."""
    for layer in layers:
        for side in _SIDES if isinstance(layer, SideClues) else ():
            if isinstance(layer, SideClues) and side in layer.sides:
                clues = cols if side in _SIDES[:2] else rows
                yield Part(layer, side), clues if isinstance(layer.kind, Lists) else 1
    for kind, count in (
        (CellClues | Centres, rows),
        (PointClues, rows + 1),
        (Regions, rows),
        (Cages, 2 * rows),
    ):
        yield from ((Part(layer), count) for layer in layers if isinstance(layer, kind))


def _sections(
    lines: list[Line], genre: Genre, alias: str | None, rows: int, cols: int
) -> dict[Part, Section] | None:
    if genre.spelling.published_blank_grid and len(lines) == 2 * rows:
        for line in lines[:rows]:
            if not BLANKS.issuperset(WORD.findall(line.text)):
                cause = f"the first of two grids must be empty: {genre.title} has no clues in cells"
                raise TextError(line.start, cause, column=False)
        lines = lines[rows:]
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
