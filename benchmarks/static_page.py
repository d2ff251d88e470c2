"""The time from a first visit to the static page to its first hint. Run scripts/site first."""

import shutil
import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests" / "browser"))
from hosting import hosted  # noqa: E402

VISITS = 7


def main() -> None:
    boards, hints = [], []
    with hosted(ROOT / "dist" / "site") as url, sync_playwright() as playwright:
        for _ in range(VISITS):
            with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
                page, start = browser.new_page(), time.perf_counter()
                page.goto(url)
                page.wait_for_selector("#board .clue")
                boards.append(time.perf_counter() - start)
                page.click("#hint")
                page.wait_for_function("() => document.querySelector('#card').textContent.includes('Where')")
                hints.append(time.perf_counter() - start)
                expect(page.locator("#card")).to_contain_text("Where to look")
    for what, times in (("board", boards), ("first hint", hints)):
        print(f"{what}: median {median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
