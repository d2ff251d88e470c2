"""The editor of values between two cells."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ....core.clues import Clue
from ....core.puzzle import CluePuzzle
from ...edge_trials import EdgeReader, are_all_given
from ...layers.edge_clues import UNSAID, EdgeClues
from ...puzzles import DeclaredPuzzle
from ...trials import slot_numbers
from .editor import Edit, Editor, Filling, Place, any_of_kind

_VALUES_TRIED = 4


class EdgeEditor(Editor):
    """Where all clues are given, they and the blanks make the board: to take one away is to say more."""

    layer: EdgeClues[Clue]
    has_choices = True

    def __init__(self, layer: EdgeClues[Clue], puzzle: DeclaredPuzzle) -> None:
        super().__init__(layer, puzzle)
        self._reader, clues = EdgeReader(layer, puzzle), layer.data(puzzle)
        pairs = sorted({*self._reader.pairs, *clues})
        self._pairs = {tuple(map(self.board.cell_key, pair)): pair for pair in pairs}
        self.held = {place: clues.get(pair) for place, pair in self._pairs.items()}
        self.is_layout = are_all_given(puzzle)
        self.is_written = not self.is_layout

    def edited(self, changes: Edit) -> object:
        clues = {**self.held, **changes}.items()
        return {self._pairs[place]: clue for place, clue in clues if clue is not None}

    def options(self, place: Place, filling: Filling) -> Iterator[Clue]:
        values, slots = any_of_kind(self.layer.kind, [], self.held[place]), self.puzzle.slots
        if self.is_layout:
            values = chain([None], values)
        if not filling:
            return values
        numbers = [1] if slots.is_binary else slot_numbers(slots)
        solution = bytes(value == number for value in filling for number in numbers)
        return self._reader.fitting(self._pairs[place], values, solution)

    def parts(self) -> Sequence[Edit]:
        return [{place: UNSAID} for place in self.held if self.is_layout]

    def moves(self, now: CluePuzzle, cells: Sequence[int], filling: Filling) -> Iterator[Edit]:
        clues, rank = self.layer.data(now), {cell: rank for rank, cell in enumerate(cells)}
        near = [place for place, pair in self._pairs.items() if self.is_layout and rank.keys() >= set(pair)]
        for place in sorted(near, key=lambda place: max(map(rank.__getitem__, self._pairs[place]))):
            others = (clue for clue in self.options(place, ()) if clue != clues.get(self._pairs[place]))
            yield from ({place: clue} for clue in islice(others, _VALUES_TRIED))

    def rebuilt(self, now: CluePuzzle, filling: Filling) -> Edit:
        clues = self.layer.data(now)
        unsaid = (place for place, pair in self._pairs.items() if clues.get(pair) == UNSAID)
        return {place: next(self.options(place, filling), None) for place in unsaid}

    def _called(self, clue: Clue) -> str:
        is_dot = self.layer.look == "pearl" and clue in ("white", "black")
        return f"{clue} dot" if is_dot else self.layer.kind.spell(clue)

    def _where(self, place: Place) -> str:
        return f"between {' and '.join(map(self.board.cell_name, self._pairs[place]))}"

    def name(self, place: Place) -> str:
        clue = self.held[place]
        return f"the {'blank' if clue is None else self._called(clue)} {self._where(place)}"

    def told(self, place: Place, clue: Clue) -> str:
        if self.held[place] is None:
            return f"add the {self._called(clue)} {self._where(place)}"
        return super().told(place, None if clue is None else self._called(clue).removesuffix(" dot"))
