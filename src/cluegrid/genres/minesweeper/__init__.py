"""Minesweeper positions."""

from ...genre import Genre
from .puzzle import Minesweeper

GENRE = Genre(
    Minesweeper,
    title="Minesweeper",
    aliases=("mines",),
    rule_sheet="Find the mines. Each number counts the mines in the cells that touch it, "
    "diagonals included, and is never a mine itself.",
)
