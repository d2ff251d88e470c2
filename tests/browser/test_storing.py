import json

import pytest
from playwright.sync_api import expect

import cluegrid

from .player import Player

PIX = cluegrid.FillAPix([[4, None, 2], [None, None, None]])


def game_with(**game):
    return json.dumps({"version": 1, "game": {"puzzle": PIX.to_dict()} | game})


def reload_with(player, text):
    player.page.evaluate("(text) => localStorage.cluegrid = text", text)
    player.page.reload()
    player.page.wait_for_selector("#board .clue")


def test_each_record_that_cannot_be_read_is_set_aside(player):
    causes = {
        '{"version":2}': "another version",
        '{"version":1,"ga': "damaged",
        game_with(history={"done": 5}): "damaged",
        game_with(history={"done": [[[99, 2, 1]]]}): "do not fit",
        game_with(puzzle={"genre": "chess"}): "chess",
    }
    for text, cause in causes.items():
        reload_with(player, text)
        expect(player.page.locator("#toast")).to_contain_text(cause)
    assert set(causes) < set(player.page.evaluate("Object.values(localStorage)"))
    with player.page.expect_download() as download:
        player.press("Save a copy")
    assert download.value.path().read_text() == text


def test_a_record_too_big_to_set_aside_stays_where_it_is(player):
    reload_with(player, text := json.dumps({"version": 2, "more": "x" * 3_000_000}))
    expect(player.page.locator("#toast")).to_contain_text("no room")
    assert player.page.evaluate("localStorage.cluegrid.length") == len(text)


@pytest.mark.parametrize("fail", [lambda route: route.abort(), lambda route: route.fulfill(status=500)])
def test_a_failing_server_does_not_cost_the_game(player, fail):
    player.open(PIX)
    player.cells((0, 0))
    player.page.route("**/api/open", fail)
    player.page.reload()
    player.sees("No answer")
    player.page.unroute("**/api/open")
    player.page.reload()
    expect(player.drawn("filled")).to_have_count(1)


def test_two_tabs_keep_each_other_s_moves(player, url):
    player.open(PIX)
    other = Player(player.page.context.new_page())
    other.page.goto(url)
    other.page.wait_for_selector("#board .clue")
    other.layout = player.layout
    other.cells((0, 0))
    expect(player.drawn("filled")).to_have_count(1)
    player.cells((1, 1))
    expect(other.drawn("filled")).to_have_count(2)
    assert len(other.marks) == 2
