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


def test_a_newer_edit_cancels_the_older_request(player, server):
    player.open(cluegrid.Shikaku([[None] * 4] * 3))
    player.press("Set")
    player.cells((0, 0))
    held = []
    player.page.route("**/api/audit", lambda route: route.continue_() if held else held.append(route))
    player.page.clock.set_fixed_time("2030-01-01")  # However slow the machine, the digits make one number.
    with player.page.expect_request("**/api/audit"):
        player.keys("1")
    while not held:  # The request is announced a moment before it is held.
        player.page.wait_for_timeout(20)
    with player.page.expect_event("requestfailed"):
        player.keys("2")
    player.sees("Unique")
    assert player.stored["draft"]["puzzle"]["clues"][0][0] == 12


def test_watch_runs_at_reading_pace_and_keeps_its_place(player):
    player.open(cluegrid.generate("slitherlink", 5, level=1, seed=1))
    player.press("Watch")
    player.sees("Start")
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    player.press("Run")
    words = len(player.card.locator("p").inner_text().split())
    player.page.clock.run_for(words * 60_000 // 250)
    expect(player.card.locator("h2")).to_have_text("Step 1")
    player.page.clock.resume()
    player.press("Pause")
    player.press("Next step")
    for come_back in (lambda: (player.press("Play"), player.press("Watch")), player.reload):
        come_back()
        expect(player.card.locator("h2")).to_have_text("Step 2")


def test_a_number_is_typed_and_taken_back_whole(player):
    player.open(cluegrid.Shikaku([[None] * 6] * 6))
    player.press("Set")
    clues = player.drawn("clue", "clues")
    player.keys("1", "2")  # With the focus still on the button.
    expect(clues).to_have_text(["12"])
    player.sees("The clues add up to 12 of the 36 cells")
    expect(player.drawn("clashing", "overlay")).to_have_count(0)
    player.cells((0, 0))
    player.keys("3", "7")
    expect(player.page.locator("#toast")).to_contain_text("37 was not entered")
    expect(clues).to_have_text(["12"])
    assert player.stored["draft"]["history"]["done"] == [[[0, None, 12]]]
    player.press("Undo")
    expect(clues).to_have_count(0)
    player.keys("ArrowRight", "4")
    assert player.stored["draft"]["puzzle"]["clues"][0][:2] == [None, 4]


def test_a_repair_is_told_and_shown_and_a_double_click_does_no_more(player):
    player.open(puzzle := cluegrid.Slitherlink([[3, None, None], [None] * 3, [None] * 3]))
    player.press("Set")
    changes = cluegrid.audit(puzzle).repair
    told = f"put {changes[0].clue} at r{changes[0].cell[0] + 1}c{changes[0].cell[1] + 1}"
    player.sees(f"A repair would {told}")
    player.page.get_by_role("button", name="Repair it").click()
    player.sees(f"The repair, ringed in green: {told}")
    expect(player.drawn("repaired", "overlay")).to_have_count(len(changes))
    player.page.locator("#play-draft").hover()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.keys("Control+z")
    player.sees("A repair would")
    assert player.shelf[0]["kind"] == "draft"


def test_the_total_of_a_draft_can_be_edited(player):
    player.open(cluegrid.from_dict({"genre": "minesweeper", "clues": [[None, 2, None, None]], "total": 3}))
    player.press("Set")
    total = player.page.get_by_label("Total of mines")
    total.fill("")
    player.keys("Enter")
    player.sees("More than one solution")
    assert "total" not in player.stored["draft"]["puzzle"]
    player.keys("2", "Enter")
    expect(player.page.locator("#rules")).to_contain_text("The board holds 2 mines.")
    assert player.stored["draft"]["puzzle"]["clues"] == [[None, 2, None, None]]
    player.press("Undo")
    player.press("Undo")
    expect(total).to_have_value("3")


def test_a_total_counts_as_it_is_typed_and_is_one_move(player):
    player.press("Set")
    player.open(cluegrid.from_dict({"genre": "mines", "clues": [[None] * 4] * 3, "total": 3}))
    player.page.locator("#numbers input").select_text()
    player.keys("1", "2")
    player.sees("Unique")
    assert player.stored["draft"]["puzzle"]["total"] == 12
    player.press("Undo")
    assert player.stored["draft"]["puzzle"]["total"] == 3


def test_a_tap_does_not_flash_the_board(visit):
    board = visit(has_touch=True, is_mobile=True).page.locator("#board")
    expect(board).to_have_css("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)")


def test_a_phone_on_its_side_shows_the_whole_keypad_with_the_verdict(visit):
    player = visit(viewport={"width": 844, "height": 390})
    player.press("Set")
    player.open(cluegrid.Shikaku([[4, None, None], [None, None, 3]]))
    player.sees("Repair it")
    for part in ("#keypad", "#card h2"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
