"""What a genre's layers are called in text."""

from typing import TypeGuard

from ..genres import GUESSED
from ..rules.base import GenreBase
from ..rules.genre import Genre
from ..rules.layers.layer import AnyLayer
from ..rules.layers.side_clues import SideClues

SIDE_NAMES = {"left": ("rows", "row"), "top": ("columns", "column", "cols")}


def is_layered(genre: GenreBase) -> TypeGuard[Genre]:
    """Whether its text follows from its layers. For the guessed genres, any words above a grid are a title."""
    return isinstance(genre, Genre) and genre.name not in GUESSED


def heading_of(layer: AnyLayer) -> str:
    return layer.key.replace("_", " ").capitalize()


def side_heading(layer: SideClues[object], side: str) -> str:
    one_end_only = set(layer.sides) <= SIDE_NAMES.keys()
    return (SIDE_NAMES[side][0] if one_end_only else side).capitalize()
