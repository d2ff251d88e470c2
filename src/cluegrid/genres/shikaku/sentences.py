"""Claims in the words of rectangles."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from ...core.board import SquareBoard
from ...core.puzzle import CluePuzzle
from ...core.rectangles import cells_in, span_name
from ...engine.reasoning.events import Kind
from ...engine.reasoning.summaries import MOST_WORDS, some_of
from ...engine.reasoning.words import counted, sentence
from .arguments import Claim

_LONGEST_RETOLD, _LONGEST_LISTED = 2, 4
"""In links. A longer run is only outlined: the sub-steps tell the rest."""

Run = Sequence[Claim]


class _Detail(IntEnum):
    """How a step's own text tells its runs. The sub-steps always tell them in full."""

    SUMMED_UP = 0
    COUNTED = 1
    OUTLINED = 2
    LISTED = 3
    RETOLD = 4


_DRAFTS = (
    (_Detail.RETOLD, 12),
    (_Detail.RETOLD, 3),
    (_Detail.LISTED, 8),
    (_Detail.LISTED, 1),
    (_Detail.OUTLINED, 8),
    (_Detail.OUTLINED, 2),
    (_Detail.COUNTED, 8),
    (_Detail.COUNTED, 2),
    (_Detail.SUMMED_UP, 6),
    (_Detail.SUMMED_UP, 2),
    (_Detail.SUMMED_UP, 1),
)
"""The detail, and how many names a list may have, from the fullest text to the shortest."""


def told(puzzle: CluePuzzle, board: SquareBoard, claim: Claim) -> tuple[str, list[int]]:
    """The fullest text that is short enough, and the cells to light with it."""
    for detail, most_named in _DRAFTS:
        teller = _Teller(puzzle, board, detail, most_named)
        if len((text := teller.text(claim)).split()) <= MOST_WORDS:
            break
    return text, sorted(teller.lit)


