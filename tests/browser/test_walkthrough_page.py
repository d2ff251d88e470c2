from dataclasses import replace

from playwright.sync_api import expect
from trees import READING_ORDER, TREE

from cluegrid.draw.walkthrough import to_html


def test_stepping_into_a_what_if_and_on_to_the_end(browser, tmp_path):
    explanation = replace(TREE, status="solved")
    what_if = explanation.steps[0]
    file = tmp_path / "steps.html"
    file.write_text(to_html(explanation), encoding="utf-8")
    with browser.new_context() as context:
        page, faults, requests = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        text, stage = page.locator("#text"), page.locator("#stage")
        start = stage.inner_html()

        page.click("#next")
        expect(text).to_have_text(what_if.text)
        assert stage.inner_html() != start
        page.click("#open")
        for (said, _), standing in zip(READING_ORDER, (0, 1, 2, 3, 4, 2, 3, 1, 2), strict=True):
            expect(text).to_have_text(said)
            expect(page.locator("#parts [aria-current]")).to_contain_text(said)
            expect(page.locator("#earlier > g")).to_have_count(standing)
            page.keyboard.press("ArrowRight")
        expect(text).to_have_text(what_if.text)

        page.keyboard.press("End")
        expect(stage).to_have_class("solved")
        page.keyboard.press("Home")
        assert stage.inner_html() == start
    assert (faults, requests) == ([], [file.as_uri()])
