"""Putting puzzles in order and in chapters, and the pages with which each chapter opens."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from ..core.values import plural
from .house import GREY, House
from .items import Item
from .lessons import Examples, Lesson
from .pieces import Piece, flow


class Chapter(NamedTuple):
    title: str
    items: dict[int, Item]
    """By their numbers in the book."""

    @property
    def summary(self) -> str:
        """Such as "Puzzles 1 to 30 · easy to hard"."""
        first, last = min(self.items), max(self.items)
        numbers = f"Puzzles {first} to {last}" if last > first else f"Puzzle {first}"
        levels = span_of_levels(self.items.values())
        return numbers if levels in ("", self.title.lower()) else f"{numbers} · {levels}"


def span_of_levels(items: Iterable[Item]) -> str:
    labels = [label for _, label in sorted({(item.level, item.label) for item in items if item.level})]
    return " to ".join(dict.fromkeys(labels[:1] + labels[-1:]))


def summary_of(items: Sequence[Item]) -> str:
    return ", ".join(filter(None, (plural(len(items), "puzzle"), span_of_levels(items))))


def divided(items: Sequence[Item], by: str) -> list[Chapter]:
    """Chapters by genre come in the order in which their genres first appear."""
    kinds = {kind: place for place, kind in enumerate(dict.fromkeys(item.kind for item in items))}

    def rank(item: Item) -> tuple[float, ...]:
        level, kind = item.level or inf, kinds[item.kind]
        rest = item.result.puzzle.board.cell_count, item.score or 0
        return {"genre": (kind, level, *rest), "level": (level, kind, *rest), "none": item.rank}[by]

    chapters: dict[str, dict[int, Item]] = {}
    for number, item in enumerate(sorted(items, key=rank), 1):
        level = item.label.capitalize() if item.level else item.kind
        chapters.setdefault({"genre": item.kind, "level": level, "none": "Puzzles"}[by], {})[number] = item
    return [Chapter(*each) for each in chapters.items()]


def opening(
    chapter: Chapter, heading: Piece, taught: set[str], examples: Examples, house: House
) -> Iterator[Piece]:
    """The pages of rules and worked examples. Each kind is worked once, and is then added to `taught`."""
    kinds = {item.kind: item for item in chapter.items.values()}
    lessons = {kind: _usual_lesson(item, examples) for kind, item in kinds.items() if kind not in taught}
    anchored = bool(lessons)
    lessons = lessons or _lesson_of_the_level(list(kinds.values()), examples)
    lead = [heading]
    for kind, item in kinds.items():
        if kind not in lessons:
            *rules, last = _rules(kind, kind, chapter, house)
            pointer = f"There is a worked example on page {house.page_of(('example', kind))}." * bool(
                examples.usual(item)
            )
            lead += [*rules, last._replace(sticks=bool(pointer))]
            lead += house.prose([[pointer]], house.small._replace(grey=GREY), 2)
    for kind, lesson in lessons.items():
        lead += _rules("The rules" if kind == chapter.title else kind, kind, chapter, house)
        if lesson:
            yield from flow(lesson.after(lead, house, ("example", kind) if anchored else None), house.height)
            lead = []
    if lead:
        yield from flow(lead, house.height)
    taught.update(kinds)


def _rules(title: str, kind: str, chapter: Chapter, house: House) -> list[Piece]:
    items = [item for item in chapter.items.values() if item.kind == kind]
    words = items[0].genre.rules_for([item.result.puzzle for item in items])
    return [house.subheading(title), *house.prose([[words]], house.body)]


def _usual_lesson(item: Item, examples: Examples) -> Lesson | None:
    return Lesson(example) if (example := examples.usual(item)) else None


def _lesson_of_the_level(items: Sequence[Item], examples: Examples) -> dict[str, Lesson | None]:
    """For one of the kinds. Each level tries another first, so that the chapters' examples differ."""
    level = items[0].level or 1
    start = (level - 1) % len(items)
    for item in (*items[start:], *items[:start]):
        if example := examples.made(item, level):
            return {item.kind: Lesson(example, level)}
    return {items[start].kind: _usual_lesson(items[start], examples)}
