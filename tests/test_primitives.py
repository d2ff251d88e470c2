"""Each primitive's compiler against its plain evaluator, by brute force, in search and in reasoning."""

import random
from itertools import product

import pytest

import cluegrid
from cluegrid import rules as r
from cluegrid.core.marks import OPEN
from cluegrid.engine.model import literals
from cluegrid.kernel._search import Reasoner

pytestmark = pytest.mark.kernel

shaded, digit, line = r.Shading(), r.Digits(range(1, 5)), r.Lines()
diagonal, triangle, border = r.Diagonals(), r.Triangles(), r.Partition()


def some(rng, puzzle, least=0):
    return rng.sample(r.cells.of(puzzle), rng.randint(least, puzzle.board.cell_count))


def formula(rng, atom, depth=3):
    if not depth:
        return atom() if rng.random() < 0.5 else ~atom()
    parts = [formula(rng, atom, rng.randrange(depth)) for _ in range(rng.randint(1, 4))]
    return rng.choice([r.all_of, r.any_of, r.none_of, lambda _: r.same(parts[0], parts[-1])])(parts)


def either(rng):
    return rng.choice([shaded, ~shaded])


def amount(rng):
    number = rng.randint(0, 4)
    return rng.choice(
        [number, number, r.at_most(number), r.at_least(number), range(number % 2, 9, 2), "?", -1]
    )


def shading(rng, puzzle):
    return formula(rng, lambda: shaded[rng.choice([*r.cells.of(puzzle), None])], 2)


def one_way(rng, puzzle):
    cells = some(rng, puzzle, 1)
    return r.one_way(either(rng)[cells], [rng.sample(cells, rng.randint(0, len(cells))) for _ in range(4)])


def two_shapes(rng, puzzle):
    cells, shapes = r.cells.of(puzzle), r.Shapes(O="#", I="##", L="#. / ##")
    regions = [tuple(cells[: (cut := rng.randint(2, len(cells) - 2))]), tuple(cells[cut:])]
    yield from (r.one_way(shaded[region], shapes.within(region)) for region in regions)
    yield r.unlike_neighbours(shaded, regions, shapes)


def makes(rng, puzzle):
    return r.makes(digit[some(rng, puzzle, 1)], rng.randint(1, 8), rng.choice([*"+-*/", None]))


def in_view(rng, puzzle):
    cells = some(rng, puzzle, 1)
    return [r.distinct(digit[cells]), r.in_view(digit[cells], rng.randint(1, 3))]


def one_join(rng, puzzle):
    return [r.one_join(border, border.round(cell), called="it") for cell in r.cells.of(puzzle)]


def symmetric_areas(rng, puzzle):
    lying = [(cell,) for cell in r.cells.of(puzzle)] + [edge[1:] for edge in border.inner(puzzle)]
    return r.symmetric_areas(sorted(map(tuple, map(sorted, rng.sample(lying, rng.randint(1, 3))))))


