"""Choosing how to make a genre, from its layers, its answer and its recipe."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.board import square_board
from ...core.deadline import Deadline
from ...core.errors import DeclarationError, PuzzleError, quoted
from ...core.puzzle import CluePuzzle
from ...core.values import Record, in_words
from ...engine.making import request as requests
from ...engine.making.images import read_picture
from ...engine.making.levels import Availability, Sizes
from ...engine.making.request import DEFAULT_LEVEL, GivingWay, Maker, Request
from ...engine.making.symmetry import symmetries_of, symmetry_named
from ..answers.digits import Digits
from ..base import GenreBase
from ..layers.cell_clues import CellClues
from ..layers.layer import AnyLayer
from ..layers.settings import Setting
from ..layers.side_clues import SideClues
from ..layers.signs import OnPairs
from ..origins import Line, is_mistake
from ..puzzles import DeclaredPuzzle
from ..setting_out import drawn_layers, has_picture
from ..sheet import Sheet
from .drafts import Brief
from .generator import AnyLevel, Generator
from .judging import Judge
from .layouts import LAYOUTS, is_of_dominoes, layout_for, suits
from .portraits import Pictorial, Portrait
from .recipe import Asked, Recipe
from .sketches import Shapes


class Workshop:
    def __init__(
        self, genre: GenreBase, sheet: Sheet, recipe: Callable[[Asked], Recipe] | None, has_techniques: bool
    ) -> None:
        self._genre, self._sheet, self._recipe_for = genre, sheet, recipe
        self._has_techniques, self._takes_pictures = has_techniques, has_picture(sheet)

    def maker(self, request: Request | None = None) -> Maker:
        """Its default size and its levels may depend on the rest of the request."""
        recipe = self._recipe(request or Request())
        size = recipe.size or self._usual_size(recipe)
        levels = {
            level: Availability(Sizes(side, side), Sizes(side + (level > 1), side, most * most))
            for level, side, most in zip(range(1, 5), recipe.smallest, recipe.largest, strict=False)
            if side
        }
        pictures = read_picture if self._takes_pictures else None
        return Maker(
            partial(self._generator, recipe, levels), levels, pictures, size, self.maker, recipe.settings
        )

    def _usual_size(self, recipe: Recipe) -> tuple[int, int]:
        """One more than usual, if the genre refuses that."""
        if is_of_dominoes(self._sheet, recipe):
            return 5, 6
        side = 5 if isinstance(self._sheet.answer, Digits) else 7
        try:
            self._blank((side, side), self._layers(None), recipe)
        except PuzzleError:
            side += 1
        return side, side

    def _recipe(self, request: Request) -> Recipe:
        settings = {layer.key: layer for layer in self._sheet.layers if isinstance(layer, Setting)}
        given: Record = {}
        for key, value in (request.settings or {}).items():
            if key not in settings:
                has = f": it has {in_words(list(settings))}" if settings else ", nor any other"
                raise PuzzleError(f"{self._genre.title} has no setting {quoted(key)}{has}")
            given[key] = settings[key].read(value, square_board(1, 1))
        asked = Asked(request.size, request.level, given, request.form)
        if self._recipe_for is None:
            return Recipe(settings=given)
        try:
            recipe = self._recipe_for(asked)
            if not isinstance(recipe, Recipe) or recipe.layout not in (None, *LAYOUTS):
                names = in_words(list(LAYOUTS), len(LAYOUTS))
                raise DeclarationError(f"it must give a Recipe, with a layout among {names}")
            if recipe.parts and min(recipe.parts) < 1:
                raise DeclarationError("its parts must each have at least one cell")
            if len(recipe.largest) < 4:
                raise DeclarationError("its largest sizes must be four, one for each level")
            if not any(recipe.smallest[:4]):
                raise DeclarationError("its smallest sizes must allow some level")
            return recipe._replace(settings={**recipe.settings, **given})
        except Exception as error:
            if not is_mistake(error):
                raise
            raise Line.of(self._recipe_for).mistake(f"the recipe of {self._genre.name}", error) from error

    def _generator(
        self, recipe: Recipe, levels: dict[int, Availability], request: Request, deadline: Deadline
    ) -> requests.Generator:
        options = (
            "size",
            "level",
            "settings",
            "form",
            "symmetry",
            "pattern",
            "picture" * self._takes_pictures,
        )
        request.allow_only(self._genre.title, *options)
        if request.symmetry and request.picture is not None:
            raise PuzzleError("a picture settles every clue, so it cannot be given a symmetry too")
        size, layers = request.needed_size(), self._layers(request.form)
        limits = {level: sizes.ready.most_cells for level, sizes in levels.items()}
        if size[0] * size[1] > (most := limits.get(request.level or 0, max(limits.values()))):
            which = f" at level {request.level}" * (most < max(limits.values()))
            limit = f"the limit of {most:,} cells for making {self._genre.title}{which}"
            raise PuzzleError(f"{size[0]}x{size[1]} is past {limit}")
        levels = {level: sizes for level, sizes in levels.items() if size[0] * size[1] <= limits[level]}
        blank = self._blank(size, layers, recipe)
        possible = [level for level, sizes in levels.items() if sizes.possible.hold(size, 0)]
        if not possible and request.picture is None:
            least = min(sizes.possible.short for sizes in levels.values())
            raise PuzzleError(
                f"no {self._genre.title}{request.with_settings} can be made at {blank.board}: "
                f"both sides must be at least {least}"
            )
        possible.sort(key=lambda level: abs(level - DEFAULT_LEVEL))
        symmetry, pattern = symmetry_named(request.symmetry), request.pattern_cells()
        brief = Brief(self._sheet, layers, blank, DEFAULT_LEVEL, symmetry, recipe, deadline, pattern)
        judge = partial(Judge, self._sheet, deadline=deadline, has_techniques=self._has_techniques)
        cells = brief.layer(CellClues)
        if pattern and (cells is None or cells.look == "corner"):
            raise self._no_pattern(request, "its clues do not stand in cells of their own")
        if request.picture is not None:
            return Portrait(Shapes(brief), judge, request.picture, request.level)
        if recipe.layout and not suits(LAYOUTS[recipe.layout], brief):
            why = f'the layout "{recipe.layout}" does not suit its answer, layers and rules'
            raise Line.of(self._recipe_for).mistake(f"the recipe of {self._genre.name}", why)

        wanted = [request.level] if request.level else possible

        def generator(brief: Brief, wanted: Sequence[int]) -> AnyLevel:
            layout = layout_for(brief)
            is_shown = layout is Shapes or any(not isinstance(each, SideClues) for each in layers)
            if brief.symmetry != "none" and not (is_shown and layout.takes_symmetry):
                raise PuzzleError(f"symmetry does not apply to making {self._genre.title}")
            if pattern and not layout.takes_pattern:
                raise self._no_pattern(request, "its clues cover the whole board")
            # A pattern may allow few puzzles, so once the first level has had its turn, any is welcome.
            return AnyLevel(
                lambda level, seen: Generator(
                    layout(brief._replace(level=level)),
                    judge,
                    seen,
                    is_exact=not pattern or level == wanted[0],
                ),
                wanted,
            )

        plain, custom = generator(brief, wanted), symmetry_named(recipe.symmetry)
        if self._takes_pictures and not self._sheet.is_users:  # An icon knows nothing of a user's rules.
            return Pictorial(plain, Shapes(brief), judge, wanted[0])
        if (
            request.symmetry
            or pattern
            or custom == "none"
            or not symmetries_of(blank.board, [custom], deadline)
        ):
            return plain
        patience = plain.tries if request.level == 4 else min(plain.tries // 2, 100)
        return GivingWay(generator(brief._replace(symmetry=custom), wanted[:1]), plain, patience)

    def _no_pattern(self, request: Request, why: str) -> PuzzleError:
        form = f"{request.form} " if request.form else ""
        return PuzzleError(f"a pattern does not apply to making {form}{self._genre.title}: {why}")

    def _layers(self, form: str | None) -> Sequence[AnyLayer]:
        """Those that the form names; or else the first, any that is needed, givens, and any on pairs."""
        layers = drawn_layers(self._sheet)
        if keys := self._genre.spelling.forms.get(form or ""):
            return [layer for layer in layers if layer.key in keys]
        givens: object = self._sheet.answer.givens
        return [
            each
            for each in layers
            if each is layers[0] or not each.optional or each is givens or isinstance(each, OnPairs)
        ]

    def _blank(self, size: tuple[int, int], layers: Sequence[AnyLayer], recipe: Recipe) -> CluePuzzle:
        board, on_points = square_board(*size), any(layer.on_points for layer in layers)
        empty = {
            "clues": [[None] * (size[1] + on_points)] * (size[0] + on_points),
            "regions": board.shaped([cell // size[1] for cell in range(board.cell_count)]),
            "sides": {},
        }
        record = {"size": size, **{each.key: empty.get(each.key, []) for each in layers}, **recipe.settings}
        if is_of_dominoes(self._sheet, recipe):  # Its genre may well refuse a board without numbers.
            assert issubclass(self._genre.puzzle, DeclaredPuzzle)
            return self._genre.puzzle.unfinished(record)
        blank = self._genre.from_dict(record)
        assert isinstance(blank, CluePuzzle)
        if why := self._sheet.objection(self._sheet.refutations, blank):
            raise PuzzleError(f"no {self._genre.title} can be made at {board}: {why}")
        return blank
