import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from serving import served

import cluegrid

from .player import ASLEEP

PIX = cluegrid.FillAPix([[4, None, 2], [None, None, None]])
WIDE = cluegrid.FillAPix([[9, *[None] * 7]] + [[None] * 8] * 4)
BOXES = cluegrid.Shikaku([[2, None], [2, None]])

# Release 0.1.0 wrote these, byte for byte, in Chromium.
STORED = Path(__file__).with_name("stored")
FULL_STORE = """{
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (...given) {
    if (globalThis.full) throw new DOMException("full", "QuotaExceededError");
    return add.apply(this, given);
  };
}"""


def reload_with(player, text):
    player.page.evaluate("(text) => localStorage.cluegrid = text", text)
    player.reload()


def marks_of(player, title):
    return sorted(
        len(e["puzzle"].get("marks", ())) for e in player.shelf if e["puzzle"].get("title") == title
    )


def test_a_game_and_a_draft_of_version_1_open_whole(player):
    reload_with(player, text := (STORED / "version-1-game-and-draft.json").read_text())
    old = json.loads(text)
    for _ in range(2):
        expect(player.page.locator("h1")).to_have_text("Garden")
        expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
        for kind in ("game", "draft"):
            assert {key: player.stored[kind][key] for key in old[kind]} == old[kind]
        player.reload()
    assert (len(player.shelf), player.page.evaluate("localStorage.cluegrid")) == (3, None)
    player.press("Redo")
    expect(player.drawn("clue", "clues")).to_have_text(["4", "6", "2"])
    player.press("Play")
    expect(player.page.get_by_label("Mark errors as I play")).to_be_checked()
    expect(player.drawn("loop")).to_have_count(2)
    player.press("Redo")
    expect(player.drawn("loop")).to_have_count(3)
    for _ in range(4):
        player.press("Undo")
    assert player.stored["game"]["puzzle"] == {k: v for k, v in old["game"]["puzzle"].items() if k != "marks"}


def test_the_flips_of_version_1_open_whole(player):
    reload_with(player, (STORED / "version-1-flips.json").read_text())
    expect(player.drawn("header.on")).to_have_count(2)
    player.press("Undo")
    assert player.stored["game"]["flips"] == {"rows": [1], "cols": []}


def test_version_1_stays_where_it_is_until_the_shelf_has_it(visit):
    player = visit(
        script="IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); }"
    )
    expect(player.page.locator("#unstored")).to_contain_text("will not store")
    player.page.on("dialog", lambda dialog: dialog.accept())
    reload_with(player, text := (STORED / "version-1-flips.json").read_text())
    expect(player.drawn("header.on")).to_have_count(2)
    assert player.page.evaluate("localStorage.cluegrid") == text


def test_each_record_that_cannot_be_read_stays_on_the_shelf(player):
    def game_with(**game):
        return json.dumps({"version": 1, "game": {"puzzle": PIX.to_dict()} | game})

    causes = {
        game_with(history={"done": 5}): "damaged",
        game_with(history={"done": [[[99, 2, 1]]]}): "do not fit",
        game_with(puzzle={"genre": "chess"}): "chess",
        '{"version":2}': "another version",
        '{"version":1,"ga': "damaged",
    }
    for text, cause in causes.items():
        reload_with(player, text)
        expect(player.page.locator("#toast")).to_contain_text(cause)
    with player.page.expect_download() as download:
        player.press("Save a copy")
    assert download.value.path().read_text() == text
    player.press("Shelf")
    expect(player.tile("Unreadable work")).to_have_count(3)


def test_nothing_that_is_opened_replaces_anything(player):
    player.open(PIX, title="Marked", marks=[{"cell": [0, 0], "value": 1}])
    player.press("Set")
    player.open(BOXES, title="Unedited")
    player.open(PIX, title="Both", marks=[{"cell": [0, 1], "value": 1}])
    expect(player.page.locator("#toast")).to_contain_text("A draft has no marks")
    player.keys("3")
    player.press("Play this draft")
    expect(player.page.locator("#hint")).to_be_visible()
    player.open(BOXES, title="Won")
    player.cells((0, 0), (0, 1))
    player.cells((1, 0), (1, 1))
    player.sees("Solved")
    player.press("New")
    player.press("Set my own")
    player.sees("An empty board")
    player.reload()
    kept = [(e["kind"], e["puzzle"].get("title"), len(e["puzzle"].get("marks", ()))) for e in player.shelf]
    assert set(kept) >= {
        ("game", "Marked", 1),
        ("draft", "Unedited", 0),
        ("game", "Both", 1),
        ("draft", "Both", 0),
        ("game", "Both", 0),
        ("game", "Won", 4),
    }
    assert [e["puzzle"]["clues"][0][0] for e in player.shelf if e["kind"] == "draft"] == [None, 3, 2]
    player.press("Shelf")
    expect(player.tile("Won")).to_contain_text("Solved")


