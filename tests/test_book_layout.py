"""How boards sit on a book's pages: cropped hints, crowded clues and even sizes."""

import re
from functools import cache

import pytest
from books import TINY
from preflight import faults, pages_of

from cluegrid import PuzzleWarning, Shikaku, from_dict, generate, write_book
from cluegrid.book import Design, Press
from cluegrid.book.art import Art
from cluegrid.book.excerpts import window_on
from cluegrid.book.items import examine
from cluegrid.book.legend import legend
from cluegrid.book.moments import Moment, cells_named
from cluegrid.draw.cropping import STUB, Window, cropped
from cluegrid.draw.figure import Figure, Path, Text
from cluegrid.draw.layout import CELL, Layout
from cluegrid.draw.lowering import lower
from cluegrid.draw.marks import centred
from cluegrid.engine.reasoning.steps import Cite, Step
from cluegrid.genres import genre_named
from cluegrid.rules.base import genre_of

pytestmark = pytest.mark.filterwarnings("ignore:.*are the same puzzle", "ignore:.*is too large")


@cache
def hinted(genre, size):
    return examine(generate(genre, size, 3, seed=2), hints=True)


def solid_nonogram(size):
    return from_dict({"genre": "nonogram", "sides": {"top": [[size]] * size, "left": [[size]] * size}})


def strokes(figure):
    found = set()
    for shape in figure.shapes:
        found |= {(shape.role, *run) for run in shape.runs} if isinstance(shape, Path) else {shape}
    return found


@pytest.mark.parametrize("puzzle", [("fillapix", 15), ("slitherlink", 7)], ids=str)
def test_a_cropped_hint_loses_nothing_that_it_lights_or_rests_on(puzzle):
    key = hinted(*puzzle).key
    scene = key._replace(position=key.position.replace(marks=key.grounds)).scene()
    bare = lower(genre_of(key.position).scene(key.position.replace(marks=None)))
    part = cropped(lower(scene), Layout(scene), window_on(key), is_dotted=False)
    assert strokes(lower(scene)) - strokes(bare) <= strokes(part)
    assert strokes(bare) - strokes(part)


@pytest.mark.parametrize(("paper", "large_print", "is_whole"), [("6x9", False, True), ("4x6", True, False)])
def test_a_step_that_may_lean_on_unnamed_cells_is_cut_only_to_be_readable(
    path, pages, paper, large_print, is_whole
):
    Press(path, Design(hints=True, paper=paper, large_print=large_print, answers=False)).write(
        [hinted("tents", 10)]
    )
    hints = " ".join(pages()).partition("Each hint")[2]
    assert (len(set(re.findall(r"\b[rc]\d+\b", hints))) == 20) == is_whole


