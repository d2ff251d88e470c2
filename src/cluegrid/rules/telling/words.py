"""Marks as clauses: "r1c2 is 5", "one bridge joins r1c1 to r1c3"."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...core.board import Board, SquareBoard
from ...core.cells import pieces
from ...core.marks import EMPTY, Position, Slots, Value
from ...core.places import LinkPlaces
from ...core.puzzle import CluePuzzle
from ...core.values import in_words
from ...engine.reasoning import words
from ...engine.reasoning.words import MOST_NAMED, counted, state

_TRIANGLES = {"nw": "top-left", "ne": "top-right", "se": "bottom-right", "sw": "bottom-left"}
_WERE = {
    "is": "were",
    "are": "were",
    "cannot": "could not",
    "joins": "joined",
    "join": "joined",
    "runs": "ran",
    "run": "ran",
}


def either(names: Iterable[object]) -> str:
    *most, last = map(str, names)
    return f"{', '.join(most)} or {last}" if most else last


def digits_in_words(digits: Sequence[Value]) -> str:
    """'1, 2 or 4', or '3 to 9'."""
    is_span = len(digits) > 3 and isinstance(last := digits[-1], int) and digits[0] == last + 1 - len(digits)
    return f"{digits[0]} to {digits[-1]}" if is_span else either(digits)


def listing(names: Iterable[object]) -> str:
    return in_words(list(dict.fromkeys(map(str, names))), MOST_NAMED)


def named_together(names: Sequence[str]) -> str:
    """'rows 1, 2 and 5', where they are all of a kind."""
    kinds = {name.rpartition(" ")[0] for name in names}
    if len(set(names)) > 1 == len(kinds) and (
        found := re.fullmatch("(row|column|the [a-z]+)( at)?", min(kinds))
    ):
        return f"{found[1]}s{found[2] or ''} {listing(name.rpartition(' ')[2] for name in names)}"
    return listing(names)


def a(word: object) -> str:
    """'a 5', 'an 8', 'a star'."""
    return f"{'an' if str(word)[0] in 'aeiou8' or str(word) in ('11', '18') else 'a'} {word}"


def capital(text: str) -> str:
    """A cell's name stays as it is."""
    return text if text[1:2].isdigit() else f"{text[0].upper()}{text[1:]}"


def were(puzzle: CluePuzzle, marks: Sequence[int], before: Position) -> str:
    """That any one of the marks is wrong: 'r1c1 or r1c3 were a lamp'."""
    slots = puzzle.slots
    if slots.is_binary and slots.kind == "cell":
        cells = either(slots.places.name(mark >> 1) for mark in sorted(marks))
        return f"{cells} were {puzzle.mark_words[~marks[0] & 1]}"
    claims = either(outcome(puzzle, [mark ^ 1], before) for mark in marks)
    return " ".join(_WERE.get(word, word) for word in claims.split(" "))


def cells_in_words(board: Board, cells: Iterable[int]) -> str:
    """Three or more in a line are named by their ends."""
    left, spans = dict.fromkeys(sorted(cells)), []
    cols = board.cols if isinstance(board, SquareBoard) else 0
    while left:
        first = next(iter(left))
        span = [first]
        for stride, stop in ((1, first - first % cols + cols), (cols, board.cell_count)) if cols else ():
            is_in, line = next(groupby(range(first, stop, stride), left.__contains__))
            if len(found := list(line)) > max(2, len(span)) and is_in:
                span = found
        spans.append(" to ".join(map(board.cell_name, dict.fromkeys([span[0], span[-1]]))))
        for cell in span:
            del left[cell]
    return in_words(spans, 2 * MOST_NAMED)


def outcome(puzzle: CluePuzzle, marks: Sequence[int], before: Position) -> str:
    slots, after = puzzle.slots, bytearray(before[: puzzle.slots.count])
    for mark in marks:
        after[mark >> 1] = mark & 1
    if not slots.is_binary:
        return _values(slots, marks, before, after)
    on, off = ([mark >> 1 for mark in marks if mark & 1 == value] for value in (1, 0))
    if isinstance(links := slots.places, LinkPlaces):
        drawn, crossed = ([at for at in some if links.kind_of(at) == "link"] for some in (on, off))
        # There is no need to say that no line runs into a cell that is being shaded.
        shaded = set(links.cells_at(at for at in on if links.kind_of(at) == "cell"))
        crossed = [link for link in crossed if shaded.isdisjoint(links.ends[link])]
        clauses = [_lines(links, drawn, crossed, after)] if drawn or crossed else []
        for word, some in (("shaded", on), ("unshaded", off)):
            if cells := links.cells_at(at for at in some if links.kind_of(at) == "cell"):
                clauses.append(f"{cells_in_words(puzzle.board, cells)} {'are' if cells[1:] else 'is'} {word}")
        return ", and ".join(clauses)
    if slots.kind == "edge":
        is_partition = puzzle.counted_noun == "border"
        return _borders(puzzle.board, on, off) if is_partition else words.outcome(puzzle, marks)
    return ", and ".join(
        f"{cells_in_words(puzzle.board, cells)} {state(puzzle, value, len(cells) > 1)}"
        for value, cells in ((1, on), (0, off))
        if cells
    )


