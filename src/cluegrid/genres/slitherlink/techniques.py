"""Slitherlink's steps: what each is called, and which sentence tells it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from ...core.board import OUTSIDE, SquareBoard
from ...core.caching import cached_property
from ...core.marks import Mark
from ...core.values import in_words
from ...engine.model import Model
from ...engine.reasoning import techniques as general
from ...engine.reasoning.counts import Carried, Fact, Position, Standing
from ...engine.reasoning.events import Event, Kind, Pattern
from ...engine.reasoning.steps import Step
from ...engine.reasoning.summaries import within_limit
from ...engine.reasoning.words import counted, sentence
from . import cases, colouring, corners, detours, ends, sides
from .patterns import find_patterns
from .telling import Told, outcomes

_NAMES: dict[int, str] = {
    Kind.EARLY_CYCLE: "early-loop",
    Kind.CLOSED_LOOP: "loop-closed",
    Kind.NO_LOOP: "last-loop",
    Kind.CHAIN: "corner-chain",
    Kind.COLOURS: "coloured-neighbours",
    Kind.TWINS: "inside-outside-clue",
}
_PARTS_OF_A_WIDE_STEP = 12
"""A corner chain is followed a link at a time. The other hard steps take in a whole region at once."""
_DOT_REASONS = {
    "line-continues": "the line that reaches {} has only one way to go on",
    "full-dot": "two lines already meet at {}",
    "dead-end": "only one edge is left at {}, which makes it a dead end",
    "visit-every-dot": "the loop must visit {}, where only two edges are left",
}
_PATTERN_REASONS = {
    "two-in-corner": "{} is in a corner of the board, so it takes both outer sides or both inner sides. "
    "Either way the loop runs on along both borders, so",
    "diagonal-threes": "{} touch at a corner. Each needs a line at that dot, and a dot takes only two, "
    "so each has exactly one there. So",
    "adjacent-threes": "{} are side by side. The loop snakes between them, or is a ring round just "
    "these two. Either way,",
    "adjacent-ones": "{} share a side that ends where only three edges meet. A line on it would use up both "
    "and then have no way on, so",
    "one-beside-three": "{} share a side that ends where only three edges meet. The {three} needs a line at "
    "that dot, and the 1 can take only one of the two lines there, so",
    "threes-across-twos": "{} lie on a diagonal. The clue at each end needs a line at its inner corner, and "
    "each 2 passes that on, so neither end can have two there. So",
    "ones-round-corner": "{} flank a corner cell. A line between that cell and either 1 would run round the "
    "corner and get stuck, or close a ring that fails {}. So",
    "one-and-three-round-corner": "{} flank a corner cell. A line between that cell and the 1 would run "
    "round the corner and the 3, into a ring that fails {}. Without that line, a 3 that was "
    "open towards the corner would send two lines into the 1. So",
}
_BORDER_REASONS = {
    "adjacent-ones": "{} are side by side on the border. A line between them would use up both, "
    "and have no way on where it meets the border, so",
    "one-beside-three": "{} are side by side on the border. The 3 brings the loop to the border dot between "
    "them, and the 1 can take only one of the two lines there, so",
}
"""Among squares, it is only on the border that three edges meet."""
_SNAKE = (
    "{} are side by side, so the loop snakes between them. "
    "(A ring round just these two would not satisfy {}.) So"
)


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
        "last-loop": "Drawing nothing is not a loop, so if only one ring of edges is left, it is the loop.",
        "adjacent-threes": "Two 3s side by side make three parallel lines, unless they are the whole loop.",
        "diagonal-threes": "Two 3s that touch at a corner have lines at their far corners.",
        "zero-diagonal-to-three": "A 3 has both lines at the corner where it touches a 0.",
        "clue-in-corner": "In a corner of the board, the loop uses both sides or neither.",
        "two-in-corner": "A 2 in a corner sends the loop along both borders.",
        "line-into-three": "A line that reaches a 3 must join it, so the 3's far sides are lines.",
        "line-into-one": "A line that has to enter a 1 uses it up, so the 1's far sides are crossed out.",
        "clue-and-dot": "A clue and the dot at its corner limit the two sides they share.",
        "adjacent-ones": "Two 1s side by side on the border have no line between them.",
        "one-beside-three": "A 3 beside a 1 on the border has a line along the border.",
        "threes-across-twos": "Two 3s at the ends of a diagonal of 2s have lines at their far corners.",
        "ones-round-corner": "Two 1s that flank a corner cell have no line towards it.",
        "one-and-three-round-corner": "If a 1 and a 3 flank a corner cell, only the 3 has a line towards it.",
        "closing-corridor": "A line runs the whole length of a corridor, and must not close the loop early.",
        "closing-clue": "Some of a clue's few ways would close the loop early, and the rest agree.",
        "closing-chain": "A line that dots and at most one clue steer must not close the loop early.",
        "either-way": "A line end or a clue has just two ways left, and both soon give the same mark.",
        "corner-chain": "What a corner holds is carried across dots and clues, often along a diagonal of 2s.",
        "inside-outside": "A line separates inside from outside, and nothing else does.",
        "inside-outside-clue": "Knowing which cells are on the same side of the loop ties edges together.",
        "coloured-neighbours": "Coloured neighbours have a line between them just if their colours differ.",
        "counting-ends": "Loose ends join in pairs, which settles the only edge that leaves a region.",
        "colour-by-clue": "A clue tells which of its neighbours are on the same side of the loop.",
        "only-passage": "The inside is all one piece, and so is the outside, so an only passage stays open.",
        "cut-off": "A cell that is cut off from the rest of one side of the loop is on the other side.",
        "unique-two": "With one solution, the loop cannot be free to pass a 2 either way round.",
        "unique-detour": "With one solution, the loop cannot be free to pass an empty cell either way round.",
    }
    PLACE = "side"
    WITHIN = "also sides of"

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.colours = [2 * cell + side for cell, side in sorted(self.puzzle.colours.items())]

    @cached_property
    def patterns(self) -> list[Pattern]:
        return list(find_patterns(self.puzzle, self.model.deadline))

    def whole_step(self, event: Event, position: Position, fetch: Callable[[int], Event]) -> Step | None:
        """A cell that the step colours is not lit as well, since the two tints would mix."""
        if event.clash or not (told := self._told(event, position)):
            return None
        key, mark = self.board.cell_key, self.puzzle.slots.mark
        colours = sorted(told.colours.items() - self.puzzle.colours.items())
        return Step(
            self.name(event, position),
            event.level,
            told.text,
            tuple(map(key, sorted(set(told.clues)))),
            tuple(mark(each >> 1, each & 1) for each in sorted(event.marks)),
            focus=tuple(map(key, sorted(set(told.focus).difference(told.colours)))),
            colours=tuple(Mark(cell=key(cell), value=side) for cell, side in colours),
            pencilled=tuple(mark(edge, 1) for edge in told.pencilled),
        )

    def _told(self, event: Event, position: Position) -> Told | None:
        match event.kind:
            case Kind.CASES:
                return cases.Cases(self, event, position).told()
            case Kind.TIES:
                return colouring.Colouring(self, event, position).told()
            case Kind.COLOURS:
                return colouring.neighbours(self, event)
            case Kind.DETOUR:
                return detours.told(self, event)
            case Kind.SIDES if not self._counts_ends(event, position):
                return sides.edge_told(self.puzzle, position, event.marks[0], self.colours)
            case Kind.SIDES:
                return ends.told(self.puzzle, position, event.marks[0])
        return None

    def _counts_ends(self, event: Event, position: Position) -> bool:
        """An edge whose cells are related by marks is also the only way out of a patch of open edges."""
        in_sight = sides.is_in_sight(self.board, position, event.subject, self.colours)
        return not in_sight and ends.are_few(self.board, position, event.subject)

    def parts(self, event: Event) -> int:
        if event.kind == Kind.PAIR:
            return 1
        return _PARTS_OF_A_WIDE_STEP * (event.level == 3 and event.kind != Kind.CHAIN)

    def cited(self, event: Event, position: Position) -> Iterable[int]:
        if event.kind == Kind.CASES:
            return cases.Cases(self, event, position).clues
        return super().cited(event, position)

    def focus(self, event: Event, position: Position) -> Iterable[int]:
        if event.kind == Kind.CASES:
            return cases.Cases(self, event, position).focus()
        return self._around(event, position) - {OUTSIDE, *self.coloured(event, position)}

    def coloured(self, event: Event, position: Position) -> Mapping[int, int]:
        return {} if event.clash else sides.sides_of(self.board, position, self._around(event, position), ())

    def _around(self, event: Event, position: Position) -> set[int]:
        """The cells whose sides the event argues by."""
        edges = self.at(event.subject, position).open if event.kind == Kind.TWINS else []
        edges += [event.subject] * (event.kind == Kind.SIDES)
        return {cell for edge in edges for cell in self.board.edge_cells[edge]}

    def name(self, event: Event, position: Position) -> str:
        if event.kind == Kind.COUNT:
            return self._single_name(event, self.at(event.subject, position))
        if event.kind == Kind.PAIR:
            return self._pair_name(self.at(event.subject, position), self.at(event.other, position))
        if event.kind == Kind.CASES:
            return cases.name(self, event)
        if event.kind == Kind.TIES:
            return colouring.name(self, event)
        if event.kind == Kind.SIDES:
            return "counting-ends" if self._counts_ends(event, position) else "inside-outside"
        if event.kind == Kind.DETOUR:
            return "unique-two" if event.level == 2 else "unique-detour"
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
        if dot.ones and self._is_three(clue):
            return "line-into-three"
        if dot.ones:
            return "line-into-one" if self.puzzle.cell_clues[clue.place] == 1 else "clue-and-dot"
        return "clue-and-dot" if self._zero_across(clue, dot) is None else "zero-diagonal-to-three"

    def _is_three(self, clue: Standing) -> bool:
        return self.puzzle.cell_clues[clue.place] == len(clue.members) - 1

    def _zero_among(self, cells: Iterable[int]) -> int | None:
        return next((cell for cell in cells if cell != OUTSIDE and self.puzzle.cell_clues[cell] == 0), None)

    def _zero_beside(self, clue: Standing) -> int | None:
        return self._zero_among(self.board.cell_neighbours[clue.place]) if self._is_three(clue) else None

    def _zero_across(self, clue: Standing, dot: Standing) -> int | None:
        """A 0 that has all the edges by which a line could come to this corner of a three."""
        outer, board = set(dot.members).difference(clue.members), self.board
        cells = (cell for cell in board.point_cells[dot.place] if outer.issubset(board.cell_edges[cell]))
        return self._zero_among(cells) if outer and self._is_three(clue) else None

    def count_name(self, count: Standing) -> str:
        if count.family == "dot":
            return corners.dot_name(self.board, count.place)
        return super().count_name(count)

    def demand(self, count: Standing) -> str:
        if count.family == "clue":
            return super().demand(count)
        if 0 in count.needs or count.ones:
            return f"{self.count_name(count)} must have two lines in all{', or none' * (not count.ones)}"
        return f"the loop must pass through {self.count_name(count)} just once"

    def text(self, event: Event, position: Position) -> str:
        if event.kind == Kind.PATTERN:
            return self._pattern_text(event, self.patterns[event.subject])
        if event.kind == Kind.EARLY_CYCLE:
            closing = f"a line on {self.board.edge_name(event.subject)} would close the loop"
            return sentence(
                f"{closing} {cases.too_early(self, event.other, position)}, so that edge is crossed out"
            )
        if event.kind == Kind.NO_LOOP:
            return "There must be a loop, and the open edges form just one ring, so they are all lines."
        if event.kind == Kind.CLOSED_LOOP:
            return "The loop is closed, so every other edge is crossed out."
        return super().text(event, position)

    def grounds(self, event: Event, position: Position) -> list[str]:
        if event.kind != Kind.TWINS:
            return []
        count = self.at(event.subject, position)
        whys = sides.twins(self.puzzle, position, count.open, [count.place] * (count.family == "clue"))
        end = f"But then {self.clash(event, position)}" if event.clash else self.text(event, position)
        return [within_limit(f"{why} {end}" for why in whys).removesuffix(f" {end}")]

    def clash(self, event: Event, position: Position) -> str:
        if event.kind == Kind.EARLY_CYCLE:
            return f"the loop would close {cases.too_early(self, event.other, position)}"
        if event.kind == Kind.CASES:
            return cases.Cases(self, event, position).clash()
        if event.kind == Kind.NO_LOOP:
            return "there would be no loop at all"
        if event.kind == Kind.SIDES:
            return sides.clash(self.board, event.subject)
        if event.kind == Kind.PATTERN:
            return f"{self.puzzle.clue_name(self.patterns[event.subject].cells[0])} could not be satisfied"
        count = self.at(event.subject, position)
        name = self.count_name(count)
        if count.family == "dot":
            if count.ones > 2:
                return f"{counted(count.ones, 'line')} would meet at {name}"
            if not count.ones and 0 not in count.needs:
                return f"the loop could not pass through {name}"
            return f"a line would end {'or branch ' * bool(count.open)}at {name}"
        if event.kind == Kind.PAIR and (dot := self.at(event.other, position)).family == "dot":
            corner = corners.corner_name(self.board, count.place, dot.place)
            return f"{name} would need exactly one line at {corner}, and that line could not go on"
        return super().clash(event, position)

    def single_text(self, event: Event, count: Standing) -> str:
        name, technique = self.count_name(count), self._single_name(event, count)
        if technique == "zero":
            return sentence(f"{name} allows no lines, so its sides are crossed out")
        if technique == "zero-beside-three":
            zero = self.puzzle.clue_name(self._zero_beside(count) or 0)
            return sentence(f"{name} loses a side to {zero}, so all its other sides are lines")
        if count.family == "clue":
            return super().single_text(event, count)
        return sentence(f"{_DOT_REASONS[technique].format(name)}, so {self.outcome(event)}")

    def pair_text(self, event: Event, first: Standing, second: Standing) -> str:
        if second.family == "clue":
            return super().pair_text(event, first, second)
        return corners.pair_text(self, event, first, second, self._zero_across(first, second))

    def chain(self, event: Event, position: Position, facts: Sequence[Fact]) -> Carried:
        return corners.CornerChain(self, event, position, facts).told()

    def _pattern_text(self, event: Event, pattern: Pattern) -> str:
        name, cells = self.puzzle.clue_name, pattern.cells
        names = list(map(name, cells))
        if len(names) > 5:
            names[1:-1] = [f"the {counted(len(names) - 2)} 2s after it"]
        reason = _PATTERN_REASONS[pattern.name]
        if pattern.witness and pattern.name == "adjacent-threes":
            reason = _SNAKE
        elif isinstance(self.board, SquareBoard):
            reason = _BORDER_REASONS.get(pattern.name, reason)
        why = reason.format(
            in_words(names), *map(name, pattern.witness), three=self.puzzle.cell_clues[cells[-1]]
        )
        near = [cells[0], *cells[1:][-1:]]
        return within_limit(sentence(f"{why} {each}") for each in outcomes(self.puzzle, event.marks, near))
