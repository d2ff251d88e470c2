from collections.abc import Sequence

from ._models import Propagator

def runs(line: Sequence[int], lengths: Sequence[int], /) -> Propagator:
    """The true literals of the line form runs of these lengths."""
