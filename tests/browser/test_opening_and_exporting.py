import base64
import io
import json

from PIL import Image
from playwright.sync_api import expect

import cluegrid

LOOP = cluegrid.Slitherlink([[3, 3], [None, None]])

DROP = """([data, name, type]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name, { type }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

PASTE = """([text, data]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
  clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def dark_corner(width, height):
    """A PNG in base64, whose top left 2x2 is dark."""
    image = Image.new("1", (width, height), 1)
    image.paste(0, (0, 0, 2, 2))
    image.save(file := io.BytesIO(), "png")
    return base64.b64encode(file.getvalue()).decode()


def test_bad_input_and_a_new_puzzle_lose_no_work(player):
    player.open(LOOP, title="<img src=x>")
    expect(player.page.locator("h1")).to_have_text("<img src=x>")
    player.drag(player.layout.midpoint(0))
    player.enter("slitherlink\n1 9 .\n. . .")
    expect(player.page.locator("#open-dialog .message")).to_contain_text("the clue 9 is out of range")
    player.keys("Escape")
    assert len(player.marks) == 1
    player.enter("https://puzz.link/p?slither/3/3/cg")
    expect(player.page.locator("#toast")).to_contain_text("cut short")
    player.take_down("<img src=x>")
    expect(player.drawn("loop")).to_have_count(1)
    assert len(player.marks) == 1


def test_generate_by_size_tiling_and_level(player):
    player.press("New")
    player.page.get_by_label("Rows").fill("4")
    player.page.get_by_label("Tiling").select_option("honeycomb")
    player.page.get_by_label("Level").select_option("easy")
    player.press("Generate")
    expect(player.page.locator("#facts")).to_have_text("4 × 7 honeycomb · easy")


def test_drop_a_picture_and_a_file(player):
    picture = [dark_corner(4, 3), "square.png", "image/png"]
    player.page.evaluate(DROP, picture)
    player.press("Generate")
    expect(player.page.locator("h1")).to_have_text("Fill-a-Pix")
    solution = cluegrid.solve(cluegrid.from_dict(player.stored["game"]["puzzle"])).solution
    assert solution == ((1, 1, 0, 0), (1, 1, 0, 0), (0, 0, 0, 0))

    player.press("New")
    player.page.get_by_label("Rows").fill("6")
    player.page.get_by_label("Columns").fill("8")
    player.page.get_by_label("Level").select_option("easy")
    player.page.evaluate(DROP, picture)
    player.press("Generate")
    expect(player.page.locator("#facts")).to_have_text("6 × 8 · easy")
    assert (
        cluegrid.solve(cluegrid.from_dict(player.stored["game"]["puzzle"])).solution[3] == (1,) * 4 + (0,) * 4
    )

    player.page.evaluate(DROP, [base64.b64encode(b"3,,\n,,3\n").decode(), "grid.csv", "text/csv"])
    expect(player.page.locator("#open-dialog .message")).to_contain_text("choose the genre")
    player.page.locator("#open-dialog select").select_option("shikaku")
    player.page.click("#open-dialog .primary")
    expect(player.page.locator("h1")).to_have_text("Shikaku")


def saved(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return download.value.path().read_bytes()


def test_export(player):
    player.open(LOOP)
    player.press("Export")
    expect(player.page.get_by_label("The puzzle as text")).to_have_value(cluegrid.dumps(LOOP, "puzzlink"))
    assert saved(player, "Save text").startswith(b"https://")
    assert saved(player, "SVG").startswith(b"<svg")


def test_export_a_pdf(player, server):
    player.press("Export")
    assert saved(player, "PDF").startswith(b"%PDF")


def test_a_paste_of_both_cells_and_an_image_opens_the_cells(player):
    player.page.evaluate(PASTE, ["3\t\t\r\n\t\t3\r\n", dark_corner(4, 3)])
    expect(player.page.locator("#open-dialog .message")).to_contain_text("choose the genre")
    player.page.locator("#open-dialog select").select_option("shikaku")
    player.page.click("#open-dialog .primary")
    expect(player.page.locator("h1")).to_have_text("Shikaku")
    assert player.stored["game"]["puzzle"]["clues"] == [[3, None, None], [None, None, 3]]

    player.page.evaluate(PASTE, ["A caption", dark_corner(4, 3)])
    player.press("Use the pasted picture")
    expect(player.page.locator("#held")).to_contain_text("at 3 × 4")


def test_a_picture_is_previewed_and_keeps_its_shape(player):
    player.page.evaluate(PASTE, ["image.png", dark_corner(6, 3)])
    expect(player.page.locator("#preview svg")).to_have_attribute("viewBox", "0 0 6 3")
    assert player.page.locator("#preview path").get_attribute("d").count("M") == 4
    player.page.get_by_label("Rows").fill("12")
    expect(player.page.locator("#preview svg")).to_have_attribute("viewBox", "0 0 24 12")
    player.page.get_by_label("Columns").fill("12")
    expect(player.page.locator("#preview svg")).to_have_attribute("viewBox", "0 0 12 12")
    assert player.page.locator("#preview path").get_attribute("d").count("M") == 4 * 4
    player.press("Generate")
    expect(player.page.locator("#facts")).to_contain_text("12 × 12")


def test_new_offers_only_the_levels_that_can_be_had(player):
    player.press("New")
    level = player.page.get_by_label("Level")
    level.select_option("extreme")
    player.page.get_by_role("radio", name="Shikaku").check()
    expect(level.locator("[value=extreme]")).to_have_js_property("disabled", True)
    expect(level).to_have_value("expert")
    expect(player.page.locator("#lowered")).to_contain_text("Extreme is not offered")
    player.page.get_by_label("Rows").fill("2")
    expect(level).to_have_value("easy")


def test_export_holds_marks_and_flips_or_says_that_it_does_not(player):
    text, message = (
        player.page.get_by_label("The puzzle as text"),
        player.page.locator("#export-dialog .message"),
    )
    player.open(cluegrid.Slitherlink([[3, 3, None], [None] * 3, [None] * 3]))
    player.drag(player.layout.midpoint(0))
    player.press("Export")
    player.page.get_by_label("Format").select_option("tatham-save")
    assert cluegrid.parse(text.input_value()).marks == player.marks != ()
    player.page.get_by_label("Format").select_option("csv")
    expect(message).to_have_text("This format cannot hold your marks: a Penpa+ link or a JSON record can.")
    player.keys("Escape")

    player.open(cluegrid.Gridflip([[1, 1], [-1, -1]]))
    player.page.focus("#viewport")
    player.keys("ArrowDown", "Space")
    player.press("Export")
    expect(message).to_contain_text("cannot hold your flips")
    player.page.get_by_label("Format").select_option("json")
    record = json.loads(text.input_value())
    player.keys("Escape")
    player.enter(json.dumps(record | {"title": "Again"}))
    expect(player.page.locator("h1")).to_have_text("Again")
    expect(player.drawn("header.on")).to_have_count(1)


def test_export_never_gives_an_earlier_puzzle(player, server):
    text = player.page.get_by_label("The puzzle as text")
    player.open(LOOP)
    player.press("Export")
    expect(text).not_to_be_empty()
    other = cluegrid.Shikaku([[2, None]])
    player.page.evaluate(DROP, [base64.b64encode(cluegrid.dumps(other).encode()).decode(), "a.json", ""])
    expect(player.page.locator("#export-dialog")).to_be_hidden()
    player.page.route("**/api/*", lambda route: route.abort())
    player.press("Export")
    expect(player.page.locator("#export-dialog .message")).to_contain_text("only the JSON record")
    assert cluegrid.parse(text.input_value()) == other
    player.page.unroute("**/api/*")
    player.page.select_option("#export-dialog select", "puzzlink")
    expect(text).to_have_value(cluegrid.dumps(other, "puzzlink"))
