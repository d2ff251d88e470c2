import pytest
from playwright.sync_api import expect

import cluegrid
from cluegrid import Mark

PIX = cluegrid.FillAPix([[4, None, 2], [None, None, None]])
LOOP = cluegrid.Slitherlink([[3, 3], [None, None]])


def test_the_first_screen_has_a_puzzle_and_its_rules(player):
    expect(player.page.locator("#rules")).to_contain_text("loop")
    expect(player.page.get_by_label("Mark errors as I play")).not_to_be_checked()
    assert cluegrid.solve(cluegrid.from_dict(player.stored["game"]["puzzle"])).status == "unique"


@pytest.mark.parametrize("tiling", ["square", "cairo", "triangular", "great-dodecagonal"])
def test_finish_slitherlink_in_one_drag(player, tiling):
    player.open(puzzle := cluegrid.generate("slitherlink", 3, seed=1, tiling=tiling))
    loop = [player.layout.point(puzzle.board.point_index(key)) for key in cluegrid.solve(puzzle).loop]
    player.drag(*loop, loop[0])
    player.sees("Solved")


def test_finish_fillapix_and_see_clues_fade_with_no_server(player, server):
    player.open(PIX)
    player.page.route("**/api/*", lambda route: route.abort())
    player.cells((0, 0), (0, 1))
    player.cells((1, 1))
    expect(player.drawn("filled")).to_have_count(3)
    expect(player.drawn("met", "clues")).to_have_text(["2"])
    player.page.unroute("**/api/*")
    player.cells((1, 0))
    player.sees("Solved")


def test_finish_shikaku(player):
    player.open(puzzle := cluegrid.generate("shikaku", 5, seed=1, ones=True))
    player.cells((0, 0), (1, 2), release=False)
    expect(player.drawn("badge", "preview")).to_contain_text("2 × 3 = 6")
    player.page.mouse.up()
    assert sum(mark.value == 0 for mark in player.marks) == 7
    expect(player.drawn("cross")).to_have_count(0)
    player.cells((1, 1))
    assert player.marks == ()
    player.cells((1, 1), (3, 3))  # Those that overlap it replace it.
    for row, col, height, width in puzzle.solution:
        player.cells((row, col), (row + height - 1, col + width - 1))
    player.sees("Solved")


def test_finish_minesweeper(player):
    player.open(cluegrid.from_dict({"genre": "minesweeper", "clues": [[None, 2, None, None]], "total": 3}))
    expect(player.page.locator("#rules")).to_contain_text("The board holds 3 mines.")
    player.cells((0, 0), (0, 2))
    assert [mark.cell for mark in player.marks] == [(0, 0), (0, 2)]  # The clue takes no mark.
    player.press("Am I right so far?")
    player.sees("Right so far")
    player.cells((0, 3))
    player.sees("Solved")


def test_finish_gridflip(player):
    player.open(puzzle := cluegrid.Gridflip([[5, 1, 1], [1, 5, 1], [1, 1, 5]]))
    player.sees("21, is not the least")
    for name in ("Hint", "Watch", "Set"):
        expect(player.page.get_by_role("button", name=name)).to_be_hidden()

    def flip(line):
        box = player.drawn("header").nth(line).bounding_box()
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    best = cluegrid.solve(puzzle).solution
    flip(best["rows"][0])
    expect(player.drawn("negative", "clues")).to_have_text(["−7", "−3"])
    player.page.reload()
    player.sees("2 negative sums")
    for line in (*best["rows"][1:], *(3 + col for col in best["cols"])):
        flip(line)
    player.sees("is the least total")


def test_find_a_mistake_and_rewind_to_before_it(player):
    player.open(PIX)
    player.cells((0, 0))
    player.cells((0, 2))
    player.cells((1, 2))
    player.cells((0, 2))  # The first mistake is rubbed out, but the second came after it.
    expect(player.card).to_be_empty()
    player.press("Am I right so far?")
    player.sees("1 wrong mark")
    expect(player.drawn("wrong", "overlay")).to_have_count(0)
    player.press("Show me")
    expect(player.drawn("wrong", "overlay")).to_have_count(1)
    player.press("Rewind to the last right position")
    player.sees("Took back 3 moves")
    assert player.marks == (Mark(cell=(0, 0), value=1),)


def test_live_errors(player):
    player.open(PIX)
    player.page.get_by_label("Mark errors as I play").check()
    player.cells((0, 0), button="right")
    expect(player.drawn("wrong", "overlay")).to_have_count(1)
    player.press("Undo")
    expect(player.drawn("wrong", "overlay")).to_have_count(0)


