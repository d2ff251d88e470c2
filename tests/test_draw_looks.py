"""How each kind of layer and answer looks."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest
from click import unstyle

import cluegrid
from cluegrid.core.marks import Mark
from cluegrid.core.scene import SYMBOLS, Highlights
from cluegrid.draw.frames import step_scene
from cluegrid.draw.glyphs import MISSING, strokes_of
from cluegrid.draw.layout import CELL
from cluegrid.draw.lowering import lower
from cluegrid.draw.pictures import figure_of, scene_of
from cluegrid.draw.symbols import symbol
from cluegrid.draw.terminal import as_text
from cluegrid.draw.walkthrough.storyboard import storyboard
from cluegrid.engine.reasoning.steps import Step
from cluegrid.genres import BUILT_IN, genre_named
from cluegrid.rules import CellClues, DeclarationError, Lists, Numbers, Shading, SideClues, Symbols, typed


def puzzle(genre, clues=None, **more):
    return cluegrid.from_dict({"genre": genre} | ({"clues": typed(clues)} if clues else {}) | more)


def shapes(thing, role):
    return [shape for shape in figure_of(thing).shapes if shape.role == role]


def words(thing, role):
    return [shape.text for shape in shapes(thing, role)]


def runs(thing, role):
    return [list(run) for shape in shapes(thing, role) for run in shape.runs]


def lines(thing):
    return as_text(scene_of(thing)).splitlines()


def with_symbols(signs):
    """A scene with each of these clues, as a user's genre would show them."""
    layer, blank = CellClues(Symbols(signs)), puzzle("nurikabe", ". " * len(signs))
    return layer.drawn(blank.with_cell_clues(list(signs)), scene_of(blank))


SUDOKU = genre_named("sudoku").example


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_example_stays_on_its_paper_and_in_its_columns(name):
    example = genre_named(name).example
    for thing in (example, cluegrid.solve(example)):
        figure = figure_of(thing)
        ElementTree.fromstring(cluegrid.to_svg(thing))
        for shape in figure.shapes:
            points = [p for run in shape.runs for p in run] if hasattr(shape, "runs") else [shape[1:3]]
            assert all(0 <= x <= figure.width and 0 <= y <= figure.height for x, y in points)
        plain, coloured = (as_text(scene_of(thing), colour).splitlines() for colour in (False, True))
        edges = [
            [len(unstyle(line)) for line in text if line[-1:] in ("│", "┃")] for text in (plain, coloured)
        ]
        assert len(plain) == len(coloured)
        assert len({*edges[0], *edges[1]}) <= 1 or name == "slitherlink"


def test_stacks_end_at_the_board_and_every_fifth_line_is_heavier():
    sides = {"top": [[1]] * 11 + [[1, 1]], "left": [[12], [], [1]]}
    nonogram = puzzle("nonogram", sides=sides)
    assert words(nonogram, "side-clue")[-3:] == ["12", "0", "1"]
    first, *_, upper_one, lower_one = shapes(nonogram, "side-clue")[:13]
    assert upper_one.y < lower_one.y == first.y
    (left, _), (right, _) = (run[0] for run in runs(nonogram, "heavier"))
    assert (right - left, left - first.x) == (200, 180)
    assert lines(nonogram)[:4] == [
        "                            1",
        "    1 1 1 1 1  1 1 1 1 1  1 1",
        "   ┌──────────┬──────────┬────┐",
        "12 │· · · · · │· · · · · │· · │",
    ]


def test_a_split_block_has_its_down_sum_below_the_diagonal():
    kakuro = puzzle("kakuro", r"17\4 . / . #")
    down, across = shapes(kakuro, "sum")
    assert (down.text, across.text) == ("17", "4")
    assert down.x < 34 < across.x and down.y > across.y
    assert (len(runs(kakuro, "block")), len(runs(kakuro, "split"))) == (2, 1)
    assert lines(kakuro)[1] == r"│17\4█│     │"


