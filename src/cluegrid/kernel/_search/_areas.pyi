from collections.abc import Sequence

from ._models import Groups, Propagator

def connected(neighbours: Groups, literals: Sequence[int], size: int, /) -> Propagator:
    """The nodes whose literals are true, with any that have no literal, form one piece.

    `size` is -1, or else says that another constraint gives the piece that many nodes.
    """

def sized(neighbours: Groups, literals: Sequence[int], least: int, most: int, /) -> Propagator:
    """Each connected piece of the nodes whose literals are true has from `least` to `most` nodes."""

def arms(rows: Groups, total: int, /) -> Propagator:
    """The runs of true literals with which the rows start add up to the total."""

def unlike(rows: Groups, /) -> Propagator:
    """No two rows of literals have the same values throughout."""

def pairing(spots_of: Groups, literals: Sequence[int], /) -> Propagator:
    """The true literals pair off with the groups, each with one that lists its index."""

def ways(literals: Sequence[int], closed: int, ways: Groups, /) -> Propagator:
    """For some way, the literals that it lists are true, and the rest of the first `closed` are false."""
