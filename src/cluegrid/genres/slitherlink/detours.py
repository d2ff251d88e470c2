"""Sentences about a cell that no clue watches, in a puzzle that is known to have one solution."""

from ...core.board import OUTSIDE
from ...engine.reasoning.events import Event
from ...engine.reasoning.summaries import within_limit
from ...engine.reasoning.techniques import Techniques
from ...engine.reasoning.words import outcome, sentence, slot_names
from .corners import corner_name
from .telling import Told

_SWAPPABLE, _UNARGUED = -1, -2


def told(words: Techniques, event: Event) -> Told:
    puzzle, board, cell = words.puzzle, words.board, event.subject
    clued = isinstance(puzzle.cell_clues[cell], int)
    name = puzzle.clue_name(cell) if clued else board.cell_name(cell)
    ways: dict[int, list[str]] = {}
    for bits, verdict in zip(event.counts[::2], event.counts[1::2], strict=True):
        sides = [edge for place, edge in enumerate(board.cell_edges[cell]) if bits >> place & 1]
        ways.setdefault(verdict, []).append(slot_names(puzzle, sides, [cell], own=True))
    others, cases = ways.pop(_UNARGUED, []), list[str]()
    for point, taken in sorted(ways.items()):
        along = f"along just {', or '.join(taken)}{',' * (len(taken) > 1)}"
        unless = (
            "" if point == _SWAPPABLE else f", unless other lines block {corner_name(board, cell, point)}"
        )
        if cases:
            cases.append(f"So could one {along.removesuffix(',')}{unless}.")
        else:
            cases.append(
                f"A loop {along} could switch to the other sides and make a second solution{unless}."
            )
    result = outcome(puzzle, event.marks, [cell], own=True)
    if others:
        endings = [f"In every way that is left, {result}"]
    else:
        endings = [f"No other way fits, so {result}", f"So {result}"]
    starts = f"No number shares a side with {name}.", f"No number borders {name}."
    text = within_limit(" ".join([start, *cases, sentence(end)]) for end in endings for start in starts)
    return Told(text, [cell] * clued, {cell, *board.cell_neighbours[cell]} - {OUTSIDE})
