"""LITS."""

from .. import rules as r

TETROMINOES = r.Shapes(L="#. / #. / ##", I="####", T="### / .#.", S=".## / ##.")

region = r.Regions(holes=True)
shaded = r.Shading(look="dotted")
lits = r.Genre(
    "lits",
    "LITS",
    clues=[region],
    answer=shaded,
    example={"regions": r.typed("a a b b b / a b b b b / a b b c c / d c c c c / d d d d c")},
)


@lits.rule("Shade four connected cells, a tetromino, in each outlined region.", each=region)
def one_tetromino(cells: r.Group) -> r.Says:
    return r.one_way(shaded[cells], TETROMINOES.within(cells), called="tetromino")


@lits.rule("The shaded cells are all connected.")
def one_wall(puzzle: r.CluePuzzle) -> r.Says:
    outside = r.count(shaded[region.holes(puzzle)], 0, called="the space outside the regions")
    return r.connected(shaded), outside


@lits.rule("No 2x2 square is all shaded.")
def no_square() -> r.Says:
    return r.no_square(shaded)


@lits.rule("Two tetrominoes of one shape, even if turned or mirrored, never share a side.")
def unlike_shapes(puzzle: r.CluePuzzle) -> r.Says:
    return r.unlike_neighbours(shaded, region.of(puzzle), TETROMINOES, called="tetromino")


@lits.deduction("The few tetrominoes of a region that fill no 2x2 square agree on some cells.")
def square_free() -> r.Says:
    return r.ways_of(one_tetromino, minding=[no_square], to="place the tetromino in {}", level=1, others=0)


@lits.deduction("The tetrominoes that a region can take without breaking a rule agree on some cells.")
def placements() -> r.Says:
    return r.ways_of(unlike_shapes, minding=[no_square], to="place the tetromino in {}")


@lits.deduction("Whichever tetromino a region takes, it must link up with the rest.")
def linking_up() -> r.Says:
    return r.ways_of(unlike_shapes, minding=[no_square, one_wall], to="place the tetromino in {}", level=3)


@lits.recipe
def recipe(asked: r.Asked) -> r.Recipe:
    parts = (4, 4, 5, 5, 6, 6, 7, 8, 10)
    return r.Recipe((10, 10), smallest=(4, 4, 5, 5), largest=(12, 15, 15, 12), parts=parts)


@lits.codecs
def codecs() -> r.Codecs:
    from ..rules import codecs as c

    yield c.Puzzlink("lits", c.Borders(region), variants={"d": "the old applet's spelling"}, looks="c")
