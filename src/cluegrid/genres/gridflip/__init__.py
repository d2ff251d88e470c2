"""Gridflip."""

from ...genre import Genre
from .puzzle import Gridflip

GENRE = Genre(
    Gridflip,
    title="Gridflip",
    rule_sheet="A flip negates a whole row or column. Flip until no row or column has a negative sum, "
    "leaving the total as small as it can be.",
    lacks="it is a puzzle of optimisation, not deduction",
)
