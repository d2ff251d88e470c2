"""Which clues between two cells are true of a solution, for the generator and the audit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..core.puzzle import CluePuzzle
from .constraint import Constraint
from .layers.edge_clues import EdgeClues
from .layers.signs import neighbouring
from .puzzles import DeclaredPuzzle
from .scopes import Group
from .trials import with_layers


def is_about_blanks(each: object) -> bool:
    layer = getattr(each, "layer", None)
    return isinstance(layer, EdgeClues) and each is layer.blanks


def are_all_given(puzzle: CluePuzzle) -> bool:
    """Whether the lack of a clue between two cells says something. No such clue is then spare."""
    assert isinstance(puzzle, DeclaredPuzzle)
    for rule in (rule for rule in puzzle._sheet.rules if is_about_blanks(rule.each)):
        with rule:  # It may ask for nothing under some settings.
            if any(said for _, said in rule.instances(with_layers(puzzle, between={}))):
                return True
    return False


class EdgeReader:
    """Tries each value against the rules about one pair, or if there are none, against all the rules."""

    def __init__(self, layer: EdgeClues[Any], frame: CluePuzzle) -> None:
        assert isinstance(frame, DeclaredPuzzle)
        self._frame, self._sheet = frame, frame._sheet
        self._rules = [rule for rule in self._sheet.rules if getattr(rule.each, "layer", rule.each) is layer]
        self._demands: dict[object, tuple[CluePuzzle, Mapping[object, Sequence[Constraint]]]] = {}
        blocks = set(frame.valueless if frame.slots.kind == "cell" else ())
        self.pairs = list(filter(blocks.isdisjoint, neighbouring.of(frame)))
        """Those that can have a clue."""

    def fitting(self, pair: Group, values: Iterable[Any], solution: bytes) -> Iterator[Any]:
        """None among the values stands for no clue."""
        for value in values:
            if self._rules:
                puzzle, demands = self._demands_of(value)
                faults = (fault for each in demands.get(pair, ()) for fault in each.faults(puzzle, solution))
                if next(faults, None) is None:
                    yield value
            elif not self._sheet.broken(self._showing([pair], value), solution):
                yield value

    def _showing(self, pairs: Sequence[Group], value: object) -> CluePuzzle:
        return with_layers(self._frame, between={} if value is None else dict.fromkeys(pairs, value))

    def _demands_of(self, value: object) -> tuple[CluePuzzle, Mapping[object, Sequence[Constraint]]]:
        if value not in self._demands:
            puzzle, found = self._showing(self.pairs, value), dict[object, list[Constraint]]()
            for rule in self._rules:
                with rule:
                    for pair, constraints in rule.instances(puzzle):
                        found.setdefault(pair, []).extend(constraints)
            self._demands[value] = puzzle, found
        return self._demands[value]
