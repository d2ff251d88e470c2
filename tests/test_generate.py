import io
import json
import zlib
from itertools import product

import pytest
from boards import tiled
from fuses import Fuse
from PIL import Image, ImageDraw, ImageOps

import cluegrid
from cluegrid import FillAPix, OutOfTime, PuzzleError, PuzzleWarning, generate
from cluegrid.core.cells import cells_of
from cluegrid.core.tiling_data import TILINGS
from cluegrid.engine.making.levels import offered_levels
from cluegrid.genres import genre_named

pytestmark = pytest.mark.kernel

GENRES = ["fillapix", "shikaku", "slitherlink"]


def assert_as_claimed(puzzle, level):
    result = cluegrid.solve(puzzle)
    assert (result.status, result.solution) == ("unique", puzzle.solution)
    assert cluegrid.grade(puzzle).level == puzzle.level == level


@pytest.mark.parametrize(("genre", "level"), list(product(GENRES, [1, 2, 3, 4])))
def test_each_level_is_exact(genre, level):
    puzzle = generate(genre, (9, 10), level, seed=1)
    assert str(puzzle.board) == "9x10"
    assert_as_claimed(puzzle, level)


@pytest.mark.parametrize(("size", "level"), [(5, 3), (6, 4), (18, 3), ((3, 60), 2)])
def test_hard_shikaku_on_small_large_and_thin_boards(size, level):
    assert_as_claimed(generate("shikaku", size, level, seed=1), level)


def test_level_five_turns_up():
    assert_as_claimed(generate("slitherlink", 10, "extreme", seed=1), 5)


@pytest.mark.parametrize(("tiling", "level"), list(zip(TILINGS, [1, 2, 3] * 5, strict=True)))
def test_every_tiling(tiling, level):
    assert_as_claimed(generate("slitherlink", "4x4", level, seed=2, tiling=tiling), level)


def test_a_given_board():
    record = tiled("cairo", 4, 4).to_dict()
    board = cluegrid.Slitherlink(record["clues"], vertices=record["vertices"], faces=record["faces"])
    assert generate("loopy", board=board, seed=0).board == board.board


def test_a_puzzle_depends_only_on_its_own_seed():
    run = list(generate("shikaku", 6, 1, seed=7, count=4))
    assert len(set(run)) == 4
    assert run[:2] == list(generate("shikaku", 6, 1, seed=7, count=2))
    assert run == [generate("shikaku", 6, 1, seed=puzzle.seed) for puzzle in run]


def test_one_seed_gives_unrelated_puzzles_under_other_options():
    orders = [
        *(("slitherlink", 7, level, {}) for level in (1, 2, 3, 4)),
        ("slitherlink", (7, 8), 2, {}),
        ("slitherlink", 7, 2, {"symmetry": "half-turn"}),
        ("slitherlink", 7, 2, {"tiling": "cairo"}),
        *(("slitherlink", None, 2, {"board": tiled(name, 4, 4)}) for name in ("cairo", "kites")),
        *(("fillapix", 7, level, {}) for level in (1, 2, 3)),
        *(("fillapix", None, None, {"picture": [row, "#..", "###"]}) for row in ("#..", "##.")),
        *(("shikaku", 7, 1, {"ones": ones}) for ones in (False, True)),
    ]
    made = [generate(genre, size, level, 1, **options) for genre, size, level, options in orders]
    assert len({p.id for p in made}) == len({p.solution for p in made}) == len(orders)
    assert generate("gridflip", (4, 4), seed=1).values[0] != generate("gridflip", (5, 4), seed=1).values[0]


def test_the_spelling_of_an_option_does_not_change_the_puzzle():
    plain = generate("slitherlink", 6, 2, 1, symmetry="half-turn")
    assert generate("loopy", "6x6", None, 1, symmetry="180", tiling="Square").to_dict() == plain.to_dict()


