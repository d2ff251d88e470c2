"""What the links of a what-if light, where they are about no clue or group."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...core.board import Key
from ...core.puzzle import CluePuzzle
from .steps import Step


def lit_links(puzzle: CluePuzzle, links: Sequence[Step]) -> Iterator[Step]:
    """Each lights the cells that its reason names. A clash that names none lights where the last link led."""
    board, slots = puzzle.board, puzzle.slots

    def marked(link: Step) -> set[Key]:
        places = ((slots.literal_of(mark) >> 1) // slots.width for mark in link.marks)
        return {board.cell_key(cell) for cell in slots.places.cells_at(places) if cell >= 0}

    yield links[0]
    for before, link in pairwise(links):
        if link.focus or link.substeps:
            yield link
            continue
        reason = link.text.rpartition(", so ")[0] or link.text
        named: set[Key] = {
            (int(row) - 1, int(col) - 1) for row, col in re.findall(r"\br(\d+)c(\d+)\b", reason)
        }
        cells = named.difference(link.clues, (mark.cell for mark in link.marks))
        if not (cells or link.clues or link.cites or link.marks):
            cells = marked(before)
        yield replace(link, focus=tuple(sorted(cells)))
