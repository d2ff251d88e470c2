"""The words for a count that is carried from clue to clue. However long it is, every link is told."""

from collections.abc import Iterator, Sequence

from ...core.board import SquareBoard
from ...core.rectangles import bounding_box, span_name
from .counts import Carried, Fact, Position
from .events import Event
from .summaries import within_limit
from .techniques import Techniques
from .words import amount, counted, sentence, slot_names


class Chain:
    """`facts` are its links, each after those that it rests on."""

    def __init__(self, words: Techniques, event: Event, position: Position, facts: Sequence[Fact]) -> None:
        self.words, self.event, self.position, self.facts = words, event, position, facts
        self.last = words.at(event.subject, position)

    def told(self) -> Carried:
        text = within_limit(" ".join([*self.links(terse), self.ending(terse)]) for terse in (False, True))
        return Carried(text, self.cells(), self.dots())

    def cells(self) -> set[int]:
        return {slot for fact in self.facts for slot in fact.teller.shared_with(fact.hearer)}

    def dots(self) -> list[int]:
        return []

    def links(self, terse: bool) -> Iterator[str]:
        return (self.link(fact, terse) for fact in self.facts)

    def link(self, fact: Fact, terse: bool) -> str:
        """A terse link leaves it to the reader to see what its clue still needs."""
        words, teller, shared = self.words, fact.teller, fact.teller.shared_with(fact.hearer)
        name, where = words.count_name(teller), self._names(shared, terse)
        noun = words.noun if terse and fact is self.facts[0] else ""
        share = f"{amount(fact.amounts, len(shared), noun)} among {where}"
        if terse:
            return sentence(f"{'so ' * fact.follows}{name} has {share}")
        if fact.follows:
            return sentence(f"{words.demand(teller)}, so that leaves it {share}")
        if shared == teller.open:
            return sentence(f"{words.demand(teller)} among {where}")
        places = counted(len(teller.open), f"open {words.PLACE}")
        return sentence(f"{words.demand(teller)} from {places}, so it has {share}")

    def _names(self, slots: Sequence[int], terse: bool) -> str:
        puzzle, board = self.words.puzzle, self.words.board
        if terse and slots[2:] and puzzle.slots.kind == "cell" and isinstance(board, SquareBoard):
            box = bounding_box(board, slots)
            if box[2] * box[3] == len(slots):
                return span_name(box)
        return slot_names(puzzle, slots)

    def ending(self, terse: bool) -> str:
        """What the last count makes of the facts that it was told."""
        words, event, last = self.words, self.event, self.last
        if event.clash:
            return sentence(f"but then {words.clash(event, self.position)}")
        told = {tuple(f.teller.shared_with(last)): f.amounts for f in self.facts if f.hearer == last}
        if last.family != "clue" or len(last.needs) != 1 or not told:
            return words.text(event, self.position)
        need, name, result = last.needs[0], words.count_name(last), words.outcome(event, last)
        covered = [slot for shared in told for slot in shared]
        if len(set(covered)) == len(covered):
            others = set(last.open).difference(covered)
            least, most = (sum(amounts[end] for amounts in told.values()) for end in (0, -1))
            if least == need and set(event.marks) == {2 * slot for slot in others}:
                return f"{'Together they use' if len(told) > 1 else 'That uses'} up {name}, so {result}."
            if most + len(others) == need and set(event.marks) == {2 * slot + 1 for slot in others}:
                own = counted(len(others), f"other open {words.PLACE}")
                if terse:
                    return sentence(f"{name} then needs its {own.removeprefix('one ')}, so {result}")
                start = f"{name} needs {words.more(last)} and can get only {counted(most)} that way"
                return f"{sentence(start)} It has just {own}, so {result}."
        if len(told) == 1 and not any(mark & 1 for mark in event.marks):
            return words.text(event, self.position)
        if terse:
            return f"However {name} gets {words.more(last)} within these limits, {result}."
        return f"{sentence(words.demand(last))} However that is done within these limits, {result}."
