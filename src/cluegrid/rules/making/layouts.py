"""Which layout suits a genre, by its layers, its answer and its rules."""

from collections.abc import Iterator

from ...engine.making.chance import Chance
from ..answers.digits import Choice
from ..answers.figures import Triangles
from ..answers.links import Bridges, Lines, ShadedLines
from ..answers.partition import Partition
from ..answers.shading import Shading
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
from ..trials import board_constraints, kinds_in
from .blocks import Blocks, Runs
from .cages import Caged
from .companions import Partners, Twins
from .detours import Detours
from .dominoes import Dominoes
from .drafts import Brief, Layout
from .islands import Areas, Islands, Scattered
from .outlines import Outlined, Rooms
from .paths import Paths
from .pinned import Pinned, PinnedPaths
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
_NEEDS: dict[type[Layout], tuple[type, ...]] = {
    Areas: (Shading, CellClues),
    Blocks: (CellClues,),
    Caged: (Cages,),
    Centred: (Partition, Centres),
    Detours: (ShadedLines, CellClues),
    Dominoes: (Partition, CellClues),
    Islands: (Bridges, CellClues),
    Outlined: (Regions,),
    Partners: (Shading, CellClues),
    Paths: (Lines, CellClues),
    Rooms: (Regions,),
    Runs: (Choice, CellClues),
    Shapes: (Shading,),
    Sized: (Sizes, CellClues),
    Territories: (Shading, Regions),
    Tilted: (Triangles, CellClues),
    Twins: (Shading, CellClues, CluesDiffer),
    Winding: (OneLoop,),
}
"""The answer, layers and primitives that a layout cannot work without."""
_BY_CONSTRAINT: dict[type, type[Layout]] = {
    areas.Areas: Areas,
    JoinedPairs: Paths,
    CluesDiffer: Twins,
    PairedOff: Partners,
}
_STAND_INS: dict[type[Layout], type[Layout]] = {Shapes: Solved, Winding: Solved, Areas: Scattered}
"""These layouts draw solutions without the solver. Where a user's rules refuse those, it takes over."""
_FOR_PATTERNS: dict[type[Layout], type[Layout]] = {
    **dict.fromkeys((Areas, Blocks, Partners, Scattered, Tilted), Pinned),
    Paths: PinnedPaths,
    Winding: Solved,
}
"""These layouts settle where clues can stand as they draw the solution, so a pattern needs another."""


def is_of_dominoes(sheet: Sheet, recipe: Recipe) -> bool:
    """Unless the recipe says, whether the board is cut up by numbers that no rule takes one at a time."""
    if recipe.layout or not isinstance(sheet.answer, Partition):
        return recipe.layout == "dominoes"
    are_numbers = all(isinstance(each, CellClues) and each.kind.plain_numbers for each in drawn_layers(sheet))
    return are_numbers and all(isinstance(rule.each, Everywhere | None) for rule in sheet.rules)


def suits(layout: type[Layout], brief: Brief) -> bool:
    parts = [brief.sheet.answer, *brief.layers, *board_constraints(brief.blank, object)]
    return all(any(isinstance(part, kind) for part in parts) for kind in _NEEDS.get(layout, ()))


def layout_for(brief: Brief) -> type[Layout]:
    kind = (
        LAYOUTS[brief.recipe.layout]
        if brief.recipe.layout
        else next(each for each in _likely(brief) if suits(each, brief))
    )
    if brief.pattern:
        kind = _FOR_PATTERNS.get(kind, kind)
    if brief.sheet.is_users and kind in _STAND_INS:
        sample = kind(brief).start(Chance(0, brief.deadline))
        if sample is None or brief.sheet.broken(sample.puzzle, sample.solution):
            kind = _STAND_INS[kind]
    return kind


def _likely(brief: Brief) -> Iterator[type[Layout]]:
    """The best first."""
    cells, regions = brief.layer(CellClues), brief.layer(Regions)
    if is_of_dominoes(brief.sheet, brief.recipe):
        yield Dominoes
    yield from (Islands, Sized, Detours, Caged, Centred)
    if cells and any(isinstance(kind, Sums) for kind in kinds_in(cells.kind)):
        yield Runs
    if cells and cells.look == "block" and cells.kind.match("#"):
        yield from (Tilted, Blocks)
    yield from (layout for kind, layout in _BY_CONSTRAINT.items() if board_constraints(brief.blank, kind))
    if regions and not regions.optional:
        yield Outlined
    if min(brief.blank.size) > 1:
        yield Winding
    if has_picture(brief.sheet):
        yield Shapes
    yield Solved