def test_givens_differ_from_entries_and_are_written_once():
    solved = cluegrid.solve(SUDOKU)
    assert (sorted(words(solved, "given")), len(words(solved, "entry"))) == (list("1234"), 12)
    assert lines(solved)[:2] == ["┏━━━━━━┳━━━━━━┓", "┃[1] 2 ┃ 4  3 ┃"]
    assert len(runs(solved, "outline")) == 24


def test_candidates_keep_their_places_and_a_wrong_one_comes_back():
    played = SUDOKU.replace(marks=[{"cell": [0, 1], "not": 2}, {"cell": [0, 2], "value": 3}])
    one, three, four = shapes(played, "candidate")
    assert (one.text + three.text + four.text, one.x, three.y) == ("134", three.x, four.y)
    found = cluegrid.check(played)
    (two,) = shapes(found, "wrong-candidate")
    assert (two.text, two.x, two.y, len(runs(found, "wrong"))) == ("2", four.x, one.y, 2)
    assert [line[6:19] for line in lines(found)[1:3]] == ["│ ¹   ┃     │", "│ ³ ⁴!┃  3 !│"]


def test_a_cage_runs_inside_its_cells_and_shows_where_it_passes_an_outline():
    killer = SUDOKU.replace(cages=[{"cells": [[0, 1], [0, 2], [1, 1]], "total": 10}])
    (ring,) = runs(killer, "cage")
    corners = {(round(x), round(y)) for x, y in ring}
    assert corners == {(58, 18), (130, 18), (130, 50), (90, 50), (90, 90), (58, 90)}
    assert words(killer, "small-clue") == ["10"]
    assert lines(killer)[:2] == ["┏━━━━10━┳━━━━━━━┓", "┃ 1 ┆ ·   · ┆ · ┃"]


def test_a_loop_through_centres_is_one_rounded_ring():
    solved = cluegrid.solve(puzzle("masyu", ". w . / . . . / b . ."))
    (loop,) = shapes(solved, "loop")
    assert (sorted(loop.runs[0]), bool(loop.rounding)) == ([(34, 34), (34, 114), (114, 34), (114, 114)], True)
    assert [shape[1:3] for role in ("white", "black") for shape in shapes(solved, role)] == [
        (74, 34),
        (34, 114),
    ]
    assert lines(solved)[1::2] == ["│ ╭───○───╮ │", "│ │   ·   │ │", "│ ●───────╯ │"]


def test_bridges_crosses_and_pencilled_links():
    hashi = puzzle("hashi", "3 . 2 / . . . / 1 . .")
    assert len(runs(cluegrid.solve(hashi), "bridge")) == 3
    assert lines(cluegrid.solve(hashi))[:2] == ["(3)═════(2)", " │"]
    marks = [{"link": [[0, 0], [0, 2]], "not": 0}, {"link": [[0, 0], [2, 0]], "value": 0}]
    found = cluegrid.check(hashi.replace(marks=marks))
    assert (len(runs(found, "pencilled")), words(found, "candidate")) == (1, ["1/2"])
    assert [len(runs(found, role)) for role in ("cross", "wrong", "bridge")] == [2, 1, 0]
    assert lines(found)[0] + lines(found)[3] == "(3)┄┄┄┄┄(2) !"


def test_a_lamp_lights_as_far_as_a_block():
    akari = puzzle("akari", ". . 1 . / . . # .", marks=[{"cell": [0, 1], "value": 1}])
    assert scene_of(akari).glowing() == {0, 1, 5}
    assert (words(akari, "clue-on-block"), shapes(akari, "filled")) == (["1"], [])
    assert lines(akari)[1:3] == ["│░░░░☼░█1█ · │", "│ · ░░░███ · │"]


def test_cells_outside_every_region_are_grey():
    stars = puzzle("starbattle", regions=[[0, None], [1, 1]], stars=1, marks=[{"cell": [0, 0], "value": 1}])
    assert sorted(*runs(stars, "hole")) == [(54, 14), (54, 54), (94, 14), (94, 54)]
    assert (len(*runs(stars, "token")), lines(stars)[1]) == (10, "┃ ★ ┃▒▒▒┃")


