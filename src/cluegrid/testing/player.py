"""What a person does on the page, in a board's terms."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from playwright.sync_api import Page, expect

from ..core.marks import Mark
from ..core.puzzle import Puzzle
from ..draw.layout import Layout
from ..draw.pictures import scene_of
from ..genres import from_dict

_ENTRIES = """async () => {
  const { read } = await import("./shelf/database.js");
  return (await read((entries) => entries.getAll(), [])).sort((a, b) => b.touched - a.touched);
}"""
_PATIENCE_MS = 15_000


class Player:
    layout: Layout

    def __init__(self, page: Page) -> None:
        self.page, self.card = page, page.locator("#card")

    def enter(self, text: str) -> None:
        self.page.click("#open")
        self.page.fill("#open-dialog textarea", text)
        self.page.click("#open-dialog .primary")

    def open(self, puzzle: Puzzle, **more: object) -> None:
        self.enter(json.dumps(puzzle.to_dict() | more))
        expect(self.page.locator("#open-dialog")).to_be_hidden(timeout=_PATIENCE_MS)
        self.layout = Layout(scene_of(puzzle), rulers=True)

    def on_screen(self, points: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
        box = self.page.locator("#board").bounding_box()
        assert box, "the board is not shown"
        scale = box["width"] / self.layout.width
        return [(box["x"] + x * scale, box["y"] + y * scale) for x, y, *_ in points]

    def drag(
        self, *points: Sequence[float], button: Literal["left", "right"] = "left", release: bool = True
    ) -> None:
        """Through points of the figure; with just one, a click."""
        first, *rest = self.on_screen(points)
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for point in rest:
            self.page.mouse.move(*point)
        if release:
            self.page.mouse.up(button=button)

    def keys(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, text: str) -> None:
        expect(self.card).to_contain_text(text, timeout=_PATIENCE_MS)

    @property
    def shelf(self) -> Any:
        """The stored entries, newest first."""
        return self.page.evaluate(_ENTRIES)

    @property
    def stored(self) -> dict[str, Any]:
        """The newest game and the newest draft."""
        return {entry["kind"]: entry for entry in reversed(self.shelf)}

    @property
    def marks(self) -> tuple[Mark, ...]:
        return from_dict(self.stored["game"]["puzzle"]).marks
