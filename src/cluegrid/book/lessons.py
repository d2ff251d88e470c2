"""Worked examples: a few real steps on a small puzzle, and then its solution."""

import warnings
from collections.abc import Hashable, Sequence
from functools import cache, cached_property
from itertools import islice, zip_longest

from ..core.errors import PuzzleWarning, within_limits
from ..core.puzzle import Puzzle
from ..core.results import Result
from ..core.values import plural
from ..engine.reasoning.steps import Step
from ..formats import dumps
from ..genres import genre_named
from ..operations.explain import explain
from ..operations.generate import make, requests_for
from ..operations.solve import solve
from ..rules.base import GenreBase, Optimisation, genre_of
from ..rules.genre import Genre, declared
from .art import Art
from .grids import Sizes, rows_of
from .house import GREY, House
from .items import Item
from .legend import NOTATION
from .moments import Moment
from .pieces import Piece, flow, spread, stack
from .plates import Plate

_SIZES = "4x4-6x6"
_SEEDS = range(1729, 1749)
_EASY_CHOICE = 12
_CELLS, _LARGE_CELLS = Sizes(34, 18), Sizes(44, 24)
_BRIEF = 170
"""A step that takes more characters than this is no way to meet a genre."""


class Examples:
    """Small puzzles to show solved. None has the answer of a puzzle in the book, and each is made once."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._answers = {_answer_of(item.result) for item in items}
        self._made = cache(self._make)

    def own(self, genre: GenreBase) -> Puzzle | None:
        return genre.example if genre.example and self._is_spare(genre.example) else None

    def usual(self, item: Item) -> Puzzle | None:
        """The genre's own example does not show the rules of a form, such as a killer's cages."""
        own = self.own(item.genre)
        return self.made(item, 1) or own if item.forms or (item.genre.example and not own) else own

    def made(self, item: Item, level: int) -> Puzzle | None:
        """One of the item's kind and of this level, if one can be made."""
        return self._made(next(iter(item.forms), item.genre.name), level)

    def _make(self, name: str, level: int) -> Puzzle | None:
        with within_limits(), warnings.catch_warnings(action="ignore", category=PuzzleWarning):
            # Gridflip has no levels.
            asked = level if isinstance(genre_named(name), Genre) else None
            request = requests_for(name, _SIZES, asked)[0 if level == 1 else -1]
            spare = filter(self._is_spare, (make(name, request, seed) for seed in _SEEDS))
            # With fewer clues, such as larger cages, an easy puzzle of a form shows more of its rules.
            choice = islice(spare, _EASY_CHOICE if level == 1 and name != genre_named(name).name else 1)
            return min(choice, key=lambda each: len(dumps(each, "grid")), default=None)
        return None

    def _is_spare(self, puzzle: Puzzle) -> bool:
        return _answer_of(solve(puzzle)) not in self._answers


def _answer_of(result: Result) -> Hashable:
    return result.puzzle.genre, result.puzzle.board, repr(result.solution)


class Lesson:
    def __init__(self, example: Puzzle, level: int = 1) -> None:
        """It shows a step of this `level`, if there is one."""
        self._example, self._genre, self._level = example, genre_of(example), level
        # Each arrangement that is tried shows much the same steps.
        self._art_of = cache(lambda index: Art.of_step(Moment.of(example, self._steps, index)))

    @cached_property
    def _result(self) -> Result:
        return solve(self._example)

    @cached_property
    def _steps(self) -> Sequence[Step]:
        explains = not isinstance(self._genre, Optimisation) and declared(self._example, "book").explains
        return explain(self._example).steps if explains else ()

    def after(self, lead: Sequence[Piece], house: House, anchor: Hashable) -> list[Piece]:
        """The `lead` and the example: on one page if some arrangement allows it, or else at full size."""
        key = house.prose([[NOTATION * bool(self._steps)]], house.small._replace(grey=GREY))
        head = [
            house.subheading("A worked example" + " at this level" * (self._level > 1)).named(anchor),
            *(line._replace(sticks=True) for line in key),
        ]
        lead = [*lead, *head]
        room = house.height - stack(lead).height
        cells = _LARGE_CELLS if house.design.large_print else _CELLS
        is_wide = house.width > 50 * house.small.size and len(self._steps) > 3
        for count in (6, 4) if is_wide else (4,):
            pieces = [*lead, *rows_of(self._plates(count), house, count // 2, cells, room)]
            if stack(pieces).height <= house.height:
                return list(spread(pieces, house.height))
        longer = [*lead, *rows_of(self._plates(6), house, 2, cells, room)]
        # Without a step's words beside it, the puzzle may fit under the rules.
        start, *rest = self._plates(5)
        staggered = [
            *lead,
            *rows_of([start], house, 2, cells, room),
            *rows_of(rest, house, 2, cells, house.height),
        ]
        overleaf = [*lead, *rows_of(self._plates(4), house, 2, cells, house.height - stack(head).height)]
        return min(longer, staggered, overleaf, pieces, key=lambda each: len(flow(each, house.height)))

    def _plates(self, count: int) -> list[Plate]:
        puzzle, steps, genre = self._example, self._steps, self._genre
        result, name = self._result, f"the worked example of {genre.title}"
        shown = _varied(steps, 4 if count > 5 else 3, self._level)

        def plate(art: Art, heading: str, *words: str) -> Plate:
            return Plate(art, name, heading, " ".join(words), is_step=True)

        plates = [plate(self._art_of(index), f"Step {index + 1}", steps[index].text) for index in shown]
        ending = [f"It takes {plural(len(steps), 'step')} in all."] if steps else []
        plates.append(
            plate(
                Art.of(puzzle, result.solution, rulers=bool(steps)),
                "The solution",
                *ending,
                *genre.caption(puzzle, result.solution),
            )
        )
        if len(plates) < count:
            return [plate(Art.of(puzzle, rulers=bool(steps)), "The puzzle", *genre.notes(puzzle)), *plates]
        return [plates[0]._replace(words=" ".join([*genre.notes(puzzle), plates[0].words])), *plates[1:]]


def _varied(steps: Sequence[Step], count: int, level: int) -> list[int]:
    """The first step, one of this level, and then brief ones, of as many techniques as there are."""
    by_technique: dict[str, list[int]] = {}
    for index, step in enumerate(steps):
        by_technique.setdefault(step.technique, []).append(index)
    in_turn = [index for turn in zip_longest(*by_technique.values()) for index in turn if index is not None]
    by_length = sorted(in_turn, key=lambda index: max(_BRIEF, len(steps[index].text)))
    needed = [*in_turn[:1], *[index for index in by_length if steps[index].level == level][:1]]
    return sorted(list(dict.fromkeys([*needed, *by_length]))[:count])
