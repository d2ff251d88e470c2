"""How the page edits each kind of layer, and each kind of value in one."""

from contextlib import suppress

from ..core.board import SquareBoard
from ..core.cells import squares
from ..core.errors import PuzzleError
from ..core.puzzle import CluePuzzle
from ..core.scene import PICTURES
from ..core.values import Record
from ..rules.genre import Genre, declared
from ..rules.kinds import Arrows, Either, Kind, Lengths, Lists, Numbers, Sums, Symbols
from ..rules.layers.cell_clues import CellClues
from ..rules.layers.centres import Centres
from ..rules.layers.edge_clues import EdgeClues
from ..rules.layers.layer import AnyLayer
from ..rules.layers.point_clues import PointClues
from ..rules.layers.regions import Cages, Regions
from ..rules.layers.settings import Flag, Quantities, Quantity
from ..rules.layers.side_clues import SideClues
from ..rules.layers.signs import LessSigns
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
    draws_clues = genre.answer.givens is not None or getattr(genre.answer, "look", "") == "paths"
    return not (draws_clues or (genre.sheet.refusals and not genre.polygons)) and all(
        isinstance(layer, CellClues) and layer.look == "plain" and isinstance(layer.kind, Numbers)
        for layer in drawn_layers(genre.sheet)
    )


def _editing(genre: Genre, layer: AnyLayer, puzzle: CluePuzzle) -> Record | None:
    """A layer that has no editor stays in the draft as it is."""
    if isinstance(layer, CellClues):
        values, answer = _values(layer.kind), genre.answer
        if "most" in values and answer.givens is layer and not callable(getattr(answer, "_range", None)):
            values["most"] = min(values["most"], max(map(int, puzzle.slots.values)))
        elif "parts" not in values and "most" in values and isinstance(puzzle.board, SquareBoard):
            values["most"] = min(values["most"], max(puzzle.board.cell_count, 10))
        if layer.look == "ship":
            values["symbols"] = [each | {"face": PICTURES.get(each["value"])} for each in values["symbols"]]
        has_rooms = layer.look == "corner" and any(isinstance(each, Regions) for each in genre.layers)
        return {"editor": "cells", "values": values} | ({"in_rooms": True} if has_rooms else {})
    if isinstance(layer, PointClues):
        return {"editor": "points", "values": _values(layer.kind)}
    if isinstance(layer, LessSigns):
        return {"editor": "signs", "label": "Signs"}
    if isinstance(layer, EdgeClues):
        return {"editor": "edges", "label": "Between cells", "values": _values(layer.kind)}
    if isinstance(layer, Centres):
        return {"editor": "centres", "label": "Dots"}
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
        return {"editor": "flag", "usual": layer.default, "meaning": _meaning(genre, layer, puzzle)}
    if isinstance(layer, Quantity | Quantities):
        editor = "number" if isinstance(layer, Quantity) else "numbers"
        label = {"label": f"Total of {puzzle.counted_noun}s"} if layer.key == "total" else {}
        most = min(layer._most, puzzle.board.cell_count) if label else layer._most
        return {"editor": editor, "least": layer._least, "most": most} | label
    return None


def _meaning(genre: Genre, flag: Flag, puzzle: CluePuzzle) -> str:
    """What the genre notes about a puzzle whose flag is not as usual."""
    with suppress(PuzzleError):
        usual, other = (
            genre.notes(puzzle.replace(**{flag.key: on})) for on in (flag.default, not flag.default)
        )
        if added := [note for note in other if note not in usual]:
            return " ".join(["When off:" if flag.default else "When on:", *added])
    return ""


def _values(kind: Kind[object]) -> Record:
    """Numbers from `least` to `most`, which may be in a `list`, in `parts` or with `ways`; and `symbols`."""
    if isinstance(kind, Either):
        each = list(map(_values, kind.kinds))
        symbols = [symbol for values in each for symbol in values["symbols"]]
        return {key: value for values in each for key, value in values.items()} | {"symbols": symbols}
    if isinstance(kind, Numbers):
        numbers = kind.plain_numbers
        return {"least": numbers[0], "most": numbers[-1], "hidden": kind.match("?") == "?", "symbols": []}
    if isinstance(kind, Sums):
        return _values(kind._numbers) | {"parts": ["across", "down"]}
    if isinstance(kind, Arrows):
        return _values(kind.numbers) | {"ways": ["up", "right", "down", "left"]}
    if isinstance(kind, Lengths):
        return _values(kind.numbers) | {"longest": kind.longest}
    if isinstance(kind, Lists):
        return {"least": kind._range[0], "most": kind._range[-1], "list": True, "symbols": []}
    signs = kind.signs if isinstance(kind, Symbols) else {}
    return {"symbols": [{"value": name, "signs": typed} for name, typed in signs.items()]}
