"""A book's parts, and the limits of print-on-demand."""

import random
import re
from functools import cache

import pytest
from boards import random_slitherlink
from books import TINY
from preflight import faults, gutter, pages_of

import cluegrid
from cluegrid import PuzzleError, PuzzleWarning, generate, solve, write_book
from cluegrid.book import Design, Press
from cluegrid.book.items import examine
from cluegrid.book.lessons import Examples
from cluegrid.book.paper import Paper
from cluegrid.draw.frames import with_steps
from cluegrid.draw.greys import GREYS
from cluegrid.draw.pdf import document, house_font
from cluegrid.genres import all_genres, genre_named

pytestmark = pytest.mark.filterwarnings("ignore:.*are the same puzzle", "ignore:.*is too large")


@cache
def hard(genre, size, **options):
    return cluegrid.generate(genre, size, 3, seed=1, **options)


@cache
def every_kind():
    """Each genre's example, and hard puzzles whose hints have the smallest type."""
    others = hard("killer", 6), hard("kakuro", 6), hard("tapa", 6), hard("slitherlink", 2, tiling="cairo")
    return [examine(puzzle, hints=True) for puzzle in (*(genre.example for genre in all_genres()), *others)]


def mixed():
    easy = (cluegrid.generate(genre, 5, 1, seed=2, count=3) for genre in ("slitherlink", "shikaku"))
    return [hard("slitherlink", 5), hard("shikaku", 6), *(puzzle for some in easy for puzzle in some)]


@pytest.mark.parametrize(
    ("spoil", "limit"),
    [
        (lambda c: (c.scale(0.5, 0.5), c.drawString(200, 200, "half of 12")), "type"),
        (lambda c: (c.scale(0.7, 0.7), c.line(200, 200, 300, 200)), "lines"),
        (lambda c: c.rect(100, 100, 50, 0.5, stroke=0, fill=1), "lines"),
        (lambda c: (c.setFillGray(0.95), c.rect(100, 100, 9, 9, fill=1)), "greys"),
        (lambda c: c.setFillColorRGB(0.5, 0.5, 0.5), "colour"),
        (lambda c: c.setFillAlpha(0.5), "resources"),
        (lambda c: (c.setFont("Helvetica", 12), c.drawString(100, 100, "x")), "fonts"),
        (lambda c: c.line(25, 100, 50, 100), "gutter"),
        (lambda c: (c.showPage(), c.drawRightString(375, 100, "even")), "gutter"),
        (lambda c: c.drawString(100, 5, "low"), "margins"),
    ],
)
def test_the_checker_finds_each_fault(spoil, limit):
    def sound(canvas):
        canvas.setFont(house_font(), 12)
        canvas.drawString(100, 100, "sound")

    assert not faults(document((400, 400), "", "", sound))
    assert limit in faults(document((400, 400), "", "", lambda canvas: (sound(canvas), spoil(canvas))))


@pytest.mark.parametrize(
    "options",
    [{"paper": "5x8", "per_page": 6, "chapters": "level"}, {"paper": "letter", "large_print": True}],
    ids=["crowded", "large"],
)
def test_every_genre_keeps_the_limits(path, options):
    words = {"title": "W" * 300, "author": "many names " * 27, "copyright": "©", "introduction": "Hello."}
    count = Press(path, Design(press=True, hints=True, **words, **options)).write(every_kind())
    assert faults(path.read_bytes()) == {}
    assert count % 2 == 0


def test_a_page_has_fewer_boards_sooner_than_break_a_limit(path, pages):
    options = {"paper": "a5", "per_page": 6, "chapters": "none", "answers": False}
    puzzles = [hard("killer", 6)] * 6
    write_book(puzzles, path, **options)
    assert [page.count("Sudoku Hard") for page in pages() if "Sudoku Hard" in page] == [6]
    assert {"type", "lines", "colour"} <= faults(path.read_bytes()).keys()
    write_book(puzzles, path, press=True, **options)
    assert not faults(path.read_bytes())
    assert [page.count("Sudoku Hard") for page in pages() if "Sudoku Hard" in page] == [2, 2, 2]


def test_a_board_that_cannot_keep_the_limits_is_named(path):
    large = random_slitherlink(random.Random(1), 20, 20, density=1).replace(title="Giant")
    with pytest.raises(PuzzleError, match=r"puzzle 2 .*'Giant'\) would have type of \d\.\d pt.*larger paper"):
        write_book([TINY, large], path, press=True, paper="4x6")
    assert not path.exists()


def test_words_that_overflow_the_title_page_are_refused(path):
    with pytest.raises(PuzzleError, match="do not fit the title page"):
        write_book(TINY, path, paper="4x6", large_print=True, author="many names " * 27, subtitle="W" * 300)


def test_the_inside_margin_grows_with_the_book(path):
    for count in (24, 150, 151, 300, 301, 500, 501, 700, 701, 828):
        assert Paper.named("4x6").inside(count) >= gutter(count)
    assert (
        write_book(TINY, path, press=True, paper="4x4", large_print=True, introduction="a\n\n" * 3600) > 700
    )
    assert not faults(path.read_bytes())


