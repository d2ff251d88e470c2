"""A book's pages, in order: title, rules, puzzles, answers."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from ..core.errors import PuzzleError, PuzzleWarning
from ..core.results import Result
from ..core.values import plural
from ..draw.lowering import lower
from ..draw.pdf import document
from ..operations.solve import solve
from ..rules.base import GenreBase
from .items import Item
from .lettering import Lettering, Look
from .paper import Box, Paper
from .plates import GREY, Placed, Plate

SMALLEST_CLUE, SMALLEST_IN_ANSWER = 6, 4.5
"""The type sizes, in points, under which a board counts as hard to read."""

_ANSWER_GRIDS = ((4, 3), (3, 2), (2, 2), (2, 1), (1, 1))
_LONE_CELL, _PUZZLE_CELL, _SMALL_CELL = 56, 38, 22  # The most that a cell measures, in points.
_RULES_A_PAGE = (4, 3, 2)
_RULES, _SMALLEST_RULES = Look(10.5), 8
_RULES_SHARE = 0.4  # Of the page's width.
_HEADING, _UNDER_HEADING, _GENRE_TITLE, _UNDER_TITLE = 24, 10, 18, 3


class Design(NamedTuple):
    title: str
    author: str
    paper: Paper
    grid: tuple[int, int]
    answers: bool
    lettering: Lettering


def typeset(items: Sequence[Item], design: Design) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    setter, paper = _Setter(items, design), design.paper
    return document((paper.width, paper.height), design.title, design.author, setter.fill), setter.page


class _Setter:
    _canvas: Canvas

    def __init__(self, items: Sequence[Item], design: Design) -> None:
        self._items, self._design, self._lettering = items, design, design.lettering
        self._genres = list(dict.fromkeys(item.genre for item in items))
        self._section = ""
        self.page = 1

    def fill(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._title_page()
        self._rules()
        self._puzzles()
        if self._design.answers:
            self._answers()

    def _write(self, text: str, look: Look, box: Box, height: float) -> Box:
        return self._lettering.write(self._canvas, self._lettering.block(text, look, box.width, height), box)

    def _new_page(self, section: str, *, headed: bool = True) -> Box:
        """Turn the page and number it. Gives the space under its heading."""
        self._canvas.showPage()
        self.page += 1
        body = self._design.paper.body(self.page)
        if section != self._section:
            self._section = section
            self._canvas.bookmarkPage(section)
            self._canvas.addOutlineEntry(section, section)
        self._write(str(self.page), Look(9, colour=GREY, align=0.5), body.below(body.height + 10), 14)
        return (
            self._write(section, Look(17, bold=True), body, _HEADING).below(_UNDER_HEADING)
            if headed
            else body
        )

    def _title_page(self) -> None:
        design, body = self._design, self._design.paper.body(1)
        height, size = body.height, body.width / 13
        box = self._write(design.title, Look(size, True, align=0.5), body.below(height / 5), height / 3)
        box = self._write(design.author, Look(size / 2.2, align=0.5), box.below(14), height / 7).below(26)
        middle = box.left + box.width / 2
        self._canvas.setLineWidth(0.8)
        self._canvas.line(middle - 30, box.top, middle + 30, box.top)
        levels = Counter(item.label for item in self._items if item.level)
        counts = [f"{count} {label}" for label, count in levels.items()]
        counts += [
            f"{n} {genre.title}" for genre, n in Counter(i.genre for i in self._items if not i.level).items()
        ]
        box = box.below(24)
        for line in (
            " · ".join(genre.title for genre in self._genres),
            f"{plural(len(self._items), 'puzzle')}: {', '.join(counts)}",
        ):
            box = self._write(line, Look(11, colour=GREY, align=0.5), box, height / 8).below(4)

    def _rules(self) -> None:
        """All are in one size of type. A page holds fewer genres, sooner than make that too small."""
        body = self._design.paper.body(2).below(_HEADING + _UNDER_HEADING)
        for share in _RULES_A_PAGE:
            room = next(iter(body.split(share, 1))).below(_GENRE_TITLE + _UNDER_TITLE)
            look = min(
                self._lettering.block(genre.rule_sheet, _RULES, _RULES_SHARE * room.width, room.height).look
                for genre in self._genres
            )
            if look.size >= _SMALLEST_RULES:
                break
        for start in range(0, len(self._genres), share):
            boxes = self._new_page("Rules").split(share, 1)
            for genre, box in zip(self._genres[start:], boxes, strict=False):
                self._rule_sheet(genre, box, look)

    def _rule_sheet(self, genre: GenreBase, box: Box, look: Look) -> None:
        words = box._replace(width=_RULES_SHARE * box.width)
        words = self._write(genre.title, Look(13, bold=True), words, _GENRE_TITLE).below(_UNDER_TITLE)
        self._write(genre.rule_sheet, look, words, words.height)
        if example := genre.example:
            plates = (
                Plate(lower(genre.scene(example)), "Example", notes=genre.notes(example)),
                _answer(genre, solve(example), "Solved"),
            )
            beside = box._replace(left=box.left + 0.44 * box.width, width=0.56 * box.width).below(3)
            for plate, slot in zip(plates, beside.split(1, 2), strict=True):
                Placed(plate, slot, self._lettering, 8, _SMALL_CELL).draw(self._canvas)

    def _puzzles(self) -> None:
        slots, alone = self._puzzle_slots(), self._design.grid == (1, 1)
        cell = _LONE_CELL if alone else _PUZZLE_CELL
        for number, item in enumerate(self._items, 1):
            heading = " · ".join(filter(None, (f"{number}. {item.kind}", item.label)))
            figure = lower(item.genre.scene(item.result.puzzle))
            plate = Plate(figure, heading, self._byline(number, item), item.notes)
            slot = next(slots)
            placed = Placed(plate, slot, self._lettering, 12 if slot.width > 200 else 10, cell)
            placed.draw(self._canvas, drop=0.35 * alone)
            if placed.number_size < SMALLEST_CLUE:
                cure = "larger paper" if alone else "fewer puzzles a page, or larger paper"
                _warn(
                    f"{_name(number, item)} is too large to read: its numbers print at "
                    f"{placed.number_size:.1f} pt, under {SMALLEST_CLUE}. Try {cure}"
                )

    def _puzzle_slots(self) -> Iterator[Box]:
        while True:
            yield from self._new_page("Puzzles", headed=False).split(*self._design.grid)

    def _byline(self, number: int, item: Item) -> str:
        puzzle, parts = item.result.puzzle, []
        for what, text, lead in (("title", puzzle.title, ""), ("author", puzzle.author, "by ")):
            try:
                if shown := self._lettering.checked(text or "", f"its {what}"):
                    parts.append(lead + shown)
            except PuzzleError as error:
                _warn(f"{_name(number, item)} is printed without its {what}, since {error}")
        return ", ".join(parts)

    def _answers(self) -> None:
        """Each page holds as many as stay readable."""
        rest = (
            _answer(item.genre, item.result, f"{number}. {item.kind}")
            for number, item in enumerate(self._items, 1)
        )
        waiting: list[Plate] = []
        while waiting := [*waiting, *islice(rest, prod(_ANSWER_GRIDS[0]) - len(waiting))]:
            body = self._new_page("Answers")
            for grid in _ANSWER_GRIDS:
                placed = [
                    Placed(plate, slot, self._lettering, 9, _SMALL_CELL)
                    for plate, slot in zip(waiting, body.split(*grid), strict=False)
                ]
                if all(answer.number_size >= SMALLEST_IN_ANSWER for answer in placed):
                    break
            for answer in placed:
                answer.draw(self._canvas)
            del waiting[: len(placed)]


def _answer(genre: GenreBase, result: Result, heading: str) -> Plate:
    solved = result.puzzle, result.solution
    return Plate(lower(genre.scene(*solved)), heading, notes=genre.caption(*solved))


def _name(number: int, item: Item) -> str:
    return f"puzzle {number} of the book ({item.genre.title} {item.result.puzzle.board})"


def _warn(message: str) -> None:
    warnings.warn(message, PuzzleWarning, stacklevel=2)
