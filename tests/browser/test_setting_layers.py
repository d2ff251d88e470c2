"""Each kind of layer, edited from an empty board."""

from playwright.sync_api import expect


def test_a_killer_cage_is_drawn_totalled_extended_and_repaired(regular):
    player = regular
    player.set_new("Sudoku", 4, form="killer")
    player.draw((0, 0), (0, 1))
    player.keys("3")
    player.page.click("[data-tool=pencil]")
    player.draw((0, 1), (1, 1))
    assert player.draft["cages"] == [{"cells": [[0, 0], [0, 1], [1, 1]], "total": 3}]
    player.sees("No solution")
    player.keys("7")
    player.sees("More than one solution")
    player.page.locator("#card button", has_text="Repair it").click()
    player.sees("Unique")


def test_jigsaw_regions_are_kept_while_they_are_not_yet_a_puzzle(regular):
    player = regular
    player.set_new("Sudoku", 4, form="jigsaw")
    player.draw((0, 1), (3, 1))
    player.sees("has 8 cells, but needs 4")
    player.reload()
    player.sees("Not finished")
    player.draw((0, 2), (0, 3), (1, 3), (1, 2))
    player.sees("More than one solution")
    regions = player.draft["regions"]
    assert [len(set(row)) for row in regions] == [3] * 4 and regions[0][3] != regions[3][3]


def test_a_nonogram_takes_its_clues_from_a_picture_or_from_typing(regular):
    player = regular
    player.set_new("Nonogram", 3)
    player.draw((0, 0), (0, 2))
    player.sees("Unique")
    assert player.draft["sides"] == {"top": [[1]] * 3, "left": [[3], [], []]}
    player.page.click("#layers [value=sides]")
    player.keys("1", "Space", "1", "Enter", "Enter", "Enter", "Enter", "Enter", "1")
    assert player.draft["sides"] == {"top": [[1, 1], [1], [1]], "left": [[3], [], [1]]}
    player.sees("Unique")
    assert player.page.locator("#board .sketched").get_attribute("d").count("M") == 4


def test_sums_blocks_and_symbols(regular):
    player = regular
    player.set_new("Kakuro", 3)
    player.keys("#", "ArrowRight", "Space", "1", "7", "Space", "4", "ArrowRight", "5", "Delete")
    assert player.draft["clues"][0] == ["#", {"down": 17, "across": 4}, "#"]
    expect(player.page.locator("#board .sum text")).to_have_text(["17", "4"])
    player.set_new("Masyu", 4)
    for cell in (0, 1), (0, 0), (0, 0):
        player.draw(cell)
    assert player.draft["clues"][0] == ["black", "white", None, None]


def test_the_gallery_shows_each_genre_and_its_usual_size(regular):
    page = regular.page
    page.click("#new")
    expect(page.locator("#genres svg .paper")).to_have_count(page.locator("#genres input").count())
    page.check("#genres [value=starbattle]")
    expect(page.locator("#genre-rules")).to_contain_text("Place stars")
    page.select_option("#new-dialog [name=form]", "queens")
    expect(page.get_by_label("Size", exact=True)).to_have_value("8")
    page.click("#new-dialog .primary")
    expect(page.locator("#facts")).to_contain_text("8 × 8")
    assert regular.stored["game"]["puzzle"]["stars"] == 1


def test_a_total_out_of_range_leaves_the_cage(regular):
    regular.set_new("Sudoku", 4, form="killer")
    regular.draw((0, 0), (0, 1))
    regular.keys("0", "6")
    regular.sees("More than one solution")
    assert regular.draft["cages"] == [{"cells": [[0, 0], [0, 1]], "total": 6}]


def test_a_star_battle_with_too_few_regions_is_not_finished(regular):
    regular.set_new("Star Battle", 5)
    regular.draw((0, 0), (0, 1))
    regular.sees("It needs 3 more regions")
