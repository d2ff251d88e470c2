"""What only the static page does."""

import base64
import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import cluegrid
from cluegrid.core.deadline import Deadline
from cluegrid.engine.making.images import read_picture

from .hosting import hosted
from .test_opening_and_exporting import DROP

LOOP = cluegrid.Slitherlink([[3, 3], [None, None]])
# Proving its least total would take years.
ENDLESS = cluegrid.Gridflip(
    [[(row * 71 + col * col * 13) ** 3 % 199 - 99 for col in range(60)] for row in range(60)]
)
COUNTING_WORKERS = """globalThis.workers = 0;
  globalThis.Worker = class extends Worker {
    constructor(...given) { super(...given); globalThis.workers++; }
  };"""
NEXT_VERSION = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}"""


def wait_until_stored(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=60_000)


def publish(folder, old, new):
    (page := folder / "index.html").write_text(page.read_text().replace(old, new))
    listing = f"import build, pathlib; build.add_file_list(pathlib.Path({str(folder)!r}))"
    subprocess.run([sys.executable, "-c", listing], cwd=Path(__file__).parents[2] / "site", check=True)


def finish_the_loop(player):
    loop = [player.layout.point(LOOP.board.point_index(key)) for key in cluegrid.solve(LOOP).loop]
    player.drag(*loop, loop[0])
    player.sees("Solved")


def test_after_one_visit_a_game_is_played_offline_and_a_new_version_keeps_it(visit, site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    with hosted(tmp_path, missing := []) as url:
        player = visit(url)
        wait_until_stored(player)
        browser = player.page.context.new_cdp_session(player.page)
        objections = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in objections} <= {"in-incognito"}

        missing.append("/")
        player.page.goto(f"{url}index.html?from=phone")
        player.page.wait_for_selector("#board .clue")
        player.open(LOOP, title="Mine")
        player.press("Hint")
        player.sees("Where to look")
        finish_the_loop(player)

        missing.clear()
        publish(tmp_path, ">Shelf<", ">Box<")
        player.reload()
        expect(player.page.locator("#status")).to_contain_text("A new version", timeout=60_000)
        publish(tmp_path, ">Box<", ">Rack<")
        player.page.evaluate(NEXT_VERSION)
        player.press("Use it now")
        expect(player.page.locator("#shelf")).to_have_text("Rack")
        expect(player.page.locator("h1")).to_have_text("Mine")
        player.sees("Solved")
        assert len(player.page.evaluate("caches.keys()")) == 1


def test_a_game_is_played_before_python_and_a_failed_download_is_told(visit, site):
    with hosted(site, missing := [".wasm"]) as url:
        player = visit(url)
        expect(player.page.locator("#status")).to_contain_text("could not be loaded")
        box = player.page.locator("#viewport")
        box.focus()
        player.keys("ArrowRight", "Space")
        marks = player.marks
        player.reload()
        assert player.marks == marks != ()
        player.press("Hint")
        player.sees("No answer")
        missing.clear()
        player.press("Try again")
        expect(player.page.locator("#status progress")).to_be_visible()
        player.press("Hint")
        expect(player.page.locator("#status")).to_be_empty()
        expect(player.card).not_to_contain_text("No answer")


def test_a_long_search_gives_way_and_stops_with_no_new_worker(visit, site):
    with hosted(site) as url:
        player = visit(url, COUNTING_WORKERS)
        player.open(ENDLESS)
        player.press("Show the best flips")
        player.sees("Searching")
        player.press("Export")
        expect(player.page.get_by_label("The puzzle as text")).not_to_be_empty()
        player.keys("Escape")
        player.press("Stop")
        player.sees("Stopped")
        player.open(LOOP)
        finish_the_loop(player)
        assert player.page.evaluate("workers") == 1


def test_the_browser_reads_pictures_and_prints_and_python_reads_workbooks(visit, site):
    def drop(write, name, kind):
        write(file := io.BytesIO())
        player.page.evaluate(DROP, [base64.b64encode(file.getvalue()).decode(), name, kind])
        return io.BytesIO(file.getvalue())

    with hosted(site) as url:
        player = visit(url)
        for mode, ground in (("RGBA", (0, 0, 0, 0)), ("RGB", "white")):
            image = Image.new(mode, (300, 200), ground)
            ImageDraw.Draw(image).pieslice((20, 20, 200, 180), 30, 300 - 9 * len(mode), "navy")
            file = drop(lambda file, image=image: image.save(file, "PNG"), "pie.png", "image/png")
            dark = sum(map(sum, read_picture(file, None, Deadline())))
            expect(player.page.locator("#preview path")).to_have_attribute(
                "d", re.compile(f"^(M[^M]+){{{dark}}}$")
            )
        drop(lambda file: image.save(file, "TIFF"), "pie.tif", "image/tiff")
        expect(player.page.locator("#new-dialog .message")).to_contain_text("save it as PNG or JPEG")
        player.keys("Escape")

        book = openpyxl.Workbook()
        for row in (["Shikaku"], [2, "."], [".", 2]):
            book.active.append(row)
        drop(book.save, "boxes.xlsx", "")
        expect(player.page.locator("h1")).to_have_text("Shikaku")

        player.page.evaluate("() => void (window.print = () => {})")
        player.press("Export")
        player.press("Print or PDF")
        expect(player.page.locator("#printed text")).to_have_text(["2", "2"])
        printed = subprocess.run(
            ["pdftotext", "-", "-"], input=player.page.pdf(), capture_output=True, check=True
        )
        assert printed.stdout.split() == [b"2", b"2"]


@pytest.mark.parametrize("genre", ["slitherlink", "shikaku", "fillapix", "kakuro", "nurikabe", "gridflip"])
def test_a_seed_gives_the_same_puzzle_as_on_this_machine(python_page, genre):
    asked = {"genre": genre, "size": "7x7", "seed": 5}
    made = python_page.evaluate("async (asked) => (await import('./api.js')).post('generate', asked)", asked)
    expected = cluegrid.generate(genre, "7x7", seed=5).to_dict()
    assert cluegrid.from_dict(made["puzzle"]) == cluegrid.from_dict(expected | {"solution": None})


@pytest.fixture(scope="module")
def python_page(browser, site):
    with hosted(site) as url, browser.new_context() as context:
        (page := context.new_page()).goto(url)
        yield page
