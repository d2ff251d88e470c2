from playwright.sync_api import expect

import cluegrid


def test_the_heat_map_follows_the_marks_and_is_only_for_mines(player):
    switch, chances = player.page.locator("#odds-switch"), player.page.locator("#board .heat text")
    expect(switch).to_be_hidden()
    player.open(
        cluegrid.from_dict(
            {"genre": "minesweeper", "clues": [[None, 1, None, None, None, None, None]], "total": 2}
        )
    )
    expect(chances).to_have_count(0)
    switch.click()
    expect(chances).to_have_text(["50%", "50%", "25%", "25%", "25%", "25%"])
    expect(player.page.locator("#board .heat .safest")).to_have_count(1)
    player.cells((0, 0), button="right")
    expect(chances).to_have_text(["100%", "25%", "25%", "25%", "25%"])
    switch.click()
    expect(chances).to_have_count(0)


def test_a_flag_that_is_a_guess_shows_its_chance_and_a_hint_warns_of_it(player):
    player.open(cluegrid.parse("Minesweeper\nMines: 2\n1 F #\n# # #"))
    player.page.locator("#odds-switch").click()
    expect(player.page.locator("#board [data-layer=marks] + .heat text")).to_have_text(["33%"])
    expect(player.page.locator("#odds-note")).not_to_contain_text("r1c2")
    player.page.locator("#hint").click()
    player.press("Tell me more")
    player.press("Tell me more")
    expect(player.page.locator("#card")).to_contain_text("do not prove your flag at r1c2")


def test_the_ring_shows_on_a_flag_if_that_cell_alone_is_safest(player):
    player.open(cluegrid.parse("Minesweeper\nMines: 1\n# 1 # F"))
    player.page.locator("#odds-switch").click()
    expect(player.page.locator("#board [data-layer=marks] + .heat .safest")).to_have_count(1)
    expect(player.page.locator("#odds-note")).to_contain_text("r1c4, which you have flagged")
