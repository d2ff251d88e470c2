"""A puzzle in the page's address."""

import re

from playwright.sync_api import expect

import cluegrid

PIX = cluegrid.FillAPix([[4, None, 2], [None, None, None]])
BOXES = cluegrid.Shikaku([[2, None], [None, 2]])


def address_of(player, puzzle, **more):
    player.open(puzzle, **more)
    player.page.wait_for_url(
        lambda url: "#" in url and getattr(cluegrid.parse(url), "clues", 0) == puzzle.clues
    )
    return player.page.url


def test_the_address_shares_the_puzzle_and_export_adds_the_marks(player, visit):
    link = address_of(player, PIX, title="Päir <b>", source="a book")
    player.cells((0, 0))
    assert player.page.url == link

    friend = visit(link)
    expect(friend.page.locator("h1")).to_have_text("Päir <b>")
    assert friend.marks == () and friend.stored["game"]["puzzle"]["source"] == "a book"

    player.press("Export")
    player.page.get_by_label("Format").select_option("page")
    friend.page.goto(player.page.get_by_label("The puzzle as text").input_value())
    expect(friend.drawn("filled")).to_have_count(1)
    expect(friend.page).to_have_url(link)


def test_a_link_that_is_followed_again_costs_no_work(player):
    link = address_of(player, PIX, title="Pair")
    player.cells((0, 0))
    count = len(player.shelf)
    player.reload()
    other = player.new_tab(link)
    for tab in (player, other):
        expect(tab.drawn("filled")).to_have_count(1)
    assert len(player.shelf) == count

    address_of(player, BOXES)
    player.page.goto(link)
    player.press("Go on with it")
    expect(player.drawn("filled")).to_have_count(1)


def test_a_reload_that_overtakes_the_address_does_not_bring_a_deleted_puzzle_back(player):
    stale = address_of(player, BOXES, title="Halves")
    player.press("Shelf")
    player.press("Delete Halves")
    expect(player.page).not_to_have_url(stale)
    player.page.evaluate("(stale) => history.replaceState(null, '', stale)", stale)
    player.reload()
    expect(player.page).not_to_have_url(stale)
    expect(player.page.locator("h1")).to_have_text("Slitherlink")


def test_a_reload_tries_again_a_link_that_got_no_answer(player, server):
    link = address_of(player, BOXES, title="Halves")
    address_of(player, PIX)
    player.page.route("**/api/open", lambda route: route.abort())
    player.page.goto(link)
    expect(player.page.locator("#toast")).to_contain_text("could not be opened")
    player.page.unroute("**/api/open")
    player.reload()
    expect(player.page.locator("h1")).to_have_text("Halves")


def test_a_link_that_is_pasted_while_a_reload_starts_is_followed(player, server):
    link = address_of(player, BOXES, title="Halves")
    address_of(player, PIX)
    player.page.route("**/api/genres", lambda route: None)
    with player.page.expect_request("**/api/genres"):
        player.page.reload()
    player.page.goto(link)
    player.page.unroute("**/api/genres")
    expect(player.page.locator("h1")).to_have_text("Halves")


def test_back_returns_from_a_link_and_long_integers_keep_their_digits(player):
    flips = cluegrid.Gridflip([[2**53 + 1, -1], [1, 2]])
    player.open(flips)
    player.press("Export")
    player.page.get_by_label("Format").select_option("page")
    link = player.page.get_by_label("The puzzle as text").input_value()
    assert cluegrid.parse(link) == flips
    player.keys("Escape")
    address_of(player, BOXES)
    player.page.goto(link)
    expect(player.page.locator("h1")).to_have_text("Gridflip")
    player.page.go_back()
    expect(player.page.locator("h1")).to_have_text("Shikaku")


def test_a_damaged_link_says_so(player):
    link = address_of(player, BOXES)
    player.page.goto(link[:-9])
    expect(player.page.locator("#toast")).to_contain_text("cut short")
    expect(player.page).to_have_url(link)
    player.press("Set")
    expect(player.page).not_to_have_url(re.compile("#"))
