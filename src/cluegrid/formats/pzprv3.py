"""The text files of puzz.link and pzv.jp. The codec is the genre's `pzpr` part."""

import re
from contextlib import suppress
from typing import Any

from ..core.board import square_board
from ..core.clues import Clue
from ..core.errors import CellError, PuzzleError, quoted
from ..core.marks import OPEN
from ..core.puzzle import Puzzle
from ..core.values import plural
from ..rules.base import GenreBase
from .codecs import (
    codec_for,
    codecs,
    made,
    marked,
    number_in,
    squares_of,
    titles,
    warn_of_losses,
    warn_of_lost_marks,
)
from .text import warn

VARIANT = (
    "the puzzle is flagged as a variant, and its extra rules are unknown: "
    "by the ordinary rules it may have no solution, or several"
)
_SIGNS: dict[str, Clue] = {".": None, "-": "?"}


def genre_called(name: str) -> tuple[GenreBase, Any]:
    """The genre and its codec, by the name that links and files give it."""
    name = re.sub(r"_(edit|play)\Z", "", name.lower())
    for genre, codec in codecs("pzpr").items():
        if name in codec.NAMES:
            return genre, codec
    raise PuzzleError(
        f"this is a puzz.link puzzle of another genre, {quoted(name)}: "
        f"cluegrid reads only its {titles('pzpr')}, so open this one at puzz.link"
    )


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
    kind, codec = genre_called(lines.take("its genre"))
    board = square_board(*(number_in(lines.take(side), side) for side in ("the height", "the width")))
    options = {codec.FLAGS[lines.take("its flags")]: True} if lines.peek() in codec.FLAGS else {}
    clues = [
        [_SIGNS.get(token, token) for token in lines.row(board.cols, "clues")] for _ in range(board.rows)
    ]
    try:
        puzzle = made(kind, clues=clues, **options)
    except CellError as error:
        raise PuzzleError(f"in the pzprv3 clues, {error}") from None
    position = bytearray(puzzle.position)
    # A file that was typed may stop after its clues.
    for slots in (
        codec.mark_rows(board, version)
        if re.match(r"[-\d.#+]" if "." in codec.MARKS else r"[-\d]", lines.peek())
        else ()
    ):
        for slot, token in zip(slots, lines.row(len(slots), "marks"), strict=True):
            if slot is not None:
                if token not in codec.MARKS:
                    raise lines.error(f"{quoted(token)} is not a mark: expected {', '.join(codec.MARKS)}")
                position[slot] = codec.MARKS[token]
    if re.search(r"(?m)^pzprv3", lines.rest()):
        raise PuzzleError("a second pzprv3 file follows the first: keep one puzzle to a file")
    author = _author(lines.rest())
    return marked(puzzle.replace(author=author) if author else puzzle, position)


def _author(rest: str) -> str | None:
    import json

    # In a link, slashes stand for the line ends, even those inside the JSON.
    info = re.sub(r'("(?:[^"\\]|\\.)*+"?)|/', r"\1", rest.partition("info:")[2])
    with suppress(ValueError, LookupError, TypeError):
        author = json.JSONDecoder().raw_decode(info)[0]["metadata"]["author"]
        return author if author and isinstance(author, str) else None
    return None


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, "pzpr", "pzprv3")
    board, kept = squares_of(puzzle, "pzprv3"), bytearray([OPEN]) * puzzle.slots.count
    signs = {clue: sign for sign, clue in _SIGNS.items()}
    tokens = {value: token for token, value in reversed(codec.MARKS.items())}
    rows = [[signs.get(clue, clue) for clue in row] for row in puzzle.clues]
    for slots in codec.mark_rows(board, codec.VERSION):
        rows.append([tokens[OPEN if slot is None else puzzle.position[slot]] for slot in slots])
        for slot in slots:
            if slot is not None:
                kept[slot] = puzzle.position[slot]
    warn_of_losses(puzzle, "pzprv3", ["marks", *codec.FLAGS.values()])
    warn_of_lost_marks(puzzle, "pzprv3", kept)
    flags = [flag for flag, key in codec.FLAGS.items() if getattr(puzzle, key)]
    header = [codec.VERSION, codec.NAMES[0], str(board.rows), str(board.cols), *flags]
    return "\n".join(header + ["".join(f"{token} " for token in row) for row in rows])
