"""If CLUEGRID_SITE names a folder that scripts/site built, the tests use that and not the server."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import served

from .hosting import hosted
from .player import Player

SITE = os.environ.get("CLUEGRID_SITE")

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser(need):
    chromium = need(shutil.which("chromium"), "chromium on the PATH, to test the web page")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="package")
def url(browser):
    with hosted(SITE) if SITE else served() as url:
        yield url


@pytest.fixture(scope="package")
def site(need):
    folder = Path(SITE or Path(__file__).parents[2] / "dist" / "site")
    need((folder / "index.html").exists(), "the static page: run scripts/site")
    return folder


@pytest.fixture
def server():
    """For a test that stops the server, or its requests. test_site.py does the like to the worker."""
    if SITE:
        pytest.skip("the static page has no server")


@pytest.fixture
def visit(browser, url):
    """visit(**options) opens the page afresh. It must throw nothing, and ask no other site for anything."""
    contexts, faults = [], []

    def visit(url=url, script="", **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1100, "height": 760}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        own = urlsplit(url).netloc
        contexts[-1].on("request", lambda request: own in request.url or faults.append(request.url))
        page.add_init_script(script)
        page.goto(url)
        page.wait_for_selector("#board .paper", state="attached")
        return Player(page)

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="package")
def shared_page(browser, url):
    context, faults = browser.new_context(viewport={"width": 1100, "height": 760}), []
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(url)
    page.wait_for_selector("#board .paper", state="attached")
    yield page, faults
    context.close()


@pytest.fixture
def regular(shared_page):
    """A player who comes back to the same tab, in Play. That is quicker, where the shelf does not matter."""
    page, faults = shared_page
    faults.clear()
    page.keyboard.press("Escape")
    page.locator("[data-mode=play]").dispatch_event("click")
    yield Player(page)
    assert not faults


@pytest.fixture
def player(visit):
    return visit()
