"""What messages and hints call the clue or the group that one constraint of a rule is about."""

from collections.abc import Sequence
from typing import Any

from ..core.cells import Point, group_name
from ..core.puzzle import CluePuzzle
from ..core.values import in_words
from .constraint import Constraint

IT = "\0"
"""In the text of a fault, it stands for the name that `subject_name` gives."""


def region_name(puzzle: CluePuzzle, cells: Sequence[int]) -> str:
    name = group_name(puzzle.board, cells)
    is_line = name.startswith(("row", "column"))
    return name if is_line else f"the region at {puzzle.board.cell_name(min(cells))}"


def place_name(puzzle: CluePuzzle, each: Any, place: object) -> str:
    """Of one place of a rule's `each`. A rule without that has none."""
    board, layer = puzzle.board, getattr(each, "layer", each)
    key = getattr(layer, "key", "")
    if isinstance(place, Point):
        if key and (place_name, layer) not in puzzle.derived:
            puzzle.derived[place_name, layer] = dict(layer.entries(puzzle))
        clue = puzzle.derived[place_name, layer].get(place) if key else None
        return board.point_name(place.index).replace("dot", "dot" if clue is None else str(clue))
    if isinstance(place, int):
        if isinstance(clue := puzzle.cell_clues[place], tuple):
            return f"the {'-'.join(map(str, clue))} at {board.cell_name(place)}"
        return puzzle.clue_name(place) if key and clue is not None else board.cell_name(place)
    if not (isinstance(place, tuple) and place):
        return ""
    if key in ("between", "less"):
        cells = in_words(list(map(board.cell_name, sorted(place))))
        return f"the {_between(puzzle, layer, place)} between {cells}"
    if key == "cages":
        return f"the cage at {board.cell_name(place[0])}"
    is_drawn = key == "regions" and layer.data(puzzle) is not None
    return region_name(puzzle, place) if is_drawn else group_name(board, place)


def _between(puzzle: CluePuzzle, layer: Any, pair: tuple[int, ...]) -> str:
    if layer.key == "less":
        return "sign"
    if (clue := layer.data(puzzle).get(pair, "")) == "":
        return "blank side"
    return f"{clue} {'dot' if layer.look == 'pearl' else 'sign'}" if str(clue).isalpha() else str(clue)


def cells_of_constraint(puzzle: CluePuzzle, constraint: Constraint) -> Sequence[int]:
    return puzzle.slots.places.cells_at(place for group in constraint.groups() for place in group)


def subject_name(puzzle: CluePuzzle, each: object, place: object, constraint: Constraint) -> str:
    """Its rule's `called`, or else the rule's place, or else its own cells."""
    name, called = place_name(puzzle, each, place), getattr(constraint, "group_called", "")
    if name and not called:
        return name
    own = [place] if isinstance(place, int) else place if isinstance(place, tuple) else ()
    cells = own or cells_of_constraint(puzzle, constraint)
    if called and (cells or "{}" not in called):
        return called.replace("{}", puzzle.board.cell_name(min(cells, default=0)))
    return name or cells_name(puzzle, cells)


def cells_name(puzzle: CluePuzzle, cells: Sequence[int]) -> str:
    """Of cells that need not be a region."""
    if len(cells) in (0, puzzle.board.cell_count):
        return "the board"
    if not (name := group_name(puzzle.board, cells)).startswith("the region"):
        return name
    return f"the group of {in_words(list(map(puzzle.board.cell_name, sorted(cells))))}"


def is_about(puzzle: CluePuzzle, place: object, places: Sequence[int]) -> bool:
    """Whether a rule's group of cells is a better name for these places than a list of them."""
    return isinstance(place, tuple) and bool(place) and (puzzle.slots.kind != "cell" or {*place} == {*places})
