"""Answers made of lines between the centres of cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, pairwise
from typing import Literal

from ...core.cells import DIRECTIONS, Cell, Direction, squares
from ...core.clues import read_number
from ...core.errors import DeclarationError, PuzzleError, quoted
from ...core.marks import OPEN, Slots
from ...core.places import GridLinks, LinkPlaces, LinksAndCells
from ...core.puzzle import CluePuzzle, Solution
from ...core.scene import Marks, Scene
from ...core.values import listed, plain
from ...engine.model import Model
from ..constraint import Fault, per_slots
from ..layers.layer import check_look
from ..primitives.conditions import NEVER, Condition, Holds, all_of, any_of, same
from ..primitives.traits import Selection, Trait, Values
from ..scopes import Scope, links_of
from .answer import Answer
from .digits import Choice

LineLook = Literal["plain", "paths"]


class Lines(Answer, Trait):
    """Lines join cells that share a side. The solution is a sorted list of [row, col, row, col]."""

    words = ("crossed out", "a line")
    grid = "dashes"
    gesture = "links"
    crosses_are_notes = True
    _places = GridLinks

    def __init__(self, *, look: LineLook = "plain") -> None:
        """With the look "paths", each separate line has a colour of its own."""
        check_look("Lines", look, LineLook)
        Trait.__init__(self, 1, "line", "gap")
        self.look = look

    def slots(self, puzzle: CluePuzzle) -> Slots:
        return self._shared(puzzle.board, None, lambda: Slots(self._places(puzzle.board)))

    def leaves(self, cell: Cell | None, direction: Direction, length: int = 1) -> Condition:
        """The line runs from the cell in that direction, for at least that many cells."""
        if cell is None:
            return NEVER
        if length == 1:
            if direction not in DIRECTIONS:
                raise DeclarationError("a line leaves a cell by UP, RIGHT, DOWN or LEFT")
            return NEVER if (link := cell.link(direction)) is None else Holds(link, 1)
        return all_of([self.leaves(cell.step(direction, steps), direction) for steps in range(length)])

    def goes_on(self, cell: Cell | None, direction: Direction) -> Condition:
        """The line leaves the cell in that direction, and by neither side."""
        sides = (way for way in DIRECTIONS if way not in (direction, direction.opposite))
        return all_of([self.leaves(cell, direction), *(~self.leaves(cell, way) for way in sides)])

    def visits(self, cell: Cell | None) -> Condition:
        """Some line meets the cell."""
        return any_of([self.leaves(cell, direction) for direction in DIRECTIONS])

    def straight(self, cell: Cell | None) -> Condition:
        """The line enters the cell, and leaves on the opposite side."""
        up, right, down, left = [self.leaves(cell, direction) for direction in DIRECTIONS]
        return all_of([same(up, down), same(left, right), up | left])

    def turns(self, cell: Cell | None) -> Condition:
        """The line makes a right angle in the cell."""
        up, right, down, left = [self.leaves(cell, direction) for direction in DIRECTIONS]
        return same(up, ~down) & same(left, ~right)

    def at(self, cell: Cell, puzzle: CluePuzzle) -> Selection:
        """A condition for each link that meets the cell."""
        return self[links_of(puzzle).at_cell[cell]]

    def decode(self, model: Model, values: bytes) -> Solution:
        return tuple(compress(_spelt(model.slots), values))

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        return tuple(_spelt(puzzle.slots)[link] for link in sorted(_read_links(puzzle, given, most=1)))

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        return bytes(map(set(solution).__contains__, _spelt(puzzle.slots)))

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        if self.look == "paths":
            scene = scene._replace(grouping="paths", rings=set(scene.labels).difference(scene.blocks))
        return super().drawn(puzzle, scene, solution)


class _Shaded(Trait):
    def __invert__(self) -> Trait:
        return _Shaded(self.value, self._opposite, self.noun, not self.positive)

    def places(self, cells: Iterable[int]) -> tuple[int, ...]:
        return tuple([at.after_links if isinstance(at, Cell) else at for at in cells])


class ShadedLines(Lines):
    """Lines join some cells, and those that they miss are shaded. The solution lists only the lines."""

    _places = LinksAndCells

    def __init__(self, except_on: Scope[Cell, object]) -> None:
        """The clues that it is `except_on` take neither a line nor shading."""
        super().__init__()
        self._except_on, self.shaded = except_on, _Shaded(1, "shaded cell", "unshaded cell")

        def clues_stay_clear(cell: Cell) -> Condition:
            return ~(self.shaded[cell] | self.visits(cell))

        self.search_rule = clues_stay_clear, except_on

    def _closed(self, puzzle: CluePuzzle) -> list[int]:
        cells, links = [cell for cell, _ in self._except_on.entries(puzzle)], links_of(puzzle).at_cell
        return sorted({*self.shaded.places(cells), *(link for cell in cells for link in links[cell])})

    def fixed(self, puzzle: CluePuzzle) -> Marks:
        return dict.fromkeys(self._closed(puzzle), 0)

    def compile(self, model: Model) -> None:
        super().compile(model)
        if model.for_marks:
            model.never(self.literals(model.slots, self._closed(model.puzzle)))

    @property
    def own_rule(self) -> str:
        return "A cell with a clue takes no line, and is not shaded."

    def faults(self, puzzle: CluePuzzle, position: bytes) -> Iterator[Fault]:
        links = links_of(puzzle).at_cell
        for cell, _ in self._except_on.entries(puzzle):
            if any(position[link] == 1 for link in links[cell]):
                yield Fault(f"a line runs into {puzzle.clue_name(cell)}", [cell])
            if position[self.shaded.places([cell])[0]] == 1:
                yield Fault(f"{puzzle.clue_name(cell)} is shaded", [cell])

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """A player who has drawn the lines need not shade what they miss."""
        links = links_of(puzzle)
        lines = super().finished(puzzle, position[: len(links.ends)])
        clues = dict[int, object](self._except_on.entries(puzzle))
        missed = (
            cell not in clues and not any(lines[k] for k in at) for cell, at in enumerate(links.at_cell)
        )
        marks = zip(position[len(lines) :], missed, strict=True)
        return lines + bytes([is_missed if mark == OPEN else mark for mark, is_missed in marks])

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        return self.finished(
            puzzle, super().position_of(puzzle, solution) + bytes([OPEN]) * puzzle.board.cell_count
        )

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        """Blocks turn grey, or they would pass for shaded cells."""
        closed: set[int] = {cell for cell, _ in self._except_on.entries(puzzle)}
        scene = scene._replace(closed=closed, blocks=set(scene.blocks) - closed, empty_token="dot")
        return super().drawn(puzzle, scene, solution)


class Bridges(Choice):
    """Up to `most` bridges join clues that see each other. A solution's links have that number at the end."""

    noun = "number of bridges"
    place = "link"
    grid = "centres"
    gesture = "bridges"

    def __init__(self, islands: Scope[Cell, object], most: int = 2) -> None:
        self._islands, self._most = islands, most
        self.built = ~Trait(0, "gap", "bridge")
        """The trait of a link that has at least one bridge."""

    def slots(self, puzzle: CluePuzzle) -> Slots:
        islands = [cell for cell, _ in self._islands.entries(puzzle)]
        ends = [(first, second) for first, second in pairwise(islands) if first.row == second.row]
        by_column = sorted(islands, key=lambda cell: cell.col)
        ends += [(first, second) for first, second in pairwise(by_column) if first.col == second.col]
        what = "islands that see each other along a row or a column"
        return Slots(LinkPlaces(puzzle.board, sorted(ends), what), range(self._most + 1))

    def at(self, island: Cell, puzzle: CluePuzzle) -> Values:
        """The numbers of bridges on the links that meet the island."""
        return self[links_of(puzzle).at_cell[island]]

    def crossings(self, puzzle: CluePuzzle) -> Iterator[tuple[int, int]]:
        """Each pair of links that cross."""
        cols, passing = puzzle.size[1], dict[int, int]()
        for link, (first, second) in enumerate(links_of(puzzle).ends):
            stride = 1 if second - first < cols else cols
            for cell in range(first + stride, second, stride):
                if passing.setdefault(cell, link) != link:
                    yield passing[cell], link

    def finished(self, puzzle: CluePuzzle, position: bytes) -> bytes:
        """A link has the fewest bridges that its marks allow."""
        slots, done = puzzle.slots, bytearray(super().finished(puzzle, position))
        for first in range(0, slots.count, slots.width):
            own = position[first : first + slots.width]
            if OPEN in own and 1 not in own:
                done[first + own.index(OPEN)] = 1
        return bytes(done)

    def decode(self, model: Model, values: bytes) -> Solution:
        numbers = self._values(model.slots, values)
        return tuple([(*link, n) for link, n in zip(_spelt(model.slots), numbers, strict=True) if n])

    def read_solution(self, puzzle: CluePuzzle, given: object) -> Solution:
        numbers = sorted(_read_links(puzzle, given, self._most).items())
        return tuple((*_spelt(puzzle.slots)[link], number) for link, number in numbers)

    def position_of(self, puzzle: CluePuzzle, solution: Solution) -> bytes:
        numbers = {tuple(link[:4]): link[4] for link in solution}
        return self._position(puzzle.slots, (numbers.get(link, 0) for link in _spelt(puzzle.slots)))

    def drawn(self, puzzle: CluePuzzle, scene: Scene, solution: Solution | None) -> Scene:
        scene = super().drawn(puzzle, scene, solution)
        return scene if solution is None else scene._replace(gaps=())


