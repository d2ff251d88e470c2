import json
import random
import re
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser

import pytest
from boards import MAKERS, random_loop_clues, tiled
from conftest import ROOT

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
        assert frame.highlights.new == frame.marks == slot_values(puzzle, step.marks)
        assert tuple(map(puzzle.board.cell_key, frame.highlights.cited)) == step.clues
    position = bytearray(puzzle.position)
    for frame in middle:
        for slot, value in frame.marks.items():
            position[slot] = value
    assert position == reached(explanation).position
    runs = [frame.subframes for frame in middle if frame.is_run]
    assert runs
    assert all(1 < len(run) <= LONGEST_RUN and {part.level for part in run} == {1} for run in runs)


def test_a_what_if_only_supposes():
    frame = next(frame for frame in frames(cluegrid.explain(PUZZLES[2])) if frame.technique == "what-if")
    [(slot, value)] = frame.subframes[0].highlights.supposed.items()
    assert frame.marks[slot] == 1 - value
    assert slot not in frame.highlights.supposed
    assert not any(part.marks or part.highlights.new for part in frame.subframes)
    sizes = [len(part.highlights.supposed) for part in frame.subframes]
    assert sizes == sorted(sizes)
    assert sizes[-1] > 1


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_frame_lights_its_marks_and_clues(puzzle):
    explanation = cluegrid.explain(puzzle)
    story = storyboard(explanation)
    for record, frame in zip(story["frames"], frames(explanation), strict=True):
        roles = [role for piece in record["layer"] for role, _ in story["pieces"][piece]]
        assert roles.count("new") + roles.count("new-line") == len(record["marks"]) == len(frame.marks)
        assert roles.count("cited") == len(frame.highlights.cited)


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

    assert "r1c1 (empty)" in " ".join(run.text for run in runs("shakashaka"))
    for run in runs("slant"):
        assert " from " not in run.text
        cited = {cite for part in run.subframes for cite in part.highlights.cited_elsewhere}
        assert set(run.highlights.cited_elsewhere) == cited != set()


def test_links_and_cells_that_are_undecided_are_counted_as_places():
    blank = cluegrid.from_dict({"genre": "yajilin", "clues": [[None] * 4] * 4})
    assert "places undecided" in list(frames(cluegrid.explain(blank)))[-1].text