@pytest.mark.parametrize(
    ("genre", "size", "level", "advice"),
    [
        ("fillapix", 30, 5, r"the hardest is expert \(level 4\)"),
        ("shikaku", 30, 5, "the hardest is expert"),
        ("shikaku", (90, 2), 3, "at 90x2: both sides must be at least 3"),
        ("slitherlink", (3, 3), 5, "one side must be at least 4"),
    ],
)
def test_a_level_out_of_reach_is_refused_before_any_work(genre, size, level, advice):
    with pytest.raises(PuzzleError, match=advice):
        generate(genre, size, level, timeout=0)


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("size", [(1, 3), (3, 3), (4, 4), (5, 5), (7, 7)])
def test_every_level_on_offer_is_made(genre, size):
    levels = offered_levels(genre_named(genre).maker().levels, size)
    assert levels == list(range(1, len(levels) + 1))
    assert generate(genre, size, levels[-1], seed=0).level == levels[-1]


def test_slow_and_missing_levels_are_not_on_offer():
    slitherlink = genre_named("slitherlink")
    assert offered_levels(slitherlink.maker().levels, (20, 20)) == [1, 2, 3, 4, 5]
    assert offered_levels(slitherlink.maker().levels, (20, 20), "floret") == [1, 2, 3]
    assert offered_levels(genre_named("fillapix").maker().levels, (20, 20)) == [1, 2, 3, 4]
    assert offered_levels(genre_named("gridflip").maker().levels, (5, 5)) == []


@pytest.mark.parametrize(
    ("genre", "game_id"),
    [
        ("fillapix", "6x6:d3a0b3c2c6c8c77f3a1"),
        ("shikaku", "6x6:a2b4a3a4b3d2b2d3b6a3a2b2a"),
        ("slitherlink", "6x6t0:a0a13a3b3a323h223a1b3a12a3a"),
    ],
)
def test_seeds_give_the_same_puzzles_everywhere(genre, game_id):
    assert cluegrid.dumps(generate(genre, 6, 2, seed=1), "tatham") == game_id


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("half-turn", lambda r, c: (7 - r, 7 - c)),
        ("left-right", lambda r, c: (r, 7 - c)),
        ("quarter-turn", lambda r, c: (c, 7 - r)),
    ],
)
def test_symmetric_layouts(genre, symmetry, image):
    puzzle = generate(genre, 8, 2, seed=3, symmetry=symmetry)
    places = {puzzle.board.cell_key(cell) for cell, _ in puzzle.numbered_cells()}
    assert places == {image(*place) for place in places}
    assert_as_claimed(puzzle, 2)


def test_shikaku_has_ones_only_on_request():
    def areas(**options):
        return {
            area for p in generate("shikaku", 9, 1, 0, count=20, **options) for _, area in p.numbered_cells()
        }

    assert 1 not in areas()
    assert 1 in areas(ones=True)


def test_gridflip_comes_with_its_optimum():
    puzzle = generate("gridflip", (5, 4), seed=1)
    assert puzzle.to_dict()["total"] == cluegrid.solve(puzzle).total
    assert cluegrid.check(puzzle).status == "solved"


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        *(((genre, 2, 4), {}, "no expert") for genre in GENRES),
        (("shikaku", 1), {}, "turned up"),
        (("fillapix", None, 5), {"picture": ["#..", "...", ".#."]}, "the hardest is expert"),
        (("shikaku", "big"), {}, "ROWSxCOLS"),
        (("shikaku", 9000), {}, "past the limit"),
        (("shikaku", 5, 6), {}, "from 1 to 5"),
        (("shikaku", 5), {"tiling": "cairo"}, "tiling does not apply"),
        (("fillapix", (4, 5)), {"symmetry": "quarter-turn"}, "has no quarter-turn symmetry"),
        (("shikaku", 5), {"symetry": "diagonal"}, "unknown option 'symetry': choose from symmetry"),
        (("shikaku", 5), {"ones": "no"}, "True or False"),
        (("fillapix", None, 4), {"picture": ["..."] * 3}, "turned up for this picture"),
        (("fillapix",), {"picture": ["#.", "#"]}, "row 2 of the picture has 1 cell,"),
        (("fillapix",), {"picture": ["#.", "#?"]}, "r2c2"),
        (("fillapix",), {"picture": "absent.txt"}, "absent.txt: cannot read it"),
        (("gridflip", 5, 2), {}, "level does not apply"),
        (("gridflip", 50), {}, "would take too long"),
    ],
)
def test_requests_that_cannot_be_met(arguments, options, message):
    with pytest.raises(PuzzleError, match=message):
        generate(*arguments, seed=0, **options)


