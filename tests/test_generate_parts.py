"""A user's genre is generated from the parts that it is built of, with no recipe."""

import pytest
from registry import own_registry

import cluegrid
from cluegrid import rules as r
from cluegrid.genres import fillomino, galaxies, genre_named, numberlink, sudoku, tents

pytestmark = pytest.mark.kernel
USUAL_SIZES = {"binairo": (8, 8), "dominosa": (5, 6)}


def made(genre, size=None, **options):
    with own_registry():
        cluegrid.register(genre)
        puzzle = cluegrid.generate(genre.name, size, seed=1, **options)
        assert cluegrid.count(puzzle, 2).count == 1
        assert cluegrid.check(puzzle).status == "solved"
        assert cluegrid.grade(puzzle).level == puzzle.level
    return puzzle


def without_recipe(name, **changes):
    genre = genre_named(name).variant("mine", **changes)
    genre.recipe(lambda asked: r.Recipe())
    return genre


@pytest.mark.parametrize(
    ("name", "size"),
    [("binairo", None), ("dominosa", None), ("kenken", 4), ("suguru", 4)]
    + [(name, 5) for name in ("heyawake", "hitori", "lits", "norinori", "shakashaka", "tapa", "yajilin")],
)
def test_the_parts_choose_the_layout(name, size):
    assert made(without_recipe(name), size).size == ((size, size) if size else USUAL_SIZES[name])


@pytest.mark.parametrize(
    ("name", "layout"),
    [("akari", "cages"), ("lits", "paths"), ("sudoku", "sizes"), ("slant", "detours"), ("tapa", "twins")],
)
def test_a_layout_that_does_not_suit_the_parts_is_refused(name, layout):
    genre = genre_named(name).variant("mine")
    genre.recipe(lambda asked: r.Recipe(layout=layout))
    with pytest.raises(
        r.DeclarationError, match=f'line .*recipe of mine: the layout "{layout}" does not suit'
    ):
        made(genre, 4)


def test_shading_with_clues_on_points():
    number, shaded = r.PointClues(r.Numbers(0, 4)), r.Shading()
    genre = r.Genre("corners", clues=[number], answer=shaded)

    @genre.rule("A number counts the shaded cells that meet it.", each=number)
    def numbers(point, amount):
        return r.count(shaded[point.corners.values()], amount)

    shown = [clue is not None for row in made(genre, 5, symmetry="half-turn").clues for clue in row]
    assert len(shown) == 36 > sum(shown)
    assert shown == shown[::-1]


def test_shading_with_arrows():
    arrow, shaded = r.CellClues(r.Arrows(r.Numbers(0, 9))), r.Shading()
    genre = r.Genre("pointers", clues=[arrow], answer=shaded)

    @genre.rule("Clues are unshaded, and shaded cells are apart.")
    def apart():
        return r.clues_lack(shaded), r.apart(shaded)

    @genre.rule("A number counts the shaded cells that way.", each=arrow)
    def arrows(cell, clue):
        return [r.count(shaded[cell.ray(r.Arrows.WAYS[way])], amount) for way, amount in clue.items()]

    assert len({way for clue in arrow.of(made(genre, 5)).values() for way in clue}) > 2


def test_signs_added_to_a_genre_take_the_place_of_its_givens():
    sign = r.LessSigns()
    genre = sudoku.sudoku.variant("greater", clues=[sign])

    @genre.rule("A sign points at the smaller digit.", each=sign)
    def signs(pair):
        return r.increasing(sudoku.digit[pair])

    puzzle = made(genre, 4, level=1)
    assert len(sign.of(puzzle)) > len(puzzle.clue_cells())


def test_areas_are_mended_until_they_keep_a_further_rule():
    genre = without_recipe("fillomino")

    @genre.rule("No area holds a 2x2 square.")
    def thin(puzzle):
        return [r.no_square(fillomino.size.being(value)) for value in puzzle.slots.values]

    assert max(map(max, made(genre, 6, level=1).solution)) > 3


def test_galaxies_are_mended_until_they_keep_a_further_rule():
    genre = without_recipe("galaxies")

    @genre.rule("No galaxy is a single cell.", each=r.cells)
    def no_crumb(cell):
        return r.count((~galaxies.border)[galaxies.border.round(cell)], r.at_least(1))

    labels = sum(made(genre, 6, level=1).solution, ())
    assert min(map(labels.count, labels)) > 1


def test_paths_are_mended_until_they_keep_a_further_rule():
    genre = without_recipe("numberlink")

    @genre.rule("A path runs across the second cell of the second row.")
    def across(puzzle):
        return numberlink.line.leaves(r.cell_at(puzzle, 1, 1), r.RIGHT)

    assert (1, 1, 1, 2) in made(genre, 5, level=1).solution


def test_partners_keep_a_further_rule():
    genre = without_recipe("tents")

    @genre.rule("No tent is on the border.")
    def inland(puzzle):
        return r.count(tents.tent[r.rim(puzzle)], 0)

    assert not any(made(genre, 7).solution[0])


def test_a_loop_through_regions():
    region, line = r.Regions(), r.Lines()
    genre = r.Genre("errands", clues=[region], answer=line)

    @genre.rule("Draw one loop through every cell.")
    def loop():
        return r.one_loop(line, everywhere=True)

    @genre.rule("It turns twice in each region.", each=region)
    def turns(cells):
        return r.count([line.turns(cell) for cell in cells], 2)

    assert len(made(genre, 4).solution) == 16
