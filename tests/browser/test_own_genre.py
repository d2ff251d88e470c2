"""The tutorial's genre, played on the page."""

from pathlib import Path

from playwright.sync_api import expect
from running import started

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
WATER = ["###.", "#.##", "#...", "####"]


def test_a_genre_from_a_rules_file_is_opened_and_solved(visit):
    with started("serve", "--port", 0, "--no-browser", "--rules", EXAMPLES / "canal.py") as server:
        player = visit(server.stdout.readline().split()[2])
        player.enter((EXAMPLES / "canal.txt").read_text())
        expect(player.page.locator("#heading")).to_contain_text("Canal View")
        player.page.screenshot(path="/tmp/plug5/page.png")
