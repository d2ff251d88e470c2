"""What a person does on the page, beyond what the suite for every genre needs."""

from types import SimpleNamespace

from playwright.sync_api import expect

from cluegrid.core.deadline import Deadline
from cluegrid.service.drafts import show_draft
from cluegrid.testing import player

# A tab that the browser has put to sleep hears nothing from the others.
ASLEEP = """{
  const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage");
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
    set(hear) { set.call(this, (event) => globalThis.asleep || hear(event)); },
  });
}"""


class Player(player.Player):
    def new_tab(self, link=None):
        other = Player(self.page.context.new_page())
        other.page.add_init_script(ASLEEP)
        other.page.goto(link or self.page.url.partition("#")[0])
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

    def cells(self, *keys, **options):
        self.drag(*(self.layout.spot(self.layout.board.cell_index(key)) for key in keys), **options)

    def drawn(self, role, layer="marks"):
        return self.page.locator(f"#board [data-layer={layer}] .{role}")

    @property
    def draft(self):
        return self.stored["draft"]["puzzle"]
