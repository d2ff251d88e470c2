"""Fingers on a phone: taps, drags, and pinches that must leave no mark."""

import pytest

import cluegrid
from cluegrid.draw.layout import Layout
from cluegrid.draw.pictures import scene_of

from .test_newer_parts import begin, made


@pytest.fixture
def phone(visit):
    return visit(viewport={"width": 375, "height": 740}, has_touch=True)


def touch(player, *points, pinch=False):
    """One finger goes through these points of the figure. To pinch, a second lands before it lifts."""
    player.page.evaluate("scrollTo(0, 0)")
    screen = player.page.context.new_cdp_session(player.page)
    fingers = [{"x": x, "y": y, "id": 0} for x, y in player.on_screen(points)]
    events = [("touchMove" if number else "touchStart", [each]) for number, each in enumerate(fingers)]
    if pinch:
        events.append(("touchStart", [fingers[-1], {**fingers[-1], "x": fingers[-1]["x"] + 60, "id": 1}]))
    for kind, down in (*events, ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": down})


def spot(player, row, col):
    return player.layout.to_figure(col + 0.5, row + 0.5)


def test_a_finger_makes_each_kind_of_mark_and_a_pinch_makes_none(phone):
    for name, tool, keys, marks in (
        ("tents", "Grass", [(0, 2)], {(0, 2): 0}),
        ("slant", "Falling", [(-0.4, 1.4), (0.4, 0.6)], {(0, 1): "/"}),
        ("shakashaka", "Triangle", [(0.25, 0.75)], {(0, 1): "sw"}),
        ("dominosa", "Join", [(0, 0), (0, 1)], {((0, 1), (1, 1)): 0}),
        ("galaxies", "Border", [(0.5, -0.5), (0.5, 0.5)], {((1, 0), (1, 1)): 1}),
        ("fillomino", "Number", [(0, 1), (0, 0)], {(0, 0): 4}),
        ("numberlink", "Line", [(0, 3), (0, 2)], {((0, 2), (0, 3)): 1}),
        ("yajilin", "Dot or cross", [(2, 0), (2, 1)], {(2, 0): 0, (2, 1): 0}),
    ):
        begin(phone, name)
        phone.press(tool)
        points = [spot(phone, *key) for key in keys]
        touch(phone, *points, pinch=True)  # Had this marked anything, the same stroke would rub it out.
        touch(phone, *points)
        assert made(phone) == marks, name


def test_a_pinch_erases_no_clue_on_a_corner(phone):
    phone.set_new("Slant", 3)
    phone.layout = Layout(scene_of(cluegrid.from_dict(phone.draft)), rulers=True)
    touch(phone, corner := phone.layout.point(5))
    phone.press("4")
    phone.press("Erase")
    touch(phone, corner, pinch=True)
    assert phone.draft["clues"][1][1] == 4
    touch(phone, corner)
    assert phone.draft["clues"][1][1] is None
