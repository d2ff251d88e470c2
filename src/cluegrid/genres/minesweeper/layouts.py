"""All the layouts of mines that fit a position: the stretches of its frontier, joined by the total."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, combinations
from math import comb, nextafter
from operator import mul
from typing import Self

from ...core.board import SquareBoard
from ...core.cells import TOUCHING, squares
from ...core.deadline import Deadline
from ...core.marks import OPEN, Position
from ...core.pacing import paced
from ...core.puzzle import CluePuzzle
from ...core.scene import slots_with
from ...engine.census import Tangled
from ...engine.model import Groups, Model
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.walk import reasoner_for
from .ordering import Need, linked
from .sweep import MOST_BITS, Stretch

_Node = tuple[int, int, int]
"""On the way to a layout: the sweep's state, and the mines still to place in this stretch and in all."""


def around(board: SquareBoard, cell: int) -> list[int]:
    """The cell and those that touch it."""
    (row, col), cols = divmod(cell, board.cols), board.cols
    across = range(max(col - 1, 0), min(col + 2, cols))
    return [r * cols + c for r in range(max(row - 1, 0), min(row + 2, board.rows)) for c in across]


def numbers_model(puzzle: CluePuzzle, deadline: Deadline) -> Model:
    """Just what the numbers count: not the total, nor that their own cells are safe."""
    model, board = Model(puzzle, deadline, for_marks=True), squares(puzzle.board)
    model.variables(board.cell_count)
    model.clues(Groups.windows(board.rows, board.cols, TOUCHING))
    return model


def plainly_settled(puzzle: CluePuzzle, deadline: Deadline, marks: Sequence[int] = ()) -> bytes | None:
    """The position that levels 1 to 3 reach from the numbers and these marks, unless they clash."""
    reasoner = reasoner_for(Techniques(numbers_model(puzzle, deadline)), 3, tracing=False)
    reasoner.give([*(2 * cell for cell in puzzle.clue_cells()), *marks])
    reasoner.finish()
    return None if reasoner.clashed else reasoner.position()


def needs_in(puzzle: CluePuzzle, position: Position, deadline: Deadline) -> list[Need]:
    """Of the numbers that touch an undecided cell."""
    board, needs = squares(puzzle.board), []
    for clue, number in paced(puzzle.numbered_cells(), deadline):
        near = around(board, clue)
        values = [position[cell] for cell in near]
        if OPEN in values:
            cells = tuple([cell for cell in near if position[cell] == OPEN])
            needs.append(Need(clue, cells, number - values.count(1)))
    return needs


