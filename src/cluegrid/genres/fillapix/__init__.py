"""Fill-a-Pix."""

from ...genre import Genre
from .puzzle import FillAPix

GENRE = Genre(
    FillAPix,
    title="Fill-a-Pix",
    aliases=("fill-a-pix", "mosaic"),
    rule_sheet="Fill cells so that each number counts the filled cells in the 3x3 block around it, "
    "its own cell included.",
)
