"""What the page can tell from the marks alone: which clues are met, and which cells must differ."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from operator import eq

from ..core.board import OUTSIDE
from ..core.cells import Cell, Point, cells_of, points_of, squares
from ..core.marks import EMPTY
from ..core.puzzle import CluePuzzle
from ..core.scene import Scene
from ..core.values import Record
from ..rules.answers.figures import Diagonals
from ..rules.answers.partition import Partition
from ..rules.constraint import Constraint
from ..rules.genre import declared
from ..rules.primitives.arithmetic import Makes
from ..rules.primitives.conditions import Condition
from ..rules.primitives.counts import CountConditions, CountEach
from ..rules.primitives.numbers import Distinct, Total
from ..rules.primitives.patterns import Shape, Sparse
from ..rules.primitives.runs import Runs
from ..rules.primitives.sight import Sees
from ..rules.primitives.skyline import InView
from ..rules.primitives.traits import Trait
from ..rules.primitives.ways import OneWay
from ..rules.scopes import columns, rows

_Anchor = tuple[str, int, list[str]]
"""A role, the number of a clue's first text among those in that role, and its texts."""


def tallies_of(puzzle: CluePuzzle, scene: Scene) -> Record:
    """A clue is ticked off by a constraint that is about its cells and asks for just what it shows."""
    anchors, tallies, distinct = dict[object, list[_Anchor]](), list[Record](), list[object]()
    for place, anchor in _anchors(puzzle, scene):
        anchors.setdefault(place, []).append(anchor)
    constraints = list(constraints_of(puzzle))
    for place, constraint in constraints:
        if isinstance(constraint, Distinct) or (isinstance(constraint, Total) and constraint.different):
            distinct += constraint.groups()
        for asked, texts in _asked(puzzle, place, constraint):
            found = anchors.get(place) or anchors.get(tuple(asked["places"]), [])
            tallies += [
                asked | {"role": role, "first": n} for role, n, shown in found if texts in (shown, None)
            ]
    every = [constraint for _, constraint in constraints]
    return {"tallies": tallies, "distinct": [*distinct, *_kept_apart(puzzle, every)], **_joins(puzzle, every)}


def constraints_of(puzzle: CluePuzzle) -> Iterator[tuple[object, Constraint]]:
    for rule in declared(puzzle, "playing").sheet.rules:
        with rule:
            found = [(place, each) for place, some in rule.instances(puzzle) for each in some]
        yield from found


def _kept_apart(puzzle: CluePuzzle, constraints: list[Constraint]) -> Iterator[Sequence[int]]:
    """The cells of each shape in which no value at all may come twice."""
    values = dict[Shape, set[object]]()
    for each in () if puzzle.slots.is_binary else constraints:
        if isinstance(each, Sparse) and each._most == 1 and each.trait.positive:
            for shape in each._shapes:
                values.setdefault(shape, set()).add(each.trait.value)
    for shape in (shape for shape, some in values.items() if len(some) == puzzle.slots.width):
        yield from ([at for at in cells if at != OUTSIDE] for cells in squares(puzzle.board).windows(shape))


def _joins(puzzle: CluePuzzle, constraints: list[Constraint]) -> Record:
    """The groups of edges of which just one is joined, and whether that pairs every cell with another."""
    if not isinstance(answer := declared(puzzle, "playing").answer, Partition):
        return {}
    counts = (each for each in constraints if isinstance(each, CountEach) and each.allowed == range(1, 2))
    once = [tuple(edges) for each in counts if not each.trait.positive for edges in each.groups()]
    return {"joined_once": once, "paired": set(once).issuperset(map(answer.round, cells_of(puzzle.board)))}


