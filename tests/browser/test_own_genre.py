"""The tutorial's genre, played on the page."""

import runpy
from pathlib import Path

from playwright.sync_api import expect
from running import started

import cluegrid

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def test_a_genre_from_a_rules_file_is_opened_solved_and_set(visit):
    puzzle = runpy.run_path(EXAMPLES / "canal.py")["canal"].example
    with started("serve", "--port", 0, "--no-browser", "--rules", EXAMPLES / "canal.py") as server:
        player = visit(server.stdout.readline().split()[2])
        player.open(puzzle)
        expect(player.page.locator("#heading")).to_contain_text("Canal View")
        for row, shading in enumerate(cluegrid.solve(puzzle).solution):
            for col in (col for col, shaded in enumerate(shading) if shaded):
                player.cells((row, col))
        player.sees("Solved")
        player.set_new("Canal View", 3)
        player.keys("2")
        player.sees("More than one solution")
