import math
import random
import re
import shutil
import struct
import subprocess
import sys
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest
from boards import blank, random_puzzles, tiled

import cluegrid
from cluegrid.core.scene import Highlights
from cluegrid.draw import png
from cluegrid.draw.figure import Circle, Path, Text
from cluegrid.draw.geometry import deepest, depth, sides, trails
from cluegrid.draw.glyphs import GLYPHS
from cluegrid.draw.layout import Layout
from cluegrid.draw.lowering import lower, lower_layer
from cluegrid.draw.pictures import save_picture, scene_of, to_svg
from cluegrid.draw.svg import document
from cluegrid.draw.theme import THEME
from cluegrid.draw.walkthrough.storyboard import storyboard

SVG = "{http://www.w3.org/2000/svg}"
RING = cluegrid.Slitherlink([[3, 3]])


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def shapes(figure, role):
    return [shape for shape in figure.shapes if shape.role == role]


def pixels(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


@pytest.fixture
def resvg(need):
    need(find_spec("resvg_py"), "the png extra")


@pytest.mark.parametrize("genre", ["fillapix", "shikaku", "slitherlink"])
def test_every_clue_is_shown_in_puzzle_and_solution(genre):
    for puzzle in random_puzzles(genre, 12, [(1, 3), (4, 5)]):
        clues = sorted(str(clue) for clue in puzzle.cell_clues if clue is not None)
        result = cluegrid.solve(puzzle)
        for thing in [puzzle] if result.solution is None else [puzzle, result]:
            svg = to_svg(thing)
            assert sorted(text for text in texts(svg) if not any(map(str.isalpha, text))) == clues
            assert {g.get("class") for g in ElementTree.fromstring(svg).iter(f"{SVG}g")} <= {None, *THEME}


def test_a_solved_loop_is_one_rounded_ring_round_its_wash():
    figure = lower(scene_of(cluegrid.solve(RING)))
    (loop,), (inside,) = shapes(figure, "loop"), shapes(figure, "inside")
    assert sorted(loop.runs[0]) == sorted(inside.runs[0]) == [(14, 14), (14, 54), (94, 14), (94, 54)]
    assert "".join(command for command, _ in loop.segments()) == "MCLCLCLCZ"


def test_trails_use_each_edge_once_even_where_lines_branch():
    board, rng = tiled("triangular", 3, 3).board, random.Random(0)
    for count in range(board.edge_count):
        edges = rng.sample(range(board.edge_count), count)
        walked = [board.edge_between(t[k], t[k + 1]) for t in trails(board, edges) for k in range(len(t) - 1)]
        assert sorted(walked) == sorted(edges)


def test_neighbouring_rectangles_differ_in_tint():
    scene = scene_of(cluegrid.solve(cluegrid.Shikaku([[1] * 7] * 7)))
    tints = scene.tints(7)
    assert all(tints[a] != tints[b] for a, b in scene.board.edge_cells if b >= 0)


def test_a_clue_on_a_filled_cell_is_light():
    figure = lower(scene_of(cluegrid.FillAPix([[1, 2]], marks=[{"cell": [0, 0], "value": 1}])))
    assert {s.text: s.role for s in figure.shapes if isinstance(s, Text)} == {
        "1": "clue-on-filled",
        "2": "clue",
    }


def test_gridflip_widens_its_cells_and_marks_flipped_lines():
    result = cluegrid.solve(cluegrid.Gridflip([[-(10**12), 1], [5, 10**12], [5, 5]]), objective="max-total")
    scene = scene_of(result)
    assert (sorted(scene.fills), len(shapes(lower(scene), "arrow"))) == ([0, 1], 1)
    assert Layout(scene).scale[0] > 13 * 0.6 * 17
    assert "−1000000000000" in texts(to_svg(result.puzzle))


def test_the_deepest_point_of_a_concave_face_beats_a_fine_search():
    dart = [(0, 0), (100, 40), (0, 80), (60, 40)]
    horseshoe = [(0, 0), (90, 0), (90, 90), (70, 90), (70, 20), (30, 20), (30, 90), (0, 90)]
    for polygon in (dart, horseshoe):
        x, y, radius = deepest(polygon)
        assert radius == pytest.approx(depth(x, y, sides(polygon)))
        assert radius > max(depth(x, y, sides(polygon)) for x in range(100) for y in range(90)) - 0.5
    assert deepest([(0, 0), (100, 0), (100, 20), (0, 20)]) == (50, 10, 10)


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1, -50), (1e9, 1e10)])
def test_polygon_coordinates_come_in_any_scale(scale, shift):
    def picture(scale, shift):
        vertices = [[x * scale + shift, y * scale + shift] for x, y in [(0, 0), (3, 0), (3, 4), (0, 4)]]
        return to_svg(cluegrid.Slitherlink([3, 1], vertices=vertices, faces=[[0, 1, 2], [0, 2, 3]]))

    assert picture(scale, shift) == picture(1, 0)


@pytest.mark.parametrize("vertices", [[[0, 0]] * 3, [[0, 0], [1, 0], [2, 0]], [[0, 0], [1e9, 0], [0, 1e-9]]])
def test_a_face_with_no_area_still_gives_a_small_picture(vertices):
    figure = lower(scene_of(cluegrid.solve(cluegrid.Slitherlink([3], vertices=vertices, faces=[[0, 1, 2]]))))
    assert max(figure.width, figure.height) < 200
    assert texts(document(figure)) == ["3"]


