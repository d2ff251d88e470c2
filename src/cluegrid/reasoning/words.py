"""Pieces of sentences."""

from collections.abc import Iterable, Sequence

from ..board import SquareBoard
from ..puzzle import CluePuzzle
from ..values import in_words, plural

SIDES = ("top", "right", "bottom", "left")
_MOST_NAMED = 8


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def amount(amounts: Sequence[int], size: int, noun: str) -> str:
    """How many of `size` slots may be on: 'at least 1 line'."""
    least, most = amounts[0], amounts[-1]
    if least == most:
        return f"exactly {plural(least, noun)}" if least else f"no {noun}s"
    if len(amounts) == most - least + 1 and least == 0:
        return f"at most {plural(most, noun)}"
    if len(amounts) == most - least + 1 and most == size:
        return f"at least {plural(least, noun)}"
    return f"{', '.join(map(str, amounts[:-1]))} or {most} {noun}s"


def slot_names(puzzle: CluePuzzle, slots: Sequence[int], near: Iterable[int] = ()) -> str:
    """Cells by name; edges as sides of the `near` cells where they can be, else by name."""
    board, slots = puzzle.board, sorted(slots)
    if puzzle.slots.kind == "cell":
        return in_words([board.cell_name(slot) for slot in slots], _MOST_NAMED)
    parts = []
    for cell in near if isinstance(board, SquareBoard) else ():
        if sides := [side for side, edge in zip(SIDES, board.cell_edges[cell], strict=True) if edge in slots]:
            parts.append(f"the {in_words(sides)} side{'s' * (len(sides) > 1)} of {board.cell_name(cell)}")
            slots = [slot for slot in slots if slot not in board.cell_edges[cell]]
    if slots:
        places = [board.edge_name(slot).removeprefix("the edge ") for slot in slots]
        parts.append(f"the edge{'s' * (len(places) > 1)} {in_words(places, _MOST_NAMED)}")
    return " and ".join(parts)


def state(puzzle: CluePuzzle, value: int, several: bool = False) -> str:
    """'is a line', 'are lines'."""
    word = puzzle.mark_words[value]
    if not several:
        return f"is {word}"
    return f"are {word.removeprefix('a ')}s" if word.startswith("a ") else f"are {word}"


def outcome(puzzle: CluePuzzle, marks: Sequence[int], near: Iterable[int] = ()) -> str:
    """'r1c1 and r1c2 are filled, and r2c1 is empty'."""
    clauses, near = [], list(near)
    for value in (1, 0):
        if slots := [mark >> 1 for mark in marks if mark & 1 == value]:
            clauses.append(f"{slot_names(puzzle, slots, near)} {state(puzzle, value, len(slots) > 1)}")
    return ", and ".join(clauses)
