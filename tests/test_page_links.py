import base64
import json
import zlib

import pytest

import cluegrid

RECORD = {"genre": "shikaku", "clues": [[2, None], [None, 2]], "title": "Hälften?>>"}


def link_to(text, page="https://example.org/puzzles/"):
    return f"{page}#puzzle={base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip('=')}"


@pytest.mark.parametrize("shape", ["{}", " <{}>\n", "[mine]({})", "{}.", "Try this one: {} and tell me"])
@pytest.mark.parametrize("page", ["https://example.org/a/index.html?from=1", "http://127.0.0.1:8642/"])
def test_a_link_to_the_page_is_read_as_it_is_pasted(shape, page):
    link = link_to(json.dumps(RECORD).encode(), page)
    assert cluegrid.parse(shape.format(link)) == cluegrid.from_dict(RECORD)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(json.dumps(RECORD).encode())[:-3], "cut short"),
        ("https://example.org/#puzzle=", "cut short"),
        (link_to(b"\xff"), "damaged"),
        (link_to(b"[1]"), "record"),
        (link_to(b" " * 10**8), "past the limit"),
    ],
    ids=["cut", "empty", "not text", "no record", "huge"],
)
def test_a_bad_link_says_why(link, cause):
    with pytest.raises(cluegrid.PuzzleError, match=cause):
        cluegrid.parse(link)
