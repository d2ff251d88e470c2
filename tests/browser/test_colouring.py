"""Colouring cells as inside the loop or outside it, on the page."""

from playwright.sync_api import expect

import cluegrid
from cluegrid import Slitherlink

from .test_touch import touch

_ = None
PUZZLE = Slitherlink([[3, 2, 3, _], [1, 1, _, 0], [0, _, 0, _]], title="Two sides")


def colours(player):
    return cluegrid.from_dict(player.stored["game"]["puzzle"]).colours


def painted(player, role, within="#board"):
    return (player.page.locator(f"{within} [data-layer=washes] .{role}").first.get_attribute("d")).count("M")


def draw_the_loop(player):
    loop = cluegrid.solve(PUZZLE).loop
    player.drag(*(player.layout.to_figure(col, row) for row, col in (*loop, loop[0])))


def test_a_mouse_colours_cells_only_when_asked_to(player):
    player.open(PUZZLE)
    player.cells((1, 1))
    assert not player.marks
    player.page.keyboard.down("Shift")
    player.cells((0, 0), (0, 2))
    player.page.keyboard.up("Shift")
    player.press("Colour")
    player.cells((2, 0), (2, 1), button="right")
    assert colours(player) == {0: 1, 1: 1, 2: 1, 8: 0, 9: 0}
    assert len(player.marks) == 5
    for after in (0, None, 1):
        player.cells((0, 1))
        assert colours(player).get(1) == after
    player.keys(*["Control+z"] * 4)
    assert (painted(player, "inner"), painted(player, "outer")) == (3, 0)
    player.reload()
    player.keys("Control+y")
    assert (painted(player, "inner"), painted(player, "outer")) == (3, 2)
    player.press("Shelf")
    assert painted(player, "outer", "#kept") == 2


def test_keys_colour_the_cell_at_the_cursor(regular):
    regular.open(PUZZLE)
    regular.page.focus("#viewport")
    regular.keys("i")
    expect(regular.page.locator("#card")).to_contain_text("The cursor is not on a cell")
    regular.keys("ArrowRight", "Space", "ArrowDown", "Space")
    expect(regular.page.locator("#spoken")).to_have_text("r1c1, clue 3: inside")
    regular.keys("ArrowDown", "ArrowDown", "o")
    assert colours(regular) == {0: 1, 4: 0}
    regular.press("Colour")
    regular.page.focus("#viewport")
    regular.keys("ArrowDown", "ArrowDown", "Shift+ArrowRight")
    assert colours(regular) == {0: 1, 4: 0, 8: 1, 9: 1}
    assert len(regular.marks) == 5


def test_a_finger_colours_a_tiling_and_a_pinch_does_not(visit):
    phone = visit(viewport={"width": 375, "height": 740}, has_touch=True)
    phone.open(cluegrid.generate("slitherlink", (3, 3), seed=1, tiling="honeycomb"))
    phone.press("Colour")
    touch(phone, phone.layout.spot(0), phone.layout.spot(1))
    touch(phone, phone.layout.spot(1))
    touch(phone, phone.layout.spot(4), pinch=True)
    assert colours(phone) == {0: 1, 1: 0}


def test_a_wrong_colour_is_shown_and_keeps_the_loop_from_being_solved(regular):
    regular.open(PUZZLE.replace(marks=[{"cell": [0, 0], "value": 1}, {"cell": [2, 3], "value": 1}]))
    draw_the_loop(regular)
    regular.sees("r3c4 has the wrong colour")
    regular.page.click("#check")
    regular.sees("1 wrong mark")
    regular.press("Show me")
    expect(regular.drawn("wrong", "overlay")).to_have_count(1)
    regular.press("Colour")
    regular.cells((2, 3))
    regular.sees("Solved")


def test_colours_are_exported_and_opened_again(regular):
    regular.open(played := PUZZLE.replace(marks=[{"cell": [0, 0], "value": 0}]))
    regular.page.click("#export")
    regular.page.select_option("#export-dialog [name=format]", "penpa")
    link = regular.page.input_value("#export-dialog textarea")
    regular.keys("Escape")
    regular.open(PUZZLE.replace(title="Another"))
    regular.enter(link)
    expect(regular.page.locator("#title")).to_have_text("Two sides")
    assert regular.marks == played.marks
