"""What an audit may do to each kind of layer: take a clue out, write one in, and put that into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, groupby, islice
from math import prod
from typing import Any

from ...core.cells import DOWN, RIGHT, cells_of, neighbours_of, pieces, squares
from ...core.clues import Clue
from ...core.errors import PuzzleError
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ..kinds import Either, Kind, Symbols
from ..layers.cell_clues import CellClues
from ..layers.regions import Cage, Cages, Regions
from ..layers.side_clues import SideClues
from ..puzzles import DeclaredPuzzle
from ..scopes import columns, rows

Place = Any
"""As records spell it: a cell's key, a side with an index, or the keys of a group of cells."""
Filling = Sequence[int]
"""What a solution has in each cell."""

_MOST_NUMBERS_TRIED = 60


class Editor(ABC):
    """One layer of one draft."""

    layer: Any
    held: Mapping[Place, Clue]
    """Every place that can have a clue, with the draft's clue or None."""

    def __init__(self, layer: Any, puzzle: DeclaredPuzzle) -> None:
        self.layer, self.puzzle, self.board = layer, puzzle, puzzle.board

    @abstractmethod
    def edited(self, changes: Mapping[Place, Clue]) -> object:
        """The layer's data, after these changes."""

    @abstractmethod
    def name(self, place: Place) -> str: ...

    def cells(self, place: Place) -> Sequence[int]:
        """The cells that a clue is most plainly about."""
        return list(map(self.board.cell_index, place))

    def gone(self, clue: Clue) -> Clue:
        """What is left when this clue goes."""
        return None

    def could_say_more(self, place: Place, clue: Clue) -> bool:
        return clue is None or clue == self.gone(clue) or (isinstance(clue, tuple) and "?" in clue)

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        """Clues to try at the place, starting with those that the solution is likely to fit."""
        return iter(())

    def told(self, place: Place, clue: Clue) -> str:
        return f"remove {self.name(place)}" if clue is None else f"change {self.name(place)} to {clue}"


