"""The parts that go with a text's flags, or that it may leave out."""

import re

from ...core.puzzle import CluePuzzle
from ..layers.settings import Flag
from .parts import Part, as_parts, read_all
from .source import Source


class Switch(Part):
    """A flag that is true where the letter is among the link's flags or the ID's parameters."""

    def __init__(self, letter: str, flag: Flag) -> None:
        self.letter, self.layers, self.flag = letter, [flag], flag

    def read(self, source: Source) -> None:
        source.record[self.flag.key] = self.letter in source.options

    def lettered(self, puzzle: CluePuzzle) -> bool:
        return self.flag.of(puzzle)


class Called(Part):
    """A flag that is true where a link gives the genre this name, unless it also has the letter."""

    def __init__(self, name: str, flag: Flag, unless: str = "") -> None:
        self.letter, self.layers, self._name, self._flag = unless, [flag], name, flag

    def read(self, source: Source) -> None:
        source.record[self._flag.key] = source.called == self._name and self.letter not in set(source.options)

    def called(self, puzzle: CluePuzzle) -> str | None:
        return self._name if self._flag.of(puzzle) else None


class When(Part):
    """Parts for an optional layer, which are there only with the letter."""

    def __init__(self, letter: str, *parts: Part | str) -> None:
        self.letter, self._parts = letter, as_parts(parts)
        self.layers = [layer for part in self._parts for layer in part.layers]

    def read(self, source: Source) -> None:
        if self.letter in source.options:
            read_all(self._parts, source)

    def write(self, puzzle: CluePuzzle) -> str:
        return "".join(part.write(puzzle) for part in self._parts) if self.lettered(puzzle) else ""

    def lettered(self, puzzle: CluePuzzle) -> bool:
        return any(layer.written(puzzle) is not None for layer in self.layers)


class IfAny(Part):
    """Last parts, for clues in cells, which the text leaves out if there are none."""

    def __init__(self, *parts: Part | str) -> None:
        self._parts = as_parts(parts)
        self.layers = [layer for part in self._parts for layer in part.layers]

    def read(self, source: Source) -> None:
        if source.text[source.at :].partition("/")[0].strip("."):
            read_all(self._parts, source)

    def write(self, puzzle: CluePuzzle) -> str:
        has_any = any(clue is not None for clue in puzzle.cell_clues)
        return "".join(part.write(puzzle) for part in self._parts) if has_any else ""


class Refused(Part):
    """A variant that a record cannot hold, which shows by what the text goes on with."""

    def __init__(self, start: str, name: str) -> None:
        self._start, self._name = start, name

    def read(self, source: Source) -> None:
        if source.text.startswith(self._start, source.at):
            raise source.variant(self._name)


class RefusedBits(Part):
    """A variant that a link spells last, with a bit for each cell or border. It is refused if any is set."""

    def __init__(self, name: str) -> None:
        self._name = name

    def read(self, source: Source) -> None:
        if re.search("[^0]", source.take("[0-9a-v]*", "bit")):
            raise source.variant(self._name)
