"""The gestures and the editors that no example needs all of."""

from playwright.sync_api import expect

import cluegrid
from cluegrid.genres import genre_named


def begin(player, name):
    player.open(puzzle := genre_named(name).example)
    return puzzle


def made(player):
    return {mark.cell or mark.link or mark.edge: mark.value for mark in player.marks}


def test_two_colours_take_turns_and_leave_the_givens_alone(regular):
    begin(regular, "binairo")
    for cell in (0, 0), (0, 1), (0, 2), (0, 2):
        regular.cells(cell)
    regular.keys("ArrowDown", "0")
    assert made(regular) == {(0, 0): 1, (0, 2): 0, (1, 2): 0}


def test_a_met_number_fills_its_line_and_a_whole_ship_is_ticked_off(regular):
    begin(regular, "battleships")
    regular.drag(regular.layout.to_figure(3.5, 5.8))  # On the fleet, under the column of a 0.
    x, y, _ = regular.layout.spot(20)
    regular.drag((x - 36, y))
    assert made(regular) == {(4, col): 0 for col in range(5)}
    regular.cells((0, 0), (0, 2))
    expect(regular.page.locator("#board .fleet .ticked")).to_have_count(3)


def test_diagonals_are_dragged_and_tick_off_their_points(regular):
    begin(regular, "slant")
    regular.drag(regular.layout.point(0), regular.layout.point(12))
    regular.reload()
    assert made(regular) == {(0, 0): "\\", (1, 1): "\\"}
    expect(regular.drawn("diagonal")).to_have_count(2)
    expect(regular.drawn("ticked", "between")).to_have_text(["1"])


def test_a_triangle_goes_where_it_is_dragged_and_dots_are_kept(regular):
    regular.open(cluegrid.from_dict({"genre": "shakashaka", "clues": [[None] * 4] * 4}))
    x, y, _ = regular.layout.spot(1)
    regular.drag((x - 5, y - 5), (x + 15, y + 15))
    regular.keys("ArrowRight", "a")
    regular.cells((2, 0), (2, 1), button="right")
    regular.reload()
    assert made(regular) == {(0, 1): "se", (0, 2): "sw", (2, 0): None, (2, 1): None}
    expect(regular.drawn("unshaded", "washes")).to_have_count(2)


def test_a_tile_replaces_those_under_it_and_may_be_mixed_with_borders(regular):
    puzzle = begin(regular, "dominosa")
    regular.cells((0, 0), (0, 1))
    regular.cells((0, 1), (1, 1))
    expect(regular.drawn("laid", "washes")).to_have_count(1)
    regular.page.click("#restart")
    answer = genre_named("dominosa").answer
    position = answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    border = next(edge for edge, *_ in answer.inner(puzzle) if position[edge])
    regular.drag(regular.layout.midpoint(border), button="right")
    assert list(made(regular).values()) == [1]
    for edge in (edge for edge, mark in enumerate(position) if not mark):
        regular.drag(regular.layout.midpoint(edge))
    regular.sees("Solved")


def test_a_number_is_spread_by_dragging_and_may_have_two_digits(regular):
    regular.open(cluegrid.from_dict({"genre": "fillomino", "clues": [[3, *[None] * 4], *[[None] * 5] * 3]}))
    regular.cells((0, 0), (0, 2))
    assert regular.drawn("whole", "washes").get_attribute("d").count("M") == 3
    regular.cells((2, 0), (2, 1))
    regular.keys("1", "2")
    assert made(regular) == {(0, 1): 3, (0, 2): 3, (2, 0): 12, (2, 1): 12}


def test_lines_shading_and_dots_share_a_board(regular):
    begin(regular, "yajilin")
    regular.cells((0, 0), (0, 2))
    regular.cells((1, 1))
    regular.cells((2, 0), (2, 1), button="right")
    regular.reload()
    assert made(regular) == {((0, 0), (0, 1)): 1, (1, 1): 1, (2, 0): 0, (2, 1): 0}
    expect(regular.drawn("filled")).to_have_count(1)


def test_a_path_takes_its_colour_and_can_be_drawn_back(regular):
    begin(regular, "numberlink")
    regular.cells((0, 3), (0, 0), (0, 1))
    expect(regular.drawn("path-1")).to_have_count(2)


def test_sights_and_patterns_are_ticked_off_and_a_broken_sign_shows(regular):
    ticked = regular.page.locator("#board .ticked")
    for genre, clue in ("cave", 2), ("tapa", [1, 1]):
        regular.open(
            cluegrid.from_dict({"genre": genre, "clues": [[None] * 3, [clue, None, None], [None] * 3]})
        )
        regular.cells((0, 0))
        regular.cells((1, 2))
        expect(ticked).to_have_count(0)
        regular.cells((2, 0))
        expect(ticked).to_have_count(1)
    begin(regular, "futoshiki")
    regular.cells((2, 2))
    regular.keys("4")
    assert regular.drawn("repeated", "washes").get_attribute("d").count("M") == 2


