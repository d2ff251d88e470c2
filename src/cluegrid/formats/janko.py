"""Writing the text that janko.at and puzzlekit publish. `unheaded` describes it."""

from collections.abc import Sequence
from warnings import catch_warnings

from ..core.errors import PuzzleError, warn
from ..core.puzzle import Puzzle
from ..rules.base import genre_of
from ..rules.kinds import Lists
from ..rules.layers.centres import Centres
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Flag, Quantity
from ..rules.layers.side_clues import SideClues
from .grid import read
from .lattices import publish_dots
from .layouts import GridClues, is_layered
from .typing_out import cells_of, labels_of, rows_of, warn_of_marks
from .unheaded import forms_of, heights_of, states_highest, tallied

_LEAST_TALLIES = 5


def write(puzzle: Puzzle) -> str:
    if not is_layered(genre := genre_of(puzzle)):
        raise genre.lacks("the janko format")
    own, content = genre.own(puzzle), puzzle._content()
    alias = next((name for name, keys in genre.spelling.forms.items() if keys[-1] in content), None)
    numbers = [layer.of(own) for layer in genre.layers if isinstance(layer, Quantity)]
    numbers += own.size[1:] * states_highest(genre)
    if tally := tallied(genre):
        lengths = sorted(tally.of(own), reverse=True)
        numbers += map(lengths.count, range(1, max([_LEAST_TALLIES, *lengths]) + 1)) if lengths else ()
        puzzle = puzzle.replace(**{tally.key: lengths})
    rows: list[Sequence[str]] = [[str(number) for number in (*own.size, *numbers) if number is not None]]
    rows += [["-"] * own.size[1]] * own.size[0] * genre.spelling.published_blank_grid
    signs = {clue: sign for sign, clue in genre.spelling.published_signs.items()}
    for (layer, side), _ in heights_of(forms_of(genre, alias)[0], *own.size):
        if isinstance(layer, SideClues):
            clues = [layer.kind.publish(clue) for clue in content[layer.key][side]]
            rows += [clue.split(",") for clue in clues] if isinstance(layer.kind, Lists) else [clues]
        elif isinstance(layer, GridClues):
            rows += rows_of(own, [signs.get(clue) or layer.kind.publish(clue) for clue in layer.data(own)])
        elif isinstance(layer, Centres):
            rows += publish_dots(own, layer)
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
    flags = {layer.key: layer.of(own) for layer in genre.layers if isinstance(layer, Flag)}
    if (whole := back.replace(**flags)) != puzzle.replace(marks=None):
        kept = whole._content()
        lost = [f'"{key}"' for key in content if key != "marks" and kept.get(key) != content[key]]
        raise PuzzleError(f"janko cannot hold the puzzle's {' or '.join(lost) or 'layers'}: use grid or json")
    for key in (key for key, value in flags.items() if getattr(back, key) != value):
        warn(f'janko cannot hold the puzzle\'s "{key}": grid or json can')
    warn_of_marks(puzzle, "janko")
    return text
