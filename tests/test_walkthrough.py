import json
import random
import re
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser

import pytest
from boards import MAKERS, random_loop_clues, tiled
from conftest import ROOT
from trees import COLOURED, READING_ORDER, TREE, long_chain

import cluegrid
from cluegrid.draw.frames import LONGEST_RUN, frames, reached, slot_values
from cluegrid.draw.walkthrough import to_html
from cluegrid.draw.walkthrough.storyboard import storyboard
from cluegrid.engine.reasoning.techniques import Techniques
from cluegrid.genres import genre_named


def example(name):
    return cluegrid.read(ROOT / "examples" / name)


PUZZLES = [
    *(example(f"{genre}.txt") for genre in MAKERS),
    example("fillapix-game.json"),
    random_loop_clues(random.Random(2), tiled("cairo", 4, 4), 0.8),
]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.elements = []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, data):
        if self.elements and not self.elements[-1]["text"]:
            self.elements[-1]["text"] = data

    def texts(self, tag):
        return [element["text"] for element in self.elements if element["tag"] == tag]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_frames_hold_every_step_and_mark_in_order(puzzle):
    explanation = cluegrid.explain(puzzle)
    _, *middle, _ = frames(explanation)
    single = [part for frame in middle for part in (frame.subframes if frame.is_run else [frame])]
    for frame, step in zip(single, explanation.steps, strict=True):
        assert (frame.text, frame.technique, frame.level) == (step.text, step.technique, step.level)
        assert frame.highlights.new == slot_values(puzzle, step.marks + step.colours)
        assert tuple(map(puzzle.board.cell_key, frame.highlights.cited)) == step.clues
    position = bytearray(puzzle.coloured_position)
    for frame in middle:
        for slot, value in frame.marks.items():
            position[slot] = value
    assert position == reached(explanation).coloured_position
    runs = [frame.subframes for frame in middle if frame.is_run]
    assert runs
    assert all(1 < len(run) <= LONGEST_RUN and {part.level for part in run} == {1} for run in runs)


def standing(links, link):
    marks, at = {}, link.supposing.after
    while at is not None:
        place = links[at].supposing
        marks, at = marks | place.stays.new | place.stays.supposed, place.base
    return marks


def test_a_closed_case_leaves_only_what_it_proved():
    _, frame, _ = frames(TREE)
    links = frame.subframes
    assert [(link.text, link.supposing.depth) for link in links] == READING_ORDER
    assert [standing(links, link) for link in links] == [
        {},
        {0: 1},
        {0: 1, 1: 0},
        {0: 1, 1: 0, 2: 1},
        {0: 1, 1: 0, 2: 1, 3: 1},
        {0: 1, 1: 0},
        {0: 1, 1: 0, 2: 0},
        {0: 0},
        {0: 0, 4: 1},
    ]
    assert not any(link.marks or link.highlights.new for link in links)
    assert (links[1].highlights.focus, links[1].highlights.cited) == ([0, 1], [0])
    assert (links[4].highlights.clashing, frame.highlights.supposed) == ([3], {})


def test_a_chain_grows_with_its_links_not_with_their_square():
    short, long = (len(to_html(long_chain(links))) for links in (200, 400))
    assert long < 2.2 * short


def test_colours_are_new_in_their_step_and_then_stay():
    _, first, second, _ = frames(COLOURED)
    inside = COLOURED.puzzle.slots.count
    assert (first.marks, first.highlights.new) == ({0: 1, inside: 1},) * 2
    assert (inside in second.marks, reached(COLOURED).colours) == (False, {0: 1})
    story = storyboard(COLOURED)
    assert "inner" in [role for piece in story["frames"][1]["marks"] for role, _ in story["pieces"][piece]]


@pytest.mark.parametrize("puzzle", [PUZZLES[0], genre_named("sudoku").example, PUZZLES[-1]])
def test_a_run_keeps_the_order_of_its_steps(puzzle):
    explanation = cluegrid.explain(puzzle)
    runs = [frame for frame in frames(explanation) if frame.is_run]
    assert runs
    for run in runs:
        lines = [re.match(r"(\d+)(?:–(\d+))?\. ([a-z-]+)(.*)", line) for line in run.text.splitlines()]
        told = [(n, line[3]) for line in lines for n in range(int(line[1]), int(line[2] or line[1]) + 1)]
        assert told == [(int(part.heading.split()[1]), part.technique) for part in run.subframes]
        assert sum(len(line[4].split("; ")) for line in lines) == len(told)


