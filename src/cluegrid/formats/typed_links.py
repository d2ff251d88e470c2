"""An answer of lines or bridges, typed as links and paths, or as a grid."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise
from typing import Any

from ..core.cells import DOWN, LEFT, RIGHT, UP, Cell, cells_of
from ..core.errors import PuzzleError, quoted, warn
from ..core.marks import Mark
from ..core.puzzle import CluePuzzle
from ..rules.answers.links import Lines, ShadedLines
from ..rules.genre import Genre
from .lines import COMMENT, PADDING, lines_of
from .signs import spelling_for
from .text import placed_at
from .typed_cells import grid_in, with_placed

_CELL = r"r\d{1,9}c\d{1,9}(?!\d)"
_COUNT = r'(?:[\s,;:"]++[x×]?(\d{1,9})\b)?'
_PAIR = re.compile(rf'({_CELL}[\s,;"]*+{_CELL}){_COUNT}')
_PATH = re.compile(rf'({_CELL}(?:\s*+(?:->|[-–—=>→])\s*+{_CELL})++){_COUNT}[\s,;"]*+')
_HOW = "write a link as r1c1 r1c2, or a path as r1c1-r1c2-r2c2"
_WAYS = {"n": UP, "e": RIGHT, "s": DOWN, "w": LEFT}
_BENDS = {"ew": "─━", "ns": "│┃|", "se": "┌╭┏", "sw": "┐╮┓", "ne": "└╰┗", "nw": "┘╯┛"}
_EXITS = {sign: ways for ways, signs in _BENDS.items() for sign in (ways, ways[::-1], *signs)}
"""Each sign for the line in a cell, with the ways in which it leaves."""


def read_links(text: str, puzzle: CluePuzzle, genre: Genre, unfinished: bool) -> Any:
    """The links as JSON has them; or the puzzle with marks, if it is `unfinished` or has only shading."""
    shading: list[Mark] = []
    if rows := _grid(text, puzzle, genre):
        signs = [str(sign).lower() for sign in chain(*rows)]
        pairs = _drawn(signs, puzzle, unfinished)
        if not pairs and genre.spelling.labels:
            pairs = _labelled(list(chain(*spelling_for(genre).read_cells(rows, {})[0])), puzzle)
        shading = _shading(signs, puzzle) if isinstance(genre.answer, ShadedLines) else []
        if not (pairs or shading or unfinished):
            raise PuzzleError(f"this grid shows no line: draw it with ─│┌┐└┘, or {_HOW}")
        links = [[one.row, one.col, other.row, other.col] for one, other in sorted(pairs)]
        unfinished = unfinished or not pairs
    else:
        links = _listed(text, puzzle, genre)
    if not unfinished:
        return links
    played = with_placed(links, puzzle, genre)
    return played.replace(marks=[*played.marks, *shading])


def _shading(signs: list[str], puzzle: CluePuzzle) -> list[Mark]:
    """Beside another sign for shading, x rules a cell out."""
    typed = {cell: sign for cell, sign in enumerate(signs) if puzzle.cell_clues[cell] is None}
    values = {"#": 1, "■": 1, "x": int({"#", "■"}.isdisjoint(typed.values()))}
    key = puzzle.board.cell_key
    return [Mark(cell=key(cell), value=values[sign]) for cell, sign in typed.items() if sign in values]


def _listed(text: str, puzzle: CluePuzzle, genre: Genre) -> list[list[Any]]:
    """Names such as r1c1 count from 1, and bare numbers from 0."""
    links: list[list[Any]] = []
    bare: list[str] = []
    for line in lines_of(text):
        words = line.text.strip(PADDING).lower()
        if not words or words.startswith(COMMENT):
            continue
        with placed_at(line.start):
            if re.search(_CELL, words):
                links += _named(words, puzzle, genre)
            elif len(numbers := re.findall(r"[^\s,;\[\]()\"]+", words[:200])) in (4, 5):
                links.append(numbers)
                bare += numbers[:4]
            elif numbers:
                raise PuzzleError(f"{quoted(line.text.strip())} is not a link: {_HOW}")
    if bare and "0" not in bare and genre.broken(puzzle, genre.read_solution(puzzle, links)):
        warn(f"bare numbers count from 0: if these count from 1, {_HOW}")
    return links


def _grid(text: str, puzzle: CluePuzzle, genre: Genre) -> list[list[Any]] | None:
    """The rows, if the text is a grid of the board's shape, and not a list of links that has that shape."""
    if isinstance(genre.answer, Lines) and not re.search(_CELL, text.lower()):
        with suppress(PuzzleError):
            rows = grid_in(text, puzzle, genre, "(?i)" + "|".join(map(re.escape, [*_EXITS, *"#■x"])))
            if (len(rows), len(rows[0])) == puzzle.size and not all(map(_is_link, rows)):
                return rows
    return None


