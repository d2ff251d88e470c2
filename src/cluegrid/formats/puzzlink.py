"""puzz.link and Kanpen links. The codec is the genre's `pzpr` part."""

import re
from typing import Any
from urllib.parse import unquote

from ..core.board import square_board
from ..core.clues import Clue
from ..core.errors import PuzzleError, quoted
from ..core.puzzle import Puzzle
from . import pzprv3
from .codecs import codec_for, made, number_in, run_letters, runs, squares_of, warn_of_losses
from .text import warn

_FIRST_RUN = "g"
_FILE = r"(?:v(?::|%3A)[^/]*/)?pzprv3"
_SEGMENTS = r"([^/]*)/(v:[^/]*/)?([A-Za-z]*/)?([^/]*)/([^/]*)(?:/([^/]*))?"


def read(link: str, genre: str | None) -> Puzzle:
    if kanpen := re.match(r"[^?]{0,300}?(\w{1,40})\.html\?(problem|pzpr)=([^&#]*)", link):
        query = unquote(kanpen[3])
        return _kanpen(kanpen[1], query) if kanpen[2] == "problem" else _from_query(f"{kanpen[1]}/{query}")
    query = re.sub(rf"\A((?!{_FILE}|\w+/(v:[^/]*/)?([a-z]+/)?\d+/\d)[^?]*\?)?(\w+=[^&/]*&)*", "", link)
    if re.match(_FILE, query):
        # What follows the file is cut off, but an & or a # within it may be a mark or part of a name.
        return pzprv3.read(unquote(re.sub(r"&\w+=[^/]*\Z|#[\w=-]+\Z", "", query)), genre)
    return _from_query(re.split("[&#?]", query)[0])


def _from_query(query: str) -> Puzzle:
    segments = re.match(_SEGMENTS, query.replace("%3A", ":"))
    genre, codec = pzprv3.genre_called(query.partition("/")[0])
    if segments is None:
        raise PuzzleError("the link stops before its size: expected GENRE/WIDTH/HEIGHT/CLUES")
    _, variant, flags, width, height, body = segments.groups("")
    board = square_board(number_in(height, "the height"), number_in(width, "the width"))
    flags = flags.rstrip("/")
    if variant or set(flags) - set(codec.FLAGS):
        warn(pzprv3.VARIANT)
    clues = _clues(_decoded(body, board.cell_count), board.cell_count, codec)
    options = {key: True for flag, key in codec.FLAGS.items() if flag in flags}
    return made(genre, clues=board.shaped(clues), **options)


def _decoded(body: str, cells: int) -> str:
    """Undo percent-encoding. A bare % also starts a clue of 8,192 or more, in lower-case hex."""
    escapes = "%(2[ABDE]|3D)" if cells >= 8192 else "(?i)%(2[4ABDE]|3D|40)"
    return re.sub(escapes, lambda escape: unquote(escape[0]), body)


def _clues(body: str, count: int, codec: Any) -> list[Clue]:
    clues: list[Clue] = []
    for token in re.finditer(rf"([g-z])|(\.)|({codec.CLUE})|.", body):
        if len(clues) >= count:
            if body[token.start() :].strip("."):
                warn(f"the link goes on after its last cell: {quoted(body[token.start() :])} was ignored")
            break
        if token[1]:
            clues += [None] * (ord(token[1]) - ord(_FIRST_RUN) + 1)
        elif token[2]:
            clues.append("?")
        elif token[3]:
            clues += codec.cells_of(token[3])
        else:
            raise PuzzleError(
                f"the link is damaged: {quoted(body[token.start() :])}, "
                f"at character {token.start() + 1} of its clues, starts no clue"
            )
    if 0 < len(clues) < count:
        warn(f"the link stops after {len(clues):,} of its {count:,} cells: was it cut short?")
    return clues[:count] + [None] * (count - len(clues))


def _kanpen(name: str, problem: str) -> Puzzle:
    genre, _ = pzprv3.genre_called(name)
    height, width, cells = [*problem.split("/", 2), "", ""][:3]
    board = square_board(number_in(height, "the height"), number_in(width, "the width"))
    tokens = cells.replace("/", " ").replace("_", " ").split(None, board.cell_count)
    if len(tokens) != board.cell_count:
        raise PuzzleError(f"the link has too {'few' if len(tokens) < board.cell_count else 'many'} cells")
    clues = [None if token == "." else number_in(token, "a clue") for token in tokens]
    return made(genre, clues=board.shaped(clues))


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, "pzpr", "puzzlink")
    board, body = squares_of(puzzle, "puzzlink"), ""
    pieces = list(runs(puzzle.cell_clues))
    for number, (clue, blanks) in enumerate(pieces, 1):
        token, taken = "" if clue is None else ".", 0
        if isinstance(clue, int):
            token, taken = codec.token_of(clue, blanks, last=number == len(pieces))
        body += token + run_letters(blanks - taken, _FIRST_RUN)
    warn_of_losses(puzzle, "puzzlink", list(codec.FLAGS.values()))
    flags = "".join(flag for flag, key in codec.FLAGS.items() if getattr(puzzle, key))
    query = "/".join(filter(None, [codec.NAMES[0], flags, str(board.cols), str(board.rows), body]))
    return f"https://puzz.link/p?{query}{'' if query[-1].isalnum() else '/'}"
