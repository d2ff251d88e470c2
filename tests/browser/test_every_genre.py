"""Every genre's example, played and set as a person would."""

from playwright.sync_api import expect

import cluegrid
from cluegrid.genres import genre_named
from cluegrid.testing.choosing import pytest_generate_tests  # noqa: F401
from cluegrid.testing.playing import *  # noqa: F403


def example(name):
    return genre_named(name).example


def test_pencil_marks_are_kept_claim_nothing_and_give_way_to_a_digit(regular):
    player = regular
    player.open(example("sudoku"))
    player.cells((0, 1), (0, 3))
    player.keys("2", "Shift+Digit1")
    player.reload()
    expect(player.drawn("candidate")).to_have_count(6)
    assert player.marks == ()
    player.cells((0, 1))
    player.press("2")
    expect(player.drawn("candidate")).to_have_text(["1", "1"])
    player.press("Undo")
    expect(player.drawn("candidate")).to_have_count(6)
    player.keys("1")
    assert player.drawn("repeated", "washes").get_attribute("d").count("M") == 2


def test_one_bridge_where_two_belong_is_no_mistake_until_it_is_called_the_last(regular):
    player = regular
    player.open(puzzle := example("hashi"))
    link = next(link for link in cluegrid.solve(puzzle).solution if link[4] == 2)
    player.cells(link[:2], link[2:4])
    player.page.click("#check")
    player.sees("Right so far")
    player.cells(link[:2], link[2:4], button="right")
    player.page.click("#check")
    player.sees("1 wrong mark")


def test_a_run_is_ticked_off_once_it_is_known_to_be_the_first(regular):
    player = regular
    player.open(cluegrid.from_dict({"genre": "nonogram", "sides": {"left": [[2, 1]], "top": [None] * 5}}))
    ticked = player.page.locator("#board .ticked")
    player.cells((0, 1), (0, 2))
    expect(ticked).to_have_count(0)
    player.cells((0, 0), button="right")
    expect(ticked).to_have_text(["2"])


def test_side_clues_stay_in_sight_and_keep_clicks_off_the_cells_under_them(regular):
    player = regular
    player.open(cluegrid.from_dict({"genre": "nonogram", "sides": {"left": [[1]] * 60, "top": [[1]] * 60}}))
    player.page.locator("#viewport").evaluate("(box) => box.scrollTo(400, 0)")
    clue = player.page.locator("#board .side-clue text").nth(65)
    expect(player.page.locator("#board .pinned").first).to_be_attached()
    expect(clue).to_be_in_viewport()
    box = clue.bounding_box()
    player.page.mouse.click(box["x"], box["y"])
    assert player.marks == ()
    player.cells((5, 30))
    expect(clue).to_have_class("ticked")
