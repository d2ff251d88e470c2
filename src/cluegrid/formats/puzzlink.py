"""puzz.link and Kanpen links."""

import re
from urllib.parse import unquote

from ..core.board import square_board
from ..core.errors import PuzzleError
from ..core.puzzle import Puzzle
from ..rules.codecs import Puzzlink, Source
from . import pzprv3
from .codecs import codec_for, encoded, made, number_in, squares_of
from .text import warn

_FILE = r"(?:v(?::|%3A)[^/]*/)?pzprv3"
_SEGMENTS = r"([^/]*)/(v:[^/]*/)?([A-Za-z]*/)?([^/]*)/([^/]*)(?:/(.*))?"


def read(link: str, genre: str | None) -> Puzzle:
    if kanpen := re.match(r"[^?]{0,300}?(\w{1,40})\.html\?(problem|pzpr)=([^&#]*)", link):
        query = unquote(kanpen[3])
        return (
            _kanpen(kanpen[1], query)
            if kanpen[2] == "problem"
            else _from_query(f"{kanpen[1]}/{query}", genre)
        )
    query = re.sub(rf"\A((?!{_FILE}|\w+/(v:[^/]*/)?([a-z]+/)?\d+/\d)[^?]*\?)?(\w+=[^&/]*&)*", "", link)
    if re.match(_FILE, query):
        # What follows the file is cut off, but an & or a # within it may be a mark or part of a name.
        return pzprv3.read(unquote(re.sub(r"&\w+=[^/]*\Z|#[\w=-]+\Z", "", query)), genre)
    return _from_query(re.split("[&#?]", query)[0], genre)


def _from_query(query: str, given: str | None) -> Puzzle:
    segments = re.match(_SEGMENTS, query.replace("%3A", ":"))
    genre, codec = pzprv3.genre_called(query.partition("/")[0], given)
    if segments is None:
        raise PuzzleError("the link stops before its size: expected GENRE/WIDTH/HEIGHT/CLUES")
    name, variant, flags, width, height, body = segments.groups("")
    rows, cols = number_in(height, "the height"), number_in(width, "the width")
    source = Source(_decoded(body, rows * cols), flags.rstrip("/"), exact=False)
    source.board = square_board(rows + codec.frame, cols + codec.frame)
    source.called = pzprv3.plain_name(name)
    puzzle = made(genre, **codec.read(source))
    if variant or set(source.options) - codec.flags:
        warn(pzprv3.VARIANT)
    return puzzle


def _decoded(body: str, cells: int) -> str:
    """Undo percent-encoding. A bare % also starts a clue of 8,192 or more, in lower-case hex."""
    escapes = "%(2[ABDE]|3D)" if cells >= 8192 else "(?i)%(2[4ABDE]|3D|40)"
    return re.sub(escapes, lambda escape: unquote(escape[0]), body)


def _kanpen(name: str, problem: str) -> Puzzle:
    genre, codec = pzprv3.genre_called(name, None)
    if codec.file is None:  # Kanpen spells cells much as those files do.
        raise PuzzleError(f"cluegrid reads no Kanpen links of {genre.title}: {pzprv3.COPY_THE_LINK}")
    height, width, cells = [*problem.split("/", 2), "", ""][:3]
    board = square_board(number_in(height, "the height"), number_in(width, "the width"))
    tokens = cells.replace("/", " ").replace("_", " ").split(None, board.cell_count)
    if len(tokens) != board.cell_count:
        raise PuzzleError(f"the link has too {'few' if len(tokens) < board.cell_count else 'many'} cells")
    clues = [None if token == "." else number_in(token, "a clue") for token in tokens]
    return made(genre, clues=board.shaped(clues))


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, Puzzlink, "puzzlink")
    board, body = squares_of(puzzle, "puzzlink"), encoded(puzzle, codec, "puzzlink")
    size = [str(side - codec.frame) for side in (board.cols, board.rows)]
    query = "/".join(filter(None, [codec.name_for(puzzle), codec.letters(puzzle), *size, body]))
    return f"https://puzz.link/p?{query}{'' if query[-1].isalnum() else '/'}"
