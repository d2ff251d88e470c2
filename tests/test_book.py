import html
import random
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
import reportlab
from boards import random_slitherlink
from books import TINY, lines_of
from conftest import ROOT
from PIL import Image, ImageChops, ImageFilter
from preflight import pages_of

import cluegrid
from cluegrid import Gridflip, OutOfTime, PuzzleError, PuzzleWarning, Shikaku, Slitherlink, generate
from cluegrid.book import write_book
from cluegrid.book.items import examine
from cluegrid.draw.lowering import lower
from cluegrid.draw.pdf import figure_pdf
from cluegrid.draw.pictures import scene_of
from cluegrid.draw.png import png
from cluegrid.genres import BUILT_IN, all_genres, genre_named

pytestmark = pytest.mark.filterwarnings("ignore:.*are the same puzzle")  # Tests fill pages with repeats.

IN_THE_BOOK = ("fillapix", "shikaku", "slitherlink", "gridflip")
EXAMPLES = [cluegrid.read(ROOT / "examples" / f"{genre}.txt") for genre in IN_THE_BOOK]
VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
AMBIGUOUS = Shikaku([[2, None], [None, 2]], id="twins")


def test_a_book_has_title_rules_graded_puzzles_and_answers(path, pages):
    liar = TINY.replace(level=5, solution=[[0, 0, 1, 1]])
    assert write_book([*reversed(EXAMPLES), liar], path, title="Winter", author="Us", per_page=1) == 11
    title, *rules, answers = pages()
    rules, puzzles = " ".join(rules[:4]), rules[4:]
    assert title.startswith("Winter") and title.endswith("Us")
    assert all(genre.rule_sheet in rules for genre in map(genre_named, IN_THE_BOOK))
    headings = ["1 Shikaku", "2 Shikaku", "3 Fill-a-Pix", "4 Slitherlink", "5 Gridflip"]
    labels = ["Easy", "Easy", "Medium", "Expert", "Goal: total 19"]
    for page, heading, label in zip(puzzles, headings, labels, strict=True):
        assert page.startswith(f"{heading} {label}") and "Answer on page 11" in page
    assert re.findall(r"\d+ (?:Shi|Fil|Sli|Gri)[\w-]+", answers) == headings
    assert "Flip row 3, and columns 2 and 3. The total is 19." in answers


def test_answers_and_other_genres_rules_can_be_absent(path, pages):
    write_book(TINY, path, answers=False)
    assert len(pages()) == 3
    assert not re.search("Answer|Slitherlink", "".join(pages()))


def test_every_answer_of_a_long_book_is_there_once(path, pages):
    write_book([TINY] * 30, path, per_page=6)
    for section in pages()[2:7], pages()[7:]:
        assert re.findall(r"(\d+) Shikaku", " ".join(section)) == [str(n) for n in range(1, 31)]


def test_marks_and_claims_change_no_byte(path):
    write_book(Slitherlink([[3, 3]]), path)
    clean = path.read_bytes()
    marks = [{"edge": [[0, 0], [0, 1]], "value": 1}]
    write_book(Slitherlink([[3, 3]], marks, level=4, solution=[[1, 0]]), path)
    assert path.read_bytes() == clean


def test_another_process_writes_the_same_bytes_from_a_pipe(path):
    write_book(EXAMPLES, path, title="Żółw")
    other = path.with_stem("other")
    command = [sys.executable, "-m", "cluegrid", "book", "-o", other, "--title", "Żółw"]
    subprocess.run(command, input=lines_of(*EXAMPLES), text=True, check=True)
    assert other.read_bytes() == path.read_bytes()


def test_variants_are_noted_under_their_puzzles(path, pages):
    write_book([Shikaku([["?", None]]), Slitherlink([[None, None]], full=True)], path, per_page=1)
    assert "of any size" in pages()[3]
    assert "must visit every dot" in pages()[4]


