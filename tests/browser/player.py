"""What a person does on the page, in a board's terms."""

import json
from types import SimpleNamespace

from playwright.sync_api import expect

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.draw.layout import Layout
from cluegrid.draw.pictures import scene_of
from cluegrid.service.drafts import show_draft

ENTRIES = """async () => {
  const { read } = await import("./shelf/database.js");
  return (await read((entries) => entries.getAll(), [])).sort((a, b) => b.touched - a.touched);
}"""
# A tab that the browser has put to sleep hears nothing from the others.
ASLEEP = """{
  const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage");
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
    set(hear) { set.call(this, (event) => globalThis.asleep || hear(event)); },
  });
}"""


class Player:
    def __init__(self, page):
        self.page, self.card = page, page.locator("#card")

    def new_tab(self):
        other = Player(self.page.context.new_page())
        other.page.add_init_script(ASLEEP)
        other.page.goto(self.page.url)
        other.page.wait_for_selector("#board .clue")
        other.layout = self.layout
        return other

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#board .paper", state="attached")

    def tile(self, text):
        return self.page.locator("#kept li", has_text=text)

    def take_down(self, text):
        self.press("Shelf")
        self.tile(text).locator(".face").click()
        expect(self.page.locator("#heading")).to_contain_text(text)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def enter(self, text):
        self.page.click("#open")
        self.page.fill("#open-dialog textarea", text)
        self.page.click("#open-dialog .primary")

    def open(self, puzzle, **more):
        self.enter(json.dumps(puzzle.to_dict() | more))
        expect(self.page.locator("#open-dialog")).to_be_hidden()
        self.layout = Layout(scene_of(puzzle), rulers=True)

    def set_new(self, title, side, form=None):
        self.page.click("#new")
        self.page.locator("#genres label", has_text=title).click()
        if form:
            self.page.select_option("#new-dialog [name=form]", form)
        # Typing comes first, since it is what stops the genre's usual size from arriving over this one.
        self.page.fill("#new-dialog [name=rows]", str(side))
        self.page.locator("#new-dialog [name=cols]").evaluate("(field, side) => (field.value = side)", side)
        self.page.click("#new-dialog [name=blank]")
        expect(self.page.locator("#new-dialog")).to_be_hidden()
        self.sees("An empty board")

    def draw(self, *cells):
        """Drag through cells of the draft, whose board has room for more clues than it holds."""
        view = show_draft({"puzzle": self.draft}, Deadline())["view"]
        self.layout = SimpleNamespace(width=view["width"])
        self.drag(*(view["spots"][row * view["cols"] + col] for row, col in cells))

    def on_screen(self, points):
        box = self.page.locator("#board").bounding_box()
        scale = box["width"] / self.layout.width
        return [(box["x"] + x * scale, box["y"] + y * scale) for x, y, *_ in points]

    def drag(self, *points, button="left", release=True):
        """Through points of the figure; with just one, a click."""
        first, *rest = self.on_screen(points)
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        if release:
            self.page.mouse.up(button=button)

    def cells(self, *keys, **options):
        self.drag(*(self.layout.spot(self.layout.board.cell_index(key)) for key in keys), **options)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, text):
        expect(self.card).to_contain_text(text)

    def drawn(self, role, layer="marks"):
        return self.page.locator(f"#board [data-layer={layer}] .{role}")

    @property
    def shelf(self):
        """The stored entries, newest first."""
        return self.page.evaluate(ENTRIES)

    @property
    def stored(self):
        """The newest game and the newest draft."""
        return {entry["kind"]: entry for entry in reversed(self.shelf)}

    @property
    def draft(self):
        return self.stored["draft"]["puzzle"]

    @property
    def marks(self):
        return cluegrid.from_dict(self.stored["game"]["puzzle"]).marks
