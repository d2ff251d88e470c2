"""What the formats of other programs share: finding a genre's codec, choosing a genre, and losses.

A format's module here is the envelope. What goes in it, each genre declares with `rules.codecs`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain

from ..core.board import OUTSIDE, SquareBoard
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.marks import OPEN
from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..core.values import in_words, plural
from ..genres import BUILT_IN, GUESSED, all_genres, genre_named, genres_in
from ..rules.base import C, GenreBase, genre_of
from ..rules.codecs import Codec, Unheld
from ..rules.genre import declared
from ..rules.layers.settings import Setting
from .text import warn


def guessed(kind: type[C]) -> dict[GenreBase, C]:
    """The genres that a text with no name in it may be, with their codecs."""
    return {genre: codec for genre in map(genre_named, GUESSED) if (codec := genre.codec(kind))}


def candidates(kind: type[C], name: str = "", given: str | None = None) -> Iterator[tuple[GenreBase, C]]:
    """Every genre with such a codec. Each is imported when it is reached, so the likeliest come first."""
    likely = [*filter(None, [given]), *genres_in(name, whole=True)]
    likely += [known for known in BUILT_IN if known[:3] == name[:3]]
    for genre in chain(map(genre_named, likely), all_genres()):
        if codec := genre.codec(kind):
            yield genre, codec


def titles(kind: type[C], test: Callable[[C], object] = bool) -> str:
    names = [genre.title for genre, codec in candidates(kind) if test(codec)]
    return in_words(names, len(names))


def codec_for(
    puzzle: Puzzle, kind: type[C], format: str, test: Callable[[C], object] = bool
) -> tuple[CluePuzzle, C]:
    genre = genre_of(puzzle)
    if not isinstance(puzzle, CluePuzzle) or (codec := genre.codec(kind)) is None or not test(codec):
        raise PuzzleError(f"cluegrid's {format} has no {genre.title}, only {titles(kind, test)}: use json")
    return puzzle, codec


def encoded(puzzle: CluePuzzle, codec: Codec, format: str, held: Sequence[str] = ()) -> str:
    """The codec's text. A lost setting gets a warning, but lost clues would make it another puzzle."""
    try:
        for layer in declared(puzzle, format).layers:
            if not (layer.key in codec.held or isinstance(layer, Setting) or layer.written(puzzle) is None):
                raise Unheld(f'the puzzle\'s "{layer.key}"')
        text = codec.write(puzzle, format)
    except Unheld as what:
        raise PuzzleError(f"{format} cannot hold {what}: use json") from None
    warn_of_losses(puzzle, format, [*codec.held, *held])
    return text


def made(genre: GenreBase, **record: object) -> CluePuzzle:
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
    genres: Sequence[GenreBase],
    read: Callable[[GenreBase], CluePuzzle],
    what: str,
    unlikely: Sequence[GenreBase] = (),
) -> CluePuzzle:
    """The puzzle in the one genre that the text can be. An `unlikely` genre gives way to any other."""
    fits: dict[GenreBase, CluePuzzle] = {}
    errors: dict[GenreBase, str] = {}
    for genre in genres:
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


def squares_of(puzzle: Puzzle, format: str) -> SquareBoard:
    if not isinstance(puzzle.board, SquareBoard):
        raise PuzzleError(f"{format} holds only boards of squares: use json")
    return puzzle.board


def warn_of_losses(puzzle: Puzzle, format: str, held: Sequence[str]) -> None:
    """`held` names the record's keys that the format keeps, besides the board and its clues."""
    lost = [
        f'"{key}"' for key in puzzle._content() if key not in ("clues", "size", "vertices", "faces", *held)
    ]
    if lost:
        others = holders_of_marks(puzzle, format) if lost == ['"marks"'] else "json"
        warn(f"{format} cannot hold the puzzle's {' or '.join(lost)}: {others} can")


def holders_of_marks(puzzle: Puzzle, instead_of: str) -> str:
    """The formats to advise. Penpa+ holds every mark of the genres that it has."""
    from ..rules.codecs.play import Penpa

    has_penpa = isinstance(puzzle.board, SquareBoard) and genre_of(puzzle).codec(Penpa) is not None
    return "penpa or json" if has_penpa and instead_of != "penpa" else "json"


def warn_of_lost_marks(
    puzzle: CluePuzzle, format: str, kept: bytes | bytearray, holds_colours: bool = False
) -> None:
    others = holders_of_marks(puzzle, format)
    lost = [slot for slot, value in enumerate(puzzle.position) if value not in (OPEN, kept[slot])]
    if lost and puzzle.slots.kind == "edge":
        # A format has no place for a line on the frame only where that line goes without saying.
        beside = puzzle.board.edge_cells
        lost = [edge for edge in lost if not (puzzle.position[edge] and OUTSIDE in beside[edge])]
    if lost:
        example = f"{puzzle.slots.name(lost[0])} is {puzzle.mark_words[puzzle.position[lost[0]]]}"
        warn(f"{format} cannot hold {plural(len(lost), 'mark')}, such as that {example}: {others} can")
    if puzzle.colours and not holds_colours:
        warn(f"{format} cannot hold the colours of {plural(len(puzzle.colours), 'cell')}: {others} can")
