"""Written links, opened and solved in Penpa+ itself. CLUEGRID_PENPA names a copy of swaroopg92/penpa-edit."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cluegrid
from cluegrid import FillAPix, Shikaku, Slitherlink, dumps, parse
from cluegrid.core.board import OUTSIDE
from cluegrid.genres.minesweeper import Minesweeper
from cluegrid.rules.base import genre_of

COPY = os.environ.get("CLUEGRID_PENPA")
pytestmark = [
    pytest.mark.skipif(not COPY, reason="needs a copy of Penpa+, named by CLUEGRID_PENPA"),
    pytest.mark.filterwarnings("error::cluegrid.PuzzleWarning"),
]

_ = None
# Without a genre tag, Penpa+ fails on the titles "Star" and "Spiral".
PUZZLES = [
    Slitherlink([[3, 2, 3, _], [1, 1, _, 0], [0, _, 0, _]], title="Spiral"),
    Shikaku([[3, _, _, 3], [4, _, 2, _], [_, _, _, _]], title="Star"),
    FillAPix([[4, _, _, 0], [_, _, _, _], [_, 2, _, 0], [0, _, 0, _], [_, 0, _, 0]], title="Star"),
    Minesweeper([[_, 2, 0, 1, _], [_, 2, 0, 1, 1], [_, 1, 0, 0, 0]], total=3, title="Spiral"),
]
each_genre = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.genre)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=Path(COPY) / "docs")) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def penpa(browser, site):
    """penpa(link) opens the link in the copy, which can reach no other site."""
    context, faults = browser.new_context(viewport={"width": 1100, "height": 900}), []
    context.route(lambda url: not url.startswith(site), lambda route: route.abort())

    def opened(link):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{site}#{link.partition('#')[2]}")
        page.wait_for_function("typeof pu === 'object' && Object.keys(pu.pu_q.number ?? {}).length")
        return Solver(page)

    yield opened
    context.close()
    assert not faults


class Solver:
    """Finds places on the screen by the board's outline, and not by the numbering that is under test."""

    def __init__(self, page):
        self.page = page

    def _outline(self):
        """The top, left, bottom and right of the cells' centres on the canvas, and a cell's size."""
        return self.page.evaluate("""() => {
            const [ys, xs] = ["y", "x"].map((axis) => pu.centerlist.map((cell) => pu.point[cell][axis]));
            return [Math.min(...ys), Math.min(...xs), Math.max(...ys), Math.max(...xs), pu.size];
        }""")

    def _move(self, row, col):
        top, left, *_, size = self._outline()
        box = self.page.locator("#canvas").bounding_box()
        self.page.mouse.move(box["x"] + left + (col - 0.5) * size, box["y"] + top + (row - 0.5) * size)

    def click(self, row, col, button="left"):
        self._move(row + 0.5, col + 0.5)
        self.page.mouse.down(button=button)
        self.page.mouse.up(button=button)

    def drag(self, *points):
        self._move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self._move(*point)
        self.page.mouse.up()

    def toggle(self, mark):
        self.drag(*mark.edge) if mark.edge else self.click(*mark.cell)

    def shade(self, row, col):
        """Shade a cell, and take up the link's own tool again."""
        self.page.click("#mo_surface_lb")
        self.click(row, col)
        self.page.click("#mo_combi_lb")

    def clues(self):
        """The rows of numbers, as they are shown."""
        top, left, bottom, right, size = self._outline()
        rows = [[None] * (round((right - left) / size) + 1) for _ in range(round((bottom - top) / size) + 1)]
        numbers = "Object.entries(pu.pu_q.number).map(([at, [n]]) => [pu.point[at].y, pu.point[at].x, +n])"
        for y, x, number in self.page.evaluate(numbers):
            rows[round((y - top) / size)][round((x - left) / size)] = number
        return tuple(map(tuple, rows))

    def accepted(self):
        return self.page.evaluate("pu.sol_flag === 1")

    def expect_congratulations(self):
        expect(self.page.locator(".swal2-icon-success")).to_be_visible()


def with_answer(puzzle):
    """The puzzle with its solution, the marks to draw, and the marks that rule the rest out."""
    puzzle = puzzle.replace(solution=cluegrid.solve(puzzle).solution)
    position = genre_of(puzzle).answer.position_of(puzzle, puzzle.solution)
    marks = [
        mark
        for slot, mark in enumerate(puzzle.slots.marks(position))
        if puzzle.genre != "shikaku" or OUTSIDE not in puzzle.board.edge_cells[slot]
    ]
    return puzzle, [mark for mark in marks if mark.value], [mark for mark in marks if not mark.value]


