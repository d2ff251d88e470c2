"""Reading an answer from the drawing that a terminal shows, wherever that stands in a text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.errors import PuzzleError, quoted
from ..core.places import LinkPlaces
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.scene import PICTURES, SHIP_PARTS, Scene
from ..draw.terminal import TextPlaces, text_places
from ..rules.answers.digits import Digits
from ..rules.answers.shading import Shading
from ..rules.base import genre_of
from ..rules.genre import Genre

_MOST_WIDENING, _MOST_INDENT = 2, 120
_PADDING = str.maketrans("", "", " ·.░▒[]()")
_LINES = {"[═║=]": 2, "[≡⦀]": 3, r"[─-╋╭-╰╴-╿|\-]": 1}
_MARKS, _NO_MARKS = "█#■*", "×x≈○"


def drawings_in(lines: Sequence[str], puzzle: Puzzle) -> Iterator[tuple[range, Any]]:
    """The lines of each drawing of this puzzle, with its answer or a PuzzleError, or None if it is blank."""
    genre = genre_of(puzzle)
    if not isinstance(genre, Genre):
        yield from _numbers_in(lines, squares(puzzle.board))
    elif isinstance(puzzle.board, SquareBoard):
        own = genre.own(puzzle).replace(marks=None)
        scene = genre.scene(own)
        for wider in range(1 + _MOST_WIDENING * isinstance(genre.answer, Digits)):
            places = text_places(scene, wider)
            for top in range(len(lines) - len(places.lines) + 1):
                span = range(top, top + len(places.lines))
                if drawing := _Drawing.among(lines[top : span.stop], scene, places):
                    try:
                        yield span, drawing.answer(own, genre)
                    except PuzzleError as error:
                        yield span, error
    else:
        for at, line in enumerate(lines):
            if listed := re.search(r"Cells inside, counting from 0:([^.]*)", line):
                inside = set(re.findall(r"\d+", listed[1]))
                yield range(at, at + 1), [int(str(cell) in inside) for cell in range(puzzle.board.cell_count)]


def _numbers_in(lines: Sequence[str], board: SquareBoard) -> Iterator[tuple[range, Any]]:
    """The numbers in a Gridflip's frame, as a typed grid. Its arrows and sums add nothing to them."""
    for top in range(len(lines) - board.rows - 1):
        if "┌" in lines[top] and "└" in lines[bottom := top + board.rows + 1]:
            rows = (line.partition("│")[2].partition("│")[0] for line in lines[top + 1 : bottom])
            yield range(top, bottom + 2), "\n".join(rows).replace("−", "-")


class _Drawing:
    def __init__(self, lines: Sequence[str], scene: Scene, places: TextPlaces) -> None:
        self._lines, self._scene, self._places, self._board = lines, scene, places, squares(scene.board)

    @staticmethod
    def among(lines: Sequence[str], scene: Scene, places: TextPlaces) -> "_Drawing | None":
        """The drawing, if at some indent these lines have the puzzle's frame and its clues."""
        width = max(span.stop for span in places.across.values())
        longest = max(map(len, lines))
        for indent in range(min(longest - width // 2, _MOST_INDENT)):
            # A text that was trimmed has lost the indent of its first line.
            lost = indent + _indent(places.lines[0]) if lines[0][:1].strip() else 0
            for first in dict.fromkeys([lines[0], " " * lost + lines[0]]):
                drawing = _Drawing([line[indent:] for line in (first, *lines[1:])], scene, places)
                if drawing._has_frame() and drawing._has_clues():
                    return drawing
        return None

    def _has_frame(self) -> bool:
        for place, at in self._places.down.items():
            if re.match("[─-╿]", self._lines[at][len(self._places.lines[at]) :]):
                return False
            fixed = "[─-╿]" if place % 2 else "[─-╿·]"
            for sign in re.finditer(fixed, self._places.lines[at]):
                own = self._lines[at][sign.start() : sign.end()]
                if not own.strip() or own.isalpha():
                    return False
        return True

    def _has_clues(self) -> bool:
        """A clue may be shaded over."""
        shown = ((label, self._cell(cell)) for cell, label in self._scene.labels.items())
        return all(label in text or set(text) == {"█"} for label, text in shown)

    def _at(self, down: int, across: int) -> str:
        places = self._places
        return self._lines[places.down[down]][places.across[across]] if down in places.down else ""

    def _cell(self, cell: int) -> str:
        row, col = divmod(cell, self._board.cols)
        return self._at(2 * row + 1, 2 * col + 1)

    def _lines_at(self, down: int, across: int) -> int:
        text = self._at(down, across)
        return next((count for signs, count in _LINES.items() if re.search(signs, text)), 0)

    def answer(self, puzzle: CluePuzzle, genre: Genre) -> Any:
        board, places = self._board, puzzle.slots.places
        if all(
            own.startswith(blank.rstrip()) for own, blank in zip(self._lines, self._places.lines, strict=True)
        ):
            return None
        if isinstance(places, LinkPlaces):
            ends = [(*divmod(first, board.cols), *divmod(last, board.cols)) for first, last in places.ends]
            counts = [
                self._lines_at(2 * r + 1 + (r < to_r), 2 * c + 1 + (c < to_c)) for r, c, to_r, to_c in ends
            ]
            return [[*link, count] for link, count in zip(ends, counts, strict=True) if count]
        if puzzle.slots.kind == "edge":
            points = ([divmod(point, board.cols + 1) for point in pair] for pair in board.edge_points)
            drawn = bytes(bool(self._lines_at(r + to_r, c + to_c)) for (r, c), (to_r, to_c) in points)
            return puzzle.replace(marks=puzzle.slots.marks(drawn), solution=None)
        signs = [self._cell(cell).translate(_PADDING) for cell in range(board.cell_count)]
        if isinstance(genre.answer, Shading):
            solved = genre.answer.drawn(puzzle, self._scene, board.shaped([0] * board.cell_count))
            return board.shaped([self._shading(cell, text, solved) for cell, text in enumerate(signs)])
        return board.shaped(
            [
                None if cell in puzzle.valueless else text.strip("█×") or None
                for cell, text in enumerate(signs)
            ]
        )

    def _shading(self, cell: int, text: str, scene: Scene) -> int:
        marks = _MARKS + ("".join(SHIP_PARTS.values()) if scene.token == "ship" else _picture(scene.token))
        no_marks = _NO_MARKS + _picture(scene.empty_token)
        if cell in scene.blocks or cell in scene.holes:
            return 0
        clue = scene.labels.get(cell) or _picture(scene.symbols.get(cell, ""))
        # Where both kinds of cell are written, a clue is one of them.
        if not (scene.token and clue and clue in marks):
            text = text.replace(clue, "", 1)
        if strange := set(text).difference(marks, no_marks):
            where = self._board.cell_name(cell)
            raise PuzzleError(f"the drawing has {quoted(min(strange))} at {where}, which is no mark")
        return int(not set(text).isdisjoint(marks))


def _picture(name: str) -> str:
    return PICTURES.get(name, name)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
