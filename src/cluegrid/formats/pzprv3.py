"""The text files of puzz.link and pzv.jp."""

import re
from contextlib import suppress

from ..core.board import square_board
from ..core.clues import Clue
from ..core.errors import CellError, PuzzleError, quoted
from ..core.marks import OPEN
from ..core.puzzle import Puzzle
from ..core.values import plural
from ..rules.base import GenreBase
from ..rules.codecs import Puzzlink, Switch
from .codecs import (
    candidates,
    codec_for,
    made,
    marked,
    number_in,
    squares_of,
    titles,
    warn_of_losses,
    warn_of_lost_marks,
)
from .paints import LEGEND, with_paints
from .text import warn

VARIANT = (
    "the puzzle is flagged as a variant, and its extra rules are unknown: "
    "by the ordinary rules it may have no solution, or several"
)
COPY_THE_LINK = "open it at puzz.link, and copy the link from File > Export URL"
_PAINTS, _UNPAINTED = ("2", "1"), "0"
"""Yellow and green. To outline a painted area, puzz.link takes what is beyond the board as yellow."""
_SIGNS: dict[str, Clue] = {".": None, "-": "?"}


def plain_name(name: str) -> str:
    return re.sub(r"_(edit|play)\Z", "", name.lower())


def genre_called(name: str, given: str | None) -> tuple[GenreBase, Puzzlink]:
    """The genre and its codec, by the name that links and files give it."""
    name = plain_name(name)
    for genre, codec in candidates(Puzzlink, name, given):
        if name in codec.names:
            return genre, codec
    raise PuzzleError(
        f"this is a puzz.link puzzle of another genre, {quoted(name)}: "
        f"cluegrid reads only its {titles(Puzzlink)}, so open this one at puzz.link"
    )


def _flags(codec: Puzzlink) -> dict[str, str]:
    return {part.letter: part.flag.key for part in codec.parts if isinstance(part, Switch)}


class _Lines:
    """The lines that hold anything, one at a time."""

    def __init__(self, text: str) -> None:
        self._text, self._lines, self._at = text, re.finditer(r"[^\s/][^\r\n/]*", text), 0
        self._ahead = next(self._lines, None)

    def peek(self) -> str:
        return self._ahead[0].strip() if self._ahead else ""

    def take(self, what: str) -> str:
        if self._ahead is None:
            raise PuzzleError(f"the pzprv3 file stops before {what}")
        line, self._at, self._ahead = self.peek(), self._ahead.start(), next(self._lines, None)
        return line

    def row(self, width: int, what: str) -> list[str]:
        tokens = self.take(f"the end of its {what}").split(None, width) if width else []
        if len(tokens) != width:
            raise self.error(f"a row of {what} needs {plural(width, 'value')}: {quoted(' '.join(tokens))}")
        return tokens

    def error(self, cause: str) -> PuzzleError:
        number = 1 + self._text.count("\n", 0, self._at) + self._text.count("/", 0, self._at)
        return PuzzleError(f"pzprv3 line {number}: {cause}")

    def rest(self) -> str:
        return self._text[self._ahead.start() :] if self._ahead else ""


def read(text: str, genre: str | None) -> Puzzle:
    lines = _Lines(text)
    if lines.peek().startswith("v:"):
        lines.take("its header")
        warn(VARIANT)
    if (version := lines.take("its header")) not in ("pzprv3", "pzprv3.1"):
        raise lines.error(f"the version {quoted(version)} is not known: only pzprv3 and pzprv3.1 are")
    kind, codec = genre_called(lines.take("its genre"), genre)
    if (file := codec.file) is None:
        raise PuzzleError(f"cluegrid reads no pzprv3 files of {kind.title}: {COPY_THE_LINK}")
    board = square_board(*(number_in(lines.take(side), side) for side in ("the height", "the width")))
    options = {_flags(codec)[lines.take("its flags")]: True} if lines.peek() in _flags(codec) else {}
    clues = [
        [_SIGNS.get(token, token) for token in lines.row(board.cols, "clues")] for _ in range(board.rows)
    ]
    try:
        puzzle = made(kind, clues=clues, **options)
    except CellError as error:
        raise PuzzleError(f"in the pzprv3 clues, {error}") from None
    position, paints = bytearray(puzzle.position), {}
    # A file that was typed may stop after its clues.
    for slots in (
        file.mark_rows(board, version)
        if re.match(r"[-\d.#+]" if "." in file.marks else r"[-\d]", lines.peek())
        else ()
    ):
        for slot, token in zip(slots, lines.row(len(slots), "marks"), strict=True):
            if slot is not None and slot >= len(position):
                paints[slot - len(position)] = token
            elif slot is not None:
                if token not in file.marks:
                    raise lines.error(f"{quoted(token)} is not a mark: expected {', '.join(file.marks)}")
                position[slot] = file.marks[token]
    if re.search(r"(?m)^pzprv3", lines.rest()):
        raise PuzzleError("a second pzprv3 file follows the first: keep one puzzle to a file")
    author = _author(lines.rest())
    puzzle = marked(puzzle.replace(author=author) if author else puzzle, position)
    painted = {cell: paint for cell, paint in paints.items() if paint in _PAINTS}
    return with_paints(puzzle, painted, _PAINTS, lines.rest())


def _author(rest: str) -> str | None:
    import json

    # In a link, slashes stand for the line ends, even those inside the JSON.
    info = re.sub(r'("(?:[^"\\]|\\.)*+"?)|/', r"\1", rest.partition("info:")[2])
    with suppress(ValueError, LookupError, TypeError):
        author = json.JSONDecoder().raw_decode(info)[0]["metadata"]["author"]
        return author if author and isinstance(author, str) else None
    return None


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, Puzzlink, "pzprv3", lambda codec: codec.file)
    file = codec.file
    assert file
    board, kept = squares_of(puzzle, "pzprv3"), bytearray([OPEN]) * puzzle.slots.count
    signs = {clue: sign for sign, clue in _SIGNS.items()}
    tokens = {value: token for token, value in reversed(list(file.marks.items()))}
    rows = [[signs.get(clue, clue) for clue in row] for row in puzzle.clues]
    spelt = [tokens[value] for value in puzzle.position]
    spelt += [(*_PAINTS, _UNPAINTED)[value] for value in puzzle.coloured_position[len(kept) :]]
    for slots in file.mark_rows(board, file.version):
        rows.append([tokens[OPEN] if slot is None else spelt[slot] for slot in slots])
        for slot in slots:
            if slot is not None and slot < len(kept):
                kept[slot] = puzzle.position[slot]
    warn_of_losses(puzzle, "pzprv3", ["marks", *codec.held])
    warn_of_lost_marks(puzzle, "pzprv3", kept, holds_colours=True)
    header = [file.version, codec.names[0], str(board.rows), str(board.cols), *codec.letters(puzzle)]
    info = [f'info:{{"metadata": {{"comment": "{LEGEND}"}}}}'] if puzzle.colours else []
    return "\n".join(header + ["".join(f"{token} " for token in row) for row in rows] + info)