def test_the_shelf_shows_opens_deletes_and_restores_with_no_server(player, server):
    player.open(PIX, title="Pair")
    player.cells((0, 1), (1, 1))
    player.open(BOXES, title="Halves")
    player.page.route("**/api/*", lambda route: route.abort())
    player.press("Shelf")
    expect(player.tile("Pair")).to_contain_text("1 of 2 clues met")
    expect(player.tile("Pair").locator("svg .filled")).to_have_count(2)
    player.press("Delete Pair")
    expect(player.tile("Pair")).to_have_count(0)
    player.page.locator("#shelf-dialog").get_by_role("button", name="Undo").click()
    player.tile("Pair").locator(".face").click()
    expect(player.drawn("filled")).to_have_count(2)
    player.keys("Control+z")
    expect(player.drawn("filled")).to_have_count(0)


def test_what_is_deleted_can_be_restored_until_it_is_removed_for_good(player):
    player.open(BOXES, title="Halves")
    player.open(PIX, title="Pair")
    player.cells((0, 0))
    player.press("Shelf")
    player.press("Delete Pair")
    expect(player.page.locator("h1")).to_have_text("Halves")
    player.press("Delete Halves")
    expect(player.page.locator("h1")).to_have_text("Slitherlink")
    player.reload()
    player.press("Shelf")
    player.page.click("#bin summary")
    player.press("Restore Pair")
    expect(player.page.locator("#bin summary")).to_have_text("Deleted (1)")
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.press("Remove these for good")
    expect(player.page.locator("#bin")).to_be_hidden()
    assert (marks_of(player, "Pair"), marks_of(player, "Halves")) == ([1], [])


def test_a_full_store_is_told_and_the_work_waits(visit):
    player = visit(script=FULL_STORE)
    player.open(PIX, title="Pair")
    player.cells((0, 0))
    player.page.evaluate("globalThis.full = true")
    player.cells((0, 1))
    expect(player.page.locator("#unstored")).to_contain_text("store is full")
    player.open(PIX, title="Halves")
    player.take_down("Pair")
    expect(player.drawn("filled")).to_have_count(2)
    assert (marks_of(player, "Pair"), marks_of(player, "Halves")) == ([1], [])
    player.page.evaluate("globalThis.full = false")
    player.cells((1, 1))
    expect(player.page.locator("#unstored")).to_be_hidden()
    assert (marks_of(player, "Pair"), marks_of(player, "Halves")) == ([3], [0])


@pytest.mark.parametrize("fail", [lambda route: route.abort(), lambda route: route.fulfill(status=500)])
def test_a_failing_server_does_not_cost_the_game(player, fail, server):
    player.page.route("**/api/open", fail)
    player.page.evaluate(
        "(text) => localStorage.cluegrid = text", (STORED / "version-1-flips.json").read_text()
    )
    player.page.reload()
    player.sees("No answer")
    player.page.unroute("**/api/open")
    player.reload()
    expect(player.drawn("header.on")).to_have_count(2)


def test_two_tabs_across_a_server_restart(visit, server):
    with served() as url:
        first = visit(url)
        first.open(WIDE, title="Wide")
        second = first.new_tab()
    for cell in range(8, 38):
        first.cells(divmod(cell, 8))
    expect(second.drawn("filled")).to_have_count(30)
    second.press("Hint")
    second.sees("No answer")
    with served(urlsplit(url).port):
        expect(second.card).to_be_empty()
        second.press("Light or dark")
        second.cells((0, 7))
        expect(first.drawn("filled")).to_have_count(31)
        first.reload()
        expect(first.drawn("filled")).to_have_count(31)
        assert (marks_of(first, "Wide"), len(first.stored["game"]["history"]["done"])) == ([31], 31)


def test_a_tab_that_is_behind_writes_over_nothing(player):
    player.open(WIDE, title="Wide")
    other = player.new_tab()
    other.page.evaluate("globalThis.asleep = true")
    for col in range(5):
        player.cells((2, col))
    other.press("Light or dark")
    assert marks_of(player, "Wide") == [5]
    other.cells((4, 4))
    expect(other.page.locator("#toast")).to_contain_text("Both versions are on the shelf")
    player.cells((3, 3))
    assert marks_of(player, "Wide") == [1, 6]
    for tab, count in ((player, 6), (other, 1)):
        tab.reload()
        expect(tab.drawn("filled")).to_have_count(count)


