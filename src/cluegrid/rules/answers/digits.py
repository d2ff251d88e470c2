"""Answers in which a place takes one of several values."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from ...core.cells import Cell
from ...core.clues import is_blank, read_number
from ...core.errors import DeclarationError, PuzzleError, quoted
from ...core.marks import Slots, Value
from ...core.places import CellPlaces
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import Scene
from ...engine.model import Groups, Model
from ...kernel._search import chosen_values
from ..constraint import Fault, per_slots
from ..kinds import Number
from ..layers.layer import check_look
from ..primitives.conditions import Condition
from ..primitives.traits import Trait, Values
from ..scopes import Scope
from .answer import Answer
from .shading import cell_values

MAX_SLOTS = 2_500_000
_LARGEST_DIGIT = 10**18
DigitLook = Literal["plain", "areas"]


class Choice(Answer):
    """`answer[places]` is their values, and `answer.holds(place, value)` is a condition."""

    place = "cell"
    _except_on: Scope[Cell, object] | None = None

    @property
    def own_rule(self) -> str:
        return f"Each {self.place} has one {self.noun}."

    def __getitem__(self, places: Iterable[int]) -> Values:
        if not isinstance(places, (tuple, Iterable)):
            raise DeclarationError(
                "for the value of one cell, write digit.holds(cell, value); "
                "to compare cells, give digit[cells] to distinct, increasing or satisfy"
            )
        return Values(tuple(places), self.noun)

    def being(self, value: Value) -> Trait:
        """The trait of having this value."""
        return Trait(value, f"{self.noun} {value}", f"other {self.noun}")

    def holds(self, place: int | None, value: int | str) -> Condition:
        """The place has this value. Any value will do for "?"."""
        if isinstance(value, Cell):
            raise DeclarationError("holds takes the cell first, and then its value")
        if isinstance(value, int):
            return self.being(value)[place]
        if value != "?":
            raise DeclarationError(f'a {self.noun} is a whole number or "?", not {quoted(value)}')
        return ~self.being(-1)[place]

    def valueless(self, puzzle: CluePuzzle) -> Collection[int]:
        return () if self._except_on is None else dict(self._except_on.entries(puzzle))

    def compile(self, model: Model) -> None:
        slots = model.slots
        if slots.count > MAX_SLOTS:
            raise PuzzleError(f"the board has {slots.count:,} candidates, past the limit of {MAX_SLOTS:,}")
        super().compile(model)
        if not (unused := model.puzzle.valueless):
            model.count(_each_place(slots), range(1, 2))
            return
        used = (place for place in range(slots.places.count) if place not in unused)
        model.count(Groups.within(tuple(used), slots.width), range(1, 2))
        model.count(Groups.within(tuple(unused), slots.width), range(1))

    def _values(self, slots: Slots, position: bytes) -> Sequence[Value | None]:
        return chosen_values(position, slots.places.count, slots.values)

    def _position(self, slots: Slots, values: Iterable[Value | None]) -> bytes:
        position = bytearray(slots.count)
        for place, value in enumerate(values):
            if value is not None:
                position[slots.literal(place, value) >> 1] = 1
        return bytes(position)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots, unused = puzzle.slots, puzzle.valueless
        for place in range(slots.places.count):
            own = position[place * slots.width : (place + 1) * slots.width]
            if place in unused and 1 in own:
                yield Fault(f"{slots.places.name(place)} takes no {self.noun}", slots.places.cells(place))
            elif place not in unused and not any(own):
                yield Fault(f"{slots.places.name(place)} has no {self.noun}", slots.places.cells(place))


@per_slots
def _each_place(slots: Slots) -> Groups:
    return Groups.within(tuple(range(slots.places.count)), slots.width)


class Digits(Choice):
    """Each cell takes a number. The solution is rows of them, with None where a cell takes none."""

    noun = "digit"
    gesture = "digits"

    def __init__(
        self,
        values: range | Callable[[CluePuzzle], range] | None = None,
        *,
        except_on: Scope[Cell, object] | None = None,
        givens: Scope[Cell, Number] | None = None,
        look: DigitLook = "plain",
    ) -> None:
        """By default the digits run from 1 to the board's longer side. Clues `except_on` take no digit.

        Clues that are `givens` must stay, and count as written in, so that a player need not mark them.
        """
        if not (values is None or callable(values) or (isinstance(values, range) and values)):
            raise DeclarationError("Digits takes a range, such as range(1, 10), or a function that gives one")
        check_look("Digits", look, DigitLook)
        self._range, self._except_on, self.givens, self.look = values, except_on, givens, look

    @property
    def givens_rule(self) -> str:
        if callable(values := self._range) or self._except_on is not None or (values and values.step != 1):
            return super().givens_rule
        span = f"{values[0]} to {values[-1]}" if values else "1 to the board's length"
        return f"Fill the cells with {self.noun}s from {span}. {super().givens_rule}"

    def slots(self, puzzle: CluePuzzle) -> Slots:
        values = self._range(puzzle) if callable(self._range) else self._range
        if not (values := range(1, max(puzzle.size) + 1) if self._range is None else values):
            raise DeclarationError(f"its function must give a range of digits, not {quoted(values)}")
        if max(abs(values.start), abs(values.stop)) > _LARGEST_DIGIT:
            raise DeclarationError(f"digits must lie within {_LARGEST_DIGIT:,} of zero")
        return self._shared(puzzle.board, values, lambda: Slots(CellPlaces(puzzle.board), values))

    def has_candidates(self, slots: Slots) -> bool:
        # A subclass may ask more of its numbers than the rules say.
        return type(self) is Digits and slots.lattice is not None and slots.count <= MAX_SLOTS

    def decode(self, model: Model, values: bytes) -> Solution:
        return model.puzzle.board.shaped(self._values(model.slots, values))

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        board, slots, unused, digits = puzzle.board, puzzle.slots, puzzle.valueless, []
        for cell, value in enumerate(cell_values(board, given)):
            digits.append(number := read_number(value))
            if number is not None and number in slots.values:
                continue
            if not (is_blank(value) or number == 0 or (cell in unused and number is None)):
                where, allowed = board.cell_name(cell), slots.values_in_words()
                raise PuzzleError(f"the answer has {quoted(value)} at {where}, where {allowed} belongs")
            digits[-1] = None
        return board.shaped(digits)

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        return self._position(puzzle.slots, chain.from_iterable(solution))

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        if self.look == "areas":
            scene = scene._replace(grid="dashes", grouping="areas")
        return super().drawn(puzzle, scene, solution)
