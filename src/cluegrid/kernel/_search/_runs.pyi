from collections.abc import Callable, Sequence

from ._models import Model

def add_runs(
    model: Model,
    lines: Sequence[Sequence[int]],
    first: int,
    stride: int,
    lengths: Sequence[Sequence[int]],
    for_marks: bool,
    check: Callable[[], None],
    /,
) -> int:
    """Along each line, the true literals form runs of its lengths. All sequences are lists or tuples.

    The literal of a place is `first + stride * place`. It gives 0, or a fault for `heed`.
    """
