"""Pieces of sentences."""

from collections.abc import Iterable, Sequence

from ...core.board import Board, SquareBoard
from ...core.puzzle import CluePuzzle
from ...core.values import in_words

SIDES = ("top", "right", "bottom", "left")
MOST_NAMED = 8
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_WOULD = {"is": "would be", "are": "would be", "cannot": "could not", "can": "could"}
_WOULD |= {"joins": "would join", "join": "would join", "runs": "would run", "run": "would run"}


def supposing(clause: str) -> str:
    """'r1c1 is 5' becomes 'r1c1 would be 5'."""
    return " ".join(_WOULD.get(word, word) for word in clause.split(" "))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def counted(number: int, noun: str = "") -> str:
    """'two lines'. Small numbers are words, so that they do not look like clues."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"
    if not noun:
        return word if number else "none"
    return f"{word} {noun}{('es' if noun.endswith('omino') else 's') * (number != 1)}"


def amount(amounts: Sequence[int], size: int, noun: str = "") -> str:
    """How many of `size` slots may be on: 'at least one line'."""
    least, most = amounts[0], amounts[-1]
    if least == most:
        return f"{'exactly ' * bool(least)}{counted(least, noun)}"
    if len(amounts) == most - least + 1 and least == 0:
        return f"at most {counted(most, noun)}"
    if len(amounts) == most - least + 1 and most == size:
        return f"at least {counted(least, noun)}"
    if len(amounts) == most - least + 1 > 2:
        return f"{counted(least)} to {counted(most, noun)}"
    some = [counted(number) for number in amounts[:-1] if number]
    choices = [*some, counted(most, noun), *["none"] * (least == 0)]
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def edge_places(board: Board, edges: Iterable[int]) -> str:
    """'above r1c1 and left of r2c1'."""
    return in_words([board.edge_name(edge).removeprefix("the edge ") for edge in edges], MOST_NAMED)


def edge_names(board: Board, edges: Sequence[int]) -> str:
    """'the edges above r1c1 and left of r2c1', in the order given."""
    if len(edges) == 1:
        return board.edge_name(edges[0])
    if isinstance(board, SquareBoard):
        return f"the edges {edge_places(board, edges)}"
    ends = ["{}-{}".format(*board.edge_key(edge)) for edge in edges]
    return f"the edges joining dots {in_words(ends, MOST_NAMED)}"


def slot_names(puzzle: CluePuzzle, slots: Sequence[int], near: Sequence[int] = (), own: bool = False) -> str:
    """Cells by name; edges as sides of the `near` cells where they can be, else by name.

    With `own`, the sentence is about the one near cell, so its sides are "its".
    """
    board, slots = puzzle.board, sorted(slots)
    if puzzle.slots.kind == "cell":
        return in_words([board.cell_name(slot) for slot in slots], MOST_NAMED)
    if not isinstance(board, SquareBoard):
        return edge_names(board, slots)
    parts = []
    for cell in near:
        if sides := [side for side, edge in zip(SIDES, board.cell_edges[cell], strict=True) if edge in slots]:
            named = f"{in_words(sides)} side{'s' * (len(sides) > 1)}"
            parts.append(f"its {named}" if own else f"the {named} of {board.cell_name(cell)}")
            slots = [slot for slot in slots if slot not in board.cell_edges[cell]]
    if slots:
        parts.append(edge_names(board, slots))
    return " and ".join(parts)


def state(puzzle: CluePuzzle, value: int, several: bool = False) -> str:
    """'is a line', 'are lines'."""
    word = puzzle.mark_words[value]
    if not several:
        return f"is {word}"
    return f"are {word.removeprefix('a ')}s" if word.startswith("a ") else f"are {word}"


def outcome(puzzle: CluePuzzle, marks: Sequence[int], near: Sequence[int] = (), own: bool = False) -> str:
    """'r1c1 and r1c2 are filled, and r2c1 is empty'."""
    clauses = []
    for value in (1, 0):
        if slots := [mark >> 1 for mark in marks if mark & 1 == value]:
            clauses.append(f"{slot_names(puzzle, slots, near, own)} {state(puzzle, value, len(slots) > 1)}")
    return ", and ".join(clauses)
