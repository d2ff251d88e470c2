"""A 9x9 Sudoku as one line of 81 characters."""

import re
from itertools import takewhile

from ..core.errors import PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..genres import LATER, genre_named, genres_in
from ..kernel._search import in_rows
from ..rules.base import genre_of
from .forms import are_kin, doubt_about, form_in
from .text import TextError

_GENRE = "sudoku"
_VALUES = bytes.maketrans(b".0-_*123456789", bytes([0] * 5 + [*range(1, 10)]))
_LINE = re.compile(r'[\s"]*([-0-9._*]*)([^\s,;:|#"]*)[\s,;:|#"]*(.*)')


def claims(lines: list[str], genre: str | None) -> bool:
    """Whether lines of 81 digits are Sudokus, and not the rows of a wide grid of another genre."""
    if genre is None:
        return set().union(*map(genres_in, lines)) <= {_GENRE, *LATER}
    try:
        return are_kin(genre_named(genre), kind := genre_named(_GENRE)) and not form_in(genre, kind)
    except PuzzleError:
        return False


def doubt_above(lines: list[str], genre: str | None) -> str | None:
    """What the titles above such lines promise in vain."""
    titles = takewhile(lambda line: not re.search(r"[-\d._*]{70}", line), lines)
    doubts = (doubt_about(title.strip(), genre_named(genre or _GENRE), ["clues"]) for title in titles)
    return next(filter(None, doubts), None)


def read(text: str, genre: str | None) -> Puzzle:
    """What follows the puzzle on its line is its solution, or else its title."""
    found = _LINE.match(text)
    assert found
    cells, stray, rest = found.groups()
    if stray:
        raise TextError(
            found.start(2), f"{quoted(stray[0])} is not a clue: use 1 to 9, or . or 0 for a blank"
        )
    if len(cells) != 81:
        cause = f"a Sudoku on one line has 81 characters, but this has {len(cells):,}"
        raise TextError(found.start(1), cause, column=False)
    record: dict[str, object] = {"clues": _rows(cells)}
    rest = rest.strip(' \t,;"')
    if rest and (solution := re.match(r"[1-9]{81}\b", rest)):
        record["solution"] = _rows(solution[0])
    elif rest:
        record["title"] = rest[:200]
        if doubt := doubt_about(rest[:200], genre_named(genre or _GENRE), record):
            warn(doubt)
    return genre_named(_GENRE).from_dict(record)


def _rows(characters: str) -> tuple[tuple[int, ...], ...]:
    """A blank is 0."""
    return in_rows(characters.encode().translate(_VALUES), 9)


def write(puzzle: Puzzle) -> str:
    from .typing_out import warn_of_marks

    if puzzle.genre != _GENRE:
        raise genre_of(puzzle).lacks("the one-line format")
    content = puzzle._content()
    clues = content.get("clues", [[None] * 9] * 9)
    if (
        puzzle.board.cell_count != 81
        or content.get("box", (3, 3)) != (3, 3)
        or {"regions", "cages"} & {*content}
    ):
        raise PuzzleError("one-line holds only a 9x9 Sudoku with square boxes and no cages: use grid or json")
    warn_of_marks(puzzle, "one-line")
    return "".join(str(clue or ".") for row in clues for clue in row)
