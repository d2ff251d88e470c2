"""What the formats of other programs share: finding a genre's codec, runs of blanks, and losses.

A format's module here is the envelope. Its *codec* for a genre is a part in that genre's folder.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..core.board import OUTSIDE, SquareBoard
from ..core.clues import Clue
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..core.values import in_words, plural
from ..genres import GUESSED, genre_named
from ..rules.base import GenreBase, genre_of
from .text import warn


def codec_of(genre: GenreBase, part: str, needed_for: str = "") -> Any:
    if (hook := getattr(genre, f"{part}_codec")) is None and needed_for:
        raise genre.lacks(needed_for)
    return hook and hook()


def codecs(part: str) -> dict[GenreBase, Any]:
    """The genres that have this codec."""
    return {genre: codec for genre in map(genre_named, GUESSED) if (codec := codec_of(genre, part))}


def titles(part: str) -> str:
    return in_words([genre.title for genre in codecs(part)])


def codec_for(puzzle: Puzzle, part: str, format: str) -> tuple[CluePuzzle, Any]:
    genre = genre_of(puzzle)
    if not isinstance(puzzle, CluePuzzle) or codec_of(genre, part) is None:
        raise PuzzleError(f"{format} has no {genre.title}, only {titles(part)}: use json")
    return puzzle, codec_of(genre, part)


def made(genre: GenreBase, **record: Any) -> CluePuzzle:
    puzzle = genre.from_dict(record)
    assert isinstance(puzzle, CluePuzzle)
    return puzzle


def marked(puzzle: CluePuzzle, position: bytes | bytearray) -> CluePuzzle:
    marks = puzzle.slots.marks(position)
    return puzzle.replace(marks=marks) if marks else puzzle


def sound_solution(puzzle: Puzzle) -> Solution:
    """The solution that the puzzle carries, if it obeys the rules."""
    rules = genre_of(puzzle)
    with suppress(PuzzleError):
        if puzzle.solution is not None:
            solution = rules.read_solution(puzzle, puzzle.solution)
            return None if rules.broken(puzzle, solution) else solution
    return None


def only_fit(
    candidates: Sequence[GenreBase],
    read: Callable[[GenreBase], CluePuzzle],
    what: str,
    unlikely: Sequence[GenreBase] = (),
) -> CluePuzzle:
    """The puzzle in the one genre that the text can be. An `unlikely` genre gives way to any other."""
    fits: dict[GenreBase, CluePuzzle] = {}
    errors: dict[GenreBase, str] = {}
    for genre in candidates:
        try:
            fits[genre] = read(genre)
        except PuzzleError as error:
            errors[genre] = str(error)
    if not fits:
        if len(causes := set(errors.values())) == 1:
            raise PuzzleError(causes.pop())
        reasons = "; ".join(f"as {genre.title}, {cause}" for genre, cause in errors.items())
        raise PuzzleError(f"this {what} fits no genre: {reasons}")
    if len(fits) == 1:
        return fits.popitem()[1]
    possible = [genre for genre, puzzle in fits.items() if not genre.why_impossible(puzzle, Deadline(None))]
    if len(possible) == 1:
        warn(f"the {what} was read as {possible[0].title}, since as another genre it can have no solution")
        return fits[possible[0]]
    names = " or ".join(genre.name for genre in possible or fits)
    if len(likely := [genre for genre in possible if genre not in unlikely]) == 1:
        warn(f"the {what} could be {names}, and was read as {likely[0].title}: --genre says otherwise")
        return fits[likely[0]]
    raise PuzzleError(f"this {what} could be {names}: say which with --genre (genre= in Python)")


def number_in(text: object, what: str) -> int:
    if not isinstance(text, str) or not re.fullmatch(r"[0-9]{1,18}", text):
        raise PuzzleError(f"{what} must be a whole number of at most 18 digits, not {str(text)[:30]!r}")
    return int(text)


def runs(clues: Sequence[Clue]) -> Iterator[tuple[Clue, int]]:
    """Each clue and how many blanks follow it. The first is None, for the blanks at the start."""
    last, blanks = None, 0
    for clue in clues:
        if clue is None:
            blanks += 1
        else:
            yield last, blanks
            last, blanks = clue, 0
    yield last, blanks


def run_letters(blanks: int, first: str) -> str:
    """A run of blanks, where the letter `first` is one blank and z is the most."""
    whole, rest = divmod(blanks, ord("z") - ord(first) + 1)
    return "z" * whole + (chr(ord(first) + rest - 1) if rest else "")


def squares_of(puzzle: Puzzle, format: str) -> SquareBoard:
    if not isinstance(puzzle.board, SquareBoard):
        raise PuzzleError(f"{format} holds only boards of squares: use json")
    return puzzle.board


def warn_of_losses(puzzle: Puzzle, format: str, held: Sequence[str]) -> None:
    """`held` names the record's keys that the format keeps, besides the board and its clues."""
    lost = [f'"{key}"' for key in puzzle._content() if key not in ("clues", "vertices", "faces", *held)]
    if lost:
        warn(f"{format} cannot hold the puzzle's {' or '.join(lost)}: json can")


def warn_of_lost_marks(puzzle: CluePuzzle, format: str, kept: bytes | bytearray) -> None:
    lost = [slot for slot, value in enumerate(puzzle.position) if value not in (OPEN, kept[slot])]
    if lost and puzzle.slots.kind == "edge":
        # A format has no place for a line on the frame only where that line goes without saying.
        beside = puzzle.board.edge_cells
        lost = [edge for edge in lost if not (puzzle.position[edge] and OUTSIDE in beside[edge])]
    if lost:
        example = f"{puzzle.slots.name(lost[0])} is {puzzle.mark_words[puzzle.position[lost[0]]]}"
        warn(f"{format} cannot hold {plural(len(lost), 'mark')}, such as that {example}: json can")
