"""A book's pages, in order: title, copyright, contents, introduction, chapters, hints and answers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from ..core.errors import PuzzleError, warn
from ..draw.cropping import Window
from ..draw.pdf import document
from ..engine.making.icons import CREDIT
from ..engine.making.icons.portraying import is_icon
from . import front
from .art import Art
from .chapters import Chapter, divided, opening
from .design import Design
from .excerpts import window_on
from .front import Listed, Words
from .grids import Sizes, is_readable, puzzle_pages, rows_of
from .house import GREY, House
from .items import Item, name_of
from .legend import legend
from .lessons import Examples
from .lettering import Lettering
from .moments import Moment, is_told_by_rules
from .paper import Paper
from .pieces import Piece, flow, stack
from .plates import Plate

_ROWS = {"Hints": (20, Sizes(24, 17, least_type=8)), "Answers": (13, Sizes(22, 12))}
_LARGE_ROWS = {"Hints": (20, Sizes(36, 22)), "Answers": (8, Sizes(22, 12))}
"""The least width of a column, in sizes of the small type, and the sizes of its boards."""


class _Page(NamedTuple):
    body: Piece
    head: str = ""
    numbered: bool = False
    opens: str = ""


def typeset(items: Sequence[Item], design: Design, words: Words, lettering: Lettering) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    paper, chapters = Paper.named(design.paper), divided(items, design.divided_by)
    inside, examples = paper.inside(1), Examples(items)
    while True:  # A thicker book needs a wider margin, which may make it thicker still.
        book = _Book(chapters, words, examples, House(design, lettering, inside))
        if paper.inside(len(book.pages)) <= inside:
            break
        inside = paper.inside(len(book.pages))
    for doubt in book.house.doubts:
        warn(doubt)
    return document(paper, words.title, words.author, book.draw), len(book.pages)


class _Book:
    def __init__(self, chapters: Sequence[Chapter], words: Words, examples: Examples, house: House) -> None:
        self.house, self._words, self._design = house, words, house.design
        self.pages: list[_Page] = []
        self._items = {number: item for chapter in chapters for number, item in chapter.items.items()}
        self._has_chapters = house.design.divided_by != "none"
        self._rows = _LARGE_ROWS if house.design.large_print else _ROWS
        hinted = [(number, item, item.key) for number, item in self._items.items() if item.key]
        hints = [self._hint(*each) for each in hinted]
        answers = list(self._answers()) if house.design.answers else []
        self._front(chapters, examples, ["Hints"] * bool(hints) + ["Answers"] * bool(answers))
        taught = set[str]()
        for number, chapter in enumerate(chapters, 1):
            puzzles = puzzle_pages([self._puzzle(*each) for each in chapter.items.items()], house)
            if self._has_chapters:
                heading = house.heading(chapter.title, f"Chapter {number}", chapter.summary)
                self._section(chapter.title, [*opening(chapter, heading, taught, examples, house), *puzzles])
            else:
                self._section("Rules", opening(chapter, house.heading("Rules"), taught, examples, house))
                self._section(chapter.title, puzzles, titled=False)
        pictures = [(key, hint.art) for (_, _, key), hint in zip(hinted, hints, strict=True)]
        self._back("Hints", legend(pictures, house.design.press), hints)
        self._back("Answers", "", answers)
        if house.design.press and len(self.pages) % 2:
            self.pages.append(_Page(Piece()))

    def draw(self, canvas: Canvas) -> None:
        for number, page in enumerate(self.pages, 1):
            if page.opens:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(page.opens, str(number))
            canvas.translate(0, self.house.paper.height)
            self.house.dressed(page.body, number, page.head, page.numbered).draw(canvas)
            canvas.showPage()

    def _section(self, title: str, bodies: Iterable[Piece], *, titled: bool = True) -> None:
        """In a book of chapters it starts on the right. A page with a title has no running head."""
        if self._has_chapters and len(self.pages) % 2:
            self.pages.append(_Page(Piece()))
        for place, body in enumerate(bodies):
            number = len(self.pages) + 1
            head = "" if titled and not place else title if number % 2 else self._words.title
            self.pages.append(_Page(body, head, True, "" if place else title))
            self.house.folios |= dict.fromkeys([*body.anchors, *[title] * (not place)], number)

    def _front(self, chapters: Sequence[Chapter], examples: Examples, back: Sequence[str]) -> None:
        words, house = self._words, self.house
        self.pages.append(_Page(front.title_page(words, list(self._items.values()), examples, house)))
        has_icons = any(map(_shows_an_icon, self._items.values()))
        if notices := [*words.copyright, *[[CREDIT]] * has_icons]:
            self.pages += map(_Page, front.copyright_page(words.title, notices, house))
        if self._has_chapters:
            listed = [Listed("Introduction")] * bool(words.introduction)
            listed += [Listed(each.title, str(n), each.summary) for n, each in enumerate(chapters, 1)]
            self._section("Contents", front.contents([*listed, *map(Listed, back)], house))
        if words.introduction:
            self._section("Introduction", front.introduction(words.introduction, house))

    def _back(self, title: str, about: str, plates: Sequence[Plate]) -> None:
        if plates:
            house = self.house
            column, sizes = self._rows[title]
            about_them = house.prose([[about]], house.small._replace(grey=GREY), house.small.size)
            lead, columns = (
                [house.heading(title), *about_them],
                max(1, int(house.width / column / house.small.size)),
            )
            rows = rows_of(plates, house, columns, sizes, house.height - stack(lead).height)
            self._section(title, flow([*lead, *rows], house.height))

    def _puzzle(self, number: int, item: Item) -> Plate:
        return _plate("puzzle", number, item, Art.of(item.result.puzzle), item.notes)._replace(
            byline=self._byline(number, item),
            level=item.level,
            label=item.label[:1].upper() + item.label[1:],
            pointer=partial(self._pointer, number, item),
        )

    def _pointer(self, number: int, item: Item) -> str:
        parts = ["hint"] * bool(item.key) + ["answer"] * bool(self._design.answers)
        return " · ".join(f"{part.title()} on page {self.house.page_of((part, number))}" for part in parts)

    def _hint(self, number: int, item: Item, key: Moment) -> Plate:
        def shown(window: Window | None) -> Plate:
            art = Art.of_step(key, window)
            return _plate("hint", number, item, art, [key.step.text])._replace(is_step=True)

        _, sizes = self._rows["Hints"]
        # Words that come from the rules alone may lean on cells that they do not name.
        if is_told_by_rules(key.position) and is_readable(whole := shown(None), self.house, sizes):
            return whole
        return shown(window_on(key))

    def _answers(self) -> Iterator[Plate]:
        for number, item in self._items.items():
            solved = item.result.puzzle, item.result.solution
            words = [self._printable(number, item, "caption", line) for line in item.genre.caption(*solved)]
            yield _plate("answer", number, item, Art.of_answer(*solved), words)

    def _byline(self, number: int, item: Item) -> str:
        title = self._printable(number, item, "title", item.result.puzzle.title)
        author = self._printable(number, item, "author", item.result.puzzle.author)
        return ", ".join(filter(None, [title, author and f"by {author}"]))

    def _printable(self, number: int, item: Item, what: str, text: str | None) -> str:
        try:
            return self.house.lettering.checked(text or "", f"its {what}")
        except PuzzleError as error:
            self.house.doubts.append(f"{_name(number, item)} is printed without its {what}, since {error}")
            return ""


def _shows_an_icon(item: Item) -> bool:
    name = item.result.puzzle.picture
    return bool(name and item.genre.takes_pictures and is_icon(name, item.result.solution))


def _plate(part: str, number: int, item: Item, art: Art, words: Sequence[str]) -> Plate:
    name = _name(number, item) if part == "puzzle" else f"the {part} to {_name(number, item)}"
    family = item.kind, str(item.result.puzzle.board)
    return Plate(art, name, item.kind, " ".join(words), number, family, anchor=(part, number))


def _name(number: int, item: Item) -> str:
    return f"puzzle {number} of the book ({name_of(item.result.puzzle)})"