def test_small_digits_heed_their_lines_and_fill_the_cells_that_a_step_names():
    key = hinted("sudoku", 9).key
    scene = key.scene()
    written, shown = scene.labels | scene.shown_entries(), scene.shown_candidates()
    for cell, some in shown.items():
        seen = {digit for at, digit in written.items() if at // 9 == cell // 9 or at % 9 == cell % 9}
        assert seen.isdisjoint(map(str, some))
    named = (*key.step.focus, *cells_named(key.step.text))
    assert {9 * row + col for row, col in named} <= {*written, *shown}


def test_a_hint_that_places_a_digit_shows_the_candidates_that_it_rejects():
    key = examine(generate("futoshiki", 5, 3, seed=3), hints=True).key
    assert [mark.ruled_out for mark in key.step.marks] == [False]
    assert "strike" in Art.of_step(key).roles


def test_the_legend_explains_only_what_the_hints_hold():
    keys = hinted("shikaku", 7).key, hinted("hashi", 9).key
    shikaku, hashi = (legend([(key, Art.of_step(key))], press=True) for key in keys)
    assert "same rectangle" in shikaku and "1/2" not in shikaku
    assert "1/2" in hashi and "rectangle" not in hashi


def test_the_large_print_warning_names_its_limit(path):
    with pytest.warns(PuzzleWarning, match="too large for large print: .* under 16"):
        write_book(Shikaku([[16, *[None] * 15]]), path, paper="6x9", large_print=True)


def test_a_hints_rulers_give_its_place_in_the_puzzle(path, pages):
    Press(path, Design(hints=True, press=True, paper="5x8")).write([hinted("fillapix", 15)])
    (page,) = (page for page in pages() if "Each hint" in page)
    rows, cols = window_on(hinted("fillapix", 15).key)
    for letter, lines in ("r", rows), ("c", cols):
        assert len(lines) < 15
        assert re.findall(rf"\b{letter}(\d+)\b", page) == [str(line + 1) for line in lines]
    assert not faults(path.read_bytes())


@pytest.mark.parametrize(
    ("text", "cites", "window"),
    [
        ("So r8c9 is shaded.", (), Window(range(5, 10), range(6, 11))),
        ("So r1c15 is shaded.", (), Window(range(5), range(10, 15))),
        ("In row 8, r8c9 is shaded.", (), Window(range(5, 10), range(15))),
        ("So r8c9 is shaded.", (Cite("sides", ("top", 8)),), Window(range(15), range(6, 11))),
        ("So r2c2 and r14c14 are shaded.", (), None),
    ],
)
def test_a_window_holds_what_a_step_names_and_cites(text, cites, window):
    assert window_on(Moment(solid_nonogram(15), Step("", 3, text, (), (), cites=cites))) == window


def test_a_cut_side_has_stubs_and_no_frame():
    scene = genre_named("nonogram").scene(solid_nonogram(15))
    layout = Layout(scene)
    part = cropped(lower(scene), layout, Window(range(15), range(6, 11)), is_dotted=False)
    left, right = (layout.to_figure(col, 0)[0] for col in (6, 11))
    runs = [(shape.role, run) for shape in part.shapes if isinstance(shape, Path) for run in shape.runs]
    xs = [x for _, run in runs for x, _ in run]
    assert (min(xs), max(xs)) == pytest.approx((left - STUB, right + STUB))
    assert [run[0][1] == run[-1][1] for role, run in runs if role == "frame"] == [True, True]
    assert sum(isinstance(shape, Text) for shape in part.shapes) == 5


def test_a_cut_bends_no_triangle_and_keeps_the_numbers_on_it():
    layout = Layout(genre_named("nonogram").scene(solid_nonogram(15)))
    triangle = Path("triangle", [[layout.to_figure(*at) for at in ((1, 5), (2, 5), (1, 6))]], closed=True)
    number = centred("point-clue", *layout.to_figure(3, 5), 14, "2")
    part = cropped(Figure(0, 0, [triangle, number]), layout, Window(range(5), range(5)), is_dotted=False)
    assert part.shapes == [number]


def test_rulers_are_not_the_smallest_type_of_a_wide_hint():
    puzzle = solid_nonogram(20)
    assert Art.of(puzzle, rulers=True).smallest_type == Art.of(puzzle).smallest_type


def test_column_clues_of_two_digits_stand_apart(path, pages, poppler):
    write_book(puzzle := solid_nonogram(20), path, press=True, paper="5x8", chapters="none")
    (page,) = (number for number, text in enumerate(pages(), 1) if "Answer on page" in text)
    boxes = poppler("pdftotext", "-bbox", "-f", page, "-l", page, path, "-").decode()
    found = re.findall(r'xMin="([\d.]+)" yMin="[\d.]+" xMax="([\d.]+)" yMax="[\d.]+">20<', boxes)
    lefts, widths = sorted({float(left) for left, _ in found}), {float(b) - float(a) for a, b in found}
    assert len(found) == 40 and max(widths) < 0.55 * (lefts[-1] - lefts[-2])
    assert not faults(path.read_bytes())
    scene = genre_of(puzzle).scene(puzzle)
    above = {run[0][0] for role, *run in strokes(lower(scene)) if role == "grid" and run[1][1] < CELL}
    assert len(above) == 16


def test_answers_of_one_size_print_alike_whatever_shares_their_row(path):
    wide, small = Shikaku([[16, *[None] * 15]]), Shikaku([[6, *[None] * 5]])
    write_book([small] * 5 + [wide], path, paper="8x10")
    assert len({round(size, 2) for size in pages_of(path.read_bytes())[-1].sizes if 9.01 < size < 20}) == 1


def test_large_print_answers_share_a_row_where_they_fit(path, poppler):
    write_book([TINY] * 2, path, paper="6x9", large_print=True)
    assert re.search(r"1 Shikaku +2 Shikaku", poppler("pdftotext", "-layout", path, "-").decode())


def test_a_worked_examples_heading_stays_with_its_first_board(path, pages):
    write_book(solid_nonogram(2), path, paper="5x8", press=True, large_print=True)
    (page,) = (page for page in pages() if "A worked example" in page)
    assert "c1 c2" in page