@each_genre
@pytest.mark.parametrize("started", [False, True], ids=["fresh", "with marks"])
def test_only_the_right_answer_is_accepted(penpa, puzzle, started):
    puzzle, drawn, ruled_out = with_answer(puzzle)
    done, (*to_do, last) = drawn[: 2 * started], drawn[2 * started :]
    solver = penpa(dumps(puzzle.replace(marks=done + ruled_out[:started]), "penpa"))
    assert solver.clues() == puzzle.clues
    assert solver.page.evaluate("[pu.mmode, pu.mode.qa]") == ["solve", "pu_a"]
    lattice = {"slitherlink": "3", "shikaku": "2"}.get(puzzle.genre, "1")
    assert solver.page.evaluate("pu.mode.grid[0]") == lattice
    if puzzle.genre != "fillapix":
        solver.shade(0, 1)
    if puzzle.genre == "shikaku":
        solver.drag((0, 0), (0, 1), (0, 2))
        assert solver.page.evaluate("Object.keys(pu.pu_a.lineE).length") == len(done) + 2
    wrong = next(
        mark for mark in ruled_out[1:] if mark.edge or puzzle.clues[mark.cell[0]][mark.cell[1]] is None
    )
    for mark in [*to_do, wrong, last]:
        solver.toggle(mark)
        assert not solver.accepted()
    solver.toggle(wrong)
    solver.expect_congratulations()


@each_genre
def test_a_game_comes_back_from_penpa(penpa, puzzle):
    puzzle, drawn, ruled_out = with_answer(puzzle)
    solver = penpa(dumps(puzzle.replace(marks=ruled_out[:1]), "penpa"))
    solver.toggle(drawn[0])
    copy = parse(solver.page.evaluate("pu.maketext_duplicate()"))
    assert copy.to_dict() == puzzle.replace(marks=[ruled_out[0], drawn[0]]).to_dict()


@pytest.mark.parametrize("puzzle", PUZZLES[:2], ids=["slitherlink", "shikaku"])
def test_a_turned_board_is_read_as_it_is_shown(penpa, puzzle):
    puzzle, drawn, ruled_out = with_answer(puzzle)
    solver = penpa(dumps(puzzle.replace(marks=drawn[1:] + ruled_out), "penpa"))
    seen = set()
    for turn in ["right"] * 4 + ["LR"] + ["left"] * 3 + ["UD", "right", "LR"]:
        solver.page.evaluate(f"pu.rotate_{turn}()")
        copy = parse(solver.page.evaluate("pu.maketext_duplicate()"))
        assert copy.clues == solver.clues()
        assert len(copy.marks) == len(drawn[1:] + ruled_out)
        assert cluegrid.check(copy.replace(solution=None)).status != "mistake"
        assert copy.solution == cluegrid.solve(copy).solution
        seen.add(copy.clues)
    assert len(seen) == 8


@each_genre
def test_an_or_check_is_read(penpa, puzzle):
    puzzle, drawn, _ = with_answer(puzzle)
    solver = penpa(dumps(puzzle.replace(marks=drawn, solution=None), "penpa"))
    link = solver.page.evaluate("""() => {
        set_answer_setting_table_to("or");
        for (const way of ["surface", "number", "loopedge", "mine"])
            document.getElementById(`sol_or_${way}`).checked = true;
        return pu.maketext_solve_solution();
    }""")
    assert solver.page.evaluate("pu.multisolution")
    assert parse(link).solution == puzzle.solution


def test_colours_come_back_and_do_not_spoil_the_answer_check(penpa):
    puzzle, drawn, _ = with_answer(PUZZLES[0])
    played = puzzle.replace(marks=[{"cell": [0, 0], "value": 0}, {"cell": [2, 1], "value": 1}])
    solver = penpa(dumps(played, "penpa"))
    assert parse(solver.page.evaluate("pu.maketext_duplicate()")) == played
    for mark in drawn:
        solver.toggle(mark)
    solver.expect_congratulations()


def test_digits_can_be_read_on_shading(penpa):
    solver = penpa(dumps(PUZZLES[2].replace(marks=[{"cell": [0, 1], "value": 1}]), "penpa"))
    solver.click(1, 0)
    brightness = solver.page.evaluate("""() => Object.keys(pu.pu_a.surface).map((cell) =>
        pu.ctx.getImageData(pu.point[cell].x * pu.resol, pu.point[cell].y * pu.resol, 1, 1).data[0])""")
    assert len(brightness) == 2
    assert all(128 < level < 220 for level in brightness)


def test_penpa_imports_our_puzzlink_minesweeper(penpa):
    puzzle = PUZZLES[3].replace(total=None)
    solver = penpa(f"#m=solve&p={dumps(puzzle, 'puzzlink')}")
    assert solver.clues() == puzzle.clues
    assert parse(solver.page.evaluate("pu.maketext_solve()")) == puzzle
