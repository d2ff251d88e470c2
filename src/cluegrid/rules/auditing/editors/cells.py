"""Editors of the clues in cells."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, takewhile

from ....core.board import SquareBoard
from ....core.cells import DIRECTIONS, DOWN, RIGHT, Cell, cells_of, neighbours_of, pieces
from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ....core.values import in_words
from ...kinds import Arrows
from ...layers.cell_clues import CellClues
from ...primitives.areas import Areas
from ...primitives.counts import CluesLack
from ...primitives.repeats import CluesDiffer
from ...puzzles import DeclaredPuzzle
from ...trials import board_constraints
from .editor import Edit, Editor, Filling, Place, any_of_kind, of_kind

_RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
_SHIP_PARTS = {"water": "water", "single": "one-cell ship", "middle": "middle of a ship"}


class CellEditor(Editor):
    layer: CellClues[Clue]

    def __init__(self, layer: CellClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self.held = {self.board.cell_key(cell): clue for cell, clue in enumerate(puzzle.cell_clues)}
        sheet = puzzle._sheet
        self.are_givens = sheet.answer.givens is layer
        self.guesses_well |= self.are_givens
        signs = () if self.are_givens else ("#", "?")
        self.blind: Clue = next((sign for sign in signs if layer.kind.match(sign) == sign), None)
        self.stays = (
            self.blind == "#"
            or sheet.answer.gesture in ("bridges", "rectangles")
            or bool(board_constraints(puzzle, Areas))
        )

    def edited(self, changes: Edit) -> object:
        return tuple({**self.held, **changes}.values())

    def cell(self, place: Place) -> Cell:
        return cells_of(self.board)[self.board.cell_index(place)]

    def cells(self, place: Place) -> Sequence[int]:
        return [self.board.cell_index(place)]

    def least(self) -> Clue:
        return self.blind

    def gone(self, clue: Clue) -> Clue:
        if self.is_layout:
            return clue
        is_symbol = isinstance(clue, str) and clue not in ("#", "?")
        return self.blind if self.stays and clue is not None and not is_symbol else None

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        kind, cell, slots = self.layer.kind, self.cell(place), self.puzzle.slots
        if not filling or slots.kind != "cell":
            is_first = self.puzzle.cell_clues.count(None) == len(self.held)
            return any_of_kind(kind, [len(self.held)] * is_first, self.held[place])
        if self.are_givens:
            given_by, clues = self.puzzle._sheet.answer.given_by, any_of_kind(kind, [filling[cell]], None)
            return (clue for clue in clues if given_by(clue) == filling[cell])
        return any_of_kind(kind, self._guesses(cell, filling), self.held[place])

    def _guesses(self, cell: Cell, filling: Filling) -> list[object]:
        """The size of its area, how far it sees, and its own value."""
        if not self.puzzle.slots.is_binary:
            return [filling[cell]]
        alike = [cell, *(other for other, value in enumerate(filling) if value == filling[cell])]
        if (
            self.blind == "?"
            and isinstance(self.board, SquareBoard)
            and board_constraints(self.puzzle, CluesLack)
        ):
            seen = chain(*(takewhile(set(alike).__contains__, cell.ray(way)) for way in DIRECTIONS))
            return [1 + len(list(seen))]
        return [len(pieces(alike, neighbours_of(self.board))[0]), filling[cell]]

    def name(self, place: Place) -> str:
        cell, clue = self.cell(place), self.held[place]
        if clue is None:
            return self.board.cell_name(cell)
        return f"the {'block' if clue == '#' else self.called(clue)} at {self.board.cell_name(cell)}"

    def called(self, clue: Clue) -> str:
        """Without an article."""
        if not isinstance(clue, str) or clue == "?":
            return self.layer.kind.spell(clue)
        if self.layer.look == "ship":
            return _SHIP_PARTS.get(clue, f"{clue} end of a ship")
        return "plain block" if clue == "#" else f"{clue} {self.layer.noun}".rstrip()

    def told(self, place: Place, clue: Clue) -> str:
        old, name = self.held[place], self.name(place)
        if clue is None:
            return f"remove {name}"
        new = "a " * (isinstance(clue, str) and clue not in ("?", "water")) + self.called(clue)
        if old is None and self.layer.look == "block" and clue != "#":
            return f"put a block with {new} at {name}"
        return (
            f"put {new} {'on' if old else 'at'} {name}" if old in (None, "#") else f"change {name} to {new}"
        )


class SumEditor(CellEditor):
    """The sums of one block are one clue."""

    def _runs(self, cell: Cell) -> dict[str, Sequence[int]]:
        ways = {"across": RIGHT, "down": DOWN}
        return {name: cell.ray(way, until=self.puzzle.valueless) for name, way in ways.items()}

    def cells(self, place: Place) -> Sequence[int]:
        cell = self.cell(place)
        return [cell, *chain(*self._runs(cell).values())] if isinstance(self.held[place], Mapping) else [cell]

    def could_say_more(self, place: Place, clue: Clue, now: CluePuzzle) -> bool:
        if isinstance(clue, Mapping) and (cell := self.cell(place)) in self.puzzle.valueless:
            return any(run and clue.get(way, "?") == "?" for way, run in self._runs(cell).items())
        return super().could_say_more(place, clue, now)

    def _guesses(self, cell: Cell, filling: Filling) -> list[object]:
        runs = self._runs(cell).items() if cell in self.puzzle.valueless else ()
        return [{way: sum(filling[each] for each in run) for way, run in runs if run}]

    def called(self, clue: Clue) -> str:
        if isinstance(clue, Mapping):
            return in_words([f"{number} {way}" for way, number in clue.items()])
        return super().called(clue)

    def told(self, place: Place, clue: Clue) -> str:
        old, where = self.held[place], self.board.cell_name(self.cell(place))
        if isinstance(old, Mapping) and isinstance(clue, Mapping) and old.keys() == clue.keys():
            ways = [way for way in old if old[way] != clue[way]]
            return "change " + in_words([f"the {old[way]} {way} at {where} to {clue[way]}" for way in ways])
        if isinstance(old, Mapping) and isinstance(clue, Mapping) and old.items() < clue.items():
            added = [f"{clue[way]} {way}" for way in clue if way not in old]
            return f"add {in_words(added)} to {self.name(place)}"
        return super().told(place, clue)


class ArrowEditor(CellEditor):
    has_choices = True

    def could_say_more(self, place: Place, clue: Clue, now: CluePuzzle) -> bool:
        return "?" in clue.values() if isinstance(clue, Mapping) else super().could_say_more(place, clue, now)

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        """An arrow would sooner keep its direction, or else look a long way."""
        cell, old = self.cell(place), self.held[place]
        rays = {name: ray for name, way in Arrows.WAYS.items() if (ray := cell.ray(way))}
        names = sorted(
            rays, key=lambda name: (not (isinstance(old, Mapping) and name in old), -len(rays[name]))
        )
        marked = filling[-self.board.cell_count :] or bytes(self.board.cell_count)
        return of_kind(self.layer.kind, [{name: sum(marked[at] for at in rays[name])} for name in names])

    def called(self, clue: Clue) -> str:
        if isinstance(clue, Mapping):
            return in_words([f"{number} pointing {way}" for way, number in clue.items()])
        return super().called(clue)


class RingEditor(CellEditor):
    """A clue lists the runs round its cell. Even with ? for each it would count them, so it goes whole."""

    guesses_well = True

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        if not filling or self.puzzle.slots.kind != "cell":
            return of_kind(self.layer.kind, [(number,) for number in range(len(_RING), 0, -1)])
        if filling[self.cell(place)] and board_constraints(self.puzzle, CluesLack):
            return iter(())
        ring = bytes(at is not None and filling[at] > 0 for at in map(self.cell(place).step, _RING))
        gap = ring.find(0)
        runs = sorted(len(run) for run in (ring[gap:] + ring[:gap]).split(b"\0") if run)
        return of_kind(self.layer.kind, [runs or [0]])


class RoomEditor(CellEditor):
    """A number belongs to its region, which shows it in its first cell."""

    guesses_well = True

    def gone(self, clue: Clue) -> Clue:
        return None

    def _room(self, place: Place, now: CluePuzzle) -> list[int]:
        labels, cell = now.layers["regions"], self.cell(place)
        return [other for other, label in enumerate(labels) if label == labels[cell]]

    def cells(self, place: Place) -> Sequence[int]:
        return [self.cell(place), *self._room(place, self.puzzle)]

    def could_say_more(self, place: Place, clue: Clue, now: CluePuzzle) -> bool:
        if clue is not None or (room := self._room(place, now))[0] != self.cell(place):
            return clue == "?"
        return all(now.cell_clues[cell] is None for cell in room)

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        room = self._room(place, self.puzzle)
        if self.held[place] is not None and sum(self.puzzle.cell_clues[at] is not None for at in room) > 1:
            return iter(())  # Of two numbers in a room, one should go.
        return of_kind(self.layer.kind, [sum(filling[at] for at in room if filling), *range(len(room) + 1)])

    def allows(self, now: CluePuzzle) -> bool:
        def doubles(puzzle: CluePuzzle) -> int:
            rooms = [puzzle.layers["regions"][cell] for cell in puzzle.clue_cells()]
            return len(rooms) - len(set(rooms))

        return doubles(now) <= doubles(self.puzzle)

    def told(self, place: Place, clue: Clue) -> str:
        if self.held[place] is None:
            return f"give the region at {self.name(place)} the number {clue}"
        return super().told(place, clue)


class RepeatEditor(CellEditor):
    """Every cell shows a number, which matters only where another in its line is the same."""

    is_written = False

    def __init__(self, layer: CellClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        rule = board_constraints(puzzle, CluesDiffer)[0]
        self._counted = rule.trait.of_cells(puzzle.slots)
        self._lines: list[list[Sequence[int]]] = [[] for _ in self.held]
        for line in rule.lines:
            for cell in line:
                self._lines[cell].append(line)
        self._numbers = list(any_of_kind(layer.kind, [], None))
        self._usual = max(map(len, rule.lines), default=1)

    def _shown(self, clues: Sequence[Clue], cell: int, filling: Filling) -> list[Clue]:
        """The numbers in line with the cell, which the solution leaves standing."""
        others = (at for line in self._lines[cell] for at in line if at != cell and self._stands(at, filling))
        return [clues[at] for at in others if clues[at] is not None]

    def _stands(self, cell: int, filling: Filling) -> bool:
        return not filling or filling[cell] == self._counted[cell] & 1

    def _suiting(self, clues: Sequence[Clue], cell: int, filling: Filling) -> list[Clue]:
        """A cell that stands must repeat no number. Any other had better repeat as many as it can."""
        shown = self._shown(clues, cell, filling)
        if not filling:
            return self._numbers[: self._usual]
        if not self._stands(cell, filling):
            return sorted(dict.fromkeys(shown), key=shown.count, reverse=True) or self._numbers[:1]
        first = sum(divmod(cell, self._usual)) % self._usual  # On a blank board this gives a Latin square.
        free = [
            each for each in self._numbers[first : self._usual] + self._numbers[:first] if each not in shown
        ]
        return free or [each for each in self._numbers if each not in shown][:1]

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        return iter(self._suiting(self.puzzle.cell_clues, self.cell(place), filling))

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        for cell in cells:
            for clue in self._suiting(now.cell_clues, cell, filling):
                yield {self.board.cell_key(cell): clue}

    def lacks(self, now: CluePuzzle) -> bool:
        return None in now.cell_clues

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        clues = list(now.cell_clues)
        blanks = [cell for cell, clue in enumerate(clues) if clue is None]
        for cell in sorted(blanks, key=lambda cell: not self._stands(cell, filling)):
            clues[cell] = next(iter(self._suiting(clues, cell, filling)), self._numbers[0])
        return {self.board.cell_key(cell): clues[cell] for cell in blanks}