PRIMITIVES = {
    "formula": (shaded, lambda rng, p: formula(rng, lambda: shaded[rng.choice(r.cells.of(p))], 4)),
    "count": (shaded, lambda rng, p: r.count(either(rng)[some(rng, p)], amount(rng))),
    "count of conditions": (shaded, lambda rng, p: r.count([shading(rng, p) for _ in range(4)], amount(rng))),
    "count_each": (shaded, lambda rng, p: r.count_each(either(rng), r.lines.of(p), amount(rng))),
    "apart": (shaded, lambda rng, p: r.apart(either(rng), corners=rng.random() < 0.5)),
    "no_square": (shaded, lambda rng, p: r.no_square(either(rng))),
    "no_shape": (shaded, lambda rng, p: r.no_shape(either(rng), [(0, 1), (1, 0), (1, 1)])),
    "runs": (
        shaded,
        lambda rng, p: r.runs(either(rng)[some(rng, p)], rng.choices([1, 1, 2, 3], k=rng.randrange(4))),
    ),
    "connected": (shaded, lambda rng, p: r.connected(either(rng))),
    "all_seen": (shaded, lambda rng, p: r.all_seen(either(rng), p.clue_cells())),
    "areas": (shaded, lambda rng, p: r.areas(either(rng))),
    "clues_count": (shaded, lambda rng, p: r.clues_count(shaded, rng.sample(r.TOUCHING, 6))),
    "clues_lack": (shaded, lambda rng, p: r.clues_lack(either(rng))),
    "clues_lack, cited": (shaded, lambda rng, p: r.clues_lack(either(rng), cited=True)),
    "connected to the border": (shaded, lambda rng, p: r.connected(either(rng), to_border=True)),
    "no_checkers": (shaded, lambda rng, p: r.no_checkers(either(rng))),
    "area_sizes": (shaded, lambda rng, p: r.area_sizes(either(rng), rng.choice([1, 2, 3, range(2, 5)]))),
    "sees": (shaded, lambda rng, p: r.sees(either(rng), rng.choice(r.cells.of(p)), rng.randint(1, 5))),
    "one_way": (shaded, one_way),
    "unlike": (shaded, lambda rng, p: r.unlike(either(rng), rng.choice([r.rows, r.columns]).of(p))),
    "clues_differ": (shaded, lambda rng, p: r.clues_differ(either(rng), [r.cells.of(p), *r.rows.of(p)])),
    "paired_off": (shaded, lambda rng, p: r.paired_off(either(rng), rng.sample(r.cells.of(p), 2))),
    "fleet": (shaded, lambda rng, p: r.fleet(either(rng), rng.choices([1, 2, 3], k=rng.randint(1, 3)))),
    "unlike_neighbours": (shaded, two_shapes),
    "scan of a trait": (
        shaded,
        lambda rng, p: r.satisfy(either(rng)[some(rng, p, 1)], lambda *v: v[0] == v[-1]),
    ),
    "one_loop": (line, lambda rng, p: r.one_loop(line, everywhere=rng.random() < 0.3)),
    "joins": (line, lambda rng, p: r.joins(line, r.cells.of(p))),
    "distinct": (digit, lambda rng, p: r.distinct(digit[some(rng, p)])),
    "total": (
        digit,
        lambda rng, p: r.total(digit[some(rng, p)], rng.randint(0, 11), different=rng.random() < 0.5),
    ),
    "increasing": (digit, lambda rng, p: r.increasing(digit[some(rng, p)])),
    "satisfy": (digit, lambda rng, p: r.satisfy(digit[some(rng, p, 1)], lambda *v: max(v) % min(v) == 0)),
    "holds": (digit, lambda rng, p: formula(rng, lambda: digit.holds(rng.randrange(4), rng.randint(1, 5)))),
    "exactly": (shaded, lambda rng, p: r.exactly(rng.randint(0, 4), [shading(rng, p) for _ in range(3)])),
    "makes": (digit, makes),
    "numbered": (digit, lambda rng, p: r.numbered(digit[some(rng, p)])),
    "in_view": (digit, in_view),
    "own_sizes": (digit, lambda rng, p: r.own_sizes(digit)),
    "no_loop": (line, lambda rng, p: r.no_loop(line)),
    "no_loop of diagonals": (diagonal, lambda rng, p: r.no_loop(diagonal)),
    "right_angles": (triangle, lambda rng, p: list(map(r.right_angles, rng.sample(r.points.of(p), 4)))),
    "count of a digit": (digit, lambda rng, p: r.count((~digit.being(2))[some(rng, p)], amount(rng))),
}
SIZES = {shaded: [(1, 5), (3, 3), (2, 4)], line: [(2, 3), (1, 4), (2, 4)], digit: [(2, 2), (1, 4)]}
SIZES |= {diagonal: [(2, 2), (3, 3)], triangle: [(2, 2), (1, 3)]}


def puzzle_with(answer, make, seed, size):
    genre = r.Genre("trial", clues=[r.CellClues(r.Numbers(1, 9))], answer=answer)
    genre.rule("It holds.")(lambda puzzle: make(random.Random(seed), puzzle))
    rng = random.Random(seed)
    return genre, genre.puzzle([rng.choices([None] * 12 + [1, 2, 3, "?"], k=size[1]) for _ in range(size[0])])


def every_position(slots):
    one_hot = [bytes(k == choice for k in range(slots.width)) for choice in range(slots.width)]
    return map(b"".join, product([b"\0", b"\1"] if slots.is_binary else one_hot, repeat=slots.places.count))


