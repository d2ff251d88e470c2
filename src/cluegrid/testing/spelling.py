"""Every way of writing a puzzle must give it back, and every picture must show it."""

import json
import pickle
import warnings
from itertools import islice
from xml.etree import ElementTree

from ..core.deadline import Deadline
from ..core.errors import DeclarationError, PuzzleError, PuzzleWarning
from ..core.puzzle import Puzzle
from ..draw.pictures import Drawable, scene_of, to_svg
from ..draw.terminal import as_text
from ..formats import dumps, parse
from ..genres import from_dict
from ..operations.solve import solutions, solve
from ..rules.auditing.variations import Variations
from ..rules.base import GenreBase
from ..rules.codecs import Puzzlink, Tatham
from ..rules.codecs.play import Penpa
from ..rules.genre import Genre, declared
from .choosing import about
from .drafts import drafts

_MOST = 1000


def _puzzles(genre: GenreBase) -> list[Puzzle]:
    assert genre.example is not None
    return [*drafts(genre)] if isinstance(genre, Genre) else [genre.example]


def _is_respelt(puzzle: Puzzle, again: Puzzle) -> bool:
    """A link may move a room's number within its room, or drop the operation of a cage of one cell."""

    def meaning(each: Puzzle) -> object:
        clues = Variations(declared(each, "convert").own(each), Deadline()).clues({})
        return each.board, len(clues), set(islice(solutions(each), _MOST))

    return meaning(puzzle) == meaning(again)


def _assert_round_trips(genre: GenreBase, format: str, may_respell: bool = False) -> bool:
    """A format may refuse a puzzle, or warn of a loss, but never change one in silence.

    False if it holds none of them.
    """
    held = False
    for puzzle in _puzzles(genre):
        with about(puzzle), warnings.catch_warnings(action="error", category=PuzzleWarning):
            try:
                text = dumps(puzzle, format)
            except DeclarationError:
                raise
            except (PuzzleError, PuzzleWarning):
                continue
            warnings.simplefilter("ignore", PuzzleWarning)
            again = parse(text, genre.name)
            assert again == puzzle or (may_respell and _is_respelt(puzzle, again)), (
                f"{format} writes\n{text}\nwhich reads back as {dumps(again)}"
            )
            held = True
    return held


def test_records_and_pickles_round_trip(any_genre: GenreBase) -> None:
    for puzzle in _puzzles(any_genre):
        with about(puzzle):
            again = from_dict(json.loads(json.dumps(puzzle.to_dict())))
            assert puzzle == again == pickle.loads(pickle.dumps(puzzle)) == puzzle.replace(title="Same")
            assert hash(puzzle) == hash(again)


def test_typed_text_and_csv_round_trip(any_genre: GenreBase) -> None:
    for format in ("grid", "csv"):
        _assert_round_trips(any_genre, format)


def test_links_round_trip(any_genre: GenreBase) -> None:
    link, game = any_genre.codec(Puzzlink), any_genre.codec(Tatham)
    offered = {
        "puzzlink": link,
        "pzprv3": link and link.file,
        "tatham": game and not game.game,  # A game's ID holds its solution, and not its clues.
        "penpa": any_genre.codec(Penpa),
    }
    for format in filter(offered.get, offered):
        assert _assert_round_trips(any_genre, format, may_respell=True), (
            f"{format} holds neither the example nor any draft"
        )


def test_pictures_show_the_clues_and_the_solution(any_genre: GenreBase) -> None:
    puzzles = _puzzles(any_genre)
    things: list[Drawable] = [*puzzles[:4], solve(puzzles[0])]
    pictures, texts = [to_svg(each) for each in things], [as_text(scene_of(each)) for each in things]
    drawn = [[ElementTree.tostring(part) for part in ElementTree.fromstring(svg)[1:]] for svg in pictures]
    assert drawn[0] != drawn[-1], "the picture of the solution is that of the puzzle"
    assert texts[0] != texts[-1], "the terminal shows the solution as it shows the puzzle"
