"""Pictures of puzzles and results: the public face of drawing."""

import os
from pathlib import Path
from typing import Protocol, runtime_checkable

from ..core.errors import PuzzleError, quoted
from ..core.files import replacing
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.results import Check, Result
from ..core.scene import Highlights, Scene
from ..operations.explain import Hint
from ..rules.base import genre_of
from .captions import with_notes
from .figure import Figure
from .frames import hint_scene, slot_values
from .lowering import lower
from .svg import document


@runtime_checkable
class Illustrated(Protocol):
    """A result that makes its own scene, as an audit does."""

    @property
    def puzzle(self) -> Puzzle: ...

    @property
    def status(self) -> str: ...

    def scene(self) -> Scene: ...


Drawable = Puzzle | Result | Check | Hint | Illustrated
SUFFIXES = (".svg", ".png", ".pdf")
_NOTEBOOK_CELLS = 40_000


def to_svg(thing: Drawable) -> str:
    """A picture of a puzzle with its marks, a result's solution, or what a check, hint or audit found."""
    return document(figure_of(thing), _title(thing))


def save_picture(thing: Drawable, path: str | os.PathLike[str]) -> None:
    """Write the picture that `to_svg` gives to an .svg, .png or .pdf file."""
    if (suffix := picture_suffix(path)) == ".png":
        from .png import png

        data = png(figure_of(thing))
    elif suffix == ".pdf":
        from .pdf import figure_pdf

        data = figure_pdf(figure_of(thing), _title(thing))
    else:
        data = to_svg(thing).encode()
    with replacing(path) as file:
        file.write(data)


def picture_suffix(path: str | os.PathLike[str]) -> str:
    if (suffix := Path(path).suffix.lower()) not in SUFFIXES:
        raise PuzzleError(
            f"a picture's file name must end in .pdf, .svg or .png, unlike {quoted(Path(path).name)}"
        )
    return suffix


def notebook_svg(thing: Drawable) -> str | None:
    """None, so that Jupyter shows text, if there is no solution to show or the board would choke the page."""
    unsolved = isinstance(thing, Result) and thing.solution is None
    return None if unsolved or _puzzle_of(thing).board.cell_count > _NOTEBOOK_CELLS else to_svg(thing)


def figure_of(thing: Drawable) -> Figure:
    puzzle = _puzzle_of(thing)
    return with_notes(lower(scene_of(thing)), genre_of(puzzle).notes(puzzle))


def scene_of(thing: Drawable) -> Scene:
    if isinstance(thing, Illustrated):
        return thing.scene()
    if isinstance(thing, Hint) and thing.stages:
        return hint_scene(thing)
    puzzle = _puzzle_of(thing)
    if isinstance(thing, Result) and thing.solution is None:
        raise PuzzleError(f'there is no solution to draw: the status is "{thing.status}"')
    scene = genre_of(puzzle).scene(puzzle, thing.solution if isinstance(thing, Result) else None)
    if not (isinstance(thing, Check | Hint) and isinstance(puzzle, CluePuzzle)):
        return scene
    return scene.lit(Highlights(wrong=slot_values(puzzle, thing.mistakes)))


def _puzzle_of(thing: object) -> Puzzle:
    puzzle = thing.puzzle if isinstance(thing, Result | Check | Hint | Illustrated) else thing
    if not isinstance(puzzle, Puzzle):
        raise PuzzleError(
            f"a picture is of a puzzle, or of what solve, check, hint or audit returns, not {quoted(thing)}"
        )
    return puzzle


def name_of(puzzle: Puzzle) -> str:
    return puzzle.title or f"{genre_of(puzzle).title} {puzzle.board}"


def _title(thing: Drawable) -> str:
    name = name_of(_puzzle_of(thing))
    return name if isinstance(thing, Puzzle) else f"{name} ({thing.status})"
