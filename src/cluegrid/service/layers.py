"""How the page edits each kind of layer, and each kind of value in one."""

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.puzzle import CluePuzzle
from ..core.values import Record
from ..rules.genre import Genre, declared
from ..rules.kinds import Either, Kind, Lists, Numbers, Sums, Symbols
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.layer import AnyLayer
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Flag, Quantities, Quantity
from ..rules.layers.side_clues import SideClues
from ..rules.setting_out import drawn_layers, has_picture


def editable_layers(puzzle: CluePuzzle) -> list[Record]:
    """Stored moves count places through these in order, and the cells' clues have always come first."""
    genre = declared(puzzle, "setting")
    layers = sorted(genre.layers, key=lambda layer: not isinstance(layer, CellClues))
    edited = [
        {"key": layer.key, "label": layer.key.replace("_", " ").capitalize(), "optional": layer.optional}
        | how
        for layer in layers
        if (how := _editing(genre, layer, puzzle))
    ]
    return edited + [{"key": "picture", "label": "Picture", "editor": "picture"}] * has_picture(genre.sheet)


def is_plain(genre: Genre) -> bool:
    """Whether all that a setter gives is bare numbers in cells, which the page can draw by itself."""
    return all(
        isinstance(layer, CellClues) and layer.look == "plain" and isinstance(layer.kind, Numbers)
        for layer in drawn_layers(genre.sheet)
    )


def _editing(genre: Genre, layer: AnyLayer, puzzle: CluePuzzle) -> Record | None:
    """A layer that has no editor stays in the draft as it is."""
    if isinstance(layer, CellClues):
        values = _values(layer.kind)
        if genre.answer.givens is layer:
            values["most"] = min(values["most"], _highest_digit(puzzle))
        elif "parts" not in values and "most" in values and isinstance(puzzle.board, SquareBoard):
            values["most"] = min(values["most"], max(puzzle.board.cell_count, 10))
        return {"editor": "cells", "values": values}
    if isinstance(layer, SideClues):
        values = _values(layer.kind)
        if "list" in values:
            values["most"] = min(values["most"], max(squares(puzzle.board).rows, squares(puzzle.board).cols))
        return {"editor": "sides", "sides": layer.sides, "values": values}
    if isinstance(layer, Regions):
        return {"editor": "regions", "holes": layer._holes}
    if isinstance(layer, Cages):
        return {"editor": "cages", "values": _values(layer.totals), "ops": layer.ops * (len(layer.ops) > 1)}
    if isinstance(layer, Flag):
        return {"editor": "flag", "usual": layer.default}
    if isinstance(layer, Quantity | Quantities):
        editor = "number" if isinstance(layer, Quantity) else "numbers"
        label = {"label": f"Total of {puzzle.counted_noun}s"} if layer.key == "total" else {}
        most = min(layer._most, puzzle.board.cell_count) if label else layer._most
        return {"editor": editor, "least": layer._least, "most": most} | label
    return None


def _highest_digit(puzzle: CluePuzzle) -> int:
    return max(map(int, puzzle.slots.values))


def _values(kind: Kind[object]) -> Record:
    """Numbers from `least` to `most`, which may stand alone, in a `list` or in `parts`; and `symbols`."""
    if isinstance(kind, Either):
        each = list(map(_values, kind.kinds))
        symbols = [symbol for values in each for symbol in values["symbols"]]
        return {key: value for values in each for key, value in values.items()} | {"symbols": symbols}
    if isinstance(kind, Numbers):
        numbers = kind.plain_numbers
        return {"least": numbers[0], "most": numbers[-1], "hidden": kind.match("?") == "?", "symbols": []}
    if isinstance(kind, Sums):
        return _values(kind._numbers) | {"parts": ["across", "down"]}
    if isinstance(kind, Lists):
        return {"least": kind._range[0], "most": kind._range[-1], "list": True, "symbols": []}
    signs = kind.signs if isinstance(kind, Symbols) else {}
    return {"symbols": [{"value": name, "signs": typed} for name, typed in signs.items()]}
