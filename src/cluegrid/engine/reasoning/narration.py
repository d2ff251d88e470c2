"""From the kernel's events to steps with sentences."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.marks import Mark
from .counts import Fact, Position
from .events import Event, Kind
from .steps import Step
from .walk import Walk, apply
from .words import sentence

_CONTRADICTION = "contradiction"


class Narrator:
    def __init__(self, walk: Walk) -> None:
        self._walk, self._techniques, self._puzzle = walk, walk.techniques, walk.techniques.puzzle

    def step(self, event: Event) -> Step:
        techniques, position = self._techniques, self._walk.position
        if event.kind == Kind.WHAT_IF:
            return techniques.whole_step(event, position, self._walk.event) or self._what_if(event)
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
        techniques, key = self._techniques, self._puzzle.board.cell_key
        if whole := techniques.whole_step(event, position, self._walk.event):
            return whole
        step = self._worded(event, position)
        focus, colours = set(techniques.focus(event, position)), techniques.coloured(event, position)
        if not focus and not colours:
            return step
        marks = tuple(Mark(cell=key(cell), value=side) for cell, side in sorted(colours.items()))
        return replace(step, focus=tuple(map(key, sorted(focus))), colours=marks)

    def _worded(self, event: Event, position: Position) -> Step:
        techniques = self._techniques
        clues, sentences = list(techniques.cited(event, position)), techniques.grounds(event, position)
        facts = self._facts(event, position, clues) if event.kind == Kind.CHAIN else []
        for before, fact in zip([None, *facts], facts, strict=False):
            continues = before is not None and before.hearer == fact.teller
            sentences.append(techniques.fact_text(fact, continues))
        if event.clash:
            sentences.append(sentence(f"{'but ' * bool(sentences)}then {techniques.clash(event, position)}"))
            return self._made(_CONTRADICTION, event._replace(marks=()), " ".join(sentences), clues)
        sentences.append(
            techniques.chain_text(event, position, facts) if facts else techniques.text(event, position)
        )
        return self._made(techniques.name(event, position), event, " ".join(sentences), clues)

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

    def _what_if(self, event: Event) -> Step:
        techniques, start = self._techniques, self._walk.position
        supposed, *following = (
            cause for cause in map(self._walk.event, event.causes) if cause.kind != Kind.FACT
        )
        supposition = f"Suppose {techniques.claim(supposed.marks[0], start)}."
        substeps = [self._made("suppose", supposed._replace(level=event.level), supposition, ())]
        position = bytearray(start)
        apply(supposed, position)
        for consequence in following:
            substeps.append(self._plain(consequence, position))
            if not consequence.clash:
                apply(consequence, position)

        clash = techniques.clash(following[-1], position)
        text = techniques.what_if_text(event, following[:-1], substeps, clash, start)
        clues = [self._puzzle.board.cell_index(key) for step in substeps for key in step.clues]
        return self._made(self._walk.name(event), event, text, clues, substeps)
