from collections.abc import Sequence

from ._models import Propagator

class Diagram:
    def __init__(self, nodes: int, choices: int, layers: Sequence[Sequence[tuple[int, int, int]]], /) -> None:
        """Each layer lists its arcs as (from, choice, to). Paths run from the first node to the last."""

def follows(diagram: Diagram, literals: Sequence[int], /) -> Propagator:
    """The literals are those of each choice, layer by layer. The true ones spell a path."""

def matching(literals: Sequence[int], values: int, /) -> Propagator:
    """The literals are those of each value, place by place. Each place can have a value of its own."""