def _is_link(row: list[Any]) -> bool:
    is_numbers = len(row) in (4, 5) and all(isinstance(cell, int) for cell in row)
    return is_numbers and abs(row[0] - row[2]) + abs(row[1] - row[3]) == 1


def _drawn(signs: list[str], puzzle: CluePuzzle, unfinished: bool) -> set[tuple[Cell, Cell]]:
    """The links of a grid that shows the line in each cell. A clue may stand in place of its cell's line."""
    pairs = set()
    for cell, sign in zip(cells_of(puzzle.board), signs, strict=True):
        for way in _EXITS.get(sign, ""):
            other = cell.step(_WAYS[way])
            back = [] if other is None else [other.step(_WAYS[each]) for each in _EXITS.get(signs[other], "")]
            if other is None or not (
                cell in back or (not back and (unfinished or puzzle.cell_clues[other] is not None))
            ):
                raise PuzzleError(f"the line {quoted(sign)} at {puzzle.board.cell_name(cell)} leads nowhere")
            pairs.add((min(cell, other), max(cell, other)))
    return pairs


def _labelled(labels: list[Any], puzzle: CluePuzzle) -> set[tuple[Cell, Cell]]:
    """The links of a grid in which each cell has the label of its path."""
    pairs, clues = set(), puzzle.cell_clues
    for cell in cells_of(puzzle.board):
        where = puzzle.board.cell_name(cell)
        if clues[cell] not in (None, labels[cell]):
            raise PuzzleError(
                f"the answer has {quoted(labels[cell])} at {where}, but the clue is {clues[cell]}"
            )
        if not isinstance(labels[cell], int) or labels[cell] < 1:
            continue
        alike = [other for other in cell.neighbours if labels[other] == labels[cell]]
        if len(alike) > (2 if clues[cell] is None else 1):
            raise PuzzleError(f"a path runs beside itself at {where}, so labels cannot show its way: {_HOW}")
        pairs |= {(cell, other) for other in alike if cell < other}
    return pairs


def _named(words: str, puzzle: CluePuzzle, genre: Genre) -> Iterator[list[int]]:
    at = 0
    while at < len(words):
        if not (found := _PAIR.fullmatch(words) or _PATH.match(words, at)):
            raise PuzzleError(f"{quoted(words[at:])} is not a link: {_HOW}")
        at, steps = found.end(), re.findall(r"(=?)\s*r(\d+)c(\d+)", found[1])
        cells = [(int(row) - 1, int(col) - 1) for _, row, col in steps]
        for row, col in cells:
            if not (0 <= row < puzzle.size[0] and 0 <= col < puzzle.size[1]):
                raise PuzzleError(
                    f"r{row + 1}c{col + 1} is off the {puzzle.board} board, which starts at r1c1"
                )
        for ends, (double, _, _) in zip(pairwise(cells), steps[1:], strict=True):
            if double and found[2] not in (None, "2"):
                raise PuzzleError(f"= means two lines, but the number after it is {found[2]}")
            for first, second in pairwise(_through(*ends) if isinstance(genre.answer, Lines) else ends):
                puzzle.slots.index([first, second])  # Here, an error still knows its line.
                yield [*first, *second, 2 if double else int(found[2] or 1)]


def _through(first: tuple[int, int], second: tuple[int, int]) -> list[tuple[int, int]]:
    """Every cell of a straight stretch, or else just its ends."""
    (top, left), (bottom, right) = sorted((first, second))
    if (top == bottom) == (left == right):
        return [first, second]
    return [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
