import base64
import io

from PIL import Image
from playwright.sync_api import expect

import cluegrid

LOOP = cluegrid.Slitherlink([[3, 3], [None, None]])

DROP = """([data, name, type]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name, { type }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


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
    image = Image.new("1", (4, 3), 1)
    image.paste(0, (0, 0, 2, 2))
    image.save(file := io.BytesIO(), "png")
    picture = [base64.b64encode(file.getvalue()).decode(), "square.png", "image/png"]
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


def test_export(player):
    player.open(LOOP)
    player.press("Export")
    expect(player.page.get_by_label("The puzzle as text")).to_have_value(cluegrid.dumps(LOOP, "puzzlink"))
    for name, start in (("Save text", b"https://"), ("SVG", b"<svg"), ("PDF", b"%PDF")):
        with player.page.expect_download() as download:
            player.press(name)
        assert download.value.path().read_bytes().startswith(start)
