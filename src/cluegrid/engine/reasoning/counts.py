"""A count of the model, as it stands in one position."""

from typing import NamedTuple

from ...core.marks import OPEN
from ..model import Model

Position = bytes | bytearray


class Standing(NamedTuple):
    family: str
    place: int
    """Its number within the family: for a clue, the cell."""
    members: list[int]
    open: list[int]
    ones: int
    needs: list[int]
    """How many more members may be on. Those that cannot be, for want of open ones, are included."""

    def share(self, part: list[int]) -> list[int]:
        """How many of these open members may be on, going by this count alone."""
        spare = len(self.open) - len(part)
        return [n for n in range(len(part) + 1) if any(n <= need <= n + spare for need in self.needs)]

    def shared_with(self, other: "Standing") -> list[int]:
        return [slot for slot in self.open if slot in other.members]


class Fact(NamedTuple):
    """A link of a chain: what one count tells another about the open members that they share."""

    teller: Standing
    hearer: Standing
    amounts: list[int]
    marked: int
    """How many shared members are on already, and so are not among the amounts."""
    follows: bool
    """It rests on earlier facts, and not on its teller alone."""


class Carried(NamedTuple):
    """A chain in words, with the cells and dots to light."""

    text: str
    cells: set[int]
    dots: list[int]


def standing(model: Model, count: int, position: Position) -> Standing:
    members, least, most, step = model.kernel.count(count)
    values = [position[slot] for slot in members]
    ones, undecided = values.count(1), [slot for slot in members if position[slot] == OPEN]
    needs = [total - ones for total in range(least, most + 1, step) if total >= ones]
    return Standing(*model.label(count), members, undecided, ones, needs)
