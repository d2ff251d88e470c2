"""A what-if, or a tree of cases, in the order that a reader follows it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.marks import Slots
from .steps import Step


class Link(NamedTuple):
    step: Step
    depth: int
    """0 in the step's own cases, 1 in a case within one of those, and so on."""
    after: int | None
    """The link whose marks, with all that it comes after in turn, are on the board before this one."""
    marks: Sequence[int]
    """The literals that it adds. A contradiction adds what its case has proved, if that is one mark."""
    base: int | None
    """The link that those go on top of: `after`, except where a case closes and its marks are rubbed out."""


def literals_of(slots: Slots, step: Step) -> list[int]:
    return [slots.literal_of(mark) for mark in (*step.marks, *step.colours)]


def links_of(slots: Slots, step: Step) -> list[Link]:
    """Each sub-step, at any depth. One that has cases of its own follows them, as their conclusion."""
    links: list[Link] = []

    def follow(whole: Step, depth: int, after: int | None) -> None:
        start, supposed = after, list[int]()
        for part in whole.substeps:
            follow(part, depth + 1, after)
            marks, base = literals_of(slots, part), after
            if part.technique == "suppose":
                start, supposed = after, marks
            elif part.technique == "contradiction":
                marks, base = [supposed[0] ^ 1] if len(supposed) == 1 else [], start
            links.append(Link(part, depth, after, marks, base))
            after = len(links) - 1

    follow(step, 0, None)
    return links


def supposed_before(links: Sequence[Link], link: Link) -> list[int]:
    """The literals that stand when the link is reached, the latest first."""
    marks, at = list[int](), link.after
    while at is not None:
        marks += links[at].marks
        at = links[at].base
    return marks
