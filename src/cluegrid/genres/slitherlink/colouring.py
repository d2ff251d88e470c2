"""Sentences about colouring cells by way of clues, and about each side of the loop being all one piece."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...core.board import OUTSIDE
from ...core.marks import OPEN
from ...core.values import in_words
from ...engine.reasoning.counts import Position, Standing
from ...engine.reasoning.events import Event
from ...engine.reasoning.summaries import some_of, within_limit
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.words import counted, outcome, sentence, slot_names
from .sides import SIDES, edges_of, spread
from .telling import Told, outcomes

_ONLY_PASSAGE, _CUT_OFF = -1, -2


class _Tie(NamedTuple):
    why: int
    cell: int
    other: int
    opposite: int
    part: int
    rest: int


def _ties(event: Event, cell_count: int) -> Iterator[_Tie]:
    for start in range(0, len(event.counts), len(_Tie._fields)):
        why, cell, other, opposite, part, rest = event.counts[start : start + len(_Tie._fields)]
        cell, other, part, rest = (OUTSIDE if n == cell_count else n for n in (cell, other, part, rest))
        yield _Tie(why, cell, other, opposite, part, rest)


def name(words: Techniques, event: Event) -> str:
    whys = {tie.why for tie in _ties(event, words.board.cell_count)}
    return "only-passage" if _ONLY_PASSAGE in whys else "cut-off" if _CUT_OFF in whys else "colour-by-clue"


def neighbours(words: Techniques, event: Event) -> Told:
    """For the edges of a cell that the player has coloured."""
    board, cell = words.board, event.subject
    colours = {OUTSIDE: 0} | {mark >> 1: mark & 1 for mark in words.colours}
    others = {sum(board.edge_cells[mark >> 1]) - cell for mark in event.marks}
    clauses = []
    for side in (colours[cell], 1 - colours[cell]):
        cells = [cell] * (side == colours[cell]) + sorted(n for n in others - {OUTSIDE} if colours[n] == side)
        if cells:
            verb = "are" if len(cells) > 1 else "is"
            clauses.append(f"{in_words(list(map(board.cell_name, cells)), 3)} {verb} coloured {SIDES[side]}")
    start = f"Here {', and '.join(clauses)}.{' Beyond the border is outside.' * (OUTSIDE in others)}"
    rule = "The loop runs just where inside meets outside, so"
    text = within_limit(f"{start} {rule} {result}." for result in outcomes(words.puzzle, event.marks, [cell]))
    return Told(text, focus={cell, *others} - {OUTSIDE})


class Colouring:
    """Goes through an event's ties in order, keeping what is known of each cell that it meets."""

    def __init__(self, words: Techniques, event: Event, position: Position) -> None:
        self._words, self._event, self._position, self._board = words, event, position, words.board
        self._known: dict[int, tuple[int, int]] = {}
        self._joined: dict[int, tuple[int, int]] = {}
        self._clues, self._focus, self._shown = list[int](), set[int](), set[int]()
        self._place(OUTSIDE)
        self._counted = {n: side for n, (_, side) in self._known.items() if n not in words.puzzle.colours}
        """The sides that marked edges give, but that the player has not coloured in."""
        del self._counted[OUTSIDE]
        self._said = {OUTSIDE, *words.puzzle.colours}
        self._used = list[int]()
        """The cells whose sides the argument needs, the most telling first."""

    def told(self) -> Told:
        board, marks = self._board, self._event.marks
        said = []
        for tie in _ties(self._event, board.cell_count):
            said.append(self._by_count(tie) if tie.why >= 0 else self._by_connection(tie))
            (head, flip), (other, other_flip) = sorted(map(self._place, (tie.cell, tie.other)), reverse=True)
            self._joined[head] = other, flip ^ other_flip ^ tie.opposite
            self._shown |= {tie.cell, tie.other}
            self._said |= {tie.cell, tie.other}
        tied = set(self._shown)
        at_hand = {OUTSIDE, *tied, *self._counted, *self._words.puzzle.colours}
        is_far = not any(at_hand.issuperset(board.edge_cells[mark >> 1]) for mark in marks)
        is_said = len(marks) == 1 and {tie.cell, tie.other} == set(board.edge_cells[marks[0] >> 1])
        beside = [cell for mark in marks for cell in board.edge_cells[mark >> 1]]
        self._shown.update(beside)
        self._used += beside
        centre = set.intersection(*(set(board.edge_cells[mark >> 1]) for mark in marks)) - {OUTSIDE}
        results = list(outcomes(self._words.puzzle, marks, sorted(centre)))
        carried = f"Marked edges carry that on to {self._names(sorted(centre))}. "
        carried *= bool(centre) and centre.isdisjoint(tied)
        endings = [f"{carried}The loop runs just where inside meets outside, so {results[0]}."]
        endings += [f"So {result}." for result in results]
        if len(marks) == 1:
            because = self._beside(marks[0] >> 1, "marked edges carry that on until" if is_far else "now")
            endings[0] = (
                f"So {results[0]}."
                if is_said
                else sentence(f"{because}, so {outcome(self._words.puzzle, marks)}")
            )
        text = within_limit(
            " ".join([*opening, *(sentence(each[index < brief]) for index, each in enumerate(said)), ending])
            for brief in range(len(said) + 1)
            for opening in (self._opening(4), self._opening(1))
            for ending in endings
        )
        colours = {cell: side for cell in self._shown - {OUTSIDE} if (side := self._side(cell)) is not None}
        return Told(text, self._clues, self._focus - {OUTSIDE}, colours)

    def _opening(self, most_named: int) -> list[str]:
        """Where the colours that it starts from come from."""
        halves: tuple[list[str], list[str]] = [], []
        for cell in filter(self._counted.__contains__, dict.fromkeys(self._used)):
            halves[self._counted[cell]].append(self._board.cell_name(cell))
        clauses = [
            f"{some_of(names, most_named, 'cell')} {'are' if names[1:] else 'is'} {SIDES[side]}"
            for side, names in enumerate(halves)
            if names
        ]
        source = "the border or a coloured cell" if self._words.colours else "the border"
        return [f"Counting lines from {source}, {', and '.join(clauses)}."] * bool(clauses)

    def _place(self, cell: int) -> tuple[int, int]:
        """The head of the cell's family, and whether the cell is on the other side from it."""
        if cell not in self._known:
            for each, _, lines in spread(self._board, self._position, cell, self._words.colours):
                self._known[each] = cell, lines % 2
        head, flip = self._known[cell]
        while head in self._joined:
            head, flip = self._joined[head][0], flip ^ self._joined[head][1]
        return head, flip

    def _side(self, cell: int) -> int | None:
        head, flip = self._place(cell)
        return flip if head == OUTSIDE else None

    def _names(self, cells: Iterable[int]) -> str:
        return in_words(["the border" if n == OUTSIDE else self._board.cell_name(n) for n in cells])

    def _beside(self, edge: int, now: str) -> str:
        cell, other = self._board.edge_cells[edge]
        self._focus |= {cell, other}
        side, other_side = self._side(cell), self._side(other)
        if side is None or other_side is None:
            alike = self._place(cell) == self._place(other)
            return (
                f"{now} {self._names([cell, other])} are on {'the same side' if alike else 'opposite sides'}"
            )
        if other == OUTSIDE:
            return f"{now} {self._names([cell])} is {SIDES[side]} and on the border"
        if side == other_side:
            return f"{now} {self._names([cell, other])} are both {SIDES[side]}"
        return (
            f"{now} {self._names([cell])} is {SIDES[side]} and {self._names([other])} is {SIDES[other_side]}"
        )

    def _by_count(self, tie: _Tie) -> tuple[str, str]:
        """A sentence in full, and in brief."""
        words, count = self._words, self._words.at(tie.why, self._position)
        self._clues += words.clues_behind(tie.why, self._position)
        around = list(dict.fromkeys(cell for edge in count.open for cell in self._board.edge_cells[edge]))
        self._shown.update(around)
        self._used += around
        self._focus.update(around)
        known, new = sorted((tie.cell, tie.other), key=lambda cell: self._side(cell) is None)
        if (side := self._side(known)) is None:
            subject, verb = self._names([known, new]), "are"
            state = f"on {'opposite sides' if tie.opposite else 'the same side'} of the loop"
        else:
            subject, verb, state = self._names([new]), "is", SIDES[side ^ tie.opposite]
        premises = in_words(list(self._premises(around)))
        full = f"{self._demand(count)}, so{f' with {premises},' * bool(premises)} {subject} {verb} {state}"
        return full, f"{words.count_name(count)} puts {subject} {state}"

    def _demand(self, count: Standing) -> str:
        words = self._words
        if count.family == "clue" and len(count.open) == 2:
            sides = slot_names(words.puzzle, count.open, [count.place], own=True)
            return f"{words.count_name(count)} takes just one of {sides}"
        if count.family == "clue" and len(count.members) == len(count.open) == 2 * count.needs[0]:
            half = counted(count.needs[0])
            return f"{words.count_name(count)} has {half} neighbours inside and {half} outside"
        return words.demand(count)

    def _premises(self, cells: Sequence[int]) -> Iterator[str]:
        """What is known of these cells already, apart from what the opening says."""
        families: dict[int, tuple[list[int], list[int]]] = {}
        for cell in (cell for cell in cells if cell not in self._counted):
            head, flip = self._place(cell)
            families.setdefault(head, ([], []))[flip].append(cell)
        for head, halves in families.items():
            if head == OUTSIDE:
                for side, half in enumerate(halves):
                    marked = " by the marks" * (not self._said.issuperset(half))
                    yield from [f"{self._names(half)} {SIDES[side]}{marked}"] * bool(half)
                continue
            marked = " by the marks" * (len({self._known[cell][0] for half in halves for cell in half}) == 1)
            if all(halves):
                yield f"{self._names(halves[0])} on the other side from {self._names(halves[1])}{marked}"
            elif len(alike := halves[0] or halves[1]) > 1:
                yield f"{self._names(alike)} on the same side{marked}"

    def _by_connection(self, tie: _Tie) -> tuple[str, str]:
        is_passage = tie.why == _ONLY_PASSAGE
        side = tie.opposite if is_passage else 1 - tie.opposite
        neck = self._area(tie.cell) if is_passage else set()
        part, doors = [tie.part], []
        seen = set(part)
        for cell in part:
            for edge in edges_of(self._board, cell):
                beyond = sum(self._board.edge_cells[edge]) - cell
                if self._position[edge] == 1 or beyond in seen:
                    continue
                seen.add(beyond)
                if beyond in neck:
                    doors.append(beyond)
                elif self._side(beyond) == 1 - side:
                    self._shown.add(beyond)
                    self._used.append(beyond)
                else:
                    part.append(beyond)
        self._focus.update(part, doors)
        self._shown.update(doors, [tie.rest], (cell for cell in part if self._side(cell) == side))
        own, other = SIDES[side], SIDES[1 - side]
        rest = "the rest of the inside" if side else "the border"
        rule = f"the {own} is all one piece"
        if not is_passage:
            name = self._names([tie.cell])
            cut = f"lines and {other} cells cut {name} off from {rest}"
            return f"{rule}, but {cut}, so {name} is {other}", f"{cut}, so it is {other}"
        door = self._names(doors[:1])
        way = door if len(doors) == 1 else f"{door} or the cells that crosses join to it"
        near = next(cell for cell in reversed(part) if self._side(cell) == side)
        self._used.insert(0, near)
        reach = f"the {own} cell {self._names([near])} can reach {rest} only through {way}"
        return (
            f"{rule}. {sentence(reach)[:-1]}, so {door} is {own}",
            f"to keep the {own} in one piece, {door} is {own}",
        )

    def _area(self, cell: int) -> set[int]:
        crosses = bytes(self._position).replace(b"\1", bytes([OPEN]))
        return {each for each, _, _ in spread(self._board, crosses, cell)}