@pytest.mark.parametrize("genre", [cluegrid.FillAPix, cluegrid.Shikaku, cluegrid.Slitherlink])
def test_highlights_differ_without_their_colours(genre):
    scene, forms = scene_of(genre([[2, None], [None, 2]])), []
    for field in (field for field in Highlights._fields if not field.endswith("elsewhere")):
        for places in [{2: 0}, {2: 1}] if field in ("new", "supposed", "wrong") else [[2]]:
            layer = lower_layer(scene.lit(Highlights(**{field: places})), Layout(scene))
            forms.append(repr([(shape[1:], THEME[shape.role][2:]) for shape in layer.shapes]))
    assert len(set(forms) - {"[]"}) == 10


def test_a_layer_holds_only_its_marks_and_the_clues_they_hide():
    def layer(side):
        scene = scene_of(cluegrid.FillAPix([[5] * side] * side))
        return lower_layer(scene.with_marks({0: 1}).lit(Highlights(cited=[1])), Layout(scene)).shapes

    assert layer(60) == layer(2)
    assert [type(shape) for shape in layer(2)] == [Path, Circle, Text]


def test_a_check_shows_its_wrong_marks():
    found = cluegrid.check(RING.replace(marks=[{"edge": [[0, 1], [1, 1]], "value": 1}]))
    ((diamond,),) = [shape.runs for shape in shapes(lower(scene_of(found)), "wrong")]
    assert all(math.dist(corner, (54, 34)) < 12 for corner in diamond)


def test_a_title_stays_text():
    root = ElementTree.fromstring(to_svg(RING.replace(title="<b>é & \x00\ud800</b>")).encode())
    assert root.find(f"{SVG}title").text == "<b>é & </b>"


def test_notebooks_show_a_picture_where_there_is_one():
    for thing in (RING, cluegrid.solve(RING), cluegrid.check(RING)):
        assert thing._repr_svg_() == to_svg(thing)
    assert cluegrid.solve(cluegrid.Slitherlink([[0]]))._repr_svg_() is None
    assert cluegrid.Shikaku(blank(300, 300))._repr_svg_() is None


def test_what_cannot_be_drawn_is_refused():
    for thing in ("3 3", cluegrid.solve(cluegrid.Slitherlink([[0]]))):
        with pytest.raises(cluegrid.PuzzleError):
            to_svg(thing)


def test_a_png_shows_every_sign_without_fonts(resvg):
    figure = lower(scene_of(cluegrid.Shikaku([[None]])))
    signs = list(GLYPHS)
    pictures = {png.png(figure._replace(shapes=[Text("clue", 30, 40, 22, sign)])) for sign in signs}
    assert len(pictures) == len(signs)
    assert set("0123456789?−") <= set(GLYPHS)


def test_a_huge_png_is_bounded_and_says_what_it_left_out(resvg, tmp_path):
    with pytest.warns(cluegrid.PuzzleWarning, match="write an SVG"):
        save_picture(cluegrid.FillAPix([[1] * 2000]), tmp_path / "long.png")
    assert 7990 < pixels(tmp_path / "long.png")[0] <= png.MAX_SIDE


def test_a_missing_extra_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(cluegrid.PuzzleError, match=r"\.\[png\]"):
        save_picture(RING, tmp_path / "ring.png")
    assert not list(tmp_path.iterdir())


def test_a_drawn_rectangle_is_tinted_and_only_loose_crosses_show():
    puzzle = cluegrid.Shikaku([[3, None, None], [3, None, None]])
    board, mark = puzzle.board, puzzle.slots.mark
    loose = board.vertical(1, 1)
    marks = [mark(board.horizontal(1, col), 1) for col in range(3)]
    marks += [mark(edge, 0) for edge in (board.vertical(0, 1), board.vertical(0, 2), loose)]
    scene = scene_of(puzzle.replace(marks=marks))
    assert (scene.regions, scene.crosses) == ([[0, 1, 2]], [loose])


def test_a_picture_holds_the_total_of_mines(tmp_path, need):
    puzzle = cluegrid.from_dict({"genre": "minesweeper", "clues": [[None, 2, None, None]], "total": 3})
    assert " ".join(texts(to_svg(puzzle))) == "2 The board holds 3 mines."
    assert set("THE BOARD HOLDS 3 MINES.") <= set(GLYPHS)
    save_picture(puzzle, file := tmp_path / "mines.pdf")
    command = [need(shutil.which("pdftotext"), "pdftotext"), file, "-"]
    assert "The board holds 3 mines." in " ".join(subprocess.check_output(command, text=True).split())


def test_a_walkthrough_numbers_the_dots_that_it_names():
    puzzle = cluegrid.generate("slitherlink", 3, level=2, seed=1, tiling="cairo")
    story = storyboard(cluegrid.explain(puzzle))
    steps = [step for frame in story["frames"] for step in frame["subframes"] or [frame]]
    named = [(dot, step) for step in steps for dot in re.findall(r"dot (\d+)", step["text"])]
    assert named
    for dot, step in named:
        pieces = [part for number in step["layer"] for part in story["pieces"][number]]
        assert any(role == "dot-number" and f">{dot}<" in shapes for role, shapes in pieces)
