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
