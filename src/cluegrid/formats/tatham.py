"""Game IDs and web links of Simon Tatham's collection.

Most IDs list the clues. If the codec has a `game`, the ID hides the solution, and play opens the clues.
"""

import re
from contextlib import suppress
from itertools import islice
from urllib.parse import quote, unquote
from warnings import catch_warnings

from ..core.cells import squares
from ..core.deadline import Deadline
from ..core.errors import OutOfTime, PuzzleError, quoted
from ..core.puzzle import CluePuzzle, Puzzle, Solution
from ..core.values import in_words, plural
from ..genres import GUESSED, genre_named
from ..rules.base import GenreBase, genre_of
from ..rules.codecs import Source, Tatham
from ..rules.codecs.play import Game
from ..rules.genre import declared
from .codecs import (
    candidates,
    codec_for,
    encoded,
    guessed,
    made,
    number_in,
    only_fit,
    sound_solution,
    warn_of_losses,
)
from .text import warn

_SOLVING_SECONDS = 10
_SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js"
_SIZE = r"([0-9]+)(?:x([0-9]+))?"
_COPY = 'open the game, and copy its "game ID" (Game > Specific), which has a colon'
_NAME_IT = "An ID does not name its game: for any other, say which with --genre (genre= in Python)"


def game_called(name: str, given: str | None) -> tuple[GenreBase, Tatham]:
    for genre, codec in candidates(Tatham, name, given):
        if name.lower() in (codec.name.lower(), codec.page):
            return genre, codec
    games = [codec.name for _, codec in candidates(Tatham)]
    raise PuzzleError(
        f"this is another of Tatham's games, {quoted(name)}: cluegrid reads only "
        f"{in_words(games, len(games))}, so open this one in his collection"
    )


def read(link: str, genre: str | None) -> Puzzle:
    # A description may have slashes too.
    address = "/" in link and not re.match(r"\d\w*:", link)
    page = re.match(r"[^#]{0,400}?(\w{1,40})(?:\.html)?(?:\?[^#]*)?(?:#|\Z)", link) if address else None
    page = page or re.match(r"(\w+)\.html[^#]*#?", link)
    named = page and game_called(page[1], genre)
    game_id = re.split("[&?]", unquote(link[page.end() if page else 0 :]))[0].rstrip(".")
    parameters, colon, description = game_id.partition(":")
    if "#" in parameters:
        raise PuzzleError(
            f"this is a random seed, which only Tatham's generator can make into a puzzle: {_COPY}"
        )
    if not colon:
        raise PuzzleError(f"this link names a game, but holds no puzzle: {_COPY}")
    if named:
        return decode(*named, parameters, description)
    try:
        return _read_bare(parameters, description, genre)
    except PuzzleError as error:
        if genre is not None or " could be " in str(error) or not (fits := _others(parameters, description)):
            raise
        needed = f"this game ID needs --genre (genre= in Python): it reads as {' or '.join(fits)}"
        # A comma is all that makes it look like a hidden solution. Otherwise it may be a damaged ID.
        damage = str(error).removesuffix(_NAME_IT).rstrip(". ")
        raise PuzzleError(needed + f". Or else it is damaged: {damage}" * ("," not in description)) from None


def _others(parameters: str, description: str) -> list[str]:
    """The genres that are never guessed, but whose ID this could be."""
    fits = []
    for genre, codec in candidates(Tatham):
        if genre.name not in GUESSED:
            with suppress(PuzzleError), catch_warnings(action="ignore"):
                fits.append(decode(genre, codec, parameters, description).genre)
    return list(dict.fromkeys(fits))


def _read_bare(parameters: str, description: str, genre: str | None) -> Puzzle:
    games = _games_for(parameters, description, None if genre is None else genre_named(genre))
    # Options after the size show the game, but a plain size could be that of any.
    is_guess = genre is None and (len(games) > 1 or re.fullmatch(_SIZE, parameters))
    try:
        puzzle = only_fit(
            list(games), lambda game: decode(game, games[game], parameters, description), "game ID"
        )
    except PuzzleError as error:
        if is_guess and "--genre" not in str(error):
            raise PuzzleError(f"{error}{'.' * (not str(error).endswith('?'))} {_NAME_IT}") from None
        raise
    if is_guess and puzzle.solution is None and genre_of(puzzle).why_impossible(puzzle, Deadline(None)):
        warn(f"the ID was read as {genre_of(puzzle).title}, but as that it has no solution. {_NAME_IT}")
    return puzzle