class Layouts:
    """The cells that `position` leaves open lie in `stretches`, or are `far` from every number.

    They hold `left` mines, or any number if that is None. Counting may raise Tangled.
    """

    def __init__(
        self,
        position: Position,
        stretches: Sequence[Stretch],
        far: Sequence[int],
        left: int | None,
        deadline: Deadline,
    ) -> None:
        self.position, self.stretches, self.far, self.left = position, stretches, far, left
        self._deadline = deadline

    @classmethod
    def of(cls, puzzle: CluePuzzle, deadline: Deadline, marks: Sequence[int] = ()) -> Self:
        """Those with all these marks. Easy reasoning comes first, since it cuts the frontier short."""
        position = plainly_settled(puzzle, deadline, marks)
        return cls.none(deadline) if position is None else cls.at(puzzle, position, deadline)

    @classmethod
    def none(cls, deadline: Deadline) -> Self:
        return cls(b"", (), (), -1, deadline)

    @classmethod
    def at(cls, puzzle: CluePuzzle, position: Position, deadline: Deadline) -> Self:
        """The position must have the numbers' cells safe, and break no number."""
        stretches = [Stretch(needs, deadline) for needs in linked(needs_in(puzzle, position, deadline))]
        near = {cell for stretch in stretches for cell in stretch.cells}
        far = [cell for cell in slots_with(bytes(position), OPEN) if cell not in near]
        left = None if puzzle.total is None else puzzle.total - position.count(1)
        return cls(position, stretches, far, left, deadline)

    def without_total(self) -> "Layouts":
        return Layouts(self.position, self.stretches, self.far, None, self._deadline)

    def meeting(self, needs: Sequence[Need]) -> "Layouts":
        """Those that also meet these needs. Stretches that they do not touch are not counted again."""
        cells = {cell for need in needs for cell in need.cells}
        kept = [stretch for stretch in self.stretches if cells.isdisjoint(stretch.cells)]
        joined = [*needs, *(need for each in self.stretches if each not in kept for need in each.needs)]
        kept += [Stretch(group, self._deadline) for group in linked(joined)]
        far = [cell for cell in self.far if cell not in cells]
        return Layouts(self.position, kept, far, self.left, self._deadline)

    @cached_property
    def _spare(self) -> int:
        """The mines that are left if each stretch has its least."""
        return (self.left or 0) - sum(stretch.least for stretch in self.stretches)

    @cached_property
    def _ways_before(self) -> list[list[int]]:
        """For each stretch, and for the far cells: the layouts of those before, by the spare mines used."""
        found, bits = [[1]], 0
        for stretch in self.stretches:
            self._deadline.check()
            if self.left is None:
                found.append([found[-1][0] * sum(stretch.ways)])
                continue
            product = [0] * (len(found[-1]) + len(stretch.ways) - 1)
            for used, ways in enumerate(stretch.ways):
                for index, before in enumerate(found[-1], used):
                    product[index] += ways * before
            found.append(product[: self._spare + 1])
            if (bits := bits + len(found[-1]) * max(product).bit_length()) > MOST_BITS:
                raise Tangled
        return found

    @cached_property
    def _far_amounts(self) -> range:
        """The mines that may be in the far cells, as the stretches take ever more of the spare ones."""
        return range(self._spare, self._spare - len(self._ways_before[-1]), -1)

    @cached_property
    def _far_weights(self) -> list[int]:
        """In proportion to the ways to place each of those amounts, which may be vast numbers.

        They are scaled so that the share of one far cell is a whole number too.
        """
        if self.left is None:
            return [2]
        room = len(self.far)
        fitting = [amount for amount in self._far_amounts if amount <= room]
        # Going from n mines to n - 1 multiplies the ways by n / (room - n + 1).
        above = accumulate(fitting[:-1], mul, initial=max(room, 1))
        below = list(accumulate((room - amount for amount in fitting[:0:-1]), mul, initial=1))
        weights = list(paced(map(mul, above, below[::-1]), self._deadline))[: len(fitting)]
        return [0] * (len(self._far_amounts) - len(fitting)) + weights

    @cached_property
    def weight(self) -> int:
        """In proportion to their number, on the scale of `mined`."""
        return sum(map(mul, self._ways_before[-1], self._far_weights)) if self.exist else 0

    def count(self) -> int:
        if not self.exist or self.left is None:
            return self.weight << len(self.far) >> 1
        most = min(self._spare, len(self.far))
        return self.weight * comb(len(self.far), most) // self._far_weights[self._spare - most]

    @cached_property
    def mined(self) -> list[tuple[Sequence[int], int]]:
        """The open cells in groups, with the weight of the layouts that have a mine in any one of a group."""
        found: list[tuple[Sequence[int], int]] = []
        after = self._far_weights
        for stretch, before in zip(self.stretches[::-1], self._ways_before[-2::-1], strict=True):
            self._deadline.check()
            if self.left is None:
                rest = [before[0] * after[0]] * len(stretch.ways)
                after = [after[0] * sum(stretch.ways)]
            else:
                span = len(stretch.ways)
                rest = [sum(map(mul, before, after[used:])) for used in range(span)]
                after = [
                    sum(map(mul, stretch.ways, after[used : used + span])) for used in range(len(before))
                ]
            found += zip(stretch.boxes, [sum(map(mul, each, rest)) for each in stretch.mined], strict=True)
        if not self.far:
            return found
        if self.left is None:
            found.append((self.far, self.weight // 2))
        else:
            in_all = self.left * self.weight - sum(len(cells) * weight for cells, weight in found)
            found.append((self.far, in_all // len(self.far)))
        return found

    def counted(self) -> Self:
        """After this, nothing raises Tangled."""
        _ = self.weight
        return self

    @cached_property
    def weights(self) -> list[int]:
        """`mined`, for every cell of the board."""
        found = [self.weight if value == 1 else 0 for value in self.position]
        for cells, weight in self.mined:
            for cell in cells:
                found[cell] = weight
        return found

    @cached_property
    def chances(self) -> list[float]:
        """For every cell. Rounding never makes a certainty."""
        found = list(map(float, self.position))
        for cells, weight in self.mined:
            chance = weight / self.weight
            if 0 < weight < self.weight:
                chance = min(max(chance, nextafter(0, 1)), nextafter(1, 0))
            for cell in cells:
                found[cell] = chance
        return found

    @cached_property
    def forced(self) -> set[int]:
        """The marks that they all have."""
        found = {2 * cell + value for cell, value in enumerate(self.position) if value != OPEN}
        for cells, weight in self.mined:
            if weight in (0, self.weight):
                found.update(2 * cell + bool(weight) for cell in cells)
        return found

    @cached_property
    def _amounts_from(self) -> list[int]:
        """For each stretch, and for the far cells: bit k is set if it and all later cells can hold k."""
        found = [(2 << len(self.far)) - 1]
        for stretch in paced(self.stretches[::-1], self._deadline):
            found.append(_sums(found[-1], stretch.amounts))
        return found[::-1]

    @cached_property
    def exist(self) -> bool:
        if self.left is None:
            return all(stretch.amounts for stretch in self.stretches)
        return self.left >= 0 and bool(self._amounts_from[0] >> self.left & 1)

    def __iter__(self) -> Iterator[bytes]:
        """Each is found when it is asked for, and no choice on the way leads to a dead end."""
        steps = [(index, box) for index, each in enumerate(self.stretches) for box in range(len(each.boxes))]
        layout = bytearray(self.position)

        def placed(cells: Sequence[int], amounts: Iterable[int]) -> Iterator[None]:
            for mines in chain.from_iterable(combinations(cells, amount) for amount in amounts):
                for cell in cells:
                    layout[cell] = 0
                for cell in mines:
                    layout[cell] = 1
                yield None

        def onward(step: int, node: _Node) -> Iterator[_Node]:
            (state, amount, left), (index, box) = node, steps[step]
            stretch = self.stretches[index]
            for each in [amount] if box else self._shares(index, left):
                for mines, following in stretch.choices(box, state, each):
                    for _ in placed(stretch.boxes[box], [mines]):
                        yield following, each - mines, left - mines

        stack = [iter([(0, 0, self.left or 0)] * self.exist)]
        while stack:
            if (node := next(stack[-1], None)) is None:
                stack.pop()
            elif len(stack) <= len(steps):
                stack.append(onward(len(stack) - 1, node))
            else:
                for _ in placed(self.far, range(len(self.far) + 1) if self.left is None else [node[2]]):
                    self._deadline.check()
                    yield bytes(layout)

    def _shares(self, index: int, left: int) -> list[int]:
        """The amounts that a stretch may take, if it and all later cells hold `left`."""
        amounts = listed(self.stretches[index].amounts)
        if self.left is None:
            return amounts
        return [each for each in amounts if each <= left and self._amounts_from[index + 1] >> left - each & 1]


def listed(amounts: int) -> list[int]:
    """The bits that are set."""
    return [amount for amount in range(amounts.bit_length()) if amounts >> amount & 1]


def _sums(first: int, second: int) -> int:
    """As bits: the amounts that two parts of the board can hold together."""
    found = 0
    for amount in listed(second):
        found |= first << amount
    return found
