"""A typed puzzle of several layers, cut into its sections.

A section starts with a heading such as `Regions:`. The lines above the first heading are the title and the
first grid, or else the whole puzzle in the order of the published text.
"""

import re
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from ..core.clues import is_blank
from ..core.errors import PuzzleError, quoted, warn
from ..core.spelling import Spelling
from ..core.values import Record
from ..genres import genres_in
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantity, Setting
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
from . import lattices, unheaded
from .drawings import read_drawing
from .forms import form_in, sizes_in
from .layouts import GridClues, Part, Section, drawn_layer, heading_of, headings, keeping, side_heading
from .lines import COMMENT, PADDING, Line, lines_of
from .parts import (
    WORD,
    label_table,
    read_cages,
    read_regions,
    read_setting,
    read_side,
    refuse_gaps,
    totals_among,
)
from .signs import spelling_for
from .table import Table
from .text import TextError


class Typed(NamedTuple):
    titles: list[str]
    keys: Record
    """The record, but for the clues in cells."""
    grid: str | Table | None
    """The clues in cells, if there are any: as a table, or as the text with only them and the titles left."""


def read_sections(text: str, genre: Genre, alias: str | None, notes: Record) -> Typed:
    """`alias` is the one that the user gave, if it stands for one form of the genre."""
    lead, sections = _cut(text, genre)
    above, rows = _under_titles(lead, genre)
    body = [line for line in rows if line.text.strip(PADDING)]
    titles = [line.text.strip(PADDING) for line in above if not re.match(r'"?sep=|[-=\s]+$', line.text)]
    hinted = alias or form_in(" ".join(titles), genre)
    cages = _cages_in(body, genre, sections)
    keys: Record = {}
    grid: str | Table | None = None
    drawn = any(part.layer and not isinstance(part.layer, Setting) for part in sections)
    published, is_exact = None, False
    if cages:
        sections = {Part(cages): Section(body[0].start, body)} | sections
    elif drawing := read_drawing(
        text, rows, genre, sections, spelling_for(genre), sizes_in(" ".join(titles))
    ):
        keys, grid = drawing
    elif body and not drawn and (published := unheaded.cut(body, genre, hinted, Part(None) in sections)):
        keys, found = published
        is_exact = not (sections or re.search("[x×]", body[0].text))
        if twice := {part for part in sections if part in found or (part.layer and part.layer.key in keys)}:
            raise TextError(
                min(sections[part].start for part in twice), "the size line gives this too", column=False
            )
        sections |= found
    elif body:
        grids = [layer for layer in genre.layers if isinstance(layer, GridClues | Regions | Cages | Centres)]
        if not grids or (part := Part(grids[0])) in sections:
            cause = f"{quoted(body[0].text.strip())} is under no heading, such as {_wanted(genre, [])}"
            raise TextError(body[0].start, cause, column=False)
        sections = {part: Section(body[0].start, rows)} | sections
    elif not drawn and Part(None) not in sections:
        raise PuzzleError(
            f"there is no grid here, nor any format that cluegrid reads: {quoted(text.strip())}"
        )
    for (layer, side), section in sorted(sections.items(), key=lambda each: each[0] != Part(None)):
        filled = section._replace(lines=[line for line in section.lines if line.text.strip(PADDING)])
        width = keys["size"][-1] if keys.get("size") else None
        if isinstance(layer, GridClues):
            if published and genre.spelling.published_signs:
                grid = unheaded.in_published_signs(text, section, genre, layer.kind, is_exact)
                keys = dict(genre.spelling.published_settings if grid else {}) | keys
            grid = grid or keeping(text, [*above, *section.lines])
        elif not filled.lines:
            raise TextError(section.start, "nothing follows this heading", column=False)
        elif isinstance(layer, SideClues):
            if drawn and isinstance(layer.kind, Lists):
                refuse_gaps(text, filled)
            keys.setdefault(layer.key, {})[side] = read_side(text, layer, filled, drawn)
        elif isinstance(layer, Regions):
            keys |= read_regions(text, layer, filled, width)
        elif isinstance(layer, Cages):
            keys = read_cages(text, layer, filled, width) | keys
        elif isinstance(layer, Centres):
            table = label_table(text, filled.lines, width)
            if keys.setdefault("size", table.shape) != table.shape:
                raise TextError(section.start, "this grid is not {}x{}".format(*keys["size"]), column=False)
            keys[layer.key] = lattices.read_published_dots(table)
        elif isinstance(layer, LessSigns | EdgeClues):
            raise TextError(section.start, "type the signs in the grid, between its cells", column=False)
        elif layer is None or isinstance(layer, Setting):
            keys[layer.key if layer else "size"] = read_setting(layer, filled, genre.spelling.box)
        else:
            raise TextError(section.start, f'only a JSON record can give "{layer.key}"', column=False)
    keys = _counted(titles, genre) | dict(genre.presets.get(hinted or "", {})) | notes | keys
    for key, number in _counted(titles, genre).items():
        if (
            keys[key] != number
            and Part(next(each for each in genre.layers if each.key == key)) not in sections
        ):
            warn(f'the title\'s {number} was not taken as the "{key}", which is {keys[key]}')
    _refuse_missing(genre, sections, keys, alias)
    return Typed(titles, keys, grid)


