"""Decision diagrams: every way to fill a row of places that a small machine accepts."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from ..kernel._search import Diagram

State = TypeVar("State", bound=Hashable)
Choice = TypeVar("Choice")

MAX_CHOICES = 64
MAX_ARCS = 200_000


class TooLarge(Exception):
    """The machine has too many states."""


def diagram_of(
    length: int,
    choices: Sequence[Choice],
    start: State,
    step: Callable[[State, Choice, int], State | None],
    accept: Callable[[State], bool],
    most_arcs: int = MAX_ARCS,
) -> Diagram:
    """`step` gets a state, the next choice and how many places follow it. It returns None for a dead end."""
    layers: list[list[tuple[State, int, State]]] = []
    states = {start: None}
    for following in reversed(range(length)):
        if (most_arcs := most_arcs - len(states) * len(choices)) < 0:
            raise TooLarge
        moves = ((old, k, step(old, choice, following)) for old in states for k, choice in enumerate(choices))
        layers.append([(old, k, new) for old, k, new in moves if new is not None])
        states = dict.fromkeys(new for _, _, new in layers[-1])

    # From the end backwards, states with the same ways onward become one node. The last node is 0 so far.
    node_of, nodes = {state: 0 for state in states if accept(state)}, 1
    arcs: list[list[tuple[int, int, int]]] = []
    for layer in reversed(layers):
        onward: dict[State, tuple[tuple[int, int], ...]] = {}
        for old, k, new in layer:
            if new in node_of:
                onward[old] = (*onward.get(old, ()), (k, node_of[new]))
        numbers = {ways: node for node, ways in enumerate(dict.fromkeys(onward.values()), nodes)}
        node_of, nodes = {old: numbers[ways] for old, ways in onward.items()}, nodes + len(numbers)
        arcs.append([(node, k, to) for ways, node in numbers.items() for k, to in ways])
    last = nodes - 1 if node_of else nodes  # With no path, the first node is one that leads nowhere.
    flipped = [[(last - node, k, last - to) for node, k, to in layer] for layer in reversed(arcs)]
    return Diagram(last + 1, len(choices), flipped)
