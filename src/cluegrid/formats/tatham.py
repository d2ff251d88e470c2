"""Game IDs and web links of Simon Tatham's collection. The codec is the genre's `tatham` part.

Most IDs list the clues. If the codec has a `Game`, the ID hides the solution, and play opens the clues.
"""

import re
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import unquote

from ..core.board import MAX_CELLS, square_board
from ..core.clues import Clue
from ..core.deadline import Deadline
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.values import in_words, plural
from ..genres import genre_named
from ..rules.base import GenreBase, genre_of
from ..rules.genre import declared
from .codecs import (
    codec_for,
    codec_of,
    codecs,
    made,
    number_in,
    only_fit,
    run_letters,
    runs,
    sound_solution,
    warn_of_losses,
)
from .text import warn

_FIRST_RUN = "a"
_QUICK_UNITS = 1000
_SOLVING_SECONDS = 10
_SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"
_SIZE = r"([0-9]+)(?:x([0-9]+))?"
_COPY = 'open the game, and copy its "game ID" (Game > Specific), which has a colon'


def game_called(name: str) -> GenreBase:
    games = codecs("tatham")
    for genre, codec in games.items():
        if name.lower() in (codec.GAME.lower(), codec.PAGE):
            return genre
    raise PuzzleError(
        f"this is another of Tatham's games, {quoted(name)}: cluegrid reads only "
        f"{in_words([codec.GAME for codec in games.values()])}, so open this one in his collection"
    )


def read(link: str, genre: str | None) -> Puzzle:
    page = re.match(r"[^#]{0,400}?(\w{1,40})(?:\.html)?(?:\?[^#]*)?(?:#|\Z)", link) if "/" in link else None
    page = page or re.match(r"(\w+)\.html[^#]*#?", link)
    games = [game_called(page[1])] if page else list(codecs("tatham"))
    game_id = re.split("[&?]", unquote(link[page.end() if page else 0 :]))[0].rstrip("./")
    parameters, colon, description = game_id.partition(":")
    if "#" in parameters:
        raise PuzzleError(
            f"this is a random seed, which only Tatham's generator can make into a puzzle: {_COPY}"
        )
    if not colon:
        raise PuzzleError(f"this link names a game, but holds no puzzle: {_COPY}")
    games = [game for game in games if _settings(codec_of(game, "tatham"), parameters)]
    if not games:
        known = page[1] if page else "a game that cluegrid reads"
        raise PuzzleError(
            f"{quoted(parameters)} are not the parameters of {known}: "
            "is the ID from another of Tatham's games?"
        )
    if len(games) > 1:  # Only a hidden solution comes with commas, which place the first click.
        games = [game for game in games if hides_solution(codec_of(game, "tatham")) == ("," in description)]
    if genre is not None and (genre_named(genre) in games or len(games) > 1):
        games = [genre_named(genre)]
    return only_fit(games, lambda game: decode(game, parameters, description), "game ID")


def _settings(codec: Any, parameters: str) -> re.Match[str] | None:
    return re.fullmatch(f"{_SIZE}({codec.OPTIONS})", parameters)


def hides_solution(codec: Any) -> bool:
    return hasattr(codec, "Game")


def _size_and_options(codec: Any, parameters: str) -> tuple[int, int, str]:
    if (settings := _settings(codec, parameters)) is None:
        raise PuzzleError(f"{quoted(parameters)} are not the parameters of {codec.GAME}")
    cols, rows = number_in(settings[1], "the width"), number_in(settings[2] or settings[1], "the height")
    return rows, cols, settings[3]


def started(codec: Any, parameters: str, description: str) -> Any:
    """The codec's Game, as the ID starts it."""
    return codec.Game.described(square_board(*_size_and_options(codec, parameters)[:2]), description)