def test_a_hint_can_light_digits_and_links():
    masyu = puzzle("masyu", ". . / . .")
    for scene, role in ((scene_of(SUDOKU), "entry"), (scene_of(masyu), "loop")):
        lit = scene.lit(Highlights(new={3: 1}, supposed={2: 1}, ambiguous=[1]))
        assert {"ambiguous", role} <= {shape.role for shape in lower(lit).shapes}


def test_a_supposed_digit_takes_its_seat_among_the_candidates():
    scene = scene_of(puzzle("sudoku", " / ".join([". . . ."] * 4))).with_marks({0: 0})
    drawn = lower(scene.lit(Highlights(supposed={2: 1}))).shapes
    (supposed,) = (shape for shape in drawn if shape.role == "supposed-digit")
    assert supposed._replace(role="candidate") in drawn


def test_lit_bridges_go_under_their_islands_and_replace_a_supposed_number():
    hashi, link = puzzle("hashi", "2 . 2"), ((0, 0), (0, 2))
    suppose = Step("suppose", 3, "", (), (Mark(link=link, value=1),))
    scene = step_scene(hashi, Step("what-if", 3, "", (), (Mark(link=link, value=2),), (suppose,)))
    roles = [shape.role for shape in lower(scene).shapes]
    assert roles.index("new-bridge") < roles.index("ring") and "supposed-line" not in roles


def test_a_supposed_rectangle_is_one_outline_whatever_was_marked_before():
    first, second = (Mark(edge=((0, col), (1, col)), value=0) for col in (1, 2))
    shikaku = cluegrid.Shikaku([[3, None, None, None, 2]]).replace(marks=[first])
    step = Step("what-if", 3, "", (), (replace(second, value=1),), (Step("suppose", 3, "", (), (second,)),))
    (outline,) = (shape for shape in lower(step_scene(shikaku, step)).shapes if "supposed" in shape.role)
    ((left, _), *_, (right, _)) = sorted(*outline.runs)
    assert outline.role == "supposed-piece" and 2 * CELL < right - left < 3 * CELL


def test_a_users_symbols_are_shapes_or_else_text():
    scene = with_symbols({"tree": "t▲", "less": "<", "wide": "木"})
    assert (scene.symbols, scene.labels) == ({0: "▲"}, {1: "<", 2: "木"})
    assert as_text(scene).splitlines()[:2] == ["┌────────────┐", "│  ▲   <  木 │"]
    assert len({repr(list(symbol(sign, 0, 0, 20))) for sign in SYMBOLS}) == len(SYMBOLS)
    assert MISSING not in [strokes_of(sign) for sign in (*map(chr, range(32, 127)), *"é×÷")]


@pytest.mark.parametrize(("format", "extra"), [("png", "resvg_py"), ("pdf", "reportlab")])
def test_a_sign_that_a_format_lacks_is_not_lost_in_silence(format, extra, need):
    need(find_spec(extra), f"the {format} extra")
    write = getattr(import_module(f"cluegrid.draw.{format}"), {"png": "png", "pdf": "figure_pdf"}[format])
    with pytest.warns(cluegrid.PuzzleWarning, match=f"a {format.upper()} cannot show '木'"):
        write(lower(with_symbols({"tree": "木"})))


def test_an_unknown_look_is_named():
    for make in (Shading, partial(CellClues, Numbers(0, 1)), partial(SideClues, Lists(1, 2))):
        with pytest.raises(DeclarationError, match="has no look 'shiny': choose from"):
            make(look="shiny")


@pytest.fixture
def restyle(monkeypatch):
    def set_look(genre, part, look):
        monkeypatch.setattr(getattr(import_module(f"cluegrid.genres.{genre}"), part), "look", look)

    return set_look


def cell_marks(values):
    return [{"cell": list(cell), "value": value} for cell, value in values.items()]


def lit_roles(scene, **highlights):
    plain = lower(scene).shapes
    return {shape.role for shape in lower(scene.lit(Highlights(**highlights))).shapes if shape not in plain}