def test_a_hint_in_three_stages(player):
    player.open(PIX)
    hint = cluegrid.hint(PIX)
    for stage, role in zip(hint.stages, ("focus", "cited", "new"), strict=True):
        player.press("Hint")
        player.sees(stage)
        expect(player.drawn(role, "overlay")).to_have_count(1)
    player.press("Make the move")
    assert player.marks == hint.step.marks


def test_marks_and_their_history_survive_a_reload(player):
    player.open(LOOP)
    player.drag(player.layout.midpoint(0))
    player.drag(player.layout.midpoint(5), button="right")
    player.page.reload()
    expect(player.drawn("loop")).to_have_count(1)
    expect(player.drawn("cross")).to_have_count(1)
    player.keys("Control+z")
    assert player.marks == (LOOP.slots.mark(0, 1),)
    player.press("Redo")
    assert len(player.marks) == 2


def test_the_keyboard_alone(player):
    player.open(LOOP)
    player.page.focus("#viewport")
    player.keys("ArrowRight", "x")
    assert player.marks == (LOOP.slots.mark(0, 0),)
    player.keys("x", "ArrowLeft")
    for arrow, times in (("Right", 2), ("Down", 1), ("Left", 2), ("Up", 1)):
        player.keys(*[f"Shift+Arrow{arrow}"] * times)
    player.sees("Solved")


