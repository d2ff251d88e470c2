"""What the page can tell from the marks alone: which clues are met, and which cells must differ."""

from collections.abc import Iterator

from ..core.cells import squares
from ..core.puzzle import CluePuzzle
from ..core.scene import Scene
from ..core.values import Record
from ..rules.constraint import Constraint
from ..rules.genre import declared
from ..rules.primitives.counts import CountEach
from ..rules.primitives.numbers import Distinct, Total
from ..rules.primitives.runs import Runs
from ..rules.scopes import columns, rows

_Anchor = tuple[str, int, list[str]]
"""A role, the number of a clue's first text among those in that role, and its texts."""


def tallies_of(puzzle: CluePuzzle, scene: Scene) -> Record:
    """A clue is ticked off by a constraint that is about its cells and asks for just what it shows."""
    anchors, tallies, distinct = dict[object, list[_Anchor]](), list[Record](), list[object]()
    for place, anchor in _anchors(puzzle, scene):
        anchors.setdefault(place, []).append(anchor)
    for rule in declared(puzzle, "playing").sheet.rules:
        with rule:
            constraints = [(place, each) for place, some in rule.instances(puzzle) for each in some]
        for place, constraint in constraints:
            if isinstance(constraint, Distinct) or (isinstance(constraint, Total) and constraint.different):
                distinct += constraint.groups()
            for asked, texts in _asked(puzzle, constraint):
                found = anchors.get(place) or anchors.get(tuple(asked["places"]), [])
                tallies += [asked | {"role": role, "first": n} for role, n, shown in found if shown == texts]
    return {"tallies": tallies, "distinct": distinct}


def _asked(puzzle: CluePuzzle, constraint: Constraint) -> Iterator[tuple[Record, list[str]]]:
    slots = puzzle.slots
    if isinstance(constraint, Total):
        yield {"places": constraint.places, "sum": constraint.amount}, [str(constraint.amount)]
    elif not slots.is_binary:
        return
    elif isinstance(constraint, Runs) and constraint.line.trait.literals(slots, [0]) == [1]:
        lengths = list(constraint.lengths)
        yield {"places": constraint.line.places, "runs": lengths}, list(map(str, lengths or [0]))
    elif isinstance(constraint, CountEach) and constraint.trait.literals(slots, [0]) == [1]:
        for places in constraint.groups() if len(allowed := constraint.allowed) == 1 else ():
            yield {"places": places, "count": allowed[0]}, [str(allowed[0])]


def _anchors(puzzle: CluePuzzle, scene: Scene) -> Iterator[tuple[object, _Anchor]]:
    """Each written clue by its cell or its cells. Texts are numbered in the order that they are drawn."""
    for cell, label in scene.labels.items():
        yield cell, ("cell", cell, [label])
    for number, (cells, label) in enumerate(cage for cage in scene.cages if cage[1]):
        yield tuple(cells), ("small-clue", number, [label.rstrip("+")])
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
