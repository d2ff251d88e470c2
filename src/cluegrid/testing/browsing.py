"""A server in this process, which knows the user's genres, and a browser that shows its page."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import Browser, Error, sync_playwright

from ..web.app import create_app
from ..web.server import listen, url_of
from .player import Player


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(program).exists():
            pytest.skip("play needs a browser: put chromium on the PATH, or run playwright install chromium")
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def url() -> Iterator[str]:
    server = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning", lifespan="off"))
    with listen("127.0.0.1", 0) as listener:
        (thread := Thread(target=server.run, args=([listener],), daemon=True)).start()
        yield url_of(listener)
        server.should_exit = True
        thread.join()


@pytest.fixture
def regular(browser: Browser, url: str) -> Iterator[Player]:
    """A player at the page, whose scripts must throw nothing."""
    faults = list[Error]()
    with browser.new_context(viewport={"width": 1100, "height": 760}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        page.wait_for_selector("#board .paper", state="attached")
        yield Player(page)
    assert not faults