def test_a_view_is_ticked_off_once_it_reaches_the_tallest(regular):
    sides = {"left": [2, None, None, None], "right": [1, None, None, None]}
    regular.open(cluegrid.from_dict({"genre": "skyscrapers", "size": [4, 4], "sides": sides}))
    ticked = regular.page.locator("#board .ticked")
    regular.keys("1", "ArrowRight", "2")
    expect(ticked).to_have_count(0)
    regular.keys("4")
    expect(ticked).to_have_text(["2"])
    regular.keys("ArrowRight", "ArrowRight", "4")
    expect(ticked).to_have_count(2)


def test_a_galaxy_is_tinted_only_if_it_is_symmetric(regular):
    regular.open(cluegrid.from_dict({"genre": "galaxies", "size": [3, 3], "centres": [[1, 0], [2, 1]]}))
    regular.drag(*map(regular.layout.point, (1, 5, 4)))
    regular.drag(*map(regular.layout.point, (8, 11)))
    tints = regular.page.locator("#board [data-layer=washes] path")
    expect(tints).to_have_count(1)
    assert tints.get_attribute("d").count("M") == 3  # The bottom row, and not the five cells above it.


def test_a_flag_says_what_it_means(regular):
    regular.set_new("Numberlink", 4)
    expect(regular.page.locator("#numbers")).to_contain_text("When on: The paths use every cell.")
    regular.page.get_by_label("Full").click()
    assert regular.draft["full"] is True


def test_arrows_and_lists_are_typed(regular):
    regular.set_new("Yajilin", 5)
    regular.draw((1, 1), (1, 2))
    regular.keys("2", "ArrowDown", "1", "v")
    assert [row[1] for row in regular.draft["clues"][1:3]] == [{"right": 2}, {"down": 1}]
    regular.set_new("Tapa", 5)
    regular.keys("1", "?", "9", "ArrowRight", "3", "0")
    assert regular.draft["clues"][0][:2] == [[1, "?"], [0]]


def test_points_signs_and_dots_are_set(regular):
    regular.set_new("Slant", 3)
    regular.keys("ArrowDown", "ArrowRight", "4")
    assert regular.draft["clues"][1] == [None, 4, None, None]
    regular.set_new("Futoshiki", 4)
    regular.press("Signs")
    regular.keys("Space", "Space")
    regular.draw((1, 1), (2, 1))
    assert regular.draft["less"] == [[[0, 1], [0, 0]], [[2, 1], [1, 1]]]
    regular.page.locator("#card button", has_text="Repair it").click()
    regular.sees("Unique")
    regular.set_new("Galaxies", 3)
    regular.draw((0, 0))
    regular.keys("ArrowRight", "Space")
    assert regular.draft["centres"] == [[0, 0.5]]


def test_a_room_has_one_number_and_a_cage_an_operation(regular):
    regular.set_new("Heyawake", 4)
    regular.draw((1, 1), (1, 2))
    regular.press("Clues")
    regular.draw((1, 2))
    regular.keys("1")
    assert regular.draft["clues"][1] == [None, 1, None, None]
    regular.set_new("KenKen", 4)
    regular.draw((0, 0), (0, 1))
    regular.keys("1", "2", "*")
    assert regular.draft["cages"] == [{"cells": [[0, 0], [0, 1]], "total": 12, "op": "*"}]
    for key, op in ((":", "/"), ("x", "*")):
        regular.keys(key)
        assert regular.draft["cages"][0]["op"] == op


def test_a_draft_that_its_genre_refuses_is_only_unfinished(regular):
    regular.set_new("Battleships", 5)
    regular.press("Clues")
    regular.press("top")
    regular.page.fill("#numbers input", "")
    regular.keys("Enter")
    regular.sees("fleet")
    regular.page.fill("#numbers input", "2 1")
    regular.keys("Enter")
    regular.sees("More than one solution")
    expect(regular.page.locator("#board .fleet > *")).to_have_count(3)


def test_a_finger_has_tools_for_both_marks_and_the_shelf_shows_progress(visit):
    player = visit(viewport={"width": 375, "height": 740}, has_touch=True)
    begin(player, "tents")
    for tool, cell in ("Tent", 0), ("Grass", 2):
        player.press(tool)
        player.page.touchscreen.tap(*player.on_screen([player.layout.spot(cell)])[0])
    assert made(player) == {(0, 0): 1, (0, 2): 0}
    begin(player, "numberlink")
    player.cells((1, 1), (1, 3))
    player.press("Shelf")
    expect(player.tile("Numberlink")).to_contain_text("1 of 4 pairs joined")


def test_a_genre_is_found_by_another_of_its_names(regular):
    regular.page.click("#new")
    regular.page.keyboard.type("gokigen")
    expect(regular.page.locator("#genres .choice:visible")).to_have_count(1)
    expect(regular.page.locator("#genres :checked")).to_have_value("slant")
    regular.page.click("#new-dialog [data-close]")


def test_rulers_at_rest_hide_no_clue_on_the_border(regular):
    begin(regular, "slant")
    regular.press("Hint")
    expect(regular.page.locator("#board .strip rect").first).to_have_css("fill", "none")


def test_black_triangles_are_on_white_paper_in_the_dark_theme(visit):
    player = visit(color_scheme="dark")
    for name, paper in (("shakashaka", "rgb(255, 255, 255)"), ("yinyang", "rgb(27, 32, 42)")):
        begin(player, name)
        expect(player.drawn("paper", "base")).to_have_css("fill", paper)
