"""What every editor can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from ....core.clues import Clue
from ....core.errors import PuzzleError
from ....core.puzzle import CluePuzzle
from ....engine.model import Model
from ...constraint import Constraint
from ...kinds import Kind, Symbols
from ...puzzles import DeclaredPuzzle
from ...trials import kinds_in

Place = Any
"""As records spell it: a key of a cell, point or centre, a side with an index, or the keys of some cells."""
Edit = Mapping[Place, Clue]
Filling = Sequence[int]
"""What a solution has at each place. It is empty where no solution is in mind."""

_MOST_NUMBERS_TRIED = 60


class Editor(ABC):
    """One layer of one draft. Where a method takes `now`, that is the draft with the changes so far."""

    layer: Any
    held: Edit
    """Every place that can have a clue, with the draft's clue or None."""
    noun = "clue"
    is_layout = False
    """Whether its clues make the board, so that taking one away does not just allow more solutions."""
    are_givens = False
    """Whether its clues are part of the answer."""
    guesses_well = False
    """Whether the first of its `options` is the clue that a solution has, under the built-in rules."""
    has_choices = False
    """Whether several clues at one place can be true of one solution."""
    is_written = True
    """Whether a repair may write its clues one at a time. If not, only `moves` changes them."""
    parts_lose_rules = False
    """Whether `compile_without` asks less than the rules do, even with no part left out."""

    def __init__(self, layer: Any, puzzle: DeclaredPuzzle) -> None:
        self.layer, self.puzzle, self.board = layer, puzzle, puzzle.board

    @abstractmethod
    def edited(self, changes: Edit) -> object:
        """The layer's data, after these changes."""

    @abstractmethod
    def name(self, place: Place) -> str: ...

    def told(self, place: Place, clue: Clue) -> str:
        return f"remove {self.name(place)}" if clue is None else f"change {self.name(place)} to {clue}"

    def all_told(self, edit: Edit) -> list[str]:
        """Words for each change, which can be followed in this order."""
        return [self.told(place, clue) for place, clue in edit.items()]

    def cells(self, place: Place) -> Sequence[int]:
        """The cells that a clue is most plainly about."""
        return list(map(self.board.cell_index, place))

    def original(self, place: Place) -> Clue:
        return self.held[place]

    def gone(self, clue: Clue) -> Clue:
        """What is left when this clue goes."""
        return clue if self.is_layout else None

    def least(self) -> Clue:
        """The clue that says least, if there is one that only keeps its place special."""
        return None

    def could_say_more(self, place: Place, clue: Clue, now: CluePuzzle) -> bool:
        return clue in (None, "?", self.gone(clue)) or (isinstance(clue, tuple) and "?" in clue)

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        """Clues to try at the place, starting with those that the solution is likely to fit."""
        return iter(())

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        """Edits of its own kind at these cells, in their order. With a solution, most should keep it."""
        return iter(())

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        """The edit that makes the layer suit a filling, which may break the rules about its clues."""
        return {}

    def lacks(self, now: CluePuzzle) -> bool:
        """Whether the layer has blanks, where a finished puzzle has none."""
        return False

    def allows(self, now: CluePuzzle) -> bool:
        """Whether a setter could have drawn the layer so."""
        return True

    def unreached(self) -> Sequence[int]:
        """The cells that must belong to some clue, but can belong to none."""
        return ()

    def parts(self) -> Sequence[Edit]:
        """Of a layout: the edits that each leave one part out, and so ask less of a board with no clues."""
        return ()

    def compile_without(self, model: Model, left_out: Edit) -> None:
        """What the rules ask while some parts are left out. What they imply may no longer hold."""
        for rule in self.puzzle._sheet.rules:
            with rule:
                for _, constraints in rule.instances(model.puzzle):
                    for constraint in constraints:
                        self.eased(constraint, left_out).compile(model)

    def eased(self, constraint: Constraint, left_out: Edit) -> Constraint:
        """What stands for a constraint of the rules, while some parts are left out."""
        return constraint


def of_kind(kind: Kind[Clue], guesses: Iterable[object]) -> Iterator[Clue]:
    for guess in guesses:
        with suppress(PuzzleError):
            if (not isinstance(guess, int) or guess in kind.plain_numbers) and (
                clue := kind.match(guess)
            ) not in (None, "#"):
                yield clue


def any_of_kind(kind: Kind[Clue], guesses: Sequence[object], old: Clue) -> Iterator[Clue]:
    """The guesses that are of the kind, then its symbols, then its numbers outwards from the old one."""
    numbers, seen = kind.plain_numbers, set[Clue]("#")
    symbols = (name for each in kinds_in(kind) if isinstance(each, Symbols) for name in each.signs)
    start = old if isinstance(old, int) else numbers.start
    outwards = (start + way * step for step in range(len(numbers)) for way in (-1, 1))
    nearby = islice(filter(numbers.__contains__, outwards), _MOST_NUMBERS_TRIED)
    for clue in chain(of_kind(kind, guesses), symbols, nearby):
        if clue not in seen:
            seen.add(clue)
            yield clue