def _asked(
    puzzle: CluePuzzle, place: object, constraint: Constraint
) -> Iterator[tuple[Record, list[str] | None]]:
    """A tally, and the texts that its clue must show. None stands for any."""
    slots = puzzle.slots

    def is_mark(trait: Trait) -> bool:
        """A 1, or any figure."""
        if slots.is_binary:
            return trait.literals(slots, [0]) == [1]
        return trait.value == EMPTY and not trait.positive

    if isinstance(constraint, Total):
        yield {"places": constraint.places, "sum": constraint.amount}, [str(constraint.amount)]
    elif isinstance(constraint, Makes):
        asked = {"places": constraint.places, "makes": constraint.amount, "ops": list(constraint.ops)}
        yield asked, [str(constraint.amount)]
    elif isinstance(constraint, InView):
        yield {"places": constraint.places, "in_view": constraint.number}, [str(constraint.number)]
    elif isinstance(constraint, Runs) and is_mark(constraint.line.trait):
        lengths = list(constraint.lengths)
        yield {"places": constraint.line.places, "runs": lengths}, list(map(str, lengths or [0]))
    elif isinstance(constraint, CountEach) and is_mark(constraint.trait):
        for places in constraint.groups() if len(allowed := constraint.allowed) == 1 else ():
            yield {"places": places, "count": allowed[0]}, [str(allowed[0])]
    elif isinstance(constraint, Sees) and is_mark(~constraint.trait):
        asked = {"places": [*chain(*constraint.rays)], "rays": constraint.rays, "sees": constraint.amount}
        yield asked, [str(constraint.amount)]
    elif isinstance(constraint, OneWay) and isinstance(place, Cell) and is_mark(constraint.trait):
        yield {"places": constraint.places, "ways": list(map(list, constraint.ways))}, None
    elif isinstance(place, Point) and isinstance(constraint, Condition | CountConditions):
        yield from _meeting(puzzle, place, constraint)


def _meeting(puzzle: CluePuzzle, point: Point, constraint: Constraint) -> Iterator[tuple[Record, list[str]]]:
    """The number of diagonals that must meet the point, if that is all that the constraint says."""
    cells = list(point.corners.values())
    is_local = all(set(group) <= set(cells) for group in constraint.groups())
    if not (is_local and isinstance(declared(puzzle, "playing").answer, Diagonals)):
        return
    wanted, position = [int(side in ("ne", "sw")) for side in point.corners], bytearray(puzzle.slots.count)
    counts = set[int](), set[int]()
    for marks in product((0, 1), repeat=len(cells)):
        for cell, mark in zip(cells, marks, strict=True):
            position[cell] = mark
        counts[any(constraint.faults(puzzle, bytes(position)))].add(sum(map(eq, marks, wanted)))
    if len(counts[0]) == 1 and counts[0].isdisjoint(counts[1]):
        yield {"places": cells, "wanted": wanted, "count": (count := counts[0].pop())}, [str(count)]


def _anchors(puzzle: CluePuzzle, scene: Scene) -> Iterator[tuple[object, _Anchor]]:
    """Each written clue by its cell or its cells. Texts are numbered in the order that they are drawn."""
    for cell, label in scene.labels.items():
        yield cell, ("cell", cell, [label.rstrip("↑↓←→")])
    for number, (point, label) in enumerate(scene.points.items()):
        yield points_of(scene.board)[point], ("point-clue", number, [label])
    for number, (cells, label) in enumerate(cage for cage in scene.cages if cage[1]):
        yield tuple(cells), ("small-clue", number, [label.rstrip("+−×÷")])
    halves = (
        (cell, way, text) for cell, both in scene.splits.items() for way, text in enumerate(both) if text
    )
    for number, (cell, across, label) in enumerate(halves):
        row, col = divmod(cell, squares(scene.board).cols)
        run = rows.of(puzzle)[row][col + 1 :] if across else columns.of(puzzle)[col][row + 1 :]
        end = next((at for at, other in enumerate(run) if other in scene.blocks), None)
        yield run[:end], ("sum", number, [label])
    number = 0
    for side, stacks in scene.sides.items():
        for line, stack in zip(
            (rows if side in ("left", "right") else columns).of(puzzle), stacks, strict=True
        ):
            yield line if side in ("top", "left") else line[::-1], ("side-clue", number, list(stack))
            number += len(stack)