def _borders(board: Board, drawn: Sequence[int], joined: Sequence[int]) -> str:
    across: dict[int, list[int]] = {}
    for first, second in (board.edge_cells[edge] for edge in joined):
        across.setdefault(first, []).append(second)
        across.setdefault(second, []).append(first)
    parts = sorted(
        map(sorted, pieces(list(across), [across.get(cell, []) for cell in range(board.cell_count)]))
    )
    pairs = [" joins ".join(map(board.cell_name, part)) for part in parts if not part[2:]]
    clauses = [f"{cells_in_words(board, part)} are joined" for part in parts if part[2:]]
    clauses += [listing(pairs)] if pairs else []
    if drawn:
        clauses.append(
            f"{'borders run' if drawn[1:] else 'a border runs'} {words.edge_places(board, sorted(drawn))}"
        )
    return ", and ".join(clauses)


def _lines(links: LinkPlaces, drawn: Sequence[int], crossed: Sequence[int], after: Position) -> str:
    def is_passed(cell: int) -> bool:
        return sum(after[link] == 1 for link in links.at_cell[cell]) == 2

    # Beside a new line, there is no need to say that it does not branch.
    crossed = [link for link in crossed if not (drawn and any(map(is_passed, links.ends[link])))]
    paths = ["–".join(map(links.board.cell_name, path)) for path in _paths([links.ends[k] for k in drawn])]
    clauses = [f"{'lines run' if paths[1:] else 'the line runs'} {listing(paths)}"] if paths else []
    return ", and ".join(clauses + [f"no line joins {_links(links, crossed, 'or')}"] * bool(crossed))


def _paths(links: Sequence[tuple[int, int]]) -> list[list[int]]:
    """The links joined end to end, each path given by its ends and its corners."""
    paths: list[list[int]] = []
    for link in sorted(links):
        path = list(link)
        for _ in link:
            if (other := next((each for each in paths if path[0] in (each[0], each[-1])), None)) is not None:
                paths.remove(other)
                path = (other if other[-1] == path[0] else other[::-1]) + path[1:]
            path.reverse()
        paths.append(path)
    return [
        [
            cell
            for k, cell in enumerate(path)
            if not 0 < k < len(path) - 1 or path[k - 1] + path[k + 1] != 2 * cell
        ]
        for path in paths
    ]


def _values(slots: Slots, marks: Sequence[int], before: Position, after: Position) -> str:
    said: dict[str, list[int]] = {}
    for place in dict.fromkeys(
        (mark >> 1) // slots.width for mark in sorted(marks, key=lambda m: (not m & 1, m))
    ):
        lost = [value for value in slots.values if slots.literal(place, value) ^ 1 in marks]
        left = slots.candidates(place, after)
        if slots.kind == "link":
            had = int(min(slots.candidates(place, before), default=0))
            words = _bridges(list(map(int, left)), list(map(int, lost)), had)
        else:
            words = _digits(left, lost, is_placed=1 in after[place * slots.width : (place + 1) * slots.width])
        said.setdefault(words, []).append(place)
    clauses = [_about(slots, places, words) for words, places in said.items()]
    is_plain = clauses[2:] and not any(re.search(",| and | or ", clause) for clause in clauses)
    return in_words(clauses, len(clauses)) if is_plain else ", and ".join(clauses)


def _digits(left: Sequence[Value], lost: Sequence[Value], is_placed: bool) -> str:
    if any(isinstance(value, str) for value in (*left, *lost)):
        return _triangles(left, lost, is_placed)
    if is_placed:
        return f"is {left[0]}"
    return (
        f"can only be {digits_in_words(left)}"
        if 0 < len(left) < len(lost)
        else f"cannot be {digits_in_words(lost)}"
    )


def _triangles(left: Sequence[Value], lost: Sequence[Value], is_placed: bool) -> str:
    def named(values: Sequence[Value]) -> str:
        corners = [_TRIANGLES[str(value)] for value in values if value != EMPTY]
        return " or ".join(
            ["empty"] * (EMPTY in values) + ([f"a {either(corners)} triangle"] if corners else [])
        )

    if is_placed:
        return f"is {named(left)}"
    if list(lost) == [EMPTY]:
        return "is a triangle"
    return f"can only be {named(left)}" if 0 < len(left) < len(lost) else f"cannot be {named(lost)}"


def _bridges(left: Sequence[int], lost: Sequence[int], had: int) -> str:
    """`had` is how many were known to be there."""
    if len(left) < 2:
        number = left[0] if left else 0
        return ("" if not had else "only " if number == had else "a total of ") + counted(number, "bridge")
    if lost[0] < left[0]:
        return f"at least {counted(left[0], 'bridge')}"
    return (
        f"at most {counted(left[-1], 'bridge')}"
        if lost[0] > left[-1]
        else f"either {either(counted(each, 'bridge') for each in left)}"
    )


def _about(slots: Slots, places: Sequence[int], said: str) -> str:
    if not isinstance(slots.places, LinkPlaces):
        several = said.replace("is a ", "are each a ").replace("is ", "are ")
        return f"{listing(map(slots.places.name, places))} {several if places[1:] else said}"
    if said.endswith("no bridges"):
        return f"no bridge joins {_links(slots.places, places, 'or')}"
    return f"{said} {'join' if said.endswith('s') else 'joins'} {_links(slots.places, places)}"


def _links(links: LinkPlaces, some: Sequence[int], joiner: str = "and") -> str:
    """'r1c1 to r1c3', or where they all meet at one cell, 'r1c1 to each of r1c3 and r3c1'."""
    name, ends = links.board.cell_name, [links.ends[link] for link in sorted(some)]
    if ends[1:] and (hubs := set.intersection(*map(set, ends))):
        others = listing(name(cell) for pair in ends for cell in pair if cell not in hubs)
        text = f"{name(min(hubs))} to {'each of ' * (joiner == 'and')}{others}"
    else:
        text = listing(" to ".join(map(name, pair)) for pair in ends)
    return text.replace(" and ", f" {joiner} ")