@pytest.mark.parametrize(
    ("paper", "size", "per_page"),
    [
        ("a4", (595, 842), 1),
        ("letter", (612, 792), 6),
        ("6x9", (432, 648), 4),
        ("170 x 240 mm", (482, 680), 2),
    ],
)
def test_all_ink_is_within_the_margins(path, paper, size, per_page):
    puzzles = [puzzle.replace(title="A long title " * 9) for puzzle in EXAMPLES] + [TINY] * 2
    write_book(puzzles, path, title="W" * 300, author="many names " * 27, paper=paper, per_page=per_page)
    for page in pages_of(path.read_bytes()):
        assert (page.width, page.height) == pytest.approx(size, abs=0.5)
        assert min(page.margins) >= 26


def test_fonts_are_embedded_and_art_is_vector(path, poppler):
    write_book(EXAMPLES, path)
    fonts = poppler("pdffonts", path).decode().splitlines()[2:]
    assert [font.split()[3] for font in fonts] == ["yes", "yes"]
    assert len(poppler("pdfimages", "-list", path).splitlines()) == 2


@pytest.mark.parametrize(
    "text", ["Zażółć příliš ő ș", "Γρίφοι Головоломки", "<b>A &amp; B</b> (\\) {0} %s", "word " * 50 + "end"]
)
def test_words_print_as_typed(path, pages, poppler, text):
    write_book(TINY.replace(title=text), path, title=text, author=text)
    assert pages()[0].startswith(text) and pages()[0].endswith(text)
    assert text in pages()[2]
    assert f"<title>{text}</title>" in html.unescape(poppler("pdftotext", "-htmlmeta", path, "-").decode())


def test_loose_accents_are_composed(path, pages):
    write_book(TINY, path, title="Cafe\u0301\n\tnoir\u200b")
    assert pages()[0].startswith("Café noir ")


def test_a_font_supplies_what_the_default_lacks_and_the_reverse(path, pages):
    with pytest.raises(PuzzleError, match=r"the title has '∞' \(U\+221E\).*--font"):
        write_book(TINY, path, title="∞ Жук")
    write_book(TINY, path, title="∞ Жук", font=VERA)
    assert pages()[0].startswith("∞ Жук")


def test_a_puzzles_unprintable_title_is_left_out_with_a_warning(path, pages):
    with pytest.warns(PuzzleWarning, match="puzzle 1 .* without its title.*U\\+56DB"):
        write_book(TINY.replace(title="四角", author="Us"), path)
    assert "Easy by Us" in pages()[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"per_page": 3}, "one of 1, 2, 4, 6"),
        ({"paper": "quarto"}, "unknown paper"),
        ({"paper": "148x210"}, "4 to 20 inches.*add mm"),
        ({"chapters": "size"}, "one of genre, level, none"),
        ({"introduction": "fine\n四"}, "the introduction, line 2 has '四'"),
        ({"introduction": "x" * 200_001}, "limit of 200,000"),
        ({"copyright": Path("absent.txt")}, "cannot read the copyright notice"),
        ({"title": "x" * 301}, "limit of 300"),
        ({"title": "a\0"}, "U\\+0000"),
        ({"author": "שלום"}, "right to left"),
        ({"font": "absent.ttf"}, "cannot read the font"),
        ({"font": ROOT / "LICENSE"}, "not a TrueType font"),
    ],
)
def test_bad_settings_are_refused_before_solving(path, options, message):
    with pytest.raises(PuzzleError, match=message):
        write_book(AMBIGUOUS, path, **options)


def test_a_truncated_font_is_refused(path):
    font = path.with_suffix(".ttf")
    font.write_bytes(VERA.read_bytes()[:5000])
    with pytest.raises(PuzzleError, match="not a TrueType font"):
        write_book(TINY, path, font=font)


@pytest.mark.parametrize(
    ("puzzles", "timeout", "error", "message"),
    [
        ([TINY, AMBIGUOUS], None, PuzzleError, "puzzle 2 .*'twins' has more than one solution"),
        ([Shikaku([[3, None]])], None, PuzzleError, "puzzle 1 .* has no solution"),
        ([TINY, "text"], None, PuzzleError, "puzzle 2 .* expected a puzzle"),
        ([], None, PuzzleError, "at least one"),
        *(([puzzle], 0, OutOfTime, "puzzle 1 .* out of time") for puzzle in EXAMPLES[:3]),
    ],
)
def test_an_unfit_puzzle_leaves_the_file_alone(path, puzzles, timeout, error, message):
    path.write_text("old")
    with pytest.raises(error, match=message):
        write_book(puzzles, path, timeout=timeout)
    assert path.read_text() == "old"