def test_a_small_label_stays_readable_on_shading_that_shows_the_outlines():
    room = puzzle("heyawake", "2 .", regions=[[0, 1]], marks=cell_marks({(0, 0): 1}))
    (label,) = shapes(room, "clue-on-filled")
    assert (label.x < 30, label.y < 34, len(runs(room, "shaded"))) == (True, True, 1)


def test_numbers_share_a_cell_and_an_arrow_is_no_sum():
    seats = {(text.x, text.y) for text in shapes(puzzle("tapa", "1,1,1,1 1,2,2"), "clue")}
    assert len(seats) == 7
    arrows = puzzle("yajilin", "2v # / . .", marks=cell_marks({(1, 0): 1, (1, 1): 0}))
    assert words(arrows, "clue") == ["2"]
    counts = [len(runs(arrows, role)) for role in ("pointer", "closed", "filled", "block", "split")]
    assert (counts, len(shapes(arrows, "unshaded"))) == ([1, 2, 1, 0, 0], 1)
    assert lines(arrows)[1::2] == ["│▒▒2↓▒ ▒▒▒▒▒│", "│█████   ×  │"]


def test_links_and_cells_are_lit_in_one_scene():
    scene = scene_of(puzzle("yajilin", ". . / . ."))
    link, cell = 0, scene.slots.places.first_cell
    assert lit_roles(scene, new={link: 1}) == {"loop", "new-line"}
    assert lit_roles(scene, new={cell: 1}) == {"filled", "new"}
    assert as_text(scene.lit(Highlights(wrong={link: 1, cell + 3: 1}))).count("!") == 2


def test_a_ship_takes_its_shape_once_the_water_is_known(restyle):
    restyle("battleships", "lengths", "ships")
    sea = genre_named("battleships").example
    played = sea.replace(marks=cell_marks({(0, 0): 1, (0, 1): 1, (4, 4): 1}))
    assert scene_of(played).shown_tokens() == {0: "left", 1: "ship", 24: "ship"}
    assert lines(cluegrid.solve(sea))[2] == "3 │ ·  ◀  ▶  ·  ▲ │"
    assert (len(shapes(sea, "fleet")), lines(sea)[-3]) == (7, "Fleet: 1 of length 3  ◀■▶")
    long = sea.replace(fleet=[40, 1, 1])
    assert all(0 < x < figure_of(long).width for run in shapes(long, "fleet")[0].runs for x, _ in run)


def test_given_bits_are_written_once_and_in_bold():
    solved = cluegrid.solve(genre_named("binairo").example)
    assert (len(words(solved, "given")), len(words(solved, "entry"))) == (11, 25)


def test_signs_point_at_the_smaller_cell():
    signed = puzzle("futoshiki", ". . / . .", less=[[[0, 0], [0, 1]], [[1, 1], [0, 1]]])
    (side, tip, _), (other_side, other_tip, _) = runs(signed, "sign")
    assert tip[0] < side[0] and other_tip[1] > other_side[1]
    assert lines(signed)[1:3] == ["│ · < · │", "│     ∨ │"]


@pytest.mark.parametrize("name", ["futoshiki", "galaxies", "kenken", "skyscrapers", "slant"])
def test_a_clue_outside_the_cells_can_be_lit(name):
    genre = genre_named(name)
    scene, clue = scene_of(genre.example), next(iter(genre.layers[-1].cites(genre.example)))
    assert lit_roles(scene, cited_elsewhere=[clue]) == {"cited"}
    assert lit_roles(scene, clashing_elsewhere=[clue]) == {"clashing"}


def test_areas_get_borders_and_show_only_a_few_of_many_candidates():
    areas = puzzle("fillomino", "12 . . . / . . . . / . . . .")
    marks = [{"cell": [2, 3], "not": value} for value in range(2, 11)] + [{"cell": [2, 2], "not": 1}]
    played = areas.replace(marks=[*marks, *cell_marks({(0, 1): 12, (0, 2): 3})])
    assert words(played, "candidate") == ["1", "11", "12"]
    assert runs(played, "border") == [[(94, 14), (94, 54)]]


