"""Penpa+ links."""

import json
import re
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any
from urllib.parse import unquote

from ..core.clues import Clue
from ..core.errors import PuzzleError, quoted
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.values import in_words, plural
from ..genres import BUILT_IN, LATER, genre_named, genres_in
from ..rules.base import GenreBase, genre_of
from ..rules.codecs.play import Penpa
from . import codecs, puzzlink
from .paints import LEGEND, with_paints
from .penpa_answers import answer_of, solution_in
from .penpa_grid import PENS, Grid
from .penpa_packing import escape, expand, pack, unpack
from .text import warn

_SITE = "https://swaroopg92.github.io/penpa-edit/"
_CELL_PIXELS = 38
_PLAIN_TEXT = ("1", "5", "6", "8", "10")
_TITLE, _AUTHOR, _RULES = 15, 16, 18
_HISTORIES = ("command_redo", "command_undo", "command_replay")
_MAPS = ("surface", "number", "numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")
_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
_PAINTS = (7, 2)
"""The yellow and the green that Penpa+ gives cells in its tool for loops along edges."""
_VERSION = [3, 2, 3]
_NO_GENRE = "noconflict"
"""A tag that names no genre. With no tag at all, Penpa+ guesses from the title, and fails on some."""


def read(link: str, genre: str | None) -> Puzzle:
    fields = dict(reversed(re.findall(r"(?:\A|[?#&])([pa])=([^&#]*)", link)))
    if "p" not in fields:
        raise PuzzleError("this Penpa+ link holds no puzzle: copy the link that its Share button gives")
    if fields["p"].startswith("http"):
        return puzzlink.read(fields["p"] if "?" in fields["p"] else unquote(fields["p"]), genre)
    lines = expand(unpack(fields["p"])).split("\n", 19)
    header = lines[0].split(",", 30)
    grid = _grid(header, lines)
    header += [""] * _RULES
    title, author = (
        header[at].removeprefix(label).replace("%2C", ",").strip() or None
        for at, label in ((_TITLE, "Title:"), (_AUTHOR, "Author:"))
    )
    rules = re.sub("%2[C-F]", " ", header[_RULES])
    clues = grid.board.shaped(_clues(grid, _line(lines, 3, dict)))
    known = _genres(_line(lines, 17, list), genre, title or "", rules)

    def read_as(kind: GenreBase) -> CluePuzzle:
        stated = known[kind].stated_in(title or "", rules)
        return codecs.made(kind, clues=clues, title=title, author=author, **stated)

    puzzle = codecs.only_fit(
        list(known),
        read_as,
        "Penpa+ link",
        unlikely=[kind for kind, codec in known.items() if not codec.likely],
    )
    codec, progress = known[genre_of(puzzle)], _line(lines, 4, dict)
    if fields.get("a"):
        puzzle = puzzle.replace(solution=solution_in(fields["a"], puzzle, codec, grid))
    position = bytearray(puzzle.position)
    # Pens come in pairs, for the marks 0 and 1. A later pair counts only where the first left no mark.
    for number, pen in enumerate(map(PENS.__getitem__, codec.pens)):
        for slot in grid.marked_by(pen, _entries(progress, pen.layer_key), len(position)):
            if number < 2 or position[slot] == OPEN:
                position[slot] = number % 2
    surface = progress["surface"] if isinstance(progress.get("surface"), dict) else {}
    paints = ((cell, surface.get(grid.cell(cell))) for cell in range(puzzle.slots.places.colour_count))
    painted = {cell: str(paint) for cell, paint in paints if paint}  # A cell may have a list of several.
    return with_paints(codecs.marked(puzzle, position), painted, list(map(str, _PAINTS)), rules)


def _line(lines: list[str], number: int, shape: type) -> Any:
    """The JSON on a line; empty where an older or a shorter link has none."""
    if number >= len(lines) or not lines[number].strip():
        return shape()
    with suppress(ValueError):
        if isinstance(value := json.loads(lines[number]), shape):
            return value
    raise PuzzleError(f"the Penpa+ link is damaged: line {number + 1} of its data is {quoted(lines[number])}")