def _games_for(parameters: str, description: str, given: GenreBase | None) -> dict[GenreBase, Tatham]:
    """The games that a bare ID may be of. What the ID shows outranks the genre that was given."""
    own = given.codec(Tatham) if given else None
    if given and own and given.name not in GUESSED and _settings(own, parameters):
        return {given: own}
    games = {genre: codec for genre, codec in guessed(Tatham).items() if _settings(codec, parameters)}
    if len(games) > 1:  # Of these, only a hidden solution comes with commas, which place the first click.
        games = {genre: codec for genre, codec in games.items() if bool(codec.game) == ("," in description)}
    if given and (given in games or len(games) != 1 or (given.name not in GUESSED and "," in description)):
        if own is None:
            raise given.lacks("a Tatham game ID")
        return {given: own}
    if not games:
        raise PuzzleError(
            f"{quoted(parameters)} are not the parameters of a game that cluegrid guesses: "
            "if the ID is from another of Tatham's games, say which with --genre (genre= in Python)"
        )
    return games


def _settings(codec: Tatham, parameters: str) -> re.Match[str] | None:
    return re.fullmatch(f"{_SIZE}({codec.options})", parameters)


def _opened(codec: Tatham, parameters: str, description: str) -> Source:
    if (settings := _settings(codec, parameters)) is None:
        raise PuzzleError(
            f"{quoted(parameters)} are not the parameters of {codec.name}: "
            "is the ID from another of Tatham's games?"
        )
    source = Source(description, settings[3], exact=True)
    second = number_in(settings[2], "the height") if settings[2] else None
    source.board = codec.board(number_in(settings[1], "the width"), second, source)
    return source


def started(codec: Tatham, parameters: str, description: str) -> Game:
    """The codec's game, as the ID starts it."""
    assert codec.game
    return codec.game().described(squares(_opened(codec, parameters, "").board), description.rstrip("/"))


def decode(genre: GenreBase, codec: Tatham, parameters: str, description: str) -> CluePuzzle:
    if codec.game:
        game = started(codec, parameters, description)
        return made(genre, **game.record(), solution=game.solution())
    return made(genre, **codec.read(_opened(codec, parameters, description)))


def staged(puzzle: CluePuzzle, codec: Tatham, saved: bool) -> tuple[str, str, list[str], bytearray]:
    """The parameters, description, moves and marks of a game that shows the puzzle."""
    assert codec.game
    hidden = declared(puzzle, "tatham").answer.position_of(puzzle, _to_hide(puzzle, codec))
    game = codec.game()(squares(puzzle.board), hidden)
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
        warn(f"{codec.name} will show more than the puzzle does: {in_words(more)}")
    if ("?", None) in zip(puzzle.cell_clues, shown.cell_clues, strict=True):
        warn(f"{codec.name} cannot hold ? clues: they are written as covered cells")
    warn_of_losses(puzzle, "a Tatham ID", [*shown._content(), *["marks"] * saved])
    return parameters, description, moves, game.position


def _to_hide(puzzle: CluePuzzle, codec: Tatham) -> Solution:
    if (solution := sound_solution(puzzle)) is not None:
        return solution
    genre, found, finished = declared(puzzle, "tatham"), [], False
    with suppress(OutOfTime):
        for solution in islice(genre.solutions(puzzle, Deadline(_SOLVING_SECONDS)), 2):
            found.append(solution)
        finished = True
    if not found:
        why = "this puzzle has none" if finished else 'none was found in time: give its "solution"'
        raise PuzzleError(f"a game of {codec.name} holds its solution, and {why}")
    if len(found) > 1 or not finished:
        warn(f"a game of {codec.name} holds one solution, and this puzzle may have others: one was chosen")
    return found[0]


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, Tatham, "tatham")
    if codec.game:
        return ":".join(staged(puzzle, codec, saved=False)[:2])
    return encoded(puzzle, codec, "a Tatham ID")


def write_link(puzzle: Puzzle) -> str:
    _, codec = codec_for(puzzle, Tatham, "tatham-link")
    return f"{_SITE}/{codec.page}.html#{quote(write(puzzle), safe=':,/')}"