@pytest.mark.parametrize(
    ("puzzle", "said"),
    [
        (
            cluegrid.FillAPix([[0, None, None, 2]]),
            "1. satisfied-clue at r1c1: r1c1 and r1c2 are empty.",
        ),
        (cluegrid.Shikaku([[3, None, None], [2, None, 1]]), "the rectangle is r1c1 to r1c3"),
        (genre_named("slitherlink").example, "dead-end at the top left corner of r4c1: a cross left of r3c1"),
        (genre_named("sudoku").example, "at row 1: r1c2 is 2"),
        (genre_named("masyu").example, "at r1c4: the line runs r1c3–r1c5"),
    ],
)
def test_a_run_names_its_marks(puzzle, said):
    assert said in " ".join(frame.text for frame in frames(cluegrid.explain(puzzle)) if frame.is_run)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_frame_lights_its_marks_and_clues(puzzle):
    explanation = cluegrid.explain(puzzle)
    story = storyboard(explanation)
    for record, frame in zip(story["frames"], frames(explanation), strict=True):
        roles = [role for piece in record["layer"] for role, _ in story["pieces"][piece]]
        assert sum(map(roles.count, ("new", "new-line", "new-colour"))) == len(frame.highlights.new)
        assert len(record["marks"]) == len(frame.marks)
        assert roles.count("cited") == len(frame.highlights.cited) + len(frame.highlights.cited_elsewhere)


def test_a_mistake_is_one_frame_that_points_at_it():
    [frame] = frames(cluegrid.explain(example("slitherlink-mistake.json")))
    assert frame.highlights.wrong == {7: 1}


def test_the_page_needs_nothing_else_and_its_title_stays_text():
    title = '</script><img src="x"> $style & <!--'
    explanation = cluegrid.explain(PUZZLES[0].replace(title=title))
    text = to_html(explanation)
    page = Page(text)
    assert page.texts("h1") == [title]
    assert not any("src" in element or "href" in element for element in page.elements)
    story, script = page.texts("script")
    assert json.loads(story) == json.loads(json.dumps(storyboard(explanation)))
    assert f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'" in text
    assert set(re.findall(r'byId\("(.*?)"\)', script)) <= {element.get("id") for element in page.elements}


def test_the_page_grows_with_the_steps_not_with_steps_times_cells():
    explanation = cluegrid.explain(cluegrid.FillAPix([[0] * 40] * 40))
    assert len(to_html(explanation)) < 1500 * (len(explanation.steps) + 40 * 40)


def test_only_an_explanation_has_a_page():
    with pytest.raises(cluegrid.PuzzleError, match="what explain returns"):
        to_html(PUZZLES[0])


@pytest.mark.parametrize(
    ("name", "roles"), [("fillapix-game.json", {"new", "cited"}), ("slitherlink-mistake.json", {"wrong"})]
)
def test_a_hint_can_be_drawn(tmp_path, name, roles):
    cluegrid.save_picture(cluegrid.hint(example(name)), tmp_path / "hint.svg")
    drawn = set(re.findall(r'<g class="(.*?)"', (tmp_path / "hint.svg").read_text("utf-8")))
    assert drawn & {"new", "cited", "wrong"} == roles


@pytest.mark.parametrize("genre", MAKERS)
def test_each_technique_has_its_entry_and_picture(genre):
    manual = (ROOT / "docs" / "techniques.md").read_text("utf-8")
    rows = re.findall(r'^\| `(.+?)` \| [1-5] \| (.+?)<br>.*src="(.+?)"', manual, re.MULTILINE)
    kind, general = genre_named(genre), Techniques.SUMMARIES
    for name, summary in kind.techniques(kind.model(kind.example, cluegrid.Deadline())).SUMMARIES.items():
        inherited = summary == general.get(name)
        pictures = [file for named, idea, file in rows if named == name and (inherited or idea == summary)]
        assert pictures, f"run scripts/technique_pictures.py for {name}"
        assert all('class="new' in (ROOT / "docs" / file).read_text("utf-8") for file in pictures)


def test_a_result_that_makes_its_own_scene_can_be_drawn():
    assert 'class="ambiguous"' in cluegrid.to_svg(cluegrid.audit(cluegrid.FillAPix([[1, None]])))


def test_a_run_of_steps_names_and_rings_what_it_is_about():
    def runs(name):
        return [frame for frame in frames(cluegrid.explain(genre_named(name).example)) if frame.is_run]

    assert "r1c1 is empty" in " ".join(run.text for run in runs("shakashaka"))
    for run in runs("slant"):
        cited = {cite for part in run.subframes for cite in part.highlights.cited_elsewhere}
        assert set(run.highlights.cited_elsewhere) == cited != set()


def test_links_and_cells_that_are_undecided_are_counted_as_places():
    blank = cluegrid.from_dict({"genre": "yajilin", "clues": [[None] * 4] * 4})
    assert "places undecided" in list(frames(cluegrid.explain(blank)))[-1].text
