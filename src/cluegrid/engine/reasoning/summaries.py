"""The text of a step that supposes a mark. Its sub-steps tell every link, so this only has to sum them up."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...core.values import in_words
from .words import counted

MOST_WORDS = 80
TECHNIQUES = {
    "what-if": "Suppose a mark, and follow easier steps to a contradiction.",
    "deep-search": "Suppose a mark, and split what follows into cases that each end in a contradiction.",
}


def within_limit(texts: Iterable[str]) -> str:
    """The first that is short enough; or else the last."""
    for text in texts:
        if len(text.split()) <= MOST_WORDS:
            break
    return text


def some_of(names: Iterable[str], most: int, noun: str) -> str:
    """'r1c1, r1c2 and three other places'."""
    named = list(dict.fromkeys(names))
    if len(named) > most + 1:
        named[most:] = [counted(len(named) - most, f"other {noun}")]
    return in_words(named, len(named))


class Link(NamedTuple):
    outcome: str
    """What it would settle: "r1c1 would be 5"."""
    reason: str
    """Words to follow that: ", because of row 1"."""
    names: Sequence[str]
    """Of the clues or groups that it uses, or else of a cell where it is."""


class Verdict(NamedTuple):
    claim: str
    """The opposite of the supposition."""
    rest: str = ""
    """What follows from that at once."""
    more: int = 0
    """How many marks those are."""
    alike: str = ""
    """Other suppositions that fail in the same way: "r1c1 were 5"."""

    def wordings(self) -> list[str]:
        if self.alike:
            return [f"The same would follow if {self.alike}. So {self.claim}."]
        if not self.more:
            return [f"So {self.claim}."]
        brief = f"So {self.claim}, which settles {counted(self.more, 'more mark')} at once."
        return [f"So {self.claim}. It follows that {self.rest}.", brief]


def chain_summary(supposed: str, links: Sequence[Link], clash: str, verdict: Verdict) -> str:
    """Every link if there is room. Otherwise the first and the last, and what lies between them."""
    verdicts, bare = verdict.wordings(), [f"Then, {_way(links, 2)}, {clash}."] if links else []
    return within_limit(
        f"Suppose {supposed}. {course} {end}"
        for courses in (list(_courses(links, clash)), bare)
        for end in verdicts
        for course in courses
    )


def _courses(links: Sequence[Link], clash: str) -> Iterator[str]:
    yield f"Then {'; then '.join([*(link.outcome + link.reason for link in links), clash])}."
    if not links:
        return
    if len(links) < 3:
        yield f"Then {'; then '.join([*(link.outcome for link in links), clash])}."
    first, last = links[0], links[-1]
    for shown in (4, 2) if links[2:] else ():
        onward = f"From there, {_way(links[1:-1], shown)}, {last.outcome}{last.reason}"
        yield f"Then {first.outcome}{first.reason}. {onward}. But then {clash}."
    for shown in (3, 1) if links[1:] else ():
        yield f"Then, {_way(links[:-1], shown)}, {last.outcome}{last.reason}. But then {clash}."


def _way(links: Sequence[Link], shown: int) -> str:
    """Landmarks that are spread along the links. Clues and groups make better ones than bare cells."""
    names = list(dict.fromkeys(name for link in links for name in link.names))
    names = [name for name in names if " " in name] or names
    shown = min(shown, len(names))
    return f"by way of {in_words([names[(2 * k + 1) * len(names) // (2 * shown)] for k in range(shown)])}"


def tree_summary(supposed: str, splits: Sequence[str], clash: str, verdict: Verdict) -> str:
    """`splits` names the place of each inner what-if. Each adds one case."""
    every = "Both end" if len(splits) == 1 else "Each ends"
    return within_limit(
        f"Suppose {supposed}. That leaves {counted(len(splits) + 1, 'case')}, depending on "
        f"{some_of(splits, shown, 'place')}. {every} in a contradiction{last}. {end}"
        for last in (f": in the last, {clash}", "")
        for end in verdict.wordings()
        for shown in (5, 2)
    )


def proof_summary(claims: Iterable[str], clues: str = "") -> str:
    """`claims` are ever shorter ways to say the same."""
    source = f" from {clues}" * bool(clues)
    return within_limit(
        f"The solver proved{source} that {claim}. The cases are too many to list." for claim in claims
    )
