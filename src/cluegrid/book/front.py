"""The pages before the first chapter."""

import os
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..core.errors import PuzzleError
from ..core.values import in_words
from ..operations.solve import solve
from .art import Art
from .chapters import summary_of
from .design import Design, text_of
from .house import GREY, PALE, House
from .items import Item
from .lessons import Examples
from .lettering import Lettering
from .pieces import Piece, bar, flow, overlay, stack
from .plates import least_for_press

Paragraphs = Sequence[Sequence[str]]
_MOST_KINDS_NAMED = 12


class Words(NamedTuple):
    """What the user wrote, checked against the fonts."""

    title: str
    subtitle: str
    author: str
    copyright: Paragraphs
    introduction: Paragraphs

    @staticmethod
    def checked(design: Design, lettering: Lettering) -> "Words":
        def paragraphs(given: str | os.PathLike[str], what: str, *, is_prose: bool) -> Paragraphs:
            named = what if isinstance(given, str) else f"{what} {given}"
            return lettering.paragraphs(text_of(given, what), named, is_prose=is_prose)

        return Words(
            lettering.checked(design.title, "the title"),
            lettering.checked(design.subtitle, "the subtitle"),
            lettering.checked(design.author, "the author"),
            paragraphs(design.copyright, "the copyright notice", is_prose=False),
            paragraphs(design.introduction, "the introduction", is_prose=True),
        )


class Listed(NamedTuple):
    """A line of the contents. Its title is also the anchor of its page."""

    title: str
    number: str = ""
    summary: str = ""


def title_page(words: Words, items: Sequence[Item], examples: Examples, house: House) -> Piece:
    fitted, width, height = house.lettering.fitted, house.width, house.height
    display, body = house.display._replace(align=0.5), house.body._replace(align=0.5)
    kinds = list(dict.fromkeys(item.kind for item in items))
    named = (
        in_words(kinds, len(kinds)) if len(kinds) <= _MOST_KINDS_NAMED else f"{len(kinds)} kinds of puzzle"
    )
    top = stack(
        [
            fitted(words.title, display._replace(size=1.55 * display.size, leading=1.15), width, height / 4),
            bar(width / 8, 3).moved(width * 7 / 16).after(height / 40),
            fitted(
                words.subtitle, body._replace(size=max(body.size, display.size / 1.9)), width, height / 8
            ).after(height / 40),
        ]
    )
    foot = stack(
        [
            fitted(summary_of(items).upper(), house.label._replace(align=0.5, grey=0), width, height / 12),
            fitted(named, body._replace(grey=GREY), 0.8 * width, height / 8).moved(0.1 * width).after(4),
            fitted(words.author, body._replace(size=1.35 * body.size, bold=True), width, height / 8).after(
                height / 14
            ),
        ]
    )
    if (spare := height - top.height - foot.height) < 0:
        raise PuzzleError("the title, subtitle and author do not fit the title page: shorten them")
    emblem = _emblem(items, examples, house, 0.5 * spare)
    air = spare - emblem.height
    return stack([top.moved(0, 0.36 * air), emblem.after(0.24 * air), foot.after(0.24 * air)])


def _emblem(items: Sequence[Item], examples: Examples, house: House, height: float) -> Piece:
    """The solved examples of the first few genres, as many as can be printed side by side."""
    shown = filter(None, map(examples.own, dict.fromkeys(item.genre for item in items)))
    arts = [Art.of(puzzle, solve(puzzle).solution) for puzzle in islice(shown, 3)]
    while arts:
        side = min(height, 0.26 * house.width if len(arts) > 1 else 0.4 * house.width)
        scales = [side / max(art.width, art.height) for art in arts]
        small = [art for art, scale in zip(arts, scales, strict=True) if scale < least_for_press(art)]
        if not small:
            places = (house.width / 2 + (n - (len(arts) - 1) / 2) * 1.22 * side for n in range(len(arts)))
            boards = zip(arts, scales, places, strict=True)
            return overlay(
                (art.at(s, house.design.press).moved(x - art.width * s / 2) for art, s, x in boards), 0.5
            )
        arts.remove(small[0])
    return Piece()


def copyright_page(title: str, notices: Paragraphs, house: House) -> list[Piece]:
    """At the foot of the page."""
    lines = [*house.prose([[title]], house.small._replace(bold=True)), *house.prose(notices, house.small, 6)]
    *full, last = flow(lines, house.height)
    return [*full, last.moved(0, 0 if full else house.height - last.height)]


def contents(entries: Sequence[Listed], house: House) -> list[Piece]:
    words, size = house.lettering, house.body.size
    look = house.bold._replace(size=1.1 * size)
    indent, folio = 2.2 * size * any(entry.number for entry in entries), 3 * size
    width = house.width - indent - folio

    def line(entry: Listed, summary: bool) -> Piece:
        about = words.block(entry.summary * summary, house.small._replace(grey=GREY), width)
        parts = (
            words.block(entry.number, look._replace(grey=GREY), house.width),
            stack([words.block(entry.title, look, width), about]).moved(indent),
            words.late(
                lambda: str(house.page_of(entry.title)), look._replace(bold=False, align=1), house.width
            ),
        )
        return stack([overlay(parts), bar(house.width, grey=PALE).after(0.5 * size)]).after(0.5 * size)

    def pages(summary: bool) -> list[Piece]:
        first, *rest = (line(entry, summary) for entry in entries)
        return flow([house.heading("Contents"), first.after(1.5 * size), *rest], house.height)

    return min(pages(summary=True), pages(summary=False), key=len)


def introduction(text: Paragraphs, house: House) -> list[Piece]:
    look = house.body._replace(leading=1.55)
    return flow([house.heading("Introduction"), *house.prose(text, look, 1.5 * look.size)], house.height)