def test_the_command_names_every_unfit_puzzle(run, path):
    path.write_text("old")
    assert run("book", "-o", path, input=lines_of(TINY, AMBIGUOUS)).exit_code == 1
    done = run("book", "-o", path, input=lines_of(TINY, AMBIGUOUS) + '{"genre": "shikaku"}\n')
    assert done.exit_code == 2
    assert re.search("line 2.*'twins'.*\n.*line 3.*\n.*not written: 2 puzzles", done.stderr)
    rng = random.Random(0)
    hard = Gridflip([[rng.randint(-99, 99) for _ in range(60)] for _ in range(60)])
    assert run("book", "-o", path, "--timeout", 0, input=lines_of(hard)).exit_code == 3
    assert run("book", "-o", path.with_suffix(".txt"), input=lines_of(TINY)).exit_code == 2
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_a_board_too_large_for_its_place_gets_a_warning(run, path):
    large = lines_of(random_slitherlink(random.Random(1), 20, 20, density=1))
    cramped = run("book", "-o", path, "--paper", "6x9", "--per-page", 6, input=large)
    assert cramped.exit_code == 0
    assert "Warning: puzzle 1 of the book (Slitherlink 20x20) is too large to read" in cramped.stderr
    assert run("book", "-o", path, "--paper", "A4", "--per-page", 1, input=large).stderr == ""


@pytest.mark.parametrize("genre", list(all_genres()), ids=BUILT_IN)
def test_each_example_beside_the_rules_is_sound_and_gentle(genre):
    assert examine(genre.example).level in (None, 1, 2)


def test_negative_numbers_keep_their_sign(path, poppler):
    """In ink, since a sign that the font lacks may still be there as text."""
    path.write_bytes(figure_pdf(lower(scene_of(Gridflip([[-1, 1]])))))
    with Image.open(BytesIO(poppler("pdftoppm", "-r", 96, "-gray", path))) as page:
        ink = ImageChops.invert(page)
    negative, positive = (ink.crop((left, 20, left + 32, 48)).getbbox() for left in (18, 58))
    assert negative[2] - negative[0] > positive[2] - positive[0] + 6


@pytest.mark.parametrize("puzzle", EXAMPLES, ids=IN_THE_BOOK)
def test_one_scene_looks_as_its_png_does(path, poppler, puzzle):
    scene = scene_of(cluegrid.solve(puzzle))
    path.write_bytes(figure_pdf(lower(scene)))
    theirs = Image.open(BytesIO(png(lower(scene)))).convert("L")
    size = "-scale-to-x", theirs.width, "-scale-to-y", theirs.height
    ours = Image.open(BytesIO(poppler("pdftoppm", "-gray", *size, path)))
    blurred = (image.filter(ImageFilter.BoxBlur(12)) for image in (ours, theirs))
    assert ImageChops.difference(*blurred).getextrema()[1] < 80  # Only the digits' shapes differ.


def test_a_repeated_puzzle_is_announced(path):
    with pytest.warns(PuzzleWarning, match="puzzles 1, 3 and 4 of the input are the same"):
        write_book([TINY, Shikaku([[1]]), TINY.replace(title="Again"), TINY], path)


@pytest.mark.parametrize("form", ["Jigsaw", "Killer"])
def test_a_form_of_a_genre_is_named_in_its_heading(form):
    assert examine(cluegrid.generate(form, 4, 1, seed=1)).kind == f"{form} Sudoku"
    assert examine(genre_named("sudoku").example).kind == "Sudoku"


def test_all_rules_are_in_one_readable_size(path, poppler):
    genres = list(map(genre_named, ("kenken", "slant", "heyawake")))
    write_book([generate(genre.name, 6, 1, seed=1) for genre in genres], path, paper="6x9")
    boxes = poppler("pdftotext", "-bbox", path, "-").decode()
    words = re.findall(r'yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">(?:subtract|close|crosses)<', boxes)
    (height,) = {round(float(bottom) - float(top), 1) for top, bottom in words}
    assert len(words) >= 3 and height >= 8
