"""Putting puzzles in order and in chapters, and the pages with which each chapter opens."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from ..core.values import plural
from .house import GREY, House
from .items import Item
from .lessons import Lesson, made_example, usual_example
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


def opening(chapter: Chapter, heading: Piece, taught: set[str], house: House) -> Iterator[Piece]:
    """The pages of rules and worked examples. Each kind is worked once, and is then added to `taught`."""
    kinds = {item.kind: item for item in chapter.items.values()}
    known = {kind: item for kind, item in kinds.items() if kind in taught}
    lead = [heading]
    for kind, item in kinds.items():
        if kind not in known:
            taught.add(kind)
            lead += _rules("The rules" if kind == chapter.title else kind, item, house, ("rules", kind))
            if example := usual_example(item):
                yield from flow(Lesson(example).after(lead, house), house.height)
                lead = []
    if len(known) == len(kinds) and (lesson := _lesson_of_the_level(list(known.values()))):
        item, worked = lesson
        yield from flow(
            worked.after([*lead, *_rules(item.kind, known.pop(item.kind), house)], house), house.height
        )
        lead = []
    for kind, item in known.items():
        lead += _rules(kind, item, house)
        if item.genre.example:
            pointer = f"There is a worked example on page {house.page_of(('rules', kind))}."
            lead[-1] = lead[-1]._replace(sticks=True)
            lead += house.prose([[pointer]], house.small._replace(grey=GREY), 2)
    if lead:
        yield from flow(lead, house.height)


def _rules(title: str, item: Item, house: House, anchor: object = None) -> list[Piece]:
    return [house.subheading(title).named(anchor), *house.prose([[item.genre.rule_sheet]], house.body)]


def _lesson_of_the_level(items: Sequence[Item]) -> tuple[Item, Lesson] | None:
    """Each level starts its search at another kind, so that the chapters' examples differ."""
    level = items[0].level or 1
    start = (level - 1) % len(items)
    items = [*items[start:], *items[:start]]
    for item in items:
        if example := made_example(item, level):
            return item, Lesson(example, level)
    usual = ((item, usual_example(item)) for item in items)
    return next(((item, Lesson(example)) for item, example in usual if example), None)
