"""From the kernel's events to steps with sentences."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.marks import Mark
from .chains import Chain
from .counts import Fact, Position
from .events import Event, Kind
from .lighting import lit_links
from .steps import Step
from .summaries import tree_summary
from .walk import Walk, apply, chain_of, splits_in
from .words import sentence

_CONTRADICTION = "contradiction"


class Narrator:
    def __init__(self, walk: Walk) -> None:
        self._walk, self._techniques, self._puzzle = walk, walk.techniques, walk.techniques.puzzle

    def step(self, event: Event) -> Step:
        techniques, position = self._techniques, self._walk.position
        if event.kind == Kind.WHAT_IF:
            return techniques.whole_step(event, position, self._walk.event) or self._what_if(event, position)
        if event.kind == Kind.PROOF:
            clues = sorted(
                {cell for count in event.causes for cell in techniques.clues_behind(count, position)}
            )
            text = techniques.proof_text(event, clues, position)
            return self._made(self._walk.name(event), event, text, clues)
        return self._plain(event, position)

    def _made(
        self, name: str, event: Event, text: str, clues: Iterable[int], substeps: Iterable[Step] = ()
    ) -> Step:
        key, mark = self._puzzle.board.cell_key, self._puzzle.slots.mark
        marks = tuple([mark(each >> 1, each & 1) for each in sorted(event.marks)])
        return Step(name, event.level, text, tuple(map(key, sorted(set(clues)))), marks, tuple(substeps))

    def _plain(self, event: Event, position: Position) -> Step:
        techniques, board = self._techniques, self._puzzle.board
        if whole := techniques.whole_step(event, position, self._walk.event):
            return whole
        clues = list(techniques.cited(event, position))
        facts = self._facts(event, position, clues) if event.kind == Kind.CHAIN else []
        focus, dots = set(techniques.focus(event, position)), list[int]()
        if facts:
            own = techniques.chain(event, position, facts)
            text, focus, dots = own or Chain(techniques, event, position, facts).told()
        else:
            text = self._text(event, position)
        name = _CONTRADICTION if event.clash else techniques.name(event, position)
        step = self._made(name, event._replace(marks=()) if event.clash else event, text, clues)
        if not (colours := techniques.coloured(event, position)) and not focus:
            return step
        return replace(
            step,
            focus=tuple(map(board.cell_key, sorted(focus))),
            colours=tuple(Mark(cell=board.cell_key(n), value=side) for n, side in sorted(colours.items())),
            dots=tuple(map(board.point_key, dots)),
        )

    def _text(self, event: Event, position: Position) -> str:
        techniques, grounds = self._techniques, self._techniques.grounds(event, position)
        if not event.clash:
            return " ".join([*grounds, techniques.text(event, position)])
        end = sentence(f"{'but ' * bool(grounds)}then {techniques.clash(event, position)}")
        return " ".join([*grounds, end])

    def _facts(self, event: Event, position: Position, clues: list[int]) -> list[Fact]:
        """The facts behind an event, each after those it rests on. Adds the clues they use to `clues`."""
        techniques, facts, seen = self._techniques, list[Fact](), set[int]()
        pending: list[int | Fact] = [*reversed(event.causes)]
        while pending:
            item = pending.pop()
            if isinstance(item, Fact):
                facts.append(item)
                continue
            if item in seen or (fact := self._walk.event(item)).kind != Kind.FACT:
                continue
            seen.add(item)
            # Marks made since may have made the fact empty, or plain from its teller alone.
            teller, hearer = techniques.at(fact.subject, position), techniques.at(fact.other, position)
            shared = teller.shared_with(hearer)
            marked = sum(position[slot] == 1 for slot in teller.members if slot in hearer.members)
            amounts = [n for n in range(len(shared) + 1) if fact.detail >> (n + marked) & 1]
            if len(amounts) > len(shared):
                continue
            clues += techniques.cited(fact, position)
            follows = not set(teller.share(shared)) <= set(amounts)
            amounts = amounts if follows else teller.share(shared)
            if amounts:
                pending.append(Fact(teller, hearer, amounts, marked, follows))
            if follows:
                pending += reversed(fact.causes)
        return facts

    def _what_if(self, event: Event, start: Position) -> Step:
        techniques, fetch = self._techniques, self._walk.event
        supposed, *following = (cause for cause in map(fetch, chain_of(event)) if cause.kind != Kind.FACT)
        claim = techniques.claim(supposed.marks[0], start)
        substeps = [self._made("suppose", supposed._replace(level=event.level), f"Suppose {claim}.", ())]
        position = bytearray(start)
        apply(supposed, position)
        for link in following:
            substeps.append((self._what_if if link.kind == Kind.WHAT_IF else self._plain)(link, position))
            if not link.clash:
                apply(link, position)

        clash, named = techniques.clash(following[-1], position), substeps
        substeps = list(lit_links(self._puzzle, substeps))
        if splits := [self._puzzle.slots.name(each.subject) for each in splits_in(event, fetch)]:
            text, named = tree_summary(claim, splits, clash, techniques.verdict(event, start)), substeps[-1:]
        else:
            text = techniques.what_if_text(event, following[:-1], substeps, clash, start)
        clues = [self._puzzle.board.cell_index(key) for step in substeps for key in step.clues]
        step = self._made(techniques.name_what_if(event, following[-1]), event, text, clues, substeps)
        return replace(step, focus=tuple(sorted({key for each in named for key in each.focus})))
