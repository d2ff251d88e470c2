"""Every genre's example, played and set as a person would."""

import pytest
from playwright.sync_api import expect

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.draw.symbols import CORNERS
from cluegrid.genres import all_genres, genre_named
from cluegrid.rules.genre import Genre
from cluegrid.service.judging import give_hint

GENRES = [genre for genre in all_genres() if isinstance(genre, Genre)]


def example(name):
    return genre_named(name).example


def chosen_slots(puzzle):
    """(place, value) for each mark that a player has to make."""
    position = genre_named(puzzle.genre).answer.position_of(puzzle, cluegrid.solve(puzzle).solution)
    slots = puzzle.slots
    marks = [divmod(slot, slots.width) for slot, value in enumerate(position) if value == 1]
    return [(place, 1 if slots.is_binary else slots.values[choice]) for place, choice in marks]


def paint(player, puzzle):
    """Where both marks count, the right button makes the other one."""
    answer = genre_named(puzzle.genre).answer
    chosen, fixed = dict(chosen_slots(puzzle)), answer.fixed(puzzle)
    for cell in range(puzzle.board.cell_count):
        if cell not in fixed and (cell in chosen or answer.marks_both):
            is_first = (cell in chosen) == (answer.gesture == "paint")
            player.drag(player.layout.spot(cell), button="left" if is_first else "right")


def put_figures(player, puzzle):
    if puzzle.slots.is_binary:
        paint(player, puzzle)
    for cell, corner in chosen_slots(puzzle):
        if corner in CORNERS:
            (x, y, _), (dx, dy) = player.layout.spot(cell), CORNERS[corner]
            player.drag((x + 10 * dx, y + 10 * dy))


def cut_pieces(player, puzzle):
    answer, borders = genre_named(puzzle.genre).answer, dict(chosen_slots(puzzle))
    for edge, *cells in answer.inner(puzzle):
        if (edge in borders) != (answer.look == "tiles"):
            player.drag(*(player.layout.edge(edge) if edge in borders else player.layout.link(cells)))


def write_digits(player, puzzle):
    for cell, digit in chosen_slots(puzzle):
        if puzzle.cell_clues[cell] is None:
            player.drag(player.layout.spot(cell))
            player.keys(*str(digit))


def draw_lines(player, puzzle):
    for edge, _ in chosen_slots(puzzle):
        player.drag(*player.layout.edge(edge))


def draw_links(player, puzzle):
    for link, number in chosen_slots(puzzle):
        for _ in range(number if puzzle.slots.places.kind_of(link) == "link" else 0):
            player.drag(*player.layout.link(puzzle.slots.places.ends[link]))


def draw_rectangles(player, puzzle):
    for cells in genre_named(puzzle.genre).scene(puzzle, cluegrid.solve(puzzle).solution).regions:
        player.drag(player.layout.spot(min(cells)), player.layout.spot(max(cells)))


HANDS = {
    "paint": paint,
    "figures": put_figures,
    "pieces": cut_pieces,
    "digits": write_digits,
    "lines": draw_lines,
    "links": draw_links,
    "bridges": draw_links,
    "rectangles": draw_rectangles,
}


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_an_example_is_hinted_solved_by_hand_watched_and_set(regular, genre):
    player, puzzle = regular, genre.example
    player.open(puzzle)
    player.keys("h")
    player.sees("Where to look")
    player.keys("h", "h")
    player.page.locator("#card button", has_text="Make the move").click()
    hinted = give_hint({"puzzle": puzzle.to_dict()}, Deadline())["marks"]
    assert set(player.marks) == {puzzle.slots.mark(*mark) for mark in hinted}
    player.keys("Control+z")
    HANDS[genre.gesture](player, puzzle)
    player.sees("Solved")

    player.page.click("[data-mode=watch]")
    player.sees("Start")
    player.keys("End")
    player.sees("Solved in")

    player.page.click("[data-mode=set]")
    player.page.click("#copy-game")
    player.sees("Unique")
    player.page.click("#clear-draft")
    player.sees("An empty board")
    player.keys("Control+z")
    player.sees("Unique")
    assert cluegrid.from_dict(player.stored["draft"]["puzzle"]).layers == puzzle.layers


def test_pencil_marks_are_kept_claim_nothing_and_give_way_to_a_digit(regular):
    player = regular
    player.open(example("sudoku"))
    player.cells((0, 1), (0, 3))
    player.keys("2", "Shift+Digit1")
    player.reload()
    expect(player.drawn("candidate")).to_have_count(6)
    assert player.marks == ()
    player.cells((0, 1))
    player.press("2")
    expect(player.drawn("candidate")).to_have_text(["1", "1"])
    player.press("Undo")
    expect(player.drawn("candidate")).to_have_count(6)
    player.keys("1")
    assert player.drawn("repeated", "washes").get_attribute("d").count("M") == 2


def test_one_bridge_where_two_belong_is_no_mistake_until_it_is_called_the_last(regular):
    player = regular
    player.open(puzzle := example("hashi"))
    link = next(link for link in cluegrid.solve(puzzle).solution if link[4] == 2)
    player.cells(link[:2], link[2:4])
    player.page.click("#check")
    player.sees("Right so far")
    player.cells(link[:2], link[2:4], button="right")
    player.page.click("#check")
    player.sees("1 wrong mark")


def test_a_run_is_ticked_off_once_it_is_known_to_be_the_first(regular):
    player = regular
    player.open(cluegrid.from_dict({"genre": "nonogram", "sides": {"left": [[2, 1]], "top": [None] * 5}}))
    ticked = player.page.locator("#board .ticked")
    player.cells((0, 1), (0, 2))
    expect(ticked).to_have_count(0)
    player.cells((0, 0), button="right")
    expect(ticked).to_have_text(["2"])


def test_side_clues_stay_in_sight_and_keep_clicks_off_the_cells_under_them(regular):
    player = regular
    player.open(cluegrid.from_dict({"genre": "nonogram", "sides": {"left": [[1]] * 60, "top": [[1]] * 60}}))
    player.page.locator("#viewport").evaluate("(box) => box.scrollTo(400, 0)")
    clue = player.page.locator("#board .side-clue text").nth(65)
    expect(player.page.locator("#board .pinned").first).to_be_attached()
    expect(clue).to_be_in_viewport()
    box = clue.bounding_box()
    player.page.mouse.click(box["x"], box["y"])
    assert player.marks == ()
    player.cells((5, 30))
    expect(clue).to_have_class("ticked")
