"""The cells that are to hold a new puzzle's clues."""

from collections.abc import Sequence

from ..core.deadline import Deadline
from ..engine.making.images import read_picture
from .picture_files import opened_picture


def read_pattern(given: object) -> Sequence[Sequence[int]]:
    """Rows with a 1 for each such cell."""
    return read_picture(opened_picture(given), None, Deadline())
