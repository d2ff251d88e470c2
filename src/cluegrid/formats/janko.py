"""Writing the text that janko.at and puzzlekit publish. `unheaded` describes it."""

from collections.abc import Sequence
from warnings import catch_warnings

from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..rules.base import genre_of
from ..rules.kinds import Lists
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Quantity
from ..rules.layers.side_clues import SideClues
from .grid import read
from .layouts import is_layered
from .typing_out import cells_of, labels_of, warn_of_marks
from .unheaded import forms_of, heights_of


def write(puzzle: Puzzle) -> str:
    if not is_layered(genre := genre_of(puzzle)):
        raise genre.lacks("the janko format")
    own, content = genre.own(puzzle), puzzle._content()
    alias = next((name for name, keys in genre.spelling.forms.items() if keys[-1] in content), None)
    numbers = [layer.of(own) for layer in genre.layers if isinstance(layer, Quantity)]
    rows: list[Sequence[str]] = [[str(number) for number in (*own.size, *numbers) if number is not None]]
    for (layer, side), _ in heights_of(forms_of(genre, alias)[0], *own.size):
        if isinstance(layer, SideClues):
            clues = [layer.kind.publish(clue) for clue in content[layer.key][side]]
            rows += [clue.split(",") for clue in clues] if isinstance(layer.kind, Lists) else [clues]
        elif isinstance(layer, CellClues):
            rows += own.board.shaped(list(map(layer.kind.publish, layer.data(own))))
        elif isinstance(layer, Regions | Cages):
            if isinstance(layer, Cages):
                totals: dict[int, str] = {
                    cells[0]: f"{cage.total}{cage.op or ''}" for cells, cage in layer.of(own)
                }
                rows += own.board.shaped([totals.get(cell, "-") for cell in range(own.board.cell_count)])
            rows += labels_of(own, cells_of(own, layer), "", "-")[0]
    text = "\n".join(map(" ".join, rows))
    try:
        with catch_warnings(action="ignore"):
            back = read(text, alias or genre.name)
    except PuzzleError as error:
        raise PuzzleError(
            f"janko cannot hold this puzzle, whose text would not read back ({error}): use grid or json"
        ) from None
    if back != puzzle.replace(marks=None):
        kept = back._content()
        lost = [f'"{key}"' for key in content if key != "marks" and kept.get(key) != content[key]]
        raise PuzzleError(f"janko cannot hold the puzzle's {' or '.join(lost) or 'layers'}: use grid or json")
    warn_of_marks(puzzle, "janko")
    return text
