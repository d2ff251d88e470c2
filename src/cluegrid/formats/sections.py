"""A typed puzzle of several layers, cut into its sections.

A section starts with a heading such as `Regions:`. The lines above the first heading are the title and the
first grid, or else the whole puzzle in the order of the published text.
"""

import re
from typing import NamedTuple

from ..core.errors import PuzzleError, quoted, warn
from ..core.values import Record
from ..genres import genres_in
from ..rules.genre import Genre
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantity, Setting
from ..rules.layers.side_clues import SideClues
from . import unheaded
from .forms import form_in
from .layouts import Part, Section, heading_of, headings, keeping, side_heading
from .lines import COMMENT, PADDING, Line, lines_of
from .parts import read_cages, read_regions, read_setting, read_side, refuse_gaps
from .signs import spelling_for
from .text import TextError


class Typed(NamedTuple):
    titles: list[str]
    keys: Record
    """The record, but for the clues in cells."""
    grid: str | None
    """The text with only its titles and the clues in cells left, if it has such clues."""


def read_sections(text: str, genre: Genre, alias: str | None, notes: Record) -> Typed:
    """`alias` is the one that the user gave, if it stands for one form of the genre."""
    lead, sections = _cut(text, genre)
    body = [line for line in lead if line.text.strip(PADDING)]
    count = next((at for at, line in enumerate(body) if not _is_title(line, body[-1], genre)), len(body))
    above, body = body[:count], body[count:]
    titles = [line.text.strip(PADDING) for line in above if not re.match(r'"?sep=|[-=\s]+$', line.text)]
    hinted = alias or form_in(" ".join(titles), genre)
    _refuse_stray_totals(body, genre)
    keys: Record = {}
    drawn = any(part.layer and not isinstance(part.layer, Setting) for part in sections)
    if body and not drawn and (published := unheaded.cut(body, genre, hinted)):
        keys, found = published
        if twice := found.keys() & sections.keys():
            raise TextError(sections[twice.pop()].start, "the size line gives this too", column=False)
        sections |= found
    elif body:
        grids = [layer for layer in genre.layers if isinstance(layer, CellClues | Regions | Cages)]
        if not grids or (part := Part(grids[0])) in sections:
            cause = f"{quoted(body[0].text.strip())} is under no heading, such as {_wanted(genre, [])}"
            raise TextError(body[0].start, cause, column=False)
        # In a spreadsheet, a row with nothing in it may be a row of blanks.
        start = above[-1].start if above else -1
        sections = {part: Section(body[0].start, [line for line in lead if line.start > start])} | sections
    elif not drawn and Part(None) not in sections:
        raise PuzzleError(
            f"there is no grid here, nor any format that cluegrid reads: {quoted(text.strip())}"
        )
    grid = None
    for (layer, side), section in sections.items():
        filled = section._replace(lines=[line for line in section.lines if line.text.strip(PADDING)])
        width = keys["size"][-1] if keys.get("size") else None
        if isinstance(layer, CellClues):
            grid = keeping(text, [*above, *section.lines])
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
        elif layer is None or isinstance(layer, Setting):
            keys[layer.key if layer else "size"] = read_setting(layer, filled)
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


def _refuse_stray_totals(body: list[Line], genre: Genre) -> None:
    for layer in genre.layers:
        for line in body if isinstance(layer, Cages) else ():
            if found := re.match(r'[\s"]*+(\w{1,2} *[=:] *\d+)', line.text):
                advice = f'put "{heading_of(layer)}:" above the grid of cages'
                cause = f"{quoted(found[1])} looks like the total of a cage: {advice}"
                raise TextError(line.start, cause, column=False)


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
    current = lead
    for line in lines_of(text):
        if _is_comment(line.text.lstrip(' \t"'), genre):
            continue
        if not (found := heading.match(line.text)):
            current.append(line)
            continue
        if (part := parts[found[1].lower()]) in sections:
            raise TextError(line.start, f"{quoted(found[1])} is given twice", column=False)
        rest = Line(line.start + found.end(), line.text[found.end() :])
        inline = bool(rest.text.strip(PADDING))
        sections[part] = Section(line.start, [rest] * inline, inline)
        if part.layer and not isinstance(part.layer, Setting):
            current = sections[part].lines
    return lead, sections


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
    if isinstance(genre.layers[0], CellClues):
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
            if isinstance(layer, SideClues):
                return f'"{side_heading(layer, side)}:"'
            return f'"{heading_of(layer)}:{" 1" * isinstance(layer, Setting)}"'
    return ""


def _refuse_missing(genre: Genre, sections: dict[Part, Section], keys: Record, alias: str | None) -> None:
    preset = [Part(layer) for layer in genre.layers if isinstance(layer, Setting) and layer.key in keys]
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
