"""Shikaku."""

from ...genre import Genre
from .puzzle import Shikaku

GENRE = Genre(
    Shikaku,
    title="Shikaku",
    aliases=("rect", "rectangles"),
    rule_sheet="Cut the board into rectangles. Each rectangle holds exactly one number, "
    "and covers that many cells.",
)
