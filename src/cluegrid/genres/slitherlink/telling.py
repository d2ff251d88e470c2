"""What the arguments about the whole loop have to say, before it is made into a step."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ...core.puzzle import CluePuzzle
from ...engine.reasoning.words import counted, outcome


class Told(NamedTuple):
    text: str
    clues: Collection[int] = ()
    focus: Collection[int] = ()
    colours: Mapping[int, int] = MappingProxyType({})
    pencilled: Sequence[int] = ()


def outcomes(
    puzzle: CluePuzzle, marks: Sequence[int], near: Sequence[int] = (), own: bool = False
) -> Iterator[str]:
    """The marks in full, and then more briefly."""
    yield outcome(puzzle, marks, near, own)
    if len(marks) > 2:
        rest = counted(len(marks) - 1, "more edge")
        yield f"{outcome(puzzle, marks[:1], near, own)}, and {rest} are settled too"