ARROW = ((0, 0, 1, 0), (1, 1, 1, 1), (0, 0, 1, 0))


def encoded(image, **options):
    image.save(data := io.BytesIO(), "PNG", **options)
    return io.BytesIO(data.getvalue())


def arrow(mode, dark, light):
    image = Image.new(mode, (4, 3))
    image.putdata([dark if value else light for row in ARROW for value in row])
    return image


@pytest.mark.parametrize(
    "image",
    [
        arrow("L", 90, 120),
        arrow("I;16", 1000, 60000),
        arrow("RGBA", (200, 0, 0, 255), (0, 0, 0, 0)),
        arrow("RGBA", (255, 255, 255, 255), (0, 0, 0, 0)),
        arrow("L", 0, 255).resize((400, 300), Image.Resampling.NEAREST),
    ],
)
def test_the_solution_is_the_picture(image):
    assert generate("fillapix", (3, 4), seed=0, picture=encoded(image)).solution == ARROW


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "..#.\r\n####\r\n..#.\r\n\r\n",
        "  #\n####\n  #",
        ". . # .\n# # # #\n. . # .",
        "0,0,1,0\n1,1,1,1\n0,0,1,0",
    ],
)
def test_a_picture_typed_as_text(tmp_path, text, encoding):
    (file := tmp_path / "arrow.txt").write_bytes(text.encode(encoding))
    assert generate("fillapix", seed=0, picture=file).solution == ARROW


def test_a_photo_is_turned_as_its_camera_says():
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = arrow("L", 0, 255).transpose(Image.Transpose.ROTATE_90)
    assert generate("fillapix", seed=0, picture=encoded(sideways, exif=exif)).solution == ARROW


def test_a_turned_tiff_is_not_scrambled(tmp_path):
    sideways = arrow("L", 0, 255).transpose(Image.Transpose.ROTATE_90)
    sideways.save(tmp_path / "arrow.tif", tiffinfo={0x0112: 6})
    assert generate("fillapix", seed=0, picture=tmp_path / "arrow.tif").solution == ARROW


@pytest.mark.parametrize(("light", "clear"), [(60000, 7), (7, 7)])
def test_deep_greys_with_a_transparent_tone(light, clear):
    plain, chunk = encoded(arrow("I;16", 9000, light)).read(), b"tRNS" + clear.to_bytes(2)
    # Older Pillows read this chunk but cannot write it. It goes after the 33 bytes of the header.
    image = io.BytesIO(plain[:33] + (2).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + plain[33:])
    assert generate("fillapix", seed=0, picture=image).solution == ARROW


def cells_where(test):
    return tuple(tuple(int(test(row, col)) for col in range(10)) for row in range(10))


def on_frame(row, col):
    return max(abs(2 * row - 9), abs(2 * col - 9)) == 7


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "fill", "filled"),
    [
        ("L", 255, 0, None, 1),
        ("L", 0, 255, None, 0),
        ("RGB", "ivory", "navy", None, 1),
        ("RGBA", (0, 0, 0, 0), "white", None, 1),
        ("RGBA", (0, 0, 0, 0), "black", "yellow", 1),
    ],
)
def test_thin_lines_are_kept_beside_a_solid_shape(mode, paper, ink, fill, filled):
    pen = ImageDraw.Draw(image := Image.new(mode, (400, 400), paper))
    pen.rectangle((60, 60, 340, 340), fill, ink, width=2)
    pen.rectangle((160, 160, 239, 239), ink)
    expected = cells_where(lambda row, col: (on_frame(row, col) or {row, col} <= {4, 5}) == filled)
    assert generate("fillapix", 10, seed=0, picture=image).solution == expected