def test_a_walled_area_is_tinted_only_if_its_centre_is_in_the_middle():
    sky = cluegrid.from_dict({"genre": "galaxies", "size": [1, 4], "centres": [[0, 0.5], [0, 2]]})
    played = sky.replace(marks=[{"edge": [[0, 2], [1, 2]], "value": 1}])
    assert scene_of(played).regions == [[0, 1]]
    assert lines(played)[1] == "│   ●   │ ●     │"


def test_joined_cells_become_a_tile(restyle):
    restyle("dominosa", "border", "tiles")
    played = genre_named("dominosa").example.replace(marks=[{"edge": [[0, 1], [1, 1]], "value": 0}])
    assert (len(runs(played, "tile")), runs(played, "cross")) == (1, [])


def test_a_path_has_a_colour_unless_it_joins_different_numbers():
    links = [{"link": [[0, col], [0, col + 1]], "value": 1} for col in range(2)]
    right, wrong = (puzzle("numberlink", clues, marks=links) for clues in ("1 . 1 / 2 . 2", "1 . 2 / 1 . 2"))
    assert (len(runs(right, "path-0")), runs(right, "loop")) == (2, [])
    assert (runs(wrong, "path-0"), len(runs(wrong, "loop"))) == ([], 1)


def test_figures_fill_the_corners_that_they_name():
    triangles = puzzle("shakashaka", ". .", marks=cell_marks({(0, 0): "ne", (0, 1): None}))
    assert sorted(*runs(triangles, "triangle")) == [(14, 14), (54, 14), (54, 54)]
    assert lines(triangles)[1] == "│ ◥█ × │"
    slant = puzzle("slant", "1 . / . .", marks=cell_marks({(0, 0): "\\"}))
    assert (runs(slant, "diagonal"), words(slant, "point-clue")) == ([[(14, 14), (54, 54)]], ["1"])
    assert lines(slant)[:2] == ["1───┐", "│ ╲ │"]


def test_a_walkthrough_redraws_a_cell_and_ends_on_marks_joined_up():
    story = storyboard(cluegrid.explain(genre_named("fillomino").example))
    marks = [story["pieces"][number] for frame in story["frames"] for number in frame["marks"]]
    assert {piece[0][0] for piece in marks} == {"blank"}
    (whole,) = story["frames"][-1]["layer"]
    assert {"paper", "border"} <= dict(story["pieces"][whole]).keys()


@pytest.mark.parametrize(
    ("centres", "borders", "tinted"),
    [
        ([[1, 0], [2, 1]], [[[0, 1], [1, 1]], [[1, 0], [1, 1]]], [[6, 7, 8]]),
        ([[0.5, 1]], [], [[0, 1, 2, 3, 4, 5]]),
        ([[0.5, 1]], [[[1, 0], [1, 1]]], []),
    ],
)
def test_an_area_is_tinted_only_if_it_is_symmetric_with_no_border_inside(centres, borders, tinted):
    above_last_row = [[[2, col], [2, col + 1]] for col in range(3)]
    marks = [{"edge": edge, "value": 1} for edge in borders + above_last_row]
    scene = scene_of(puzzle("galaxies", size=[3, 3], centres=centres, marks=marks))
    assert list(map(sorted, scene.regions)) == tinted


def test_two_digits_stay_inside_their_ring():
    puzzle = cluegrid.from_dict({"genre": "numberlink", "clues": [[25, None, 25], [7, None, 7]]})
    shapes = lower(genre_named("numberlink").scene(puzzle)).shapes
    assert {shape.text: shape.size for shape in shapes if shape.role == "clue-in-ring"} == {"25": 17, "7": 22}


@pytest.mark.parametrize(("links", "role"), [(60, "ambiguous"), (61, "ambiguous-fine")])
def test_many_ambiguous_places_get_finer_beads(links, role):
    scene = genre_named("masyu").scene(cluegrid.from_dict({"genre": "masyu", "clues": [[None] * 7] * 7}))
    shapes = lower(scene.lit(Highlights(ambiguous=range(links)))).shapes
    assert {shape.role for shape in shapes if shape.role.startswith("ambiguous")} == {role}
