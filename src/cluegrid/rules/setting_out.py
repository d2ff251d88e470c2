"""What a setter has to draw, whether that is a person on the page or the generator."""

from .answers.shading import Shading
from .kinds import Lists
from .layers.layer import AnyLayer
from .layers.settings import Setting
from .layers.side_clues import SideClues
from .sheet import Sheet


def drawn_layers(sheet: Sheet) -> list[AnyLayer]:
    return [layer for layer in sheet.layers if not isinstance(layer, Setting)]


def has_picture(sheet: Sheet) -> bool:
    """Whether the clues are the runs of a picture, and so follow from it."""
    layers = drawn_layers(sheet)
    are_lists = all(isinstance(each, SideClues) and isinstance(each.kind, Lists) for each in layers)
    return bool(layers) and are_lists and isinstance(sheet.answer, Shading)