@pytest.mark.parametrize("name", PRIMITIVES)
def test_compiler_and_evaluator_agree(name):
    (answer, make), rng, verdicts = PRIMITIVES[name], random.Random(0), set()
    for seed in range(12):
        genre, puzzle = puzzle_with(answer, make, seed, SIZES[answer][seed % len(SIZES[answer])])
        slots, model = puzzle.slots, genre.model(puzzle, cluegrid.Deadline(), for_marks=True)
        judged = {position: not genre.sheet.broken(puzzle, position) for position in every_position(slots)}
        right = [position for position, is_right in judged.items() if is_right]
        assert sorted(values[: slots.count] for values in model.solutions()) == sorted(right), seed
        plain = genre.model(puzzle, cluegrid.Deadline())
        assert sorted(values[: slots.count] for values in plain.solutions()) == sorted(right), seed
        verdicts.update(judged.values())

        for position in rng.sample(right, min(len(right), 8)):
            part = bytes(value if rng.random() < 0.5 else OPEN for value in position)
            assert genre.sheet.broken(puzzle, part) == []
            reasoner = Reasoner(model.kernel, slots.count, 4, True, [], [], model.deadline.check)
            reasoner.give(literals(part))
            reasoner.finish()
            fitting = [each for each in right if set(literals(part)) <= set(literals(each))]
            assert all(set(literals(reasoner.position())) <= set(literals(each)) for each in fitting)
    assert verdicts == {True, False}


def both_models(genre, puzzle):
    for for_marks in (True, False):
        model = genre.model(puzzle, cluegrid.Deadline(), for_marks=for_marks)
        yield sorted(values[: puzzle.slots.count] for values in model.solutions())


@pytest.mark.parametrize("make", [one_join, symmetric_areas])
def test_compiler_and_evaluator_agree_on_partitions(make):
    found = 0
    for seed in range(12):
        genre, puzzle = puzzle_with(border, make, seed, [(2, 3), (1, 4), (3, 2)][seed % 3])
        inner = [edge for edge, _, _ in border.inner(puzzle)]
        drawn = (dict(zip(inner, bits, strict=True)) for bits in product([0, 1], repeat=len(inner)))
        positions = (bytes(each.get(edge, 1) for edge in range(puzzle.slots.count)) for each in drawn)
        right = sorted(each for each in positions if not genre.sheet.broken(puzzle, each))
        assert list(both_models(genre, puzzle)) == [right, right], seed
        found += len(right)
    assert found


def test_in_all_counts_the_lines_that_have_no_number():
    sides = r.SideClues(r.Numbers(0, 3), sides=("top", "left"))
    genre = r.Genre("trial", clues=[sides], answer=shaded)
    genre.rule("It holds.")(lambda: r.in_all(shaded, sides, 3))
    puzzle = genre.from_dict({"sides": {"top": [1, None, None], "left": [None, 2]}})
    right = sorted(each for each in every_position(puzzle.slots) if not genre.sheet.broken(puzzle, each))
    assert list(both_models(genre, puzzle)) == [right, right]
    assert right and all(sum(each[:3]) == 1 and sum(each[1:3] + each[4:]) == 2 for each in right)


def scattered(genre, seed, size, clues, **settings):
    cells = [*clues, *[None] * (size[0] * size[1] - len(clues))]
    random.Random(seed).shuffle(cells)
    rows = [cells[start : start + size[1]] for start in range(0, len(cells), size[1])]
    return genre, genre.from_dict({"clues": rows, **settings})


@pytest.mark.parametrize(
    ("name", "size", "clues", "settings"),
    [
        ("numberlink", (2, 3), [1, 1], {}),
        ("numberlink", (2, 4), [1, 1, 2, 2], {}),
        ("numberlink", (2, 4), [1, 1], {"full": True}),
        ("numberlink", (2, 3), [1, 1, 1, 1], {}),
        ("yajilin", (2, 3), ["#"], {}),
    ],
)
def test_compiler_and_evaluator_agree_on_lines_among_clues(name, size, clues, settings):
    found = 0
    for seed in range(4 if name == "numberlink" else 2):
        genre, puzzle = scattered(cluegrid.genres.genre_named(name), seed, size, clues, **settings)
        links = len(puzzle.slots.places.ends)
        rest = bytes([OPEN]) * (puzzle.slots.count - links)
        positions = (
            genre.answer.finished(puzzle, bytes(bits) + rest) for bits in product([0, 1], repeat=links)
        )
        right = sorted(each for each in positions if not genre.sheet.broken(puzzle, each))
        assert list(both_models(genre, puzzle)) == [right, right], seed
        found += len(right)
    assert found


@pytest.mark.parametrize(
    ("name", "size", "clues"),
    [("numberlink", (5, 5), [1, 1, 2, 2, 3, 3]), ("fillomino", (2, 6), [1, 2])],
)
def test_the_stages_have_each_solution_of_the_whole_model_once(name, size, clues):
    most_stages = 0
    for seed in range(8):
        genre, puzzle = scattered(cluegrid.genres.genre_named(name), seed, size, clues)
        staged = sorted(genre.answer.position_of(puzzle, each) for each in cluegrid.solutions(puzzle))
        assert list(both_models(genre, puzzle)) == [staged, staged], seed
        most_stages = max(most_stages, len(list(genre.sheet.stages(puzzle, cluegrid.Deadline()))))
    assert most_stages > 1