def _entries(layer: dict[str, Any], key: str) -> dict[str, Any]:
    entries = layer.get(key) or {}
    if not isinstance(entries, dict):
        raise PuzzleError(f"the Penpa+ link is damaged: its {key} entries are {quoted(entries)}")
    return entries


def _grid(header: list[str], lines: list[str]) -> Grid:
    if header[0][:1].isdigit():
        raise PuzzleError("this Penpa link has an obsolete layout: open it in Penpa+ and share it again")
    if header[0] not in ("square", "sudoku", "kakuro"):
        raise PuzzleError(f"only Penpa+ boards of squares can be read, not {quoted(header[0])}")
    margins = _line(lines, 1, list)
    if len(header) < 3 or len(lines) < 4 or [type(m) is int and m >= 0 for m in margins] != [True] * 4:
        raise PuzzleError("the Penpa+ link is damaged: its size, margins or clues are missing")
    cols, rows = (codecs.number_in(side, "each side of the board") for side in header[1:3])
    angle, *mirrors = header[4:7] + ["0", "1", "1"][len(header[4:7]) :]
    if angle not in ("0", "90", "180", "270"):
        raise PuzzleError(
            f"this Penpa+ board is turned by {quoted(angle)} degrees: only quarter turns can be read"
        )
    rows, cols = rows - sum(margins[:2]), cols - sum(margins[2:])
    grid = Grid(rows, cols, margins, int(angle) // 90, [mirror == "-1" for mirror in mirrors])
    steps = _line(lines, 5, list)
    if steps and (
        set(map(type, steps)) != {int}
        or set(accumulate(steps)) != set(map(grid.index, range(grid.board.cell_count)))
    ):
        raise PuzzleError("this Penpa+ board has cells added or removed: only a full rectangle can be read")
    return grid


def _clues(grid: Grid, layer: dict[str, Any]) -> list[Clue]:
    numbers = dict(_entries(layer, "number"))
    clues: list[Any] = [None] * grid.board.cell_count
    for cell in range(len(clues)):
        match numbers.get(grid.cell(cell)):
            case [str() | int() | float() as value, _, submode, *_] if str(submode) in _PLAIN_TEXT:
                del numbers[grid.cell(cell)]
                if isinstance(value, str) and not re.fullmatch(r" ?|\s*(\?|\d+)\s*", value):
                    raise PuzzleError(f"{grid.board.cell_name(cell)}: {quoted(value)} is not a clue")
                clues[cell] = {"": None, " ": "?"}.get(value, value)  # type: ignore[arg-type]
    unread = [key for key in (*_MAPS, *_LISTS, "freeline", "freelineE") if key != "number" and layer.get(key)]
    if others := sum(not (isinstance(entry, list) and entry[:1] == [""]) for entry in numbers.values()):
        unread.append(f"{plural(others, 'number')} off the cells or in a special style")
    if unread:
        warn(f"the link draws more than clues, perhaps for extra rules; ignored: {in_words(unread)}")
    return clues


def _genres(tags: list[object], given: str | None, title: str, rules: str) -> dict[GenreBase, Penpa]:
    """A tag outranks `given`, which outranks the title and the rules."""
    known = codecs.guessed(Penpa)
    tagged = {genre: codec for genre, codec in known.items() if codec.tag and codec.tag in tags}
    usual = [_NO_GENRE, *(codec.tag for codec in known.values())]
    others = in_words([quoted(tag) for tag in tags if tag not in usual])
    # Not aliases: any rules may speak of rectangles.
    spelt = [re.sub(r"\W", "", words.lower()) for words in (rules.partition(":")[0], title, rules)]
    named = next(filter(None, ({g: c for g, c in known.items() if g.name in text} for text in spelt)), None)
    # A later name must be a word of its own: "Contents" is no Tents.
    possible = (name for name in BUILT_IN if name not in LATER or name in genres_in(title))
    titled = None if named else next((name for name in possible if name in spelt[1]), None)
    if (others or titled) and not tagged and given is None:
        raise PuzzleError(
            f"this Penpa+ link is {'tagged' if others else 'titled'} as another genre, {others or titled}: "
            f"cluegrid reads only its {codecs.titles(Penpa)}; if it is one of those, say which with --genre"
        )
    if given is not None and len(tagged) != 1:
        if (codec := genre_named(given).codec(Penpa)) is None:
            raise genre_named(given).lacks("a Penpa+ link")
        tagged = {genre_named(given): codec}
    if others:
        warn(f"the link is tagged {others}: it may be a variant, whose extra rules are unknown")
    return tagged or named or known


def write(puzzle: Puzzle) -> str:
    """A link to solve. With marks, it is laid out as Penpa+ lays out a solver's copy of a game."""
    puzzle, codec = codecs.codec_for(puzzle, Penpa, "penpa")
    board = codecs.squares_of(puzzle, "penpa")
    grid = Grid(board.rows, board.cols)
    problem, progress, kept = _layer(), _layer(), bytearray(puzzle.position)
    for cell, clue in enumerate(puzzle.cell_clues):
        if clue is not None:
            problem["number"][grid.cell(cell)] = [str(clue), 1, "1"]
    for slot, value in enumerate(puzzle.position):
        if value != OPEN and (place := grid.place(pen := PENS[codec.pens[value]], slot)):
            progress[pen.layer_key][place] = pen.style
        else:
            kept[slot] = OPEN
    progress["surface"] |= {grid.cell(cell): _PAINTS[colour] for cell, colour in puzzle.colours.items()}
    codecs.warn_of_losses(puzzle, "penpa", ["marks", "total"])
    codecs.warn_of_lost_marks(puzzle, "penpa", kept, holds_colours=True)
    cells = [0, *map(grid.index, range(grid.board.cell_count))]
    lines = {
        0: _header(puzzle, codec, grid),
        1: _json([0, 0, 0, 0]),
        3: _json(problem),
        5: _json([after - before for before, after in pairwise(cells)]),
        10: _json(_VERSION),
        17: _json([codec.tag or _NO_GENRE]),
    }
    checks = _json(dict.fromkeys(codec.checks, True))
    if puzzle.marks:
        lattice, tool, options = codec.tools
        tools = {"grid": lattice, "pu_a": {"edit_mode": tool, tool: options}}
        lines |= {2: _json(tools), 4: _json(progress), 8: checks}
    else:
        lines |= {2: "~".join(map(_json, codec.tools)), 7: checks}
    data = pack(escape("\n".join(lines.get(number, "") for number in range(max(lines) + 1))))
    link = f"{_SITE}#m=edit&l=solvedup&p={data}" if puzzle.marks else f"{_SITE}#m=solve&p={data}"
    answer = answer_of(puzzle, codec, grid)
    return f"{link}&a={pack(_json(answer))}" if answer else link


def _header(puzzle: CluePuzzle, codec: Penpa, grid: Grid) -> str:
    """Its rules start with the genre's name, which tells players and readers alike."""
    genre, sides = genre_of(puzzle), (grid.board.cols, grid.board.rows)
    canvas = [_CELL_PIXELS * (side + 1) for side in sides]
    fields = ["square", *sides, _CELL_PIXELS, 0, 1, 1, *canvas, grid.centre(), grid.centre(), 0, 0, 0, 0]
    fields += [f"Title: {puzzle.title or ''}", f"Author: {puzzle.author or ''}", ""]
    rules = f"{genre.title}:", genre.rule_sheet, codec.statement_of(puzzle), LEGEND * bool(puzzle.colours)
    fields += [" ".join(filter(None, rules)), "OFF", "false"]
    return ",".join(re.sub(r"[\r\n]+", " ", str(field)).replace(",", "%2C") for field in fields)


def _layer() -> dict[str, Any]:
    histories: dict[str, Any] = {key: {"__a": []} for key in _HISTORIES}
    return histories | {key: {} for key in _MAPS} | {key: [] for key in _LISTS}


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