def test_large_print_has_no_small_type_in_words_or_puzzles(path, pages):
    write_book(mixed(), path, large_print=True, paper="letter", introduction="Hello.", copyright="Mine.")
    for text, page in zip(pages(), pages_of(path.read_bytes()), strict=True):
        if re.search("Answer on page|Hello|Mine", text):
            assert min(page.sizes) >= 16 and text.count("Answer on page") <= 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("given", "entry"),
        ("block", "triangle"),
        ("black", "token"),
        ("inner", "outer"),
        ("glow", "focus"),
        ("filled", "focus"),
        ("shaded", "focus"),
    ],
)
def test_what_colour_told_apart_differs_in_shade(one, other):
    assert abs(int(GREYS[one].fill[1:3], 16) - int(GREYS[other].fill[1:3], 16)) >= 25


@pytest.mark.parametrize(
    ("by", "titles"), [("genre", ["Slitherlink", "Shikaku"]), ("level", ["Easy", "Hard"])]
)
def test_chapters_open_on_the_right_and_every_pointer_is_true(path, pages, by, titles):
    write_book(mixed(), path, title="Winter", chapters=by, hints=True, introduction="Hello.")
    texts = ["", *pages()]
    listed = re.findall(r"([A-Z][a-z]+)(?: Puzzles \d to \d(?: · [a-z ]+)?)? (\d+)", texts[3])
    assert [title for title, _ in listed] == ["Introduction", *titles, "Hints", "Answers"]
    for title, page in listed:
        assert int(page) % 2 and re.match(f"(?:[CHAPTER ]+\\d )?{title} ", texts[int(page)])
    for _, page in listed[1:3]:
        opening = " ".join(texts[int(page) : int(page) + 2])
        assert genre_named("slitherlink").rule_sheet in opening or by == "genre"
        assert re.search(r"A worked example.*Step 1 .*Step \d+ .*The solution", opening)
    pointers = r"(\d) (S[a-z]+) (Easy|Hard) [\d ]+(?:Hint on page (\d+) · )?Answer on page (\d+)"
    found = re.findall(pointers, " ".join(texts))
    assert [int(number) for number, *_ in found] == list(range(1, 9))
    for number, kind, level, hint, answer in found:
        assert bool(hint) == (level == "Hard")
        assert f"{number} {kind}" in texts[int(answer)] and int(answer) >= int(listed[-1][1])
        assert not hint or (f"{number} {kind}" in texts[int(hint)] and int(hint) < int(listed[-1][1]))
    for number, text in enumerate(texts):
        if "Answer on page" in text:
            assert re.search(f"({'|'.join(titles) if number % 2 else 'Winter'}) {number}$", text)
    assert texts[2] == texts[4] == ""


def test_a_worked_example_has_the_words_of_explain(path, pages):
    write_book(TINY, path, chapters="genre")
    steps, opening = cluegrid.explain(genre_named("shikaku").example).steps, pages()[4]
    shown = list(map(int, re.findall(r"Step (\d+)", opening)))
    assert len(shown) >= 3 and all(steps[number - 1].text in opening for number in shown)


@pytest.mark.parametrize("puzzle", [("fillapix", 8), ("slitherlink", 5), ("sudoku", 9)], ids=str)
def test_a_hint_is_the_first_hard_step_with_every_earlier_mark(puzzle):
    position, step, *_ = examine(puzzle := hard(*puzzle), hints=True).key
    steps = cluegrid.explain(puzzle).steps
    first = [each.level for each in steps].index(3)
    assert step == steps[first]
    assert position == with_steps(position.replace(marks=None), steps[:first])


def test_a_picture_that_cannot_be_an_icon_is_not_credited(path, pages):
    write_book(cluegrid.Gridflip([[1, -2], [3, 4]]).replace(picture="heart"), path)
    assert "Material Design Icons" not in " ".join(pages())


def test_rich_text_is_refused(path):
    with pytest.raises(PuzzleError, match="the introduction is rich text"):
        write_book(TINY, path, introduction=r"{\rtf1\ansi Hello}")


def test_a_picture_is_named_only_with_the_answer_and_is_credited(path, pages):
    tower = generate("fillapix", level=3, picture="Eiffel Tower", seed=1)
    write_book(tower, path, press=True, hints=True)
    assert [page[:7] for page in pages() if "Eiffel Tower" in page] == ["Answers"]
    assert "Material Design Icons" in pages()[1]
    write_book(tower.replace(picture="heart"), path)
    assert "Material Design Icons" not in " ".join(pages())
    with pytest.warns(PuzzleWarning, match="without its caption"):
        write_book(tower.replace(picture="猫"), path)


@pytest.mark.parametrize("name", ["hashi", "gridflip"])
def test_no_example_gives_away_a_puzzle_of_the_book(name):
    item = examine(genre_named(name).example)
    examples = Examples([item])
    assert examples.own(item.genre) is None and solve(examples.usual(item)).solution != item.result.solution
    assert Examples([]).usual(item) == item.genre.example


def test_the_users_text_stays_text(path, pages, poppler):
    markup = "<b>A &amp; B</b> **c** # d (\\) {0} %s"
    wrapped = "This line is long, and an editor broke it after\xa0the word\nword."
    write_book(
        TINY, path, copyright=f"© Us\r\n{markup}", introduction=f"{markup}\n\n\n{wrapped}\n- one\n- two"
    )
    assert pages()[1] == f"Puzzles © Us {markup}"
    lines = poppler("pdftotext", "-raw", "-f", 3, "-l", 3, path, "-").decode().splitlines()
    assert lines[1:5] == [markup, " ".join(wrapped.split()), "- one", "- two"]
