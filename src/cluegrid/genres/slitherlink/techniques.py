"""Slitherlink's steps, in the words of dots, corners and sides."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from ...board import OUTSIDE, SquareBoard
from ...reasoning import techniques as general
from ...reasoning.counts import Position, Standing
from ...reasoning.events import Event, Kind, Pattern
from ...reasoning.words import amount, outcome, sentence
from . import sides
from .patterns import find_patterns

_CORNERS = ("top left", "top right", "bottom right", "bottom left")
_NAMES: dict[int, str] = {
    Kind.EARLY_CYCLE: "early-loop",
    Kind.CLOSED_LOOP: "loop-closed",
    Kind.CHAIN: "corner-chain",
    Kind.SIDES: "inside-outside",
    Kind.TWINS: "inside-outside-clue",
}


class Techniques(general.Techniques):
    SUMMARIES: ClassVar[Mapping[str, str]] = {
        **general.Techniques.SUMMARIES,
        "zero": "A 0 has no lines round it.",
        "satisfied-clue": "A clue that has all its lines crosses out its other sides.",
        "no-room-to-spare": "A clue that needs all its open sides takes them.",
        "zero-beside-three": "A 3 beside a 0 must use its other three sides.",
        "line-continues": "A line never ends, so with one way on it takes that way.",
        "full-dot": "A dot with two lines takes no more.",
        "dead-end": "An edge that leads nowhere is crossed out.",
        "visit-every-dot": "If the loop visits every dot, a dot with two edges left uses both.",
        "early-loop": "The loop must not close while there is more for it to do.",
        "loop-closed": "Once the loop is closed, nothing else is a line.",
        "adjacent-threes": "Two 3s side by side make three parallel lines, unless they are the whole loop.",
        "diagonal-threes": "Two 3s that touch at a corner have lines at their far corners.",
        "zero-diagonal-to-three": "A 3 has both lines at the corner where it touches a 0.",
        "clue-in-corner": "In a corner of the board, the loop uses both sides or neither.",
        "two-in-corner": "A 2 in a corner sends the loop along both borders.",
        "line-into-three": "A line that reaches a 3 must join it, so the 3's far sides are lines.",
        "line-into-one": "A line that has to enter a 1 uses it up, so the 1's far sides are crossed out.",
        "clue-and-dot": "A clue and the dot at its corner limit the two sides they share.",
        "corner-chain": "What a corner holds is carried across dots and clues, often along a diagonal of 2s.",
        "inside-outside": "A line separates inside from outside, and nothing else does.",
        "inside-outside-clue": "Knowing which cells are on the same side of the loop ties a clue's sides together.",
    }

    def find_patterns(self) -> list[Pattern]:
        return list(find_patterns(self.puzzle))

    def name(self, event: Event, position: Position) -> str:
        if event.kind == Kind.COUNT:
            return self._single_name(event, self.at(event.subject, position))
        if event.kind == Kind.PAIR:
            return self._pair_name(self.at(event.subject, position), self.at(event.other, position))
        return _NAMES.get(event.kind) or super().name(event, position)

    def _single_name(self, event: Event, count: Standing) -> str:
        draws = event.marks[0] & 1
        if count.family == "dot":
            return (
                ("dead-end", "visit-every-dot")[draws]
                if not count.ones
                else ("full-dot", "line-continues")[draws]
            )
        if not draws:
            return "satisfied-clue" if count.ones else "zero"
        return "zero-beside-three" if self._zero_beside(count) is not None else "no-room-to-spare"

    def _pair_name(self, clue: Standing, dot: Standing) -> str:
        if dot.family == "clue":
            return "overlapping-clues"
        if len(dot.members) == 2:
            return "clue-in-corner"
        if dot.ones:
            value = self.puzzle.cell_clues[clue.place]
            return (
                "line-into-three"
                if self._is_three(clue)
                else "line-into-one"
                if value == 1
                else "clue-and-dot"
            )
        return "clue-and-dot" if self._zero_across(clue, dot) is None else "zero-diagonal-to-three"

    def _is_three(self, clue: Standing) -> bool:
        return self.puzzle.cell_clues[clue.place] == len(clue.members) - 1

    def _zero_among(self, cells: Iterable[int]) -> int | None:
        return next((cell for cell in cells if cell != OUTSIDE and self.puzzle.cell_clues[cell] == 0), None)

    def _zero_beside(self, clue: Standing) -> int | None:
        return self._zero_among(self.board.cell_neighbours[clue.place]) if self._is_three(clue) else None

    def _zero_across(self, clue: Standing, dot: Standing) -> int | None:
        enclosed = self._is_three(clue) and dot.open == dot.shared_with(clue)
        return self._zero_among(self.board.point_cells[dot.place]) if enclosed else None

    def count_name(self, count: Standing) -> str:
        return self.board.point_name(count.place) if count.family == "dot" else super().count_name(count)

    def text(self, event: Event, position: Position) -> str:
        if event.kind == Kind.PATTERN:
            return self._pattern_text(event, self.patterns[event.subject])
        if event.kind == Kind.EARLY_CYCLE:
            closing = f"a line on {self.board.edge_name(event.subject)} would close the loop"
            return sentence(f"{closing} {self._too_early(event, position)}, so it is crossed out")
        if event.kind == Kind.CLOSED_LOOP:
            return "The loop is closed, so every other edge is crossed out."
        if event.kind == Kind.SIDES:
            why = sides.relation(self.board, position, *self.board.edge_cells[event.subject])
            return f"{sentence(why)} So {self.outcome(event)}."
        if event.kind == Kind.TWINS:
            count = self.at(event.subject, position)
            ties = sides.twins(self.puzzle, position, count.open, [count.place] * (count.family == "clue"))
            return " ".join([*map(sentence, ties), super().text(event, position)])
        return super().text(event, position)

    def _too_early(self, event: Event, position: Position) -> str:
        if event.other < 0:
            return "and leave other lines out"
        count = self.at(event.other, position)
        return (
            f"before {self.count_name(count)} {'has its lines' if count.family == 'clue' else 'is visited'}"
        )

    def clash(self, event: Event, position: Position) -> str:
        if event.kind == Kind.EARLY_CYCLE:
            return f"the loop would close {self._too_early(event, position)}"
        if event.kind == Kind.NO_LOOP:
            return "there would be no loop at all"
        if event.kind == Kind.SIDES:
            return f"{self.board.cell_name(self.board.edge_cells[event.subject][0])} would be both inside and outside"
        if event.kind == Kind.PATTERN:
            return f"{self.puzzle.clue_name(self.patterns[event.subject].cells[0])} could not be satisfied"
        count = self.at(event.subject, position)
        if event.kind == Kind.TWINS:
            return f"inside and outside would give {self.count_name(count)} the wrong number of lines"
        if event.kind == Kind.COUNT and count.family == "dot":
            fault = "the loop would miss", "a line would end at", "", f"{count.ones} lines would meet at"
            return f"{fault[min(count.ones, 3)]} {self.count_name(count)}"
        if event.kind == Kind.PAIR and (dot := self.at(event.other, position)).family == "dot":
            corner = self._corner(count, dot)
            return f"{self.count_name(count)} would need the line to end or branch at {corner}"
        return super().clash(event, position)

    def single_text(self, event: Event, count: Standing) -> str:
        name, technique = self.count_name(count), self._single_name(event, count)
        result = self.outcome(event, count)
        if technique == "zero":
            return sentence(f"{name} allows no lines, so its sides are crossed out")
        if technique == "zero-beside-three":
            zero = self.puzzle.clue_name(self._zero_beside(count) or 0)
            return sentence(f"{name} loses a side to {zero}, so all its other sides are lines")
        if count.family == "clue":
            return super().single_text(event, count)
        reason = {
            "line-continues": f"the line at {name} has only one way to go on",
            "full-dot": f"two lines already meet at {name}",
            "dead-end": f"a line that reached {name} could not go on",
            "visit-every-dot": f"the loop must visit {name}, which has only two edges left",
        }[technique]
        return sentence(f"{reason}, so {result}")

    def _corner(self, clue: Standing, dot: Standing) -> str:
        if not isinstance(self.board, SquareBoard):
            return self.board.point_name(dot.place)
        return f"its {_CORNERS[self.board.cell_points[clue.place].index(dot.place)]} corner"

    def pair_text(self, event: Event, first: Standing, second: Standing) -> str:
        if second.family == "clue":
            return super().pair_text(event, first, second)
        clue, dot = first, second
        name, corner, result = self.count_name(clue), self._corner(clue, dot), self.outcome(event, clue)
        shared, value = clue.shared_with(dot), self.puzzle.cell_clues[clue.place]
        by_dot, by_clue = dot.share(shared), clue.share(shared)
        if by_dot == [0, 1, 2]:
            return (
                sentence(f"{name} must have exactly one line at {corner}")
                + f" That line has to go on, so {result}."
            )
        if dot.ones:
            forced = "and has nowhere else to go, so exactly" if by_dot == [1] else "so at most"
            start = f"a line reaches {name} at {corner}, {forced} one of the two sides there is a line"
        elif by_dot == [0, 2]:
            zero = self._zero_across(clue, dot)
            why = (
                "no other line can reach"
                if zero is None
                else f"because of {self.puzzle.clue_name(zero)}, no line can reach"
            )
            start = f"{why} {name} at {corner}, so the two sides there are both lines, or neither is"
        else:
            start = f"the loop must visit {name} at {corner}, so it uses at least one of the two sides there"
        if by_clue == [0, 1, 2]:
            return f"{sentence(start)} The {value} needs {self.more(clue)}, so {result}."
        demand = {
            (1, 2): "needs at least one of them",
            (0, 1): "cannot take both",
            (1,): "needs just one of them",
        }
        return f"{sentence(start)} The {value} {demand[tuple(by_clue)]}, so {result}."

    def fact_text(self, teller: Standing, hearer: Standing, amounts: Sequence[int], follows: bool) -> str:
        if teller.family == "clue" and hearer.family == "dot":
            have = f"{'must' if amounts[0] else 'can'} have {amount(amounts, 2, 'line')}"
            have = "has two lines or none" if amounts == [0, 2] else have
            name = self.count_name(teller)
            return sentence(f"{'so ' * follows}{name} {have} at {self._corner(teller, hearer)}")
        if teller.family == "clue":
            return super().fact_text(teller, hearer, amounts, follows)
        count = "two lines or none" if amounts == [0, 2] else amount(amounts, 2, "line")
        gets = f"{self.count_name(hearer)} gets {count} at {self._corner(hearer, teller)}"
        if follows:
            return f"Across that dot, {gets}."
        why = "a line already comes in there" if teller.ones else "nothing else reaches that dot"
        return sentence(
            f"{gets}, since {why if teller.ones or amounts[0] == 0 else 'the loop must visit that dot'}"
        )

    def _pattern_text(self, event: Event, pattern: Pattern) -> str:
        names = " and ".join(map(self.puzzle.clue_name, pattern.cells))
        result = outcome(self.puzzle, event.marks, pattern.cells)
        if pattern.name == "two-in-corner":
            ways = "the loop goes round it on the inside or the outside, and either way runs on along both borders"
            return f"{sentence(f'{names} is in a corner: {ways}')} So {result}."
        if pattern.name == "diagonal-threes":
            why = "touch at a dot that can give each of them only one line, so each needs all its other sides"
            return f"{sentence(f'{names} {why}')} So {result}."
        why = "are side by side, so the loop must snake between them"
        if not pattern.witness:
            why += ", or go round just the two of them"
        else:
            why += f": a small loop round just these two would not satisfy {self.puzzle.clue_name(pattern.witness[0])}"
        return f"{sentence(f'{names} {why}')} So {result}."