def _under_titles(lead: list[Line], genre: Genre) -> tuple[list[Line], list[Line]]:
    """The titles, and the lines below. In a spreadsheet, a row with nothing in it may be a row of blanks."""
    filled = [line for line in lead if line.text.strip(PADDING)]
    above = list(takewhile(lambda line: _is_title(line, filled[-1], genre), filled))
    return above, [line for line in lead if not above or line.start > above[-1].start]


def drawn_grid(text: str, genre: Genre, spelling: Spelling) -> Table | None:
    """The cells of a copy of a puzzle's text, if it has clues round its grid or between the cells."""
    with suppress(PuzzleError):
        lead, sections = _cut(text, genre)
        found = read_drawing(text, _under_titles(lead, genre)[1], genre, sections, spelling)
        return found[1] if found else None
    return None


def _cages_in(body: list[Line], genre: Genre, sections: dict[Part, Section]) -> Cages | None:
    """The layer that these lines give, if they list totals. Only cages that must be there need no heading."""
    for layer in (layer for layer in genre.layers if isinstance(layer, Cages)):
        if not (layer.optional or Part(layer) in sections) and totals_among(body):
            return layer
        for line in body:
            if found := re.match(r'[\s"]*+(\w{1,2} *[=:] *\d+)', line.text):
                advice = f'put "{heading_of(layer)}:" above the grid of cages'
                cause = f"{quoted(found[1])} looks like the total of a cage: {advice}"
                raise TextError(line.start, cause, column=False)
    return None


def _counted(titles: list[str], genre: Genre) -> Record:
    """Settings such as `2 stars`, alone or beside the genre's name. Among other words it may be a rating."""
    counted: Record = {}
    for layer in genre.layers:
        if isinstance(layer, Quantity):
            names = filter(
                None, [layer.key, layer.key.removesuffix("s"), genre.spelling.units.get(layer.key)]
            )
            count = rf"\W*?(\d{{1,3}})[ -]?(?:{'|'.join(map(re.escape, names))})\W*"
            for title in titles:
                rest = re.sub(rf"(?i){re.escape(genre.title)}|{genre.name}|\d+x\d+", "", title[:200])
                if "#" not in rest and (found := re.fullmatch(count, rest.lower())):
                    counted[layer.key] = int(found[1])
    return counted


def _cut(text: str, genre: Genre) -> tuple[list[Line], dict[Part, Section]]:
    """The lines under no heading, and the sections. A setting takes one line and interrupts nothing."""
    (parts, heading), lead, sections = headings(genre), list[Line](), dict[Part, Section]()
    current, awaited = lead, None
    for line in lines_of(text):
        if _is_comment(line.text.lstrip(' \t"'), genre):
            continue
        if not (found := heading.match(line.text)):
            (current if awaited is None else awaited).append(line)
            awaited = None
            continue
        if (part := parts[found[1].lower()]) in sections:
            raise TextError(line.start, f"{quoted(found[1])} is given twice", column=False)
        rest = Line(line.start + found.end(), line.text[found.end() :])
        inline = bool(rest.text.strip(PADDING))
        sections[part] = Section(line.start, [rest] * inline, inline)
        awaited = sections[part].lines if isinstance(part.layer, Setting) and not inline else None
        if part.layer and not isinstance(part.layer, Setting):
            current = sections[part].lines
    if isinstance(genre.layers[0], CellClues):
        lead += _grid_under_sides(sections)
    return lead, sections


