"""Which layout suits a genre, by its layers, its answer and its rules."""

from ...engine.making.chance import Chance
from ..answers.figures import Triangles
from ..answers.links import Bridges, ShadedLines
from ..answers.partition import Partition
from ..answers.sizes import Sizes
from ..kinds import Sums
from ..layers.cell_clues import CellClues
from ..layers.centres import Centres
from ..layers.regions import Cages, Regions
from ..primitives import areas
from ..primitives.loop import OneLoop
from ..primitives.pairing import PairedOff
from ..primitives.paths import JoinedPairs
from ..primitives.repeats import CluesDiffer
from ..scopes import Everywhere
from ..setting_out import drawn_layers, has_picture
from ..sheet import Sheet
from .blocks import Blocks, Runs
from .cages import Caged
from .companions import Partners, Twins
from .detours import Detours
from .dominoes import Dominoes
from .drafts import Brief, Layout
from .islands import Areas, Islands, Scattered
from .outlines import Outlined, Rooms
from .paths import Paths
from .reading import board_constraints, kinds_in
from .recipe import LayoutName, Recipe
from .sketches import Shapes, Winding
from .solved import Solved
from .territories import Territories
from .tilings import Centred, Sized, Tilted

LAYOUTS: dict[LayoutName, type[Layout]] = {
    "areas": Areas,
    "blocks": Blocks,
    "cages": Caged,
    "centres": Centred,
    "detours": Detours,
    "dominoes": Dominoes,
    "islands": Islands,
    "loop": Winding,
    "partners": Partners,
    "paths": Paths,
    "regions": Outlined,
    "rooms": Rooms,
    "runs": Runs,
    "shapes": Shapes,
    "sizes": Sized,
    "solved": Solved,
    "territories": Territories,
    "tilted": Tilted,
    "twins": Twins,
}
_BY_ANSWER: dict[type, type[Layout]] = {Bridges: Islands, Sizes: Sized, ShadedLines: Detours}
_BY_CONSTRAINT: dict[type, type[Layout]] = {
    areas.Areas: Areas,
    JoinedPairs: Paths,
    CluesDiffer: Twins,
    PairedOff: Partners,
}
_STAND_INS: dict[type[Layout], type[Layout]] = {Shapes: Solved, Winding: Solved, Areas: Scattered}
"""These layouts draw solutions without the solver. Where a user's rules refuse those, it takes over."""


def is_of_dominoes(sheet: Sheet, recipe: Recipe) -> bool:
    """Unless the recipe says, whether the board is cut up by numbers that no rule takes one at a time."""
    if recipe.layout or not isinstance(sheet.answer, Partition):
        return recipe.layout == "dominoes"
    are_numbers = all(isinstance(each, CellClues) and each.kind.plain_numbers for each in drawn_layers(sheet))
    return are_numbers and all(isinstance(rule.each, Everywhere | None) for rule in sheet.rules)


def layout_for(brief: Brief) -> type[Layout]:
    kind = LAYOUTS[brief.recipe.layout] if brief.recipe.layout else _usual(brief)
    if brief.sheet.is_users and kind in _STAND_INS:
        sample = kind(brief).start(Chance(0, brief.deadline))
        if sample is None or brief.sheet.broken(sample.puzzle, sample.solution):
            kind = _STAND_INS[kind]
    return kind


def _usual(brief: Brief) -> type[Layout]:
    if is_of_dominoes(brief.sheet, brief.recipe):
        return Dominoes
    answer, cells, regions = brief.sheet.answer, brief.layer(CellClues), brief.layer(Regions)
    for kind, layout in _BY_ANSWER.items():
        if isinstance(answer, kind):
            return layout
    if brief.layer(Cages):
        return Caged
    if brief.layer(Centres):
        return Centred
    if cells and any(isinstance(kind, Sums) for kind in kinds_in(cells.kind)):
        return Runs
    if cells and cells.look == "block" and cells.kind.match("#"):
        return Tilted if isinstance(answer, Triangles) else Blocks
    constraints = board_constraints(brief)
    for kind, layout in _BY_CONSTRAINT.items():
        if any(isinstance(each, kind) for each in constraints):
            return layout
    if regions and not regions.optional:
        return Outlined
    if any(isinstance(each, OneLoop) for each in constraints) and min(brief.blank.size) > 1:
        return Winding
    return Shapes if has_picture(brief.sheet) else Solved