class CellEditor(Editor):
    layer: CellClues[Clue]

    def __init__(self, layer: CellClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self.held = {self.board.cell_key(cell): clue for cell, clue in enumerate(puzzle.cell_clues)}
        left = ["#", "?"] if puzzle._sheet.answer.givens is not layer else []
        self.stub = next((sign for sign in left if layer.kind.match(sign) == sign), None)
        """Keeps a clue's cell special, while it says nothing more."""

    def edited(self, changes: Mapping[Place, Clue]) -> object:
        return tuple({**self.held, **changes}.values())

    def cells(self, place: Place) -> Sequence[int]:
        cell = self.board.cell_index(place)
        return [cell, *chain(*self._runs(cell).values())] if isinstance(self.held[place], Mapping) else [cell]

    def _runs(self, cell: int) -> dict[str, Sequence[int]]:
        start, ways = cells_of(self.board)[cell], {"across": RIGHT, "down": DOWN}
        return {name: start.ray(way, until=self.puzzle.valueless) for name, way in ways.items()}

    def gone(self, clue: Clue) -> Clue:
        return None if clue is None or (isinstance(clue, str) and clue not in ("#", "?")) else self.stub

    def could_say_more(self, place: Place, clue: Clue) -> bool:
        if isinstance(clue, Mapping) and (cell := self.board.cell_index(place)) in self.puzzle.valueless:
            return any(run and clue.get(way, "?") == "?" for way, run in self._runs(cell).items())
        return super().could_say_more(place, clue)

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        cell, guesses = self.board.cell_index(place), list[object]()
        if filling and cell in self.puzzle.valueless:
            runs = self._runs(cell).items()
            guesses = [{way: sum(filling[each] for each in run) for way, run in runs if run}]
        elif filling and self.puzzle.slots.is_binary:
            alike = [cell, *(other for other, value in enumerate(filling) if value == filling[cell])]
            guesses = [len(pieces(alike, neighbours_of(self.board))[0]), filling[cell]]
        elif filling:
            guesses = [filling[cell]]
        return _options(self.layer.kind, guesses, self.held[place])

    def name(self, place: Place) -> str:
        cell, clue = self.board.cell_index(place), self.held[place]
        if isinstance(clue, Mapping | tuple):
            return f"the {self._spelt(clue)} at {self.board.cell_name(cell)}"
        return self.board.cell_name(cell) if clue is None else self.puzzle.clue_name(cell)

    def _spelt(self, clue: Clue) -> str:
        if isinstance(clue, Mapping):
            return in_words([f"{number} {way}" for way, number in clue.items()])
        if isinstance(clue, str) and clue != "?":
            return "a plain block" if clue == "#" else f"a {clue}{' pearl' * (self.layer.look == 'pearl')}"
        return self.layer.kind.spell(clue)

    def told(self, place: Place, clue: Clue) -> str:
        old, name = self.held[place], self.name(place)
        if isinstance(old, Mapping) and isinstance(clue, Mapping) and old.keys() == clue.keys():
            where = self.board.cell_name(self.board.cell_index(place))
            ways = [way for way in old if old[way] != clue[way]]
            return "change " + in_words([f"the {old[way]} {way} at {where} to {clue[way]}" for way in ways])
        if isinstance(old, Mapping) and isinstance(clue, Mapping) and old.items() < clue.items():
            return f"add {in_words([f'{clue[way]} {way}' for way in clue if way not in old])} to {name}"
        if clue is None:
            return f"remove {name}"
        if old is None and self.layer.look == "block" and clue != "#":
            return f"put a block with {self._spelt(clue)} at {name}"
        if old in (None, "#"):
            return f"put {self._spelt(clue)} {'on' if old else 'at'} {name}"
        return f"change {name} to {self._spelt(clue)}"


class SideEditor(Editor):
    layer: SideClues[Clue]

    def __init__(self, layer: SideClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        sides = layer.of(puzzle).items()
        self.held = {(side, line): clue for side, clues in sides for line, clue in enumerate(clues)}

    def edited(self, changes: Mapping[Place, Clue]) -> object:
        return {
            side: tuple(changes.get((side, line), clue) for line, clue in enumerate(clues))
            for side, clues in self.layer.of(self.puzzle).items()
        }

    def cells(self, place: Place) -> Sequence[int]:
        line: Sequence[int] = (rows if place[0] in ("left", "right") else columns).of(self.puzzle)[place[1]]
        return line if place[0] in ("top", "left") else line[::-1]

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        line = [filling[cell] for cell in self.cells(place)] if filling else []
        runs = tuple(len(list(run)) for marked, run in groupby(line) if marked)
        return _options(self.layer.kind, [runs, sum(line)], self.held[place])

    def name(self, place: Place) -> str:
        side, line = place
        where = {"top": "above", "bottom": "below"}.get(side, f"{side} of")
        clue = "clue" if self.held[place] is None else self.layer.kind.spell(self.held[place])
        return f"the {clue} {where} {'row' if side in ('left', 'right') else 'column'} {line + 1}"

    def told(self, place: Place, clue: Clue) -> str:
        if clue is not None and self.held[place] is None:
            return f"put {self.layer.kind.spell(clue)} {self.name(place).removeprefix('the clue ')}"
        return super().told(place, None if clue is None else self.layer.kind.spell(clue))


class CageEditor(Editor):
    """A cage's clue is its total. The cage itself stays."""

    layer: Cages

    def __init__(self, layer: Cages, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self.held = {tuple(map(self.board.cell_key, cells)): cage.total for cells, cage in layer.of(puzzle)}

    def edited(self, changes: Mapping[Place, Any]) -> object:
        return tuple(
            (cells, Cage(changes.get(place, cage.total), cage.op))
            for place, (cells, cage) in zip(self.held, self.layer.of(self.puzzle), strict=True)
        )

    def gone(self, clue: Clue) -> Clue:
        return "?" if clue == "?" else None

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        *rest, top = values = sorted(filling[cell] for cell in self.cells(place)) if filling else [0]
        guesses = [sum(values), prod(values), top - sum(rest), top // (prod(rest) or 1)]
        return _options(self.layer.totals, guesses, self.held[place])

    def name(self, place: Place) -> str:
        total = "" if self.held[place] is None else f"{self.held[place]} "
        return f"the {total}cage at {self.board.cell_name(self.cells(place)[0])}"

    def told(self, place: Place, clue: Clue) -> str:
        if clue is not None and self.held[place] is None:
            return f"give {self.name(place)} the total {clue}"
        return f"remove the total of {self.name(place)}" if clue is None else super().told(place, clue)


class RegionEditor(Editor):
    """Regions are the board, and so hold no clues. A change gives some cells another region's label."""

    layer: Regions

    def __init__(self, layer: Regions, puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self.held, self.labels = {}, layer.data(puzzle) or ()

    @cached_property
    def regions(self) -> list[Place]:
        groups = self.layer.of(self.puzzle) if self.labels else ()
        return [tuple(map(self.board.cell_key, cells)) for cells in groups]

    def edited(self, changes: Mapping[Place, Clue]) -> object:
        moved = {cell: label for place, label in changes.items() for cell in self.cells(place)}
        return tuple(moved.get(cell, label) for cell, label in enumerate(self.labels))

    def moves(self, now: CluePuzzle, cells: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Each of these cells with the label of each other region beside it."""
        labels, beside = self.layer.data(now) or (), neighbours_of(self.board)
        for cell in cells if labels else ():
            for label in dict.fromkeys(labels[other] for other in beside[cell]):
                if label is not None and labels[cell] not in (label, None):
                    yield cell, label

    def regroupings(self) -> Iterator[tuple[Sequence[int], int]]:
        """Cells with their new label, such that two regions merge or one is cut across."""
        groups = sorted(map(self.cells, self.regions), key=len)
        for cells in groups:
            yield from (
                (cells, label) for label in dict.fromkeys(to for _, to in self.moves(self.puzzle, cells))
            )
        fresh, cols = 1 + max(filter(None, self.labels), default=0), squares(self.board).cols
        for cells in reversed(groups):
            orders = sorted(cells), sorted(cells, key=lambda cell: cell % cols)
            for size in range(len(cells) // 2, 0, -1):
                yield from ((part, fresh) for order in orders for part in (order[:size], order[-size:]))

    def keeps_whole(self, now: CluePuzzle) -> bool:
        """No region has fallen apart."""
        labels, beside = self.layer.data(now) or (), neighbours_of(self.board)

        def parts(labels: Sequence[int | None], label: int | None) -> int:
            return len(pieces([cell for cell, own in enumerate(labels) if own == label], beside))

        touched = {
            label for pair in zip(self.labels, labels, strict=True) if pair[0] != pair[1] for label in pair
        }
        return all(parts(labels, label) <= max(1, parts(self.labels, label)) for label in touched)

    def name(self, place: Place) -> str:
        return f"the region at {self.board.cell_name(self.cells(place)[0])}"

    def told(self, place: Place, clue: Any) -> str:
        cell, beside = self.cells(place)[0], neighbours_of(self.board)
        if clue not in self.labels:
            return f"move {self.board.cell_name(cell)} into the new region"
        host = next((other for other in beside[cell] if self.labels[other] == clue), self.labels.index(clue))
        return f"move {self.board.cell_name(cell)} into the region of {self.board.cell_name(host)}"


def _options(kind: Kind[Clue], guesses: Sequence[object], old: Clue) -> Iterator[Clue]:
    """The guesses that are of the kind, then its symbols, then its numbers outwards from the old one."""
    found, numbers = list[Clue](), kind.plain_numbers
    for guess in guesses:
        with suppress(PuzzleError):
            found.append(kind.match(guess) if not isinstance(guess, int) or guess in numbers else None)
    for each in kind.kinds if isinstance(kind, Either) else [kind]:
        found += each.signs if isinstance(each, Symbols) else ()
    start = old if isinstance(old, int) else numbers.start
    outwards = (start + way * step for step in range(len(numbers)) for way in (-1, 1))
    found += islice(filter(numbers.__contains__, outwards), _MOST_NUMBERS_TRIED)
    return (clue for clue in dict.fromkeys(found) if clue not in (None, "#"))


_EDITORS: Mapping[type, type[Editor]] = {
    CellClues: CellEditor,
    SideClues: SideEditor,
    Cages: CageEditor,
    Regions: RegionEditor,
}


def editors_of(puzzle: CluePuzzle) -> dict[str, Editor]:
    """By the layer's key. Settings have none: an audit leaves them alone."""
    assert isinstance(puzzle, DeclaredPuzzle)
    return {
        layer.key: editor(layer, puzzle)
        for layer in puzzle._sheet.layers
        for kind, editor in _EDITORS.items()
        if isinstance(layer, kind)
    }