@pytest.mark.parametrize("asleep", [False, True])
def test_what_another_tab_has_restored_is_not_removed_for_good(visit, asleep):
    player = visit(script=ASLEEP)
    player.open(PIX, title="Keep")
    player.cells((0, 0))
    player.open(BOXES, title="Other")
    other = player.new_tab()
    player.press("Shelf")
    player.press("Delete Keep")
    player.page.click("#bin summary")
    player.page.evaluate("(asleep) => globalThis.asleep = asleep", asleep)
    other.press("Shelf")
    other.page.click("#bin summary")
    other.press("Restore Keep")
    expect(other.tile("Keep")).to_have_count(1)
    if asleep:
        player.page.once("dialog", lambda dialog: dialog.accept())
        player.press("Remove these for good")
    expect(player.tile("Keep")).to_have_count(1)
    assert marks_of(player, "Keep") == [1]


@pytest.mark.parametrize("by_reload", [False, True])
def test_a_tab_that_wakes_after_a_fork_keeps_to_its_own_branch(player, by_reload):
    player.open(WIDE, title="Wide")
    stale = player.new_tab()
    stale.page.evaluate("globalThis.asleep = true")
    player.cells((2, 0), (2, 4))
    sleeper = player.new_tab()
    sleeper.page.evaluate("globalThis.asleep = true")
    player.cells((3, 0))
    stale.cells((4, 4))
    expect(stale.page.locator("#toast")).to_contain_text("Both versions")
    if by_reload:
        sleeper.reload()
    else:
        sleeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(sleeper.drawn("filled")).to_have_count(6)


def test_version_1_does_not_come_back_over_later_moves(visit):
    player = visit(script=FULL_STORE.replace("add", "put").replace("globalThis", "localStorage"))
    player.open(WIDE)
    player.page.evaluate("localStorage.full = 1")
    reload_with(player, json.dumps({"version": 1, "game": {"puzzle": WIDE.to_dict() | {"title": "Old"}}}))
    expect(player.page.locator("#unstored")).to_be_visible()
    player.page.evaluate("localStorage.removeItem('full')")
    player.cells((3, 0), (3, 3))
    expect(player.page.locator("#unstored")).to_be_hidden()
    player.reload()
    expect(player.drawn("filled")).to_have_count(4)
    assert (marks_of(player, "Old"), player.page.evaluate("localStorage.cluegrid")) == ([4], None)


def test_what_version_1_set_aside_reaches_the_shelf(player):
    player.open(BOXES, title="Current")
    old = json.dumps({"version": 1, "game": {"puzzle": PIX.to_dict() | {"title": "Aside"}}})
    for key, text in {"cluegrid-unread": old, "cluegrid-unread-2": "{"}.items():
        player.page.evaluate("([key, text]) => localStorage[key] = text", [key, text])
    player.reload()
    expect(player.page.locator("h1")).to_have_text("Current")
    player.take_down("Aside")
    assert [entry["text"] for entry in player.shelf if "text" in entry] == ["{"]


def test_a_double_click_on_delete_does_one_thing(player):
    for number in range(6):
        player.open(PIX, title=f"No. {number}")
    player.press("Shelf")
    player.tile("No. 5").get_by_role("button", name="Delete").hover()
    for clicks in (1, 2):
        player.page.mouse.down(click_count=clicks)
        player.page.mouse.up(click_count=clicks)
        expect(player.tile("No. 5")).to_have_count(0)
    player.page.locator("#shelf-dialog").get_by_role("button", name="Undo").click()
    expect(player.tile("No. ")).to_have_count(6)


def test_opening_a_puzzle_again_offers_the_earlier_game(player):
    player.open(PIX, title="Pair")
    player.cells((0, 0), (0, 1))
    player.open(PIX, title="Pair")
    player.press("Go on with it")
    expect(player.drawn("filled")).to_have_count(2)
    player.press("Shelf")
    expect(player.tile("Pair")).to_have_count(1)


def test_playing_a_draft_again_leaves_one_unplayed_game(player):
    player.press("Set")
    player.open(BOXES, title="Halves")
    for _ in range(3):
        player.press("Set")
        player.press("Play this draft")
        expect(player.page.locator("#hint")).to_be_visible()
    player.press("Shelf")
    expect(player.tile("Halves")).to_have_count(2)


def test_a_record_is_exported_with_no_server(player, server):
    player.open(PIX)
    player.cells((0, 0))
    player.page.route("**/api/*", lambda route: route.abort())
    player.press("Export")
    expect(player.page.locator("#export-dialog .message")).to_contain_text("only the JSON record")
    exported = cluegrid.parse(player.page.input_value("#export-dialog textarea"))
    assert (exported.clues, exported.marks) == (PIX.clues, (cluegrid.Mark(cell=(0, 0), value=1),))
