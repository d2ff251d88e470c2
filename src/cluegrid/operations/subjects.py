"""The place that a step is about, taken from its own sentence so that the two never disagree.

A step's clues and focus will not do: they hold all that its proof needs, and all that a picture lights.
"""

import re

from ..core.board import SquareBoard
from ..core.puzzle import CluePuzzle
from ..engine.reasoning.steps import Step

_CELL = r"(?:r\d+c\d+|face \d+)"
_LINE = r"(?:row|column) \d+"
_CLUE = r"(?:the \S+ at )"
_CELLS = rf"{_CELL}(?: to {_CELL}|(?:(?:, {_CLUE}?{_CELL})*+ and {_CLUE}?{_CELL}))?"
_PLACE = re.compile(
    rf"(?i)\b(?:{_LINE}|dot \d+|the edge (?:(?:above|below|left of|right of) {_CELL}|from dot \d+ to dot \d+)"
    rf"|(?<=\bin )the \w+ at {_CELL}"  # A list that follows "In the region at r1c1," is no part of it.
    rf"|the (?:dot at the )?(?:top|bottom) (?:left|right) (?:corner )?of {_CELL}"
    rf"|(?:the (?P<noun>(?:(?!the )[^\s,.:;]+ ){{1,2}})(?:at|from|in|between) )?(?P<cells>{_CELLS}))"
)
_NAME = re.compile(rf"(?i)\b(?:{_CELL}|{_LINE}|dot \d+)")


def places_in(text: str) -> list[str]:
    """The cells, lines and numbered dots that it names, in order."""
    return [name.lower() for name in _NAME.findall(text)]


def first_cell(puzzle: CluePuzzle, step: Step) -> int:
    """The first that its sentence names, or else one at its first mark."""
    board, slots = puzzle.board, puzzle.slots
    if named := re.search(_CELL, step.text):
        for cell in range(board.cell_count):
            if board.cell_name(cell) == named[0]:
                return cell
    return slots.places.cells((slots.literal_of((step.marks or step.colours)[0]) >> 1) // slots.width)[0]


def subject(puzzle: CluePuzzle, step: Step) -> str:
    """The one clue, dot, cell, line or region to look at. Nothing, if its reason names none."""
    board = puzzle.board
    reason = re.sub(r", so [^.]*", "", step.text)
    if not (found := list(_PLACE.finditer(reason))):
        return ""
    marked = {board.cell_name(board.cell_index(mark.cell)) for mark in step.marks if mark.cell is not None}
    focus = [board.cell_name(board.cell_index(cell)) for cell in step.focus]
    has_side = any(cite.layer == "sides" for cite in step.cites)

    def is_clue(place: re.Match[str]) -> bool:
        return bool(place["noun"]) or not place["cells"]

    best = max(
        found,
        key=lambda place: (
            reason.endswith(("In ", ", in "), 0, place.start()),
            has_side and bool(re.fullmatch(_LINE, place[0].lower())),
            [place["cells"]] == focus and place["cells"] not in marked,
            is_clue(place) or not marked.issuperset(places_in(place[0])),
        ),
    )
    return _briefly(puzzle, step, best)


def _briefly(puzzle: CluePuzzle, step: Step, place: re.Match[str]) -> str:
    """A clue goes by its cell, and a block of cells by its corners."""
    board, noun = puzzle.board, (place["noun"] or "").strip()
    is_group = noun[-1:].isalpha() and not re.fullmatch(r"\d+s", noun) and bool(step.focus or not step.clues)
    if is_group or not place["cells"]:
        return place[0][0].lower() + place[0][1:]
    focus, names = list(map(board.cell_index, step.focus)), places_in(place["cells"])
    if isinstance(board, SquareBoard) and names[3:] and names == list(map(board.cell_name, focus)):
        rows, cols = map(set, zip(*step.focus, strict=True))
        if len(focus) == len(rows) * len(cols) == (max(rows) - min(rows) + 1) * (max(cols) - min(cols) + 1):
            return f"{names[0]} to {names[-1]}"
    return re.sub(_CLUE, "", place["cells"]).lower()