def decode(genre: GenreBase, parameters: str, description: str) -> CluePuzzle:
    codec = codec_of(genre, "tatham", "a Tatham game ID")
    if hides_solution(codec):
        game = started(codec, parameters, description)
        return made(genre, **game.record(), solution=game.solution())
    rows, cols, options = _size_and_options(codec, parameters)
    # Tilings are slow to build. Each has a face for every two units, and a character is at most 26 faces.
    if max(2 * 26 * len(description), _QUICK_UNITS) < rows * cols <= MAX_CELLS:
        raise PuzzleError(f"the ID is far too short for a {rows}x{cols} board: was it cut short?")
    board, keys, description = codec.board_of(rows, cols, options, description)
    clues: list[Clue] = []
    for token in re.finditer(rf"(?s)([a-z])|({codec.CLUE})|(.)", description):
        if token[1]:
            clues += [None] * (ord(token[1]) - ord(_FIRST_RUN) + 1)
        elif token[2]:
            clues.append(int(token[2], codec.BASE))
        elif token[3] != codec.BETWEEN:
            raise PuzzleError(
                f"{quoted(token[3])}, at character {token.start() + 1} of the clues, is no clue"
            )
        if len(clues) > board.cell_count:
            raise PuzzleError(f"the ID describes more than the board's {plural(board.cell_count, 'cell')}")
    if len(clues) < board.cell_count:
        raise PuzzleError(
            f"the ID describes {plural(len(clues), 'cell')}, but the board has {board.cell_count:,}"
        )
    return made(genre, clues=board.shaped(clues), **keys)


def encode(puzzle: CluePuzzle, codec: Any, format: str, held: tuple[str, ...] = ()) -> tuple[str, str]:
    """The parameters and the description."""
    parameters, description = codec.header_of(puzzle)
    adjacent = False
    for clue, blanks in runs([None if clue == "?" else clue for clue in puzzle.cell_clues]):
        if clue is not None:
            description += codec.BETWEEN * adjacent + codec.token_of(clue)
        description += run_letters(blanks, _FIRST_RUN)
        adjacent = clue is not None and not blanks
    if "?" in puzzle.cell_clues:
        warn(f"{format} cannot hold ? clues: they are written as blanks")
    warn_of_losses(puzzle, format, held)
    return parameters, description


def staged(puzzle: CluePuzzle, codec: Any, saved: bool) -> tuple[str, str, list[str], bytes]:
    """The parameters, description, moves and marks of a Game that shows the puzzle."""
    game = codec.Game(
        puzzle.board, declared(puzzle, "tatham").answer.position_of(puzzle, _to_hide(puzzle, codec))
    )
    parameters, description, moves = game.set_up(puzzle, saved)
    shown = made(genre_of(puzzle), **game.record())
    pairs = zip(puzzle.cell_clues, shown.cell_clues, strict=True)
    more = (
        [plural(opened, "more open cell")]
        if (opened := sum(a != b and b is not None for a, b in pairs))
        else []
    )
    more += [f"the {key}" for key in shown._content() if key not in puzzle._content()]
    if more:
        warn(f"{codec.GAME} will show more than the puzzle does: {in_words(more)}")
    if ("?", None) in zip(puzzle.cell_clues, shown.cell_clues, strict=True):
        warn(f"{codec.GAME} cannot hold ? clues: they are written as covered cells")
    warn_of_losses(puzzle, "a Tatham ID", [*shown._content(), *["marks"] * saved])
    return parameters, description, moves, game.position


def _to_hide(puzzle: CluePuzzle, codec: Any) -> Any:
    if (solution := sound_solution(puzzle)) is not None:
        return solution
    genre, found, finished = declared(puzzle, "tatham"), [], False
    with suppress(OutOfTime):
        for solution in islice(genre.solutions(puzzle, Deadline(_SOLVING_SECONDS)), 2):
            found.append(solution)
        finished = True
    if not found:
        why = "this puzzle has none" if finished else 'none was found in time: give its "solution"'
        raise PuzzleError(f"a game of {codec.GAME} holds its solution, and {why}")
    if len(found) > 1 or not finished:
        warn(f"a game of {codec.GAME} holds one solution, and this puzzle may have others: one was chosen")
    return found[0]


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, "tatham", "tatham")
    if hides_solution(codec):
        return ":".join(staged(puzzle, codec, saved=False)[:2])
    return ":".join(encode(puzzle, codec, "a Tatham ID"))


def write_link(puzzle: Puzzle) -> str:
    _, codec = codec_for(puzzle, "tatham", "tatham-link")
    return f"{_SITE}/{codec.PAGE}.html#{write(puzzle)}"