def _grid_under_sides(sections: dict[Part, Section]) -> list[Line]:
    """Takes out the lines below `Rows: 2 0 1`, if they are as many as a side's clues, and so are the grid."""
    sides = [
        section.lines
        for (layer, _), section in sections.items()
        if isinstance(layer, SideClues) and not isinstance(layer.kind, Lists) and section.inline
    ]
    counts = {len(WORD.findall(lines[0].text)) for lines in sides} - {1}
    for lines in (lines for lines in sides if len(lines) - 1 in counts):
        grid, lines[1:] = lines[1:], []
        return grid
    return []


def _is_comment(words: str, genre: Genre) -> bool:
    spelling = spelling_for(genre)
    if words.startswith("#") and not spelling.has_word(words):
        return not (spelling.is_cell("#") or len(re.findall(r'[^\s,;"]+', words[:100])) > 2)
    return words.startswith(COMMENT) and not re.match(r"#[A-Z/0]+[!?]|#N/A", words)


def _is_title(line: Line, last: Line, genre: Genre) -> bool:
    """A region's label may be any word, so words are a title only if they are unlike the last row."""
    words = line.text.strip(PADDING)[:2000]
    if re.fullmatch(r"={3,}|\d{4}-\d\d-\d\d|sep=.?", words) or genre.name in genres_in(words):
        return True
    if re.search(r"\[\s*[-\[\d'\"]", words):
        return False
    if re.fullmatch(r"[a-z]+|[A-Z]+", words) and unheaded.needs_cages(genre) and totals_among([line, last]):
        return False  # A packed row of cages, above their totals.
    if isinstance(edges := drawn_layer(genre), EdgeClues):
        others = (word for word in re.findall(r'[^\s,;"()]+', words) if edges.kind.match(word) is None)
        if all(word.isdigit() or is_blank(word) for word in others):
            return False  # A row in which a clue is spelt out.
    if isinstance(genre.layers[0], Centres):
        return bool(re.search(r"[^\W\d_oO]{2}|[^\W\d_]{3}(?<![oO]{3})", words))
    if isinstance(genre.layers[0], GridClues):
        return spelling_for(genre).has_word(words) and not re.match(
            r"[\d.]\S*\s+[\d.]\S*\s+[\d.]|,", line.text
        )
    cells, model = (re.findall(r'[^\s,;"]+', each[:2000]) for each in (words, last.text))
    if re.fullmatch("-{3,}", words) and "-" not in last.text:
        return True
    if not re.search(r"[^\W\d_]{2}", words):
        return False
    if line is last:
        return not isinstance(genre.layers[0], Regions)
    if len(cells) == len(model) == 1:
        return words.istitle() or model[0].isdigit()
    return len(cells) != len(model) or not any(re.search(r"[^\W\d_]{2}", cell) for cell in model)


def _wanted(genre: Genre, given: list[Part]) -> str:
    """The first heading that the genre needs and that is not given, or nothing."""
    for layer, side in headings(genre)[0].values():
        if layer and not layer.optional and (layer, side) not in given:
            if (
                isinstance(layer, SideClues)
                and len(layer.sides) > 2
                and any(each is layer for each, _ in given)
            ):
                continue  # Of four sides, some may have no clues.
            if isinstance(layer, SideClues):
                return f'"{side_heading(layer, side)}:"'
            return f'"{heading_of(layer)}:{" 1" * isinstance(layer, Setting)}"'
    return ""


def _refuse_missing(genre: Genre, sections: dict[Part, Section], keys: Record, alias: str | None) -> None:
    preset = [Part(layer) for layer in genre.layers if isinstance(layer, Setting) and layer.key in keys]
    drawn = drawn_layer(genre)
    if drawn and drawn.key in keys and not any(part.layer is drawn for part in sections):
        preset += [part for part in headings(genre)[0].values() if part.layer in (drawn, genre.layers[0])]
    if wanted := _wanted(genre, [*sections, *preset]):
        aliases = " or ".join(genre.presets)
        advice = f", or give --genre {aliases}" * bool(aliases)
        raise PuzzleError(f"this {genre.title} needs a line such as {wanted}{advice}")
    for layer in genre.layers:
        needed = layer.key in genre.spelling.forms.get(alias or "", ()) and not isinstance(layer, CellClues)
        if needed and layer.key not in keys:
            raise PuzzleError(
                f'a {alias} puzzle needs its {layer.key}: add them under "{heading_of(layer)}:"'
            )