def test_touch_on_a_phone(visit):
    player = visit(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    player.open(PIX)
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    [(x, y)] = player.on_screen([player.layout.spot(1)])
    player.page.touchscreen.tap(x, y)
    marks, before = player.marks, player.page.locator("#board").bounding_box()["width"]
    assert marks == (Mark(cell=(0, 1), value=1),)
    player.press("Hint")
    player.sees("Where to look")
    for part in (player.card, player.page.locator("#board")):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.page.evaluate("scrollTo(0, 0)")
    screen = player.page.context.new_cdp_session(player.page)
    for kind, spread in (("touchStart", 40), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": x + side * spread, "y": y} for side in (-1, 1) if spread]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert player.page.locator("#board").bounding_box()["width"] > 1.5 * before
    assert player.marks == marks
    expect(player.drawn("focus", "overlay")).to_be_visible()
    expect(player.drawn("filled")).to_have_count(1)


def test_a_big_board_zooms_and_pans(player):
    player.open(cluegrid.FillAPix([[None] * 50] * 50))
    player.press("Fit the board")
    for _ in range(4):
        player.press("Zoom in")
    before = player.page.locator("#board").bounding_box()
    player.press("Pan")
    player.cells((25, 25), (22, 22))
    assert player.page.locator("#board").bounding_box()["x"] < before["x"] - 50
    player.press("Fill")
    player.cells((26, 27))
    assert player.marks == (Mark(cell=(26, 27), value=1),)


def test_rectangles_and_flips_by_keyboard(player):
    player.open(cluegrid.Shikaku([[2, None], [2, None]]))
    player.page.focus("#viewport")
    player.keys("Shift+ArrowRight", "ArrowDown", "Shift+ArrowLeft")
    player.sees("Solved")
    player.open(cluegrid.Gridflip([[1, 1], [-1, -1]]))
    player.page.focus("#viewport")
    player.keys("ArrowDown", "Space")
    player.sees("No sum is negative")
    assert player.stored["game"]["flips"] == {"rows": [1], "cols": []}


def test_a_click_that_slips_across_a_border_is_still_a_click(player):
    player.open(puzzle := cluegrid.Shikaku([[2, None], [2, None]]))
    player.cells((0, 0), (0, 1))
    drawn, edge = set(player.marks), puzzle.board.horizontal(1, 0)
    x, y = player.layout.midpoint(edge)
    player.drag((x, y - 1), (x, y + 1))
    assert set(player.marks) == drawn - {puzzle.slots.mark(edge, 1)}


def test_the_same_rectangle_mark_by_touch_and_by_keyboard(visit):
    player = visit(has_touch=True)
    player.open(puzzle := cluegrid.Shikaku([[3, None, None], [3, None, None]]))
    expect(player.page.locator("#rules")).to_contain_text("in the same rectangle")
    player.page.focus("#viewport")
    player.keys("x", "ArrowRight")
    player.press("Same rectangle")
    edges = [puzzle.board.vertical(*key) for key in ((0, 1), (1, 1), (1, 2))]
    player.page.touchscreen.tap(*player.on_screen([player.layout.midpoint(edges[1])])[0])
    player.cells((1, 1), (1, 2))
    assert set(player.marks) == {puzzle.slots.mark(edge, 0) for edge in edges}


def test_a_wrong_rectangle_is_one_mistake(player):
    player.open(cluegrid.Shikaku([[3, None, None], [3, None, None], [3, None, None]]))
    player.cells((0, 1), (1, 2))
    player.press("Am I right so far?")
    expect(player.card.locator("h2")).to_have_text("1 wrong rectangle")
    player.press("Show me")
    expect(player.drawn("wrong-area", "overlay")).to_have_count(1)
    expect(player.drawn("wrong", "overlay")).to_have_count(0)


def test_a_hint_stays_until_all_its_marks_are_made(player):
    player.open(PIX)
    for stage in cluegrid.hint(PIX).stages:
        player.press("Hint")
        player.sees(stage)
    *first, last = cluegrid.hint(PIX).step.marks
    for mark in first:
        player.cells(mark.cell)
        player.sees("The move")
        expect(player.drawn("new", "overlay")).to_be_visible()
    player.cells(last.cell)
    expect(player.card).not_to_contain_text("The move")


def test_a_star_ends_its_hint_without_its_crosses(regular):
    regular.open(puzzle := cluegrid.generate("starbattle", 5, 1, seed=1))
    found = cluegrid.hint(puzzle)
    for stage in found.stages:
        regular.press("Hint")
        regular.sees(stage)
    (star,) = (mark for mark in found.step.marks if mark.value)
    assert len(found.step.marks) > 1
    regular.cells(star.cell)
    expect(regular.card).not_to_contain_text("The move")


def test_a_tap_counts_straight_after_a_quick_stroke(visit):
    player = visit(viewport={"width": 390, "height": 750}, has_touch=True, is_mobile=True)
    player.open(cluegrid.FillAPix([[None] * 8] * 4))
    screen = player.page.context.new_cdp_session(player.page)
    for cell, (x, y) in enumerate(player.on_screen(map(player.layout.spot, range(8)))):
        kind = "touchMove" if cell else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.drawn("filled")).to_have_count(8)
    player.page.locator("#undo").tap()
    expect(player.drawn("filled")).to_have_count(0)


def test_row_and_column_numbers_stay_in_sight_with_a_hint(player):
    clues = [[None] * 60 for _ in range(60)]
    clues[50][50] = 9
    player.open(cluegrid.FillAPix(clues))
    player.press("Hint")
    player.sees("r51c51")
    for number in player.drawn("strip", "rulers").get_by_text("51", exact=True).all():
        expect(number).to_be_in_viewport(ratio=0.9)
    expect(player.drawn("strip", "rulers")).to_have_count(2)


def test_two_loops_that_meet_every_clue_get_a_word(player):
    player.open(puzzle := cluegrid.Slitherlink([[3, 3, None, 3, 3]]))
    for left in (0, 3):
        corners = (0, left), (0, left + 2), (1, left + 2), (1, left), (0, left)
        player.drag(*(player.layout.point(puzzle.board.point_index(key)) for key in corners))
    player.sees("Every clue is met, but")
    player.sees("closes without taking in the other lines")


@pytest.mark.parametrize(("width", "height"), [(375, 553), (844, 390)])
def test_a_small_screen_shows_the_verdict_the_board_and_its_tools(visit, width, height):
    def in_sight(*more):
        for part in ("#card", "#board", "#tools", "#zoom-in", *more):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)

    player = visit(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)
    player.open(PIX)
    player.cells((0, 0), (0, 1), (1, 1), (1, 0))
    player.sees("Solved")
    in_sight()
    stage, last = (player.page.locator(part).bounding_box() for part in ("#stage", "#zoom-in"))
    assert last["x"] + last["width"] <= stage["x"] + stage["width"]
    player.press("Set")
    player.press("Delete")
    player.sees("Repair it")
    in_sight("#keypad")


def test_a_small_phone_shows_the_verdict_on_the_flips_under_the_board(visit):
    player = visit(viewport={"width": 375, "height": 553})
    player.press("Set")
    player.press("Clear all clues")  # With a draft, the modes take a row too.
    player.open(cluegrid.Gridflip([[-1, -2], [3, 4]]))
    player.sees("negative sum")
    player.page.evaluate("scrollTo(0, 0)")
    expect(player.card.locator("h2")).to_be_in_viewport(ratio=1)
