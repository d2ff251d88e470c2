"""Sentences about a corner: the two sides that a clue shares with one of its dots."""

import re
from collections.abc import Iterator
from itertools import groupby

from ...core.board import Board, SquareBoard
from ...core.values import in_words
from ...engine.reasoning.chains import Chain
from ...engine.reasoning.counts import Fact, Standing
from ...engine.reasoning.events import Event
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.words import amount, counted, outcome, sentence

_CORNERS = ("top left", "top right", "bottom right", "bottom left")


def dot_name(board: Board, point: int) -> str:
    """'the top left corner of r1c1', which reads better after "at" than the board's own name."""
    return board.point_name(point).removeprefix("the dot at ").replace(" of ", " corner of ")


def corner_name(board: Board, cell: int, point: int) -> str:
    if not isinstance(board, SquareBoard):
        return f"its corner ({board.point_name(point)})"
    return f"its {_CORNERS[board.cell_points[cell].index(point)]} corner"


def pair_text(words: Techniques, event: Event, clue: Standing, dot: Standing, zero: int | None) -> str:
    """`zero` is a 0 that keeps all other lines away from the dot."""
    name, short = words.count_name(clue), f"The {words.short_name(clue, dot)}"
    corner, shared = corner_name(words.board, clue.place, dot.place), clue.shared_with(dot)
    by_dot, by_clue = dot.share(shared), clue.share(shared)
    # Each mark goes with its own reason: it is at the corner, elsewhere on the clue, or across the dot.
    there, elsewhere, across = (
        outcome(words.puzzle, [mark for mark in event.marks if mark >> 1 in edges], [clue.place], own=True)
        for edges in (shared, set(clue.open) - set(shared), set(dot.open) - set(shared))
    )
    rest = f" {_after_one(clue, short)}, so {elsewhere}." * bool(elsewhere)
    if by_dot == [0, 1, 2]:
        start = f"{words.demand(clue)}, and its two open sides meet at {corner}"
        return (
            f"{sentence(start)} Whichever is the line, it must go on from there, so {words.outcome(event)}."
        )
    if by_dot == [1]:
        start = f"a line reaches {name} at {corner}, and must go on along one of the two sides there"
        return sentence(start) + rest
    if by_dot == [0, 1]:
        start = f"a line reaches {name} at {corner}, so at most one side there is a line"
        exactly = f"{short} needs at least one of them, so the line goes on along one"
        return f"{sentence(start)} {exactly}.{rest}" + f" The dot now has two lines, so {across}." * bool(
            across
        )
    if by_dot == [0, 2]:
        start = f"no other edge is left to meet {name} at {corner}"
        if len(dot.members) == 2:
            start = f"no other edge meets {name} at {corner}"
        elif zero is not None:
            start = f"{words.puzzle.clue_name(zero)} keeps other lines away from {name} at {corner}"
        start += ", so the two sides there are both lines or both crossed out"
        if 2 in by_clue:
            rest = f" That uses up {short.lower()}, so {elsewhere}." * bool(elsewhere)
            if any(mark & 1 and mark >> 1 not in shared for mark in event.marks):
                rest = f" It needs all the rest too, so {elsewhere}."
            return f"{sentence(start)} {short} needs at least one of them, so {there}.{rest}"
        rest = f" It needs all the rest, so {elsewhere}." * bool(elsewhere)
        return f"{sentence(start)} {short} has room for only {words.more(clue)}, so {there}.{rest}"
    start = f"the loop must visit {name} at {corner}, and needs at least one of the two sides there"
    onward = f" The dot needs a second line, so {across}." * bool(across)
    return f"{sentence(start)} {short} can take only one of them.{rest}{onward}"


def _after_one(clue: Standing, short: str) -> str:
    """What is left for a clue that has exactly one line at a corner."""
    if not (rest := clue.needs[0] - 1):
        return f"That uses up {short.lower()}"
    return f"{short} then needs {counted(rest)} more and has just {counted(rest, 'other open side')}"


class CornerChain(Chain):
    """A clue's lines "at a corner" are on the two of its sides that meet there."""

    def cells(self) -> set[int]:
        return {count.place for count in self._counts() if count.family == "clue"}

    def dots(self) -> list[int]:
        return sorted({count.place for count in self._counts() if count.family == "dot"})

    def _counts(self) -> list[Standing]:
        return [count for fact in self.facts for count in (fact.teller, fact.hearer)]

    def links(self, terse: bool) -> Iterator[str]:
        """What a clue hears at one corner and passes on at another make one sentence."""
        for is_alike, said in groupby(self._sentences(terse), lambda each: not each.endswith(".")):
            names = list(said)
            yield from [f"The same goes for {in_words(names, len(names))}."] if is_alike else names

    def _sentences(self, terse: bool) -> Iterator[str]:
        """Just the name of a clue that does as the one before it."""
        facts, passed = list(self.facts), ""
        while facts:
            fact, before = facts.pop(0), passed
            passed = ""
            if fact.teller.family != "dot":
                yield self._from_clue(fact, terse) if fact.hearer.family == "dot" else self.link(fact, terse)
                continue
            name, onward = self.words.count_name(fact.hearer), ""
            if (
                facts
                and facts[0].follows
                and facts[0].teller == fact.hearer
                and facts[0].hearer.family == "dot"
            ):
                onward = self._share(facts.pop(0), terse)
            if not fact.follows:
                yield sentence(f"{name} has {self._share(fact, False)}, since {_why(fact)}")
                yield from [f"{'So it has' if terse else 'That leaves it'} {onward}."] * bool(onward)
                continue
            passed = self._share(fact, terse) + f", and {'so ' * (not terse)}{onward}" * bool(onward)
            if terse and onward and passed == before:
                yield name
            else:
                yield f"{'So' if terse else 'Across that dot,'} {name} has {passed}."

    def _from_clue(self, fact: Fact, terse: bool) -> str:
        words, clue = self.words, fact.teller
        if fact.follows:
            return f"So {words.count_name(clue)} has {self._share(fact, terse)}."
        if terse:
            return sentence(f"{words.count_name(clue)} must have {self._share(fact, False)}")
        sides = counted(len(clue.open), "open side")
        return sentence(f"{words.demand(clue)} from {sides}, so it has {self._share(fact, False)}")

    def _share(self, fact: Fact, terse: bool) -> str:
        """'at least one line at its top left corner', or tersely 'at least one at its top left'."""
        clue, dot = sorted((fact.teller, fact.hearer), key=lambda count: count.family == "dot")
        board, amounts = self.words.board, [fact.marked + number for number in fact.amounts]
        corner = corner_name(board, clue.place, dot.place)
        if not terse:
            return f"{amount(amounts, 2, 'line')} at {corner}"
        corner = corner.removesuffix(" corner") if isinstance(board, SquareBoard) else f"dot {dot.place}"
        return f"{amount(amounts, 2).removeprefix('exactly ')} at {corner}"

    def ending(self, terse: bool) -> str:
        text, dot = super().ending(terse), self.words.count_name(self.last)
        if self.last.family != "dot" or self.facts[-1].hearer != self.last:
            return text
        return sentence(re.sub(rf"(?i)(^|at |through ){dot}\b", r"\1that dot", text[:-1], count=1))


def _why(fact: Fact) -> str:
    """What a dot, all by itself, tells a clue."""
    dot, others = fact.teller, set(fact.teller.open).difference(fact.hearer.members)
    if dot.ones > fact.marked:
        return f"a line {'arrives' if others else 'must enter'} there"
    return "the loop must visit that dot" if others else "no other line can get there"
