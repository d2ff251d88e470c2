"""Slitherlink."""

from ...genre import Genre
from .puzzle import Slitherlink

GENRE = Genre(
    Slitherlink,
    title="Slitherlink",
    aliases=("loopy", "slither"),
    rule_sheet="Join dots to draw one closed loop that never crosses or touches itself. "
    "Each number says how many sides of its cell the loop runs along.",
)