def test_a_lamp_does_not_leave_a_dark_photo_black():
    pen = ImageDraw.Draw(image := Image.new("RGB", (400, 400), (12, 12, 12)))
    pen.rectangle((120, 120, 279, 279), (10, 10, 110))
    pen.rectangle((0, 0, 39, 39), "white")
    expected = cells_where(lambda row, col: row + col > 0 and not {row, col} <= {3, 4, 5, 6})
    assert generate("fillapix", 10, seed=0, picture=image).solution == expected


def test_a_picture_is_fitted_to_a_size_and_not_stretched():
    image = ImageOps.expand(Image.new("L", (100, 100), 0), 50, 255)
    wide = generate("fillapix", (4, 10), seed=0, picture=image).solution
    assert wide == ((0,) * 10, *[(0, 0, 0, 0, 1, 1, 0, 0, 0, 0)] * 2, (0,) * 10)
    tall = generate("fillapix", (10, 4), seed=0, picture=ImageOps.invert(image)).solution
    assert tall == (*[(1, 1, 1, 1)] * 4, *[(1, 0, 0, 1)] * 2, *[(1, 1, 1, 1)] * 4)


def test_an_ambiguous_picture_changes_as_little_as_it_can():
    def is_unique(cells):
        board = FillAPix([[None] * 5] * 2).board
        clues = [sum(cells[other] for other in (cell, *cell.touching)) for cell in cells_of(board)]
        return cluegrid.solve(FillAPix(board.shaped(clues))).status == "unique"

    picture = [1, 0, 1, 1, 1, 0, 1, 1, 1, 1]
    fewest = min(
        sum(a != b for a, b in zip(picture, c, strict=True))
        for c in product((0, 1), repeat=10)
        if is_unique(c)
    )
    with pytest.warns(PuzzleWarning, match="changed 2 cells"):
        puzzle = generate("fillapix", seed=0, picture=[picture[:5], picture[5:]])
    differing = [
        (r, c) for r, c in product(range(2), range(5)) if puzzle.solution[r][c] != picture[5 * r + c]
    ]
    assert (list(puzzle.changed), len(differing)) == (differing, fewest)


@pytest.mark.parametrize(
    ("genre", "options"),
    [
        ("slitherlink", {}),
        ("slitherlink", {"tiling": "cairo"}),
        ("shikaku", {}),
        ("shikaku", {"symmetry": "half-turn"}),
        ("fillapix", {"symmetry": "both-mirrors"}),
        ("fillapix", {"picture": Image.new("L", (400, 400))}),
    ],
)
def test_time_can_run_out_while_a_large_board_is_still_being_drawn(monkeypatch, genre, options):
    monkeypatch.setattr(
        "cluegrid.engine.model.Model.__init__", lambda *_, **__: pytest.fail("it went on to a model")
    )
    with pytest.raises(OutOfTime):
        generate(genre, 100, seed=0, timeout=Fuse(3), **options)


def test_the_command(run, tmp_path):
    printed = run("generate", "loopy", "--size", "5x6", "--level", "easy", "--seed", 4, "--count", 2).stdout
    assert list(map(json.loads, printed.splitlines())) == [
        p.to_dict() for p in generate("loopy", (5, 6), 1, 4, count=2)
    ]
    (tmp_path / "arrow.txt").write_text("0010\n1111\n0010\n")
    drawn = run("generate", "fillapix", "--picture", tmp_path / "arrow.txt", "--json").stdout
    assert cluegrid.parse(drawn).solution == ARROW
    (tmp_path / "fake.png").write_text("not an image")
    assert "not an image" in run("generate", "fillapix", "--picture", tmp_path / "fake.png").stderr
    assert run("generate", "shikaku", "--size", "2x2", "--level", 4).exit_code == 2
