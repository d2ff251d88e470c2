from collections.abc import Sequence

from ._models import Model

def add_runs(
    model: Model, places: Sequence[int], first: int, stride: int, lengths: Sequence[int], for_marks: bool, /
) -> bool:
    """Along the places, the true literals form runs of these lengths. False if a place comes twice.

    The literal of a place is `first + stride * place`. Both sequences are lists or tuples.
    """
