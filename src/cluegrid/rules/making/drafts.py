"""Puzzles in the making, and what every layout can do."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from ...core.board import square_board
from ...core.cells import Cell, cells_of, neighbours_of, squares
from ...core.deadline import Deadline
from ...core.puzzle import CluePuzzle
from ...engine.making.chance import Chance
from ...engine.making.motifs import figures, motif
from ...engine.making.symmetry import images, orbits_under
from ..edge_trials import are_all_given
from ..layers.layer import AnyLayer
from ..sheet import Sheet
from ..trials import with_layers
from .recipe import Recipe

L = TypeVar("L", bound=AnyLayer)
Site = tuple[str, Any]
"""Where a clue can stand: "clues" and a cell or point, a side and a line, or a layer and two cells."""
IN_CELL, SIGN, BETWEEN = "clues", "less", "between"
_FIGURES = figures("#.#", "##", "## ##", "###", "## #.", "#. .#", "#.. .#. ..#", "#.# .#.")


class Brief(NamedTuple):
    """What is to be made."""

    sheet: Sheet
    layers: Sequence[AnyLayer]
    """Those that this form of the genre uses."""
    blank: CluePuzzle
    level: int
    symmetry: str | None
    recipe: Recipe
    deadline: Deadline
    pattern: frozenset[int] = frozenset()
    """Unless it is empty, the very cells that are to hold clues."""

    def layer(self, kind: type[L]) -> L | None:
        return next((layer for layer in self.layers if isinstance(layer, kind)), None)


class Draft(NamedTuple):
    """A puzzle that shows every clue that it can."""

    puzzle: CluePuzzle
    solution: bytes
    state: Any = None
    """Whatever else its layout needs in order to change it."""


class Layout(ABC):
    """One way to draw drafts. Both methods give None when they have no luck."""

    thins = False
    """Whether clues can be taken out of its drafts."""
    takes_symmetry = True
    takes_pattern = False
    bunches_changes = True
    """Whether a change costs much less than to judge it."""
    persistence = 1
    """How many times longer than usual to keep at a draft that reasoning nearly finishes."""
    cheap_level = 2
    """Above it, to find that reasoning stalls is dear, so search first rules out what is ambiguous."""
    takes_props = False
    """Whether its drafts are eased by `Propping`, which needs a shading."""
    heeds_rules = True
    """If not, it draws solutions without the solver, and a user's rules may refuse them."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.board = brief, brief.blank.board
        self.beside = neighbours_of(self.board)

    @cached_property
    def images(self) -> Sequence[Sequence[int]]:
        return images(self.board, self.brief.symmetry, self.brief.deadline)

    @cached_property
    def orbits(self) -> list[list[int]]:
        """The places of "clues", in groups that must all have one or all be blank."""
        blank, moves = self.brief.blank, self.images
        if blank.clues_on_points:
            lattice = square_board(blank.size[0] + 1, blank.size[1] + 1)
            moves = images(lattice, self.brief.symmetry, self.brief.deadline)
        return orbits_under(moves)

    def orbit(self, cell: int) -> list[int]:
        return sorted({image[cell] for image in self.images})

    def motif(self, density: float, chance: Chance) -> list[list[int]]:
        """Groups of cells in which clues would look set by hand. A puzzle without symmetry has none."""
        # Expert puzzles are rare, and rarer still on a motif.
        if len(self.images) == 1 or self.brief.blank.clues_on_points or self.brief.level == 4:
            return []
        return motif(squares(self.board), self.images, chance.choice(_FIGURES), density, chance)

    def clutter(self, draft: Draft) -> float:
        """A price for the clues that cannot be thinned out later, as the slots that they ought to settle."""
        return 0

    @abstractmethod
    def start(self, chance: Chance) -> Draft | None: ...

    @abstractmethod
    def change(self, draft: Draft, slots: Sequence[int], chance: Chance) -> Draft | None:
        """A draft that differs a little, near one of these slots. Given all, it is mostly to get harder."""


def cell_near(draft: Draft, slots: Sequence[int], chance: Chance) -> int:
    own = draft.puzzle.slots
    return chance.choice([cell for cell in own.places.cells(chance.choice(slots) // own.width) if cell >= 0])


def clue_near(cell: Cell, draft: Draft, chance: Chance) -> Cell:
    """The cell of some clue, the likelier the nearer."""
    clues = [cells_of(draft.puzzle.board)[at] for at in draft.puzzle.clue_cells()]
    gaps = (1 + abs(at.row - cell.row) + abs(at.col - cell.col) for at in clues)
    return chance.weighted(clues, (1 / (gap * gap * gap) for gap in gaps))


def crowding(pieces: int, sizes: Sequence[float], draft: Draft) -> float:
    """The clutter of having more pieces than there would be of these sizes. It grows with each."""
    usual = draft.puzzle.board.cell_count * len(sizes) / sum(sizes)
    excess = max(0, pieces - usual) / usual
    return draft.puzzle.slots.count * excess * (1 + 2 * excess)


def _lists(puzzle: CluePuzzle) -> dict[str, Sequence[object]]:
    return {IN_CELL: puzzle.layers.get(IN_CELL, ()), **puzzle.layers.get("sides", {})}


def _on_pairs(puzzle: CluePuzzle) -> dict[str, dict[object, object]]:
    return {
        SIGN: dict.fromkeys(puzzle.layers.get(SIGN, ()), True),
        BETWEEN: dict(puzzle.layers.get(BETWEEN, {})),
    }


def with_clues(puzzle: CluePuzzle, clues: Mapping[Site, object]) -> CluePuzzle:
    """A copy with other clues, which must leave the answer the same places."""
    written = {where: list(values) for where, values in _lists(puzzle).items()}
    on_pairs = _on_pairs(puzzle)
    for (where, index), value in clues.items():
        if where in on_pairs:
            on_pairs[where][index] = value
        else:
            written[where][index] = value
    sides = {where: tuple(values) for where, values in written.items()}
    signs, between = (
        {pair: clue for pair, clue in sorted(each.items()) if clue is not None} for each in on_pairs.values()
    )
    layers = {IN_CELL: sides.pop(IN_CELL), "sides": sides, SIGN: tuple(signs), BETWEEN: between}
    twin = with_layers(puzzle, **{key: data for key, data in layers.items() if key in puzzle.layers})
    if puzzle.slots.kind == "link":  # Those between islands are dear to find again.
        vars(twin)["slots"] = puzzle.slots
    return twin


def clues_in(puzzle: CluePuzzle) -> dict[Site, object]:
    """Those that could be taken out."""
    on_pairs = _on_pairs(puzzle)
    if on_pairs[BETWEEN] and are_all_given(puzzle):
        del on_pairs[BETWEEN]
    return {
        (where, index): clue
        for where, clues in _lists(puzzle).items()
        for index, clue in enumerate(clues)
        if clue is not None
    } | {(where, pair): clue for where, clues in on_pairs.items() for pair, clue in clues.items()}


def layer_key(site: Site) -> str:
    return site[0] if site[0] in (IN_CELL, SIGN, BETWEEN) else "sides"
