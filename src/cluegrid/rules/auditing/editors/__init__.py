"""What an audit may do to each kind of layer: take a clue out, write one in, and put that into words."""

from ....core.puzzle import CluePuzzle
from ...answers.partition import Partition
from ...kinds import Arrows, Lengths, Sums
from ...layers.cell_clues import CellClues
from ...layers.centres import Centres
from ...layers.edge_clues import EdgeClues
from ...layers.layer import AnyLayer
from ...layers.point_clues import PointClues
from ...layers.regions import Cages, Regions
from ...layers.side_clues import SideClues
from ...layers.signs import LessSigns
from ...primitives.pairing import PairedOff
from ...primitives.paths import JoinedPairs
from ...primitives.repeats import CluesDiffer
from ...puzzles import DeclaredPuzzle
from ...trials import board_constraints, kinds_in
from .beside import CageEditor, PointEditor, SideEditor, SignEditor
from .cells import ArrowEditor, CellEditor, RepeatEditor, RingEditor, RoomEditor, SumEditor
from .centres import CentreEditor
from .dominoes import DominoEditor
from .edges import EdgeEditor
from .editor import Editor
from .layouts import AnchorEditor
from .pairs import PairEditor
from .regions import RegionEditor

_BY_LAYER: dict[type, type[Editor]] = {
    SideClues: SideEditor,
    PointClues: PointEditor,
    LessSigns: SignEditor,
    EdgeClues: EdgeEditor,
    Cages: CageEditor,
    Regions: RegionEditor,
    Centres: CentreEditor,
}
_BY_KIND: dict[type, type[Editor]] = {Sums: SumEditor, Arrows: ArrowEditor, Lengths: RingEditor}
_BY_RULE: dict[type, type[Editor]] = {
    PairedOff: AnchorEditor,
    JoinedPairs: PairEditor,
    CluesDiffer: RepeatEditor,
}


def editors_of(puzzle: CluePuzzle) -> dict[str, Editor]:
    """By the layer's key. Settings have none: an audit leaves them alone."""
    assert isinstance(puzzle, DeclaredPuzzle)
    classes = ((layer, _editor_for(layer, puzzle)) for layer in puzzle._sheet.layers)
    return {layer.key: editor(layer, puzzle) for layer, editor in classes if editor}


def _editor_for(layer: AnyLayer, puzzle: DeclaredPuzzle) -> type[Editor] | None:
    if not isinstance(layer, CellClues):
        return next((editor for kind, editor in _BY_LAYER.items() if isinstance(layer, kind)), None)
    for kind, editor in _BY_KIND.items():
        if any(isinstance(each, kind) for each in kinds_in(layer.kind)):
            return editor
    for primitive, editor in _BY_RULE.items():
        if board_constraints(puzzle, primitive):
            return editor
    if isinstance(puzzle._sheet.answer, Partition) and DominoEditor.suits(puzzle):
        return DominoEditor
    return RoomEditor if layer.look == "corner" and puzzle.layers.get("regions") else CellEditor
