"""A puzzle's layers as rows of text cells, in the form that `sections` reads."""

from collections.abc import Iterator, Sequence
from string import ascii_letters
from typing import NamedTuple

from ..core.errors import PuzzleError, warn
from ..core.puzzle import CluePuzzle, Puzzle
from ..rules.genre import Genre
from ..rules.kinds import Lengths, Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Setting
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
from . import frames, lattices
from .layouts import GridClues, drawn_layer, heading_of, side_heading

Rows = Sequence[Sequence[str]]


class Block(NamedTuple):
    heading: str
    rows: Rows = ()
    aligned: bool = False


def warn_of_marks(puzzle: Puzzle, format: str) -> None:
    if puzzle.marks:
        from .codecs import holders_of_marks

        warn(f'{format} cannot hold the puzzle\'s "marks": {holders_of_marks(puzzle, format)} can')


def blocks_of(puzzle: CluePuzzle, genre: Genre, blank: str) -> Iterator[Block]:
    """The settings, then the first grid with no heading, then the rest under theirs."""
    content = puzzle._content()
    drawn = drawn_layer(genre)
    held = [layer for layer in genre.layers if layer.key in content and layer is not drawn]
    for layer in held:
        if isinstance(layer, Setting):
            yield Block(
                f"{heading_of(layer)}: {_setting(content[layer.key], layer.key == genre.spelling.box)}"
            )
        elif not isinstance(layer, GridClues | Regions | Cages | SideClues):
            raise PuzzleError(f'only json can hold the puzzle\'s "{layer.key}"')
    grids = [layer for layer in genre.layers if isinstance(layer, GridClues | Regions | Cages)]
    shown = [
        layer
        for layer in grids
        if layer in held and (content[layer.key] or layer.optional or isinstance(layer, Cages))
    ]
    shown = [*grids[:1], *(layer for layer in shown if layer is not grids[0])] if drawn else shown
    shown = shown or [layer for layer in grids if isinstance(layer, CellClues)]
    # The first row of a narrow grid could pass for a size line, or its cells for packed rows.
    is_bare_frame = isinstance(drawn, SideClues) and not list(drawn.entries(puzzle))
    needs_size = (puzzle.size[1] <= 2 or is_bare_frame) if shown or drawn else "size" in content
    if needs_size:
        yield Block(("Size: " * (len(genre.layers) > 1) + "{}x{}").format(*puzzle.size))
    if isinstance(drawn, Centres):
        yield Block("", lattices.write_dots(puzzle, drawn, border=bool(blank)))
    elif isinstance(drawn, EdgeClues) and not shown:
        blanks = rows_of(puzzle, "." * puzzle.board.cell_count)
        yield Block("", lattices.write_edges(puzzle, drawn, blanks, None), aligned=True)
    for layer in shown:
        heading = "" if layer is grids[0] and not isinstance(layer, Cages) else f"{heading_of(layer)}:"
        if isinstance(layer, GridClues):
            empty = "." if drawn else blank
            cells = [empty if clue is None else layer.kind.spell(clue) for clue in layer.data(puzzle)]
            if puzzle.size[1] == 1 and isinstance(layer.kind, Lengths):  # Commas would seem to part cells.
                cells = [cell.replace(",", "/") for cell in cells]
            rows = rows_of(puzzle, cells)
            if isinstance(drawn, SideClues):
                rows = frames.write(puzzle, drawn, rows, bars=bool(blank))
            elif isinstance(drawn, LessSigns) and drawn.of(puzzle):
                rows = lattices.write_signs(puzzle, drawn, rows)
            elif isinstance(drawn, EdgeClues) and drawn.of(puzzle):
                rows = lattices.write_edges(puzzle, drawn, rows, layer.kind)
            yield Block(heading, rows, aligned=True)
            continue
        rows, names = labels_of(puzzle, cells_of(puzzle, layer), ascii_letters, ".")
        yield Block(heading, rows, aligned=True)
        if isinstance(layer, Cages):
            cages = zip(names, layer.of(puzzle), strict=True)
            totals = [
                f"{name}={'.' if total is None else total}{op or ''}" for name, (_, (total, op)) in cages
            ]
            yield Block("", [totals[at : at + 10] for at in range(0, len(totals), 10)])
    for layer in held:
        for side in sorted(layer.sides) if isinstance(layer, SideClues) else ():
            assert isinstance(layer, SideClues)
            clues = ["." if clue is None else layer.kind.spell(clue) for clue in layer.of(puzzle)[side]]
            rows = [clue.split(",") for clue in clues] if isinstance(layer.kind, Lists) else [clues]
            yield Block(f"{side_heading(layer, side)}:", rows)


def rows_of(puzzle: CluePuzzle, cells: Sequence[str]) -> Rows:
    """The clues of all cells, or of all points, a row at a time."""
    width = puzzle.size[1] + puzzle.clues_on_points
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _setting(value: object, is_box: bool) -> str:
    if isinstance(value, tuple):
        return ("x" if is_box else " ").join(map(str, value))
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


def cells_of(puzzle: CluePuzzle, layer: Regions | Cages) -> Sequence[Sequence[int]]:
    return layer.of(puzzle) if isinstance(layer, Regions) else [cells for cells, _ in layer.of(puzzle)]


def labels_of(
    puzzle: CluePuzzle, groups: Sequence[Sequence[int]], letters: str, blank: str
) -> tuple[Rows, Sequence[str]]:
    """The grid of labels, and each group's. They are numbers if there are too few letters."""
    count = len(groups)
    names = letters[:count] if count <= len(letters) else list(map(str, range(1, count + 1)))
    label = {cell: name for name, cells in zip(names, groups, strict=True) for cell in cells}
    return puzzle.board.shaped([label.get(cell, blank) for cell in range(puzzle.board.cell_count)]), names
