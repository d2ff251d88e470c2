"""Solutions by backtracking, judged by the plain rules alone. No model and no kernel take part."""

from collections.abc import Iterator
from random import Random

from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle
from ..rules.sheet import Sheet


class _Spent(Exception):
    pass


class BruteForce:
    """Frees the places of a full position one by one, outwards from a random cell, while its effort lasts.

    `found` is then every solution that agrees with that position in the slots that are still `fixed`.
    """

    def __init__(self, sheet: Sheet, puzzle: CluePuzzle, start: bytes, effort: int, rng: Random) -> None:
        frame = frame_of(sheet, puzzle)
        start = bytes(value or slot in frame for slot, value in enumerate(start))
        self._sheet, self._puzzle, self._effort, self.start = sheet, puzzle, effort, start
        self._position, self._width = bytearray(start), puzzle.slots.width
        order = _outwards(puzzle, rng.randrange(puzzle.board.cell_count))
        self._order = [place for place in order if place not in frame]
        self.found, freed = set[bytes]() if sheet.broken(puzzle, start) else {start}, 0
        try:
            for depth, place in enumerate(self._order):
                self.found.update(list(self._below(depth, skipping=start[self._span(place)])))
                freed += 1
        except _Spent:
            pass
        self.fixed = [slot for place in self._order[freed:] for slot in range(len(start))[self._span(place)]]

    def covers(self, position: bytes) -> bool:
        return all(position[slot] == self.start[slot] for slot in self.fixed)

    def _span(self, place: int) -> slice:
        return slice(place * self._width, (place + 1) * self._width)

    def _choices(self, place: int) -> list[bytes]:
        ones = [bytes(slot == chosen for slot in range(self._width)) for chosen in range(self._width)]
        may_be_blank = self._puzzle.slots.is_binary or place in self._puzzle.valueless
        return [bytes(self._width)] * may_be_blank + ones

    def _below(self, depth: int, skipping: bytes | None = None) -> Iterator[bytes]:
        """The places before this one in the order are open, and are left so."""
        place = self._order[depth]
        for choice in self._choices(place):
            if choice == skipping:
                continue
            if not self._effort:
                raise _Spent
            self._effort -= 1
            self._position[self._span(place)] = choice
            if not self._sheet.broken(self._puzzle, position := bytes(self._position)):
                yield from self._below(depth - 1) if depth else [position]
        self._position[self._span(place)] = bytes([OPEN]) * self._width


def frame_of(sheet: Sheet, puzzle: CluePuzzle) -> set[int]:
    """Where the board is cut into pieces, the borders round it, which go without saying."""
    places = puzzle.slots.places
    return {edge for edge in range(places.count) if sheet.answer.piece and len(places.cells(edge)) == 1}


def _outwards(puzzle: CluePuzzle, centre: int) -> list[int]:
    reached, places = [centre], puzzle.slots.places
    for cell in reached:
        reached += [each for each in puzzle.board.cell_neighbours[cell] if each >= 0 and each not in reached]
    return sorted(range(places.count), key=lambda place: max(map(reached.index, places.cells(place))))