class _Teller:
    """Words one claim, and keeps track of the cells and clues that it names."""

    def __init__(self, puzzle: CluePuzzle, board: SquareBoard, detail: _Detail, most_named: int) -> None:
        self._puzzle, self._board, self._detail, self._most_named = puzzle, board, detail, most_named
        self.lit, self._named = set[int](), set[int]()

    def text(self, claim: Claim) -> str:
        if claim.event.kind == Kind.SUPPOSE:
            return f"Suppose {self._clue(claim.cell)} takes {self._area(claim)}."
        if claim.event.clash:
            if self._is_clue(claim.cell):
                self.lit.add(claim.cell)
                return f"Then {self._clue(claim.cell)} has no room for its rectangle."
            return f"Then no clue can reach {self._cell(claim.cell)}{self._not_even(claim)}."
        return self._argument(claim) if claim.runs or claim.owner is None else self._forced(claim)

    def _forced(self, claim: Claim) -> str:
        if claim.cell == claim.owner:
            clue = self._clue(claim.cell)
            if claim.is_whole:
                return sentence(f"{clue} has only one rectangle left: {self._area(claim)}")
            return f"Every rectangle left for {clue} {self._outcome(claim, 'covers', 'stops short of')}."
        text = (
            f"{self._choices(claim)} So {self._short(claim.takers[0], claim.too_far)} {self._outcome(claim)}."
        )
        self.lit = {claim.cell}  # It would not stand out within the rectangle, which the new marks show.
        return text

    def _argument(self, claim: Claim) -> str:
        if claim.owner is None:
            verdict = f"whichever clue covers {self._cell(claim.cell)}, it {self._outcome(claim)}"
        else:
            verdict = f"{self._short(claim.owner, claim.cited())} {self._outcome(claim)}"
        sentences = [self._choices(claim), *self._cases(claim), f"So {verdict}."]
        # Tinting every rectangle that is tried would hide the cell where a case fails.
        self.lit = {run[-1].cell for run in claim.runs} or self.lit
        self.lit |= set() if self._is_clue(claim.cell) else {claim.cell}
        unnamed = [clue for clue in claim.cited() if clue not in self._named]
        if unnamed and self._detail > _Detail.COUNTED:
            sentences.append(self._aside(claim, unnamed))
        return " ".join(sentences)

    def _aside(self, claim: Claim, clues: Sequence[int]) -> str:
        if any(clue in each.takers for each in claim.within() for clue in clues):
            return f"This also involves {self._clues(clues)}."
        return sentence(f"{self._clues(clues)} {'are' if len(clues) > 1 else 'is'} the wrong size to help")

    def _choices(self, claim: Claim) -> str:
        if self._is_clue(claim.cell):
            return sentence(
                f"{self._clue(claim.cell)} has {counted(len(claim.event.counts), 'rectangle')} left"
            )
        others = f": {self._clues(claim.too_far)} cannot" if claim.too_far else ""
        return f"Only {self._clues(claim.takers)} can reach {self._cell(claim.cell)}{others}."

    def _cases(self, claim: Claim) -> Iterator[str]:
        if self._detail == _Detail.SUMMED_UP:
            yield from [self._summary(claim)] if claim.runs else []
            return
        alike: dict[tuple[int, ...], list[Run]] = {}
        for number, run in enumerate(claim.runs):
            alike.setdefault((run[0].cell, run[-1].cell) if len(run) == 2 else (number,), []).append(run)
        for number, runs in enumerate(alike.values()):
            clue = runs[0][0].cell
            subject = "it" if clue == claim.cell and not number else self._short(clue, claim.cited())
            areas = " or ".join(self._area(run[0], briefly=True) for run in runs)
            yield f"If {subject} took {areas}, {self._course(runs[0])}."

    def _course(self, run: Run) -> str:
        links, end, retold = run[1:-1], run[-1], self._detail == _Detail.RETOLD
        if self._is_clue(end.cell):
            clash = f"{self._clue(end.cell)} would have no room"
        else:
            clash = f"no clue could reach {self._cell(end.cell)}{self._not_even(end) if retold else ''}"
        if not links:
            return clash
        if fork := next((link for link in links if link.runs), None):
            place = self._clue(fork.cell) if self._is_clue(fork.cell) else self._cell(fork.cell)
            return f"every choice for {place} would fail, the last because {clash}"
        if retold and len(links) <= _LONGEST_RETOLD:
            return f"{', '.join(map(self._consequence, links))}, and then {clash}"
        if self._detail == _Detail.COUNTED:
            return f"then after {counted(len(links), 'forced move')} {clash}"
        listed = links if self._detail >= _Detail.LISTED and len(links) <= _LONGEST_LISTED else links[:1]
        first, *later = ((self._clue(link.takers[0]), self._area(link, briefly=True)) for link in listed)
        moves = ", ".join([" would have to take ".join(first), *map(" would take ".join, later)])
        if more := len(links) - len(listed):
            return f"{moves}, and after {counted(more, 'more forced move')} {clash}"
        return f"{moves}, and then {clash}"

    def _consequence(self, link: Claim) -> str:
        clue = self._clue(link.takers[0])
        if link.cell == link.owner:
            return f"{clue} would have to take {self._area(link, briefly=True)}"
        return (
            f"{clue} would have to reach {self._cell(link.cell)} by taking {self._area(link, briefly=True)}"
        )

    def _summary(self, claim: Claim) -> str:
        ends = list(dict.fromkeys(run[-1].cell for run in claim.runs))
        blocked = [cell for cell in ends if self._is_clue(cell)]
        stranded = [cell for cell in ends if cell not in blocked]
        harms = [f"leave no room for {self._clues(blocked, 'or')}"] if blocked else []
        if stranded:
            harms.append(f"strand {self._listed(map(self._cell, stranded), 'cell', 'or')}")
        cases = (
            "One case fails: it" if len(claim.runs) == 1 else f"{counted(len(claim.runs))} cases fail: each"
        )
        return sentence(f"{cases} would in the end {', or '.join(harms)}")

    def _outcome(self, claim: Claim, takes: str = "takes", misses: str = "cannot reach") -> str:
        if claim.is_whole:
            return f"{takes} {self._area(claim)}"
        marks, inside = claim.event.marks, set(cells_in(self._board, claim.box))
        self.lit |= inside
        area = self._area(claim, part="at least" if takes == "takes" else "all of")
        parts = [f"{takes} {area}"] if any(not mark & 1 for mark in marks) else []
        if (
            beyond := {cell for mark in marks if mark & 1 for cell in self._board.edge_cells[mark >> 1]}
            - inside
        ):
            cells = map(self._board.cell_name, sorted(beyond))
            parts.append(f"{misses} {self._listed(cells, 'cell', 'or' if 'cannot' in misses else 'and')}")
        return ", and ".join(parts)

    def _area(self, claim: Claim, *, briefly: bool = False, part: str = "at least") -> str:
        """`part` goes before cells that are not the whole of a rectangle."""
        self.lit.update(cells_in(self._board, claim.box))
        height, width, span = *claim.box[2:], span_name(claim.box)
        if height * width == 1:
            return "just its own cell"
        if claim.is_whole and not briefly:
            return f"the {height}x{width} from {span}"
        span = span.replace(" to ", " and ") if height * width == 2 else span
        if not claim.is_whole:
            return f"{part} {span}" if part == "at least" or height * width > 2 else span
        return "just " * (self._puzzle.cell_clues[claim.takers[0]] == "?") + span

    def _not_even(self, claim: Claim) -> str:
        return f", not even {self._clues(claim.too_far, 'or')}" if claim.too_far else ""

    def _short(self, clue: int, others: Iterable[int]) -> str:
        """'the 4', for a clue that has been named and has no twin among the others."""
        clues = self._puzzle.cell_clues
        if any(other != clue and clues[other] == clues[clue] for other in others):
            return self._clue(clue)
        return f"the {clues[clue]}"

    def _is_clue(self, cell: int) -> bool:
        return self._puzzle.cell_clues[cell] is not None

    def _cell(self, cell: int) -> str:
        self.lit.add(cell)
        return self._board.cell_name(cell)

    def _clue(self, cell: int) -> str:
        self._named.add(cell)
        return self._puzzle.clue_name(cell)

    def _clues(self, cells: Sequence[int], last: str = "and") -> str:
        self._named.update(cells)
        return self._listed(map(self._puzzle.clue_name, cells), "clue", last)

    def _listed(self, names: Iterable[str], noun: str, last: str) -> str:
        return f" {last} ".join(some_of(names, self._most_named, noun).rsplit(" and ", 1))