@per_slots
def _spelt(slots: Slots) -> Sequence[tuple[int, ...]]:
    if slots.lattice:
        return slots.lattice.spelt_links()
    assert isinstance(slots.places, LinkPlaces)
    cols = squares(slots.places.board).cols
    return [divmod(first, cols) + divmod(second, cols) for first, second in slots.places.ends]


def _read_links(puzzle: CluePuzzle, answer: object, most: int) -> dict[int, int]:
    """How many lines each link has, where it has any."""
    places, found = links_of(puzzle), dict[int, int]()
    for number, given in enumerate(map(plain, listed(answer, "the answer")), 1):
        try:
            values = list(map(read_number, given)) if isinstance(given, list | tuple) else []
            if len(values) not in (4, 5) or (lines := values[4] if values[4:] else 1) not in range(most + 1):
                count = f", 1 to {most}" * (most > 1)
                raise PuzzleError(f"a link is [row, col, row, col{count}], not {quoted(given)}")
            try:
                link = places.index([values[:2], values[2:4]])
            except PuzzleError as error:
                raise PuzzleError(f"{error} (bare numbers count from 0, so 0 0 is r1c1)") from None
            if link in found:
                raise PuzzleError(f"{places.name(link)} is listed twice")
        except PuzzleError as error:
            raise PuzzleError(f"link {number} of the answer: {error}") from None
        found[link] = lines or 0
    return {link: lines for link, lines in found.items() if lines}
