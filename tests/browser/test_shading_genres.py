import json
import runpy

from conftest import ROOT
from playwright.sync_api import expect
from serving import served

import cluegrid
from cluegrid.genres import genre_named

OWN_RULES = str(ROOT / "examples" / "canal.py")
DRAWN = {"nonogram": "filled", "nurikabe": "filled", "akari": "glow", "starbattle": "token"}


def play_through(player, puzzle, role):
    page, solution = player.page, cluegrid.solve(puzzle).solution
    marked = [(row, col) for row, line in enumerate(solution) for col, on in enumerate(line) if on]
    player.open(puzzle)
    for absent in ("#best", "[data-mode=set]"):
        expect(page.locator(absent)).to_be_hidden()
    expect(page.locator("#board")).not_to_contain_text("#")
    player.cells(marked[0], button="right")
    page.click("#check")
    player.sees("1 wrong mark")
    page.click("#undo")
    for cell in marked:
        player.cells(cell)
    player.sees("Solved")
    expect(player.drawn(role, "washes" if role == "glow" else "marks").first).to_be_visible()


def test_genres_without_hints_are_played_checked_and_solved(visit):
    with served(0, "--rules", OWN_RULES) as url:
        player = visit(url)
        page = player.page
        for name, role in DRAWN.items():
            play_through(player, genre_named(name).example, role)
        play_through(player, runpy.run_path(OWN_RULES)["canal"].example, "filled")

        player.press("New puzzle")
        expect(page.locator("#genres input:checked")).to_have_count(1)
        expect(page.locator("#genres")).not_to_contain_text("Star Battle")
        player.keys("Escape")
        player.enter(json.dumps(genre_named("sudoku").example.to_dict()))
        expect(page.locator("#open-dialog")).to_contain_text("Sudoku cannot be played on the page yet")