def test_chains_are_the_longest_and_leave_rings_out():
    pairs = [(0, 1), (1, 2), (2, 3), (4, 2), (5, 6), (7, 8), (8, 9), (9, 7)]
    assert r.chains(pairs) == [(0, 1, 2, 3), (4, 2, 3)]


@pytest.mark.parametrize("name", ["nonogram", "kakuro", "masyu", "sudoku"])
def test_the_reasoner_uses_the_same_constraints_as_search(name):
    genre = cluegrid.genres.genre_named(name)
    puzzle, model = genre.example, genre.model(genre.example, cluegrid.Deadline(), for_marks=True)
    reasoner = Reasoner(model.kernel, puzzle.slots.count, 4, True, [], [], model.deadline.check)
    reasoner.finish()
    assert reasoner.position() == genre.answer.position_of(puzzle, cluegrid.solve(puzzle).solution)


def test_sight_along_a_stretch_too_long_to_spell_out():
    clues = [[None] * 45, [None, *["#"] * 43, None]]
    # The top row has one lamp, anywhere, and that settles the two cells below its ends.
    assert cluegrid.count(cluegrid.from_dict({"genre": "akari", "clues": clues})).count == 45


def wide(side, *constraints):
    many = r.Digits(range(1, side + 1))
    genre = r.Genre("wide", clues=[r.CellClues(r.Numbers(1, 9))], answer=many)
    genre.rule("It holds.")(lambda: [make(many) for make in constraints])
    return genre, genre.puzzle([[None] * side])


def test_pigeons_in_too_few_holes_need_no_search():
    genre, puzzle = wide(
        24,
        lambda many: r.distinct(many[range(24)]),
        lambda many: r.none_of(many.holds(cell, value) for cell in range(13) for value in range(13, 25)),
    )
    assert genre.model(puzzle, cluegrid.Deadline()).solver().solve([], 0) is False


@pytest.mark.parametrize("seed", range(6))
def test_a_matching_keeps_every_solution(seed):
    rng, side = random.Random(seed), 11
    allowed = [{cell + 1, *rng.sample(range(1, side + 1), 3)} for cell in range(side)]
    _, puzzle = wide(
        side,
        lambda many: r.distinct(many[range(side)]),
        lambda many: r.all_of(
            r.any_of(many.holds(c, value) for value in own) for c, own in enumerate(allowed)
        ),
        lambda many: r.total(many[range(0, side, 2)], 36),
    )
    rows = [()]
    for own in allowed:
        rows = [(*row, value) for row in rows for value in own if value not in row]
    assert {row for (row,) in cluegrid.solutions(puzzle)} == {row for row in rows if sum(row[::2]) == 36}


@pytest.mark.parametrize("length", [61, 62, 63, 125, 126, 127, 1000])
def test_runs_at_the_widths_where_the_kernel_changes_word_size(length):
    record = {"genre": "nonogram", "sides": {"top": [None] * length, "left": [[length - 5, 2]]}}
    assert cluegrid.count(cluegrid.from_dict(record)).count == 6


@pytest.mark.parametrize(
    ("size", "top", "left", "width"), [((4, 5), 0, 0, 4), ((4, 5), 1, 1, 4), ((5, 7), 1, 1, 5)]
)
def test_packed_follows_from_its_premises(size, top, left, width):
    def solutions(amount, implied):
        genre = r.Genre("trial", clues=[r.CellClues(r.Numbers(1, 9))], answer=shaded)
        puzzle = genre.puzzle([[None] * size[1]] * size[0])
        room = [cell for row in r.rows.of(puzzle)[top : top + 3] for cell in row[left : left + width]]
        rest = [cell for cell in r.cells.of(puzzle) if cell not in room]
        rules = [
            r.apart(shaded),
            r.connected(~shaded),
            r.count(shaded[room], amount),
            r.count(shaded[rest], 0),
        ]
        genre.rule("It holds.")(lambda: rules)
        if implied and (fact := r.packed(shaded, room, amount)) is not None:
            used.append(amount)
            genre.implied("It follows.")(lambda: fact)
        return sorted(cluegrid.solutions(puzzle))

    used = []
    for amount in range(4, 9):
        assert solutions(amount, True) == solutions(amount, False)
    assert any(solutions(amount, False) for amount in used)
