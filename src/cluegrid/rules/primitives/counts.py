"""How many of some places have a trait."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from ...core.board import MAX_CELLS, OUTSIDE, Board
from ...core.cells import squares
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, quoted
from ...core.marks import OPEN, Slots, truth
from ...core.puzzle import CluePuzzle
from ...core.values import plural
from ...engine.model import CLUES, Groups, Model
from ...kernel import _search
from ..constraint import Constraint, Fault, remembered
from .conditions import Condition, checked, miscounted
from .traits import Selection, Trait, distinct_groups, heed, places_name, require

Amount = int | range | Literal["?"] | None
"""An exact number, or a range of them. "?" and None allow any."""

_ANY = range(8 * MAX_CELLS)


def at_most(most: int) -> range:
    return range(most + 1)


def at_least(least: int) -> range:
    return range(least, _ANY.stop)


def allowed_by(amount: object) -> range:
    if isinstance(amount, int):
        return range(amount, amount + 1)
    if isinstance(amount, range) and amount.step in (1, 2):
        return amount
    if amount in (None, "?"):
        return _ANY
    raise DeclarationError(f"an amount is a number, at_most(n), at_least(n) or a range, not {quoted(amount)}")


def amount_in_words(allowed: range) -> str:
    if len(allowed) < 2 or allowed.step > 1:
        return " or ".join(map(str, allowed[:4])) + "..." * (len(allowed) > 4) or "an impossible number"
    if allowed.stop == _ANY.stop:
        return f"at least {allowed[0]:,}"
    return f"{allowed[0]:,} to {allowed[-1]:,}" if allowed[0] else f"at most {allowed[-1]:,}"


def _miscount(truths: Sequence[int], allowed: range, noun: str) -> str | None:
    """'has 3 stars', if that cannot become an allowed number."""
    have, undecided = truths.count(1), truths.count(OPEN)
    if any(number in allowed for number in range(have, have + undecided + 1)):
        return None
    if undecided and have < allowed.start:
        return f"has room for only {plural(have + undecided, noun)}"
    return f"has {plural(have, noun)}"


Counts = Sequence[tuple[Groups, range]]
"""Groups of variables, each lot with how many in a group may be true."""


def as_counts(slots: Slots, first: int, places: Groups, allowed: range) -> Counts:
    """For a trait whose literal at place 0 is `first`."""
    if first == 1 and slots.is_binary:
        return ((places, allowed),)
    # The kernel counts true variables, so where the trait is a false one, it counts the other places.
    return [
        (
            groups,
            allowed if first & 1 else range(size - allowed.start, size - allowed.stop, -allowed.step)[::-1],
        )
        for size, groups in _search.by_size(_search.scaled(places, first >> 1, slots.width))
    ]


def count_cells(model: Model, trait: Trait, cells: Groups, allowed: range) -> None:
    """In each group of cells, the number that have the trait is allowed."""
    for groups, true in as_counts(model.slots, trait.of_first_cell(model.slots), cells, allowed):
        model.count(groups, true)


class CountEach(Constraint):
    __slots__ = ("_compiled", "_groups", "allowed", "called", "trait")
    is_local = True

    def __init__(self, trait: Trait, groups: Sequence[tuple[int, ...]], allowed: range, called: str) -> None:
        self.trait, self._groups, self.allowed, self.called = trait, groups, allowed, called
        self._compiled: tuple[Slots, Counts] | None = None

    def groups(self) -> Iterable[Sequence[int]]:
        return self._groups

    def compile(self, model: Model) -> None:
        if not model.for_marks and 0 <= self.allowed.start < self.allowed.stop <= _ANY.stop:
            self._compile_for_search(model)
            return
        slots, compiled = model.slots, self._compiled
        if compiled is None or compiled[0] is not slots:
            places = distinct_groups(Groups(self._groups))
            compiled = self._compiled = (
                slots,
                as_counts(slots, self.trait.literal(slots), places, self.allowed),
            )
        for groups, allowed in compiled[1]:
            model.count(groups, allowed, self.called)

    def _compile_for_search(self, model: Model) -> None:
        """Search needs no labels, so one call will do."""
        slots, allowed = model.slots, self.allowed
        first, bounds = self.trait.literal(slots), (allowed.start, allowed[-1], allowed.step == 2)
        heed(_search.add_counts(model.kernel, self._groups, first, slots.width, *bounds), model)
        model.counted(len(self._groups))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        slots = puzzle.slots
        for places in self._groups:
            truths = [truth(position, literal) for literal in self.trait.literals(slots, places)]
            if wrong := _miscount(truths, self.allowed, self.trait.noun):
                name = places_name(slots, places, self.called)
                text = f"{name} {wrong}, but must have {amount_in_words(self.allowed)}"
                yield Fault(text, slots.places.cells_at(places))

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        return next((fault.text for fault in self.faults(puzzle, bytes([OPEN]) * puzzle.slots.count)), None)


class CountConditions(Constraint):
    is_local = True

    def __init__(self, conditions: Sequence[Condition], allowed: range, called: str) -> None:
        self._conditions, self._allowed, self.group_called = conditions, allowed, called

    def groups(self) -> Iterable[Sequence[int]]:
        return (group for each in self._conditions for group in each.groups())

    def compile(self, model: Model) -> None:
        variables: dict[int, None] = {}
        for condition in self._conditions:
            variable = model.variable_for(literal := condition.literal(model))
            variables[model.copy_of(literal) if variable in variables else variable] = None
        model.count(Groups([tuple(variables)]), self._allowed)

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        return miscounted(puzzle, position, self._conditions, self._allowed, amount_in_words(self._allowed))


def count(conditions: Selection | Iterable[Condition], amount: Amount, *, called: str = "") -> Constraint:
    """This many of the conditions are true: `count(star[row], 2)`.

    `called` names the group in messages, with {} for its first place: "the cage at {}".
    """
    if isinstance(conditions, Selection):
        return CountEach(conditions.trait, [conditions.places], allowed_by(amount), called)
    require(conditions, Iterable, "count", "shaded[cells], or a list of conditions")
    return CountConditions(list(map(checked, conditions)), allowed_by(amount), called)


def count_each(
    trait: Trait, groups: Iterable[Iterable[int]], amount: Amount, *, called: str = ""
) -> Constraint:
    """`count` for many groups at once, which is quicker: `count_each(star, rows.of(puzzle), 2)`."""
    require(trait, Trait, "count_each", "shaded or ~shaded")
    return CountEach(trait, list(map(trait.places, groups)), allowed_by(amount), called)


class CluesCount(Constraint):
    def __init__(self, trait: Trait, offsets: tuple[tuple[int, int], ...] | None) -> None:
        self.trait, self._offsets = trait, offsets
        is_near = offsets and all(abs(down) < 2 and abs(right) < 2 for down, right in offsets)
        self._block = sum(1 << 3 * down + right + 4 for down, right in offsets or ()) if is_near else 0
        """The offsets as bits, if they all lie next to the clue."""

    def needs(self) -> str:
        return "edge" if self._offsets is None else "cell"

    def compile(self, model: Model) -> None:
        slots = model.slots
        if not slots.is_binary or self.trait.literal(slots) != 1:
            raise DeclarationError("clues_count counts only the answer itself: use count for anything else")
        if self._block and not model.for_marks:
            model.clues_in_blocks(self._block)
        else:
            model.clues(
                remembered(slots, (CLUES, self._offsets), lambda: self._kernel_groups(slots.places.board))
            )

    def _kernel_groups(self, board: Board) -> Groups:
        if self._offsets is None:
            return board.graph.cell_edges
        return Groups.windows(squares(board).rows, squares(board).cols, self._offsets)

    def counted(self, board: Board, cell: int) -> Sequence[int]:
        if self._offsets is None:
            return board.cell_edges[cell]
        grid = squares(board)
        row, col = grid.cell_key(cell)
        cells = ((row + down, col + right) for down, right in self._offsets)
        return [r * grid.cols + c for r, c in cells if 0 <= r < grid.rows and 0 <= c < grid.cols]

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        for cell, clue in puzzle.numbered_cells():
            truths = [position[slot] for slot in self.counted(puzzle.board, cell) if slot != OUTSIDE]
            if wrong := _miscount(truths, allowed_by(clue), self.trait.noun):
                yield Fault(f"{puzzle.clue_name(cell)} {wrong}", [cell])

    def why_impossible(self, puzzle: CluePuzzle, deadline: Deadline) -> str | None:
        for cell, clue in puzzle.numbered_cells():
            if clue > (size := len(self.counted(puzzle.board, cell))):
                counted = f"{puzzle.slots.kind}s that it counts"
                return f"{puzzle.clue_name(cell)} is more than the number of {counted}, {size}"
        return None


def clues_count(trait: Trait, directions: Iterable[tuple[int, int]] | None = None) -> Constraint:
    """Each number in a cell counts the cells with the trait that lie one step away in these directions.

    Where the answer is on edges, give no directions: each number then counts the sides of its cell.
    """
    require(trait, Trait, "clues_count", "shaded")
    return CluesCount(trait, None if directions is None else tuple(dict.fromkeys(directions)))


class CluesLack(Constraint):
    def __init__(self, trait: Trait, cited: bool) -> None:
        self.trait, self._cited = trait, cited

    def needs(self) -> str:
        return "cell"

    def compile(self, model: Model) -> None:
        first, stride = self.trait.of_first_cell(model.slots) ^ 1, 2 * model.slots.width
        cells = model.puzzle.clue_cells()
        lacks = [first + stride * cell for cell in cells]
        if not model.for_marks:
            model.kernel.add_facts(lacks)
        elif not self._cited:
            model.never([literal ^ 1 for literal in lacks])
        else:
            for cell, literal in zip(cells, lacks, strict=True):
                model.clue_starts.append((model.kernel.sizes, cell))
                model.kernel.add_clauses(Groups([(literal,)]))

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        has = self.trait.of_cells(puzzle.slots)
        for cell in puzzle.clue_cells():
            if truth(position, has[cell]) == 1:
                yield Fault(f"a {self.trait.noun} covers {puzzle.clue_name(cell)}", [cell])


def clues_lack(trait: Trait, *, cited: bool = False) -> Constraint:
    """No cell that holds a clue has the trait. This is so plain that explanations spend no step on it.

    Where the clues lie counts as a rule, unless they are `cited` by the steps that rest on it.
    """
    require(trait, Trait, "clues_lack", "shaded or ~shaded")
    return CluesLack(trait, cited)
