"""The shapes of cells that are coloured as inside the loop or outside it."""

from collections.abc import Iterator

from ..core.scene import COLOURS, Scene
from .figure import Path, Shape, between
from .layout import Layout
from .marks import area, cells_by


def colours(scene: Scene, layout: Layout) -> Iterator[Shape]:
    """A lit colour's frame is rounded and stands well inside its cell, or it would be taken for lines."""
    if scene.grid != "dots":
        return
    new, supposed = (scene.with_marks(lit).fills for lit in (scene.highlights.new, scene.highlights.supposed))
    tinted = cells_by({**scene.fills, **supposed})
    yield from (area(colour, layout, tinted[colour]) for colour in COLOURS)
    for role, cells in (("new-colour", new), ("supposed", supposed)):
        frames = [[between(at, layout.spot(cell)[:2], 0.26) for at in layout.polygon(cell)] for cell in cells]
        yield Path(role, frames, closed=True, rounding=6)
