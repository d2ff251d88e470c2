from playwright.sync_api import expect

import cluegrid


def test_watch_forwards_and_backwards_through_a_what_if(player):
    player.open(puzzle := cluegrid.generate("slitherlink", 5, level=4, seed=1))
    steps = cluegrid.explain(puzzle).steps
    before = next(number for number, step in enumerate(steps) if step.substeps)
    player.press("Watch")
    player.sees("Start")
    player.keys(*["ArrowRight"] * (before + 1))
    player.sees(steps[before].substeps[0].text)
    expect(player.page.locator("[data-layer=overlay] [class^=supposed]").first).to_be_attached()
    marks = player.page.locator("[data-layer=marks] > g")
    expect(marks).to_have_count(sum(len(step.marks) for step in steps[:before]))
    player.press("Last step")
    player.sees("Solved in")
    player.press("First step")
    expect(marks).to_have_count(0)
    assert player.marks == ()


def test_repair_a_draft_and_play_it(player):
    player.open(cluegrid.Slitherlink([[None] * 3] * 3), source="mine")
    player.press("Set")
    player.cells((0, 0))
    player.keys("3", "ArrowRight", "0")
    player.sees("starred clues cannot all hold")
    expect(player.drawn("clashing", "overlay")).to_have_count(1)
    player.press("Delete")
    player.sees("More than one solution")
    expect(player.drawn("ambiguous", "overlay")).to_have_count(1)
    player.page.get_by_role("button", name="Repair it").click()
    player.sees("Unique: ")
    player.page.reload()
    player.sees("Unique: ")
    player.press("Play this draft")
    expect(player.page.locator("#hint")).to_be_visible()
    record = player.stored["game"]["puzzle"]
    assert (record["source"], cluegrid.solve(cluegrid.from_dict(record)).status) == ("mine", "unique")


def test_a_newer_edit_cancels_the_older_request(player):
    player.open(cluegrid.Shikaku([[None] * 4] * 3))
    player.press("Set")
    player.cells((0, 0))
    held = []
    player.page.route("**/api/audit", lambda route: route.continue_() if held else held.append(route))
    with player.page.expect_request("**/api/audit"):
        player.keys("1")
    with player.page.expect_event("requestfailed"):
        player.keys("2")
    player.sees("Unique")
    assert player.stored["draft"]["puzzle"]["clues"][0][0] == 12
