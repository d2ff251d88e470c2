"""The example, played and set on the page as a person would."""

from ..core.deadline import Deadline
from ..core.marks import Value
from ..core.places import LinkPlaces
from ..core.puzzle import CluePuzzle
from ..draw.symbols import CORNERS
from ..genres import from_dict
from ..operations.solve import solve
from ..rules.answers.partition import Partition
from ..rules.genre import Genre
from ..service.stepping import give_hint
from .drafts import example_of
from .player import Player
from .solving import positions


def _chosen(genre: Genre, puzzle: CluePuzzle) -> dict[int, Value]:
    """By place, the value of each mark that a player has to make."""
    slots, (position,) = puzzle.slots, positions(genre, puzzle, 1)
    marks = [divmod(slot, slots.width) for slot, value in enumerate(position) if value == 1]
    return {place: 1 if slots.is_binary else slots.values[choice] for place, choice in marks}


def _paint(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    """Where both marks count, the right button makes the other one."""
    chosen, fixed = _chosen(genre, puzzle), genre.answer.fixed(puzzle)
    for cell in range(puzzle.board.cell_count):
        if cell not in fixed and (cell in chosen or genre.answer.marks_both):
            is_first = (cell in chosen) == (genre.gesture == "paint")
            player.drag(player.layout.spot(cell), button="left" if is_first else "right")


def _put_figures(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    if puzzle.slots.is_binary:
        _paint(player, genre, puzzle)
    for cell, corner in _chosen(genre, puzzle).items():
        if isinstance(corner, str) and corner in CORNERS:
            (x, y, _), (dx, dy) = player.layout.spot(cell), CORNERS[corner]
            player.drag((x + 10 * dx, y + 10 * dy))


def _cut_pieces(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    answer, borders = genre.answer, _chosen(genre, puzzle)
    assert isinstance(answer, Partition)
    for edge, first, second in answer.inner(puzzle):
        if (edge in borders) != (answer.look == "tiles"):
            player.drag(
                *(player.layout.edge(edge) if edge in borders else player.layout.link((first, second)))
            )


def _write_digits(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    fixed = genre.answer.fixed(puzzle)
    for cell, digit in _chosen(genre, puzzle).items():
        if puzzle.slots.literal(cell, digit) >> 1 not in fixed:
            player.drag(player.layout.spot(cell))
            player.keys(*str(digit))


def _draw_lines(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    for edge in _chosen(genre, puzzle):
        player.drag(*player.layout.edge(edge))


def _draw_links(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    places = puzzle.slots.places
    assert isinstance(places, LinkPlaces)
    for link, number in _chosen(genre, puzzle).items():
        for _ in range(int(number) if places.kind_of(link) == "link" else 0):
            player.drag(*player.layout.link(places.ends[link]))


def _draw_rectangles(player: Player, genre: Genre, puzzle: CluePuzzle) -> None:
    for cells in genre.scene(puzzle, solve(puzzle).solution).regions:
        player.drag(player.layout.spot(min(cells)), player.layout.spot(max(cells)))


_HANDS = {
    "paint": _paint,
    "figures": _put_figures,
    "pieces": _cut_pieces,
    "digits": _write_digits,
    "lines": _draw_lines,
    "links": _draw_links,
    "bridges": _draw_links,
    "rectangles": _draw_rectangles,
}


def test_the_example_is_hinted_solved_by_hand_watched_and_set(regular: Player, genre: Genre) -> None:
    player, puzzle = regular, example_of(genre)
    player.open(puzzle)
    if genre.explains:
        player.keys("h")
        player.sees("Where to look")
        player.keys("h", "h")
        player.page.locator("#card button", has_text="Make the move").click()
        hinted = give_hint({"puzzle": puzzle.to_dict(), "useful": True}, Deadline())["marks"]
        assert set(player.marks) == {puzzle.slots.mark(*mark) for mark in hinted}
        player.keys("Control+z")
    _HANDS[str(genre.gesture)](player, genre, puzzle)
    player.sees("Solved")

    if genre.explains:
        player.page.click("[data-mode=watch]")
        player.sees("Start")
        player.keys("End")
        player.sees("Solved in")

    player.page.click("[data-mode=set]")
    player.page.click("#copy-game")
    player.sees("Unique")
    player.page.click("#clear-draft")
    player.sees("An empty board")
    player.keys("Control+z")
    player.sees("Unique")
    assert genre.own(from_dict(player.stored["draft"]["puzzle"])).layers == puzzle.layers
