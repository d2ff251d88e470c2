"""From the kernel's events to steps with sentences."""

from collections.abc import Iterable

from ..values import plural
from .counts import Position
from .events import Event, Kind
from .steps import Step
from .walk import Walk, apply
from .words import outcome, sentence

_CONTRADICTION = "contradiction"


class Narrator:
    def __init__(self, walk: Walk) -> None:
        self._walk, self._techniques, self._puzzle = walk, walk.techniques, walk.techniques.puzzle

    def step(self, event: Event) -> Step:
        techniques, position = self._techniques, self._walk.position
        if event.kind == Kind.WHAT_IF:
            return self._what_if(event)
        if event.kind == Kind.PROOF:
            clues = sorted(
                {cell for count in event.causes for cell in techniques.clues_behind(count, position)}
            )
            return self._made(self._walk.name(event), event, techniques.proof_text(event, clues), clues)
        return self._plain(event, position)

    def _made(
        self, name: str, event: Event, text: str, clues: Iterable[int], substeps: Iterable[Step] = ()
    ) -> Step:
        key, mark = self._puzzle.board.cell_key, self._puzzle.slots.mark
        marks = tuple([mark(each >> 1, each & 1) for each in sorted(event.marks)])
        return Step(name, event.level, text, tuple(map(key, sorted(set(clues)))), marks, tuple(substeps))

    def _plain(self, event: Event, position: Position) -> Step:
        techniques = self._techniques
        clues, sentences = list(techniques.cited(event, position)), list[str]()
        if event.kind == Kind.CHAIN:
            self._tell_facts(event, position, clues, sentences, set())
        if event.clash:
            sentences.append(sentence(f"then {techniques.clash(event, position)}"))
            return self._made(_CONTRADICTION, event._replace(marks=()), " ".join(sentences), clues)
        sentences.append(techniques.text(event, position))
        return self._made(techniques.name(event, position), event, " ".join(sentences), clues)

    def _tell_facts(
        self, event: Event, position: Position, clues: list[int], sentences: list[str], told: set[int]
    ) -> None:
        """The facts behind an event, each after those it rests on."""
        techniques = self._techniques
        pending: list[tuple[int, str | None]] = [(cause, None) for cause in reversed(event.causes)]
        while pending:
            index, ready = pending.pop()
            if ready:
                sentences.append(ready)
            if index in told or (fact := self._walk.event(index)).kind != Kind.FACT:
                continue
            told.add(index)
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
                pending.append((index, techniques.fact_text(teller, hearer, amounts, follows)))
            if follows:
                pending += [(cause, None) for cause in reversed(fact.causes)]

    def _what_if(self, event: Event) -> Step:
        puzzle, position = self._puzzle, bytearray(self._walk.position)
        supposed, *following = (
            cause for cause in map(self._walk.event, event.causes) if cause.kind != Kind.FACT
        )
        supposition = f"Suppose {outcome(puzzle, supposed.marks)}."
        substeps = [self._made("suppose", supposed._replace(level=event.level), supposition, ())]
        apply(supposed, position)
        for consequence in following:
            substeps.append(self._plain(consequence, position))
            if not consequence.clash:
                apply(consequence, position)

        clash, between = self._techniques.clash(following[-1], position), substeps[1:-1]
        if not between:
            course = substeps[-1].text
        elif event.level < 4:
            course = " ".join(step.text for step in substeps[1:])
        else:
            course = f"{plural(len(between), 'step')} later, {clash}."
        text = f"{supposition} {course} So {outcome(puzzle, event.marks)}."
        clues = [puzzle.board.cell_index(key) for step in substeps for key in step.clues]
        return self._made(self._walk.name(event), event, text, clues, substeps)
