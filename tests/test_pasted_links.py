from urllib.parse import quote

import pytest

import cluegrid
from cluegrid import PuzzleError, PuzzleWarning, Shikaku, parse

pytestmark = pytest.mark.filterwarnings("error")
LINK = "https://puzz.link/p?shikaku/3/2/24j"


@pytest.mark.parametrize(
    "text",
    [
        f"[url]{LINK}[/url]",
        f'<a href="{LINK}">my first one</a>',
        f"12. {LINK}",
        f"{LINK} (very hard)",
        f"{LINK}\u200b",
        f"https://example.com/url?sa=D&q={quote(LINK, safe='')}&usg=1",
        "Game ID: 3x2:2_4d",
        r"3x2:2\_4d",
    ],
)
def test_what_a_post_wraps_round_a_link(text):
    assert parse(text) == Shikaku([[2, 4, None], [None] * 3])


@pytest.mark.parametrize("ending", ["", "..."])
def test_a_link_cut_short_is_announced(ending):
    with pytest.warns(PuzzleWarning, match="cut short"):
        parse(LINK[:-1] + ending)


def test_a_tiny_id_builds_no_large_tiling():
    with pytest.raises(PuzzleError, match="far too short"):
        parse("200x200t7:a")


def test_a_save_with_too_many_moves_for_its_board_is_refused():
    save = cluegrid.dumps(cluegrid.Shikaku([[None] * 500] * 500), "tatham-save")
    save = save.replace("NSTATES :1:1", "NSTATES :4:9001").replace("STATEPOS:1:1", "STATEPOS:4:9001")
    with pytest.raises(cluegrid.PuzzleError, match="past the limit"):
        cluegrid.parse(save + "\nMOVE    :12:R0,0,500,500" * 9000)


@pytest.mark.parametrize(
    "text",
    [
        f"Try this one: {LINK}.",
        f"{LINK} is my first, be kind!\n",
        f"Hello all,\n\nI am stuck on [this one]({LINK}), can you help?\nThanks",
        "My game is 3x2:2_4d, from 10:30 today",
    ],
)
def test_a_link_inside_a_sentence(text):
    assert parse(text) == Shikaku([[2, 4, None], [None] * 3])


def test_each_link_in_a_message_is_a_puzzle(run):
    assert len(run("convert", "--to", "json", f"Is {LINK} harder than {LINK}?").stdout.splitlines()) == 2


@pytest.mark.parametrize("grid", ["3 . .", "3,NaN,NaN", "board = [[3, None, None]]"])
def test_a_link_above_a_grid_is_only_its_title(grid):
    assert parse(f"After {LINK}\n{grid}", "shikaku") == Shikaku([[3, None, None]])
