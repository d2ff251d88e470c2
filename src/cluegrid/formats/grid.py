"""A bare grid as a puzzle: its genre, its title, and the one reading that makes sense."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, product
from math import prod
from warnings import catch_warnings

from ..core.board import MAX_CELLS, SquareBoard
from ..core.deadline import Deadline
from ..core.errors import CellError, PuzzleError, quoted, warn
from ..core.puzzle import CluePuzzle, Puzzle
from ..core.spelling import Spelling
from ..core.values import Record, grid_rows, in_words
from ..genres import LATER, PLAIN_WORDS, from_dict, genre_named, genre_names, genres_in, nearest_genre
from ..rules.base import GenreBase, genre_of
from ..rules.genre import Genre
from ..rules.kinds import Arrows
from ..rules.layers.cell_clues import CellClues, each_kind
from .boxes import box_of, unruled
from .forms import doubt_about, form_in, sizes_in
from .grid_guesses import SIZED, Reading, sheet_of
from .layouts import GridClues, is_layered
from .lines import COMMENT, PADDING
from .signs import spelling_for
from .table import Table
from .text import TextError, check_cell_count

_MOST_CELLS_JUDGED = 2500
"""Reading has no timeout, so a larger board is not asked whether it can have a solution."""


def read(text: str, genre: str | None) -> Puzzle:
    kind = _genre_named_in(text) if genre is None else genre_named(genre)
    try:
        puzzle = _read_as(text, kind, genre)
    except TextError as error:
        error.cause += _advice(error.cause, kind)
        raise
    _warn_of_size(puzzle, kind)
    if is_layered(kind):
        titles = [*(line for line in _head(text) if kind.name in genres_in(line)), puzzle.title or ""]
        given = puzzle._content()
        doubts = (doubt_about(title.strip(PADDING), kind, given) for title in titles)
        if doubt := next(filter(None, doubts), None):
            warn(doubt)
    return puzzle


def _advice(cause: str, genre: GenreBase) -> str:
    """What only the genre shows about an error in a grid."""
    from .typed_cells import is_mark

    if not isinstance(genre, Genre):
        return ""
    if (sign := re.match("'(.)' is not a clue", cause)) and is_mark(sign[1], genre):
        return "; if it is a mark of yours, give the unmarked puzzle, and this copy with --marks FILE"
    kinds = (kind for layer in genre.layers if isinstance(layer, CellClues) for kind in each_kind(layer.kind))
    if "but others have" in cause and any(isinstance(kind, Arrows) for kind in kinds):
        return "; type spaces between cells, and none between a number and its arrow, as in . 2v ."
    return ""


def _warn_of_size(puzzle: Puzzle, genre: GenreBase) -> None:
    """A title may also give the size of a box, or leave out a first row and column that hold only clues."""
    board, stated = puzzle.board, sizes_in(puzzle.title or "")
    if not (stated and isinstance(board, SquareBoard)):
        return
    fitting = [sorted((board.rows, board.cols))]
    clues = puzzle.cell_clues if isinstance(puzzle, CluePuzzle) else [None]
    if None in clues and None not in (*clues[: board.cols], *clues[:: board.cols]):
        fitting.append([side - 1 for side in fitting[0]])
    if not any(
        sorted(size) in fitting or (genre.spelling.box and prod(size) == board.rows) for size in stated
    ):
        corners = ": its clues stand on corners, so it takes one more row and column than its size"
        on_points = isinstance(puzzle, CluePuzzle) and puzzle.clues_on_points
        warn("the title says {}x{}, but the board is {}".format(*stated[0], board) + corners * on_points)


def _read_as(text: str, kind: GenreBase, genre: str | None) -> Puzzle:
    _refuse_too_many_rows(text, kind)
    spelling, alias, cuts = spelling_for(kind), form_in(genre or "", kind), (1, 1)
    notes, text = spelling.read_notes(text)
    if spelling.box:
        text, cuts = unruled(text)

    def make(rows: object, keys: Record) -> Puzzle:
        if not is_layered(kind):
            return kind.from_grid(rows, **keys)
        record = keys if rows is None else {"clues": rows, **keys}
        if spelling.box and (rows or "size" in keys) and not record.keys() & {spelling.box, "regions"}:
            height, width = (
                keys["size"] if rows is None else (len(grid := grid_rows(rows, "clues")), len(grid[0]))
            )
            record[spelling.box] = box_of(height, cuts, "size" in keys) if height == width else None
        return from_dict(record, alias) if alias else kind.from_dict(record)

    titles: list[str] = []
    grid: str | Table = text
    if is_layered(kind) and not (len(kind.layers) == 1 and isinstance(kind.layers[0], CellClues)):
        from .sections import read_sections

        titles, notes, cells = read_sections(text, kind, alias, notes)
        if cells is None:
            return make(None, notes | {"title": _title(titles, kind)})
        grid = cells
    titles, readings = (titles, [Reading(grid)]) if isinstance(grid, Table) else sheet_of(grid, spelling)
    if is_layered(kind) and "size" in notes:
        shape = tuple(side + kind.puzzle.clues_on_points for side in notes["size"])
        readings = [Reading(each.table) for each in readings if each.table.shape == shape][:1] or readings
    reading, puzzle = _choose(_puzzles(readings, spelling, make, notes, _title(titles, kind)))
    if SIZED not in reading.how and (error := reading.table.stacked()):
        raise error
    if (
        is_layered(kind)
        and "size" in notes
        and sorted(notes["size"]) != sorted(size := kind.own(puzzle).size)
    ):
        cause = "this grid is for a {}x{} board, but the size is given as {}x{}".format(*size, *notes["size"])
        raise TextError(reading.table.rows[0].start, cause, column=False)
    if reading.doubt:
        warn(TextError(reading.table.rows[0].start, reading.doubt, column=False))
    if is_layered(kind):
        _warn_of_zeros(reading.table, kind, puzzle)
        if spelling.labels:
            _tell_numbers(reading.table, spelling)
    return puzzle


def _tell_numbers(table: Table, spelling: Spelling) -> None:
    """Records hold numbers, so hints and pictures will not show the letters that were typed."""
    typed = table.values()
    pairs = zip(chain(*typed), chain(*spelling.read_cells(typed, {})[0]), strict=True)
    if changed := sorted({(number, letter) for letter, number in pairs if letter != number}):
        warn("letters are shown as numbers: " + ", ".join(f"{letter} is {n}" for n, letter in changed))


def _warn_of_zeros(table: Table, genre: Genre, puzzle: Puzzle) -> None:
    """Where blanks have another sign, a 0 was probably meant as a clue."""
    layer = next(layer for layer in genre.layers if isinstance(layer, GridClues))
    cells = [cell for row in table.rows for cell in row.cells[table.labels :]]
    blanks = [
        cell if clue is None else None
        for cell, clue in zip(cells, layer.data(genre.own(puzzle)), strict=True)
    ]
    if "0" in blanks and set(blanks) - {"0", None}:
        cause = (
            "0 was read as a blank, since no clue can be 0, though the other blanks are written differently"
        )
        warn(table.error_at(*divmod(blanks.index("0"), table.shape[1]), cause))


def _title(titles: list[str], genre: GenreBase) -> str | None:
    if titles and not (genres_in(titles[0]) <= LATER and genre.name in genres_in(" ".join(titles))):
        _warn_of_another_genre(titles[0], genre)
    return " ".join(line for line in titles if genres_in(line, whole=True) != {genre.name}) or None


def _head(text: str) -> list[str]:
    return [line.strip() for line in text[:10_000].split("\n") if line.strip()][:20]


def _genres_with_signs(signs: set[str], known: list[str]) -> list[str]:
    """The titles of those that have all these as cells of their own. That is a clue, but no proof."""
    if not signs or "." in signs:
        return []
    genres = map(genre_named, known)
    return [
        quoted(it.title)
        for it in genres
        if it.spelling.cells and all(map(it.spelling.cells.fullmatch, signs))
    ]


def _genre_named_in(text: str, known: list[str] | None = None) -> GenreBase:
    """The genre that a title names, or else a comment."""
    lines = _head(text)
    wordy = [line for line in lines if re.search(r"[^\W\d_]{2}", line)]
    for passed_over, commented in product((LATER, ()), (False, True)):
        named = set().union(*(genres_in(line) for line in wordy if line.startswith(COMMENT) == commented))
        named.difference_update(passed_over)
        if len(named) > 1:
            raise PuzzleError(f"the title names {in_words(sorted(named))}: say which with --genre")
        if named:
            return genre_named(named.pop())
    if known is None:  # Listing the genres loads those that are installed, which is slow.
        return _genre_named_in(text, genre_names())
    is_block = len(lines) > 2 and len(set(map(len, lines))) == 1
    if lines and not is_block and not re.search(r"[\d.?,;]", text):
        raise PuzzleError(f"there is no grid here, nor any format that cluegrid reads: {quoted(lines[0])}")
    cause = "a bare grid does not say its genre: give --genre (genre= in Python) or a title line"
    if likely := _genres_with_signs(set(re.findall(r"[^\d\s,;?]", "".join(lines))), known):
        raise PuzzleError(f"{cause}, such as {' or '.join(likely)}, whose signs it uses")
    if lines and re.match(r"[^\W\d_]{3}", lines[0]) and (lines[0].istitle() or not is_block):
        cause = f"the title {quoted(lines[0].strip(PADDING))} names no known genre: "
        if meant := nearest_genre(re.split(r"[\d:(]", lines[0])[0]):
            raise PuzzleError(f"{cause}did you mean {meant}? For a genre of your own, give --rules")
        cause += "give --genre (genre= in Python), or --rules for a genre of your own"
    raise PuzzleError(f"{cause}; choose from {', '.join(known)}")


def _warn_of_another_genre(title: str, genre: GenreBase) -> None:
    """An alias or a plain word counts only as the whole title."""
    letters = re.sub(r"\W", "", title.lower())
    named = genres_in(title, whole=True) or {
        name for name in genres_in(title) - PLAIN_WORDS if name in letters
    }
    if named and genre.name not in named:
        warn(f"the title says {in_words(sorted(named))}, but the grid was read as {genre.name}")


def _refuse_too_many_rows(text: str, genre: GenreBase) -> None:
    """Rows are slow to read one by one, so ask first whether the genre takes so many."""
    check_cell_count(text.count("\n") // 2)
    slack = MAX_CELLS + 100  # for titles
    if text.count("\n") > slack and len(re.findall(r"(?m)^[ \t]*(?=[^\s#%/\[\]()])", text)) > slack:
        try:
            genre.from_grid([[1]] * slack)
        except PuzzleError:
            raise PuzzleError(f"the grid is past the limit of {MAX_CELLS:,} cells") from None


def _puzzles(
    readings: list[Reading],
    spelling: Spelling,
    make: Callable[[object, Record], Puzzle],
    notes: Record,
    title: str | None,
) -> list[tuple[Reading, Puzzle]]:
    """The readings that make a puzzle. If none does, the likeliest one's error."""
    made: list[tuple[Reading, Puzzle]] = []
    errors: list[PuzzleError] = []
    for reading in sorted(readings, key=lambda each: each.last_resort):
        # Where cells are in quotes, each was meant.
        if reading.last_resort and made and (reading.table.text[0] == '"' or not _is_hopeless(made[0][1])):
            break
        try:
            rows, keys = spelling.read_cells(reading.table.values(), notes)
            puzzle = make(rows, keys | {"title": title})
        except CellError as error:
            supposed = f" (reading the text as {reading})" if SIZED in reading.how else ""
            filled = [cell for row in reading.table.rows[: error.row + 1] for cell in row.cells if cell]
            is_title = reading.table.separator and len(filled) == 1 and spelling.has_word(filled[0])
            advice = "; if it is a title, move it to cell A1, and the grid to column A" if is_title else ""
            errors.append(reading.table.error_at(error.row, error.col, error.cause + supposed + advice))
        except PuzzleError as error:
            cell = re.search(r" at r(\d+)c(\d+)", str(error)) if "regions" not in notes else None
            errors.append(
                reading.table.error_at(int(cell[1]) - 1, int(cell[2]) - 1, str(error)) if cell else error
            )
        else:
            if all(puzzle != other for _, other in made):
                made.append((reading, puzzle))
    if not made:
        raise errors[0]
    return made


def reads_back(text: str, puzzle: Puzzle) -> bool:
    """Whether a bare CSV of the puzzle is safe: an impossible draft's empty edges can pass for strays."""
    if not is_layered(genre_of(puzzle)) and not _is_hopeless(puzzle):
        return True
    with suppress(PuzzleError), catch_warnings(action="ignore"):
        return read(text, puzzle.genre).board == puzzle.board
    return False


def _is_hopeless(puzzle: Puzzle) -> bool:
    with suppress(PuzzleError):  # A board past a solver's limits can still be read.
        small = puzzle.board.cell_count <= _MOST_CELLS_JUDGED
        return bool(small and genre_of(puzzle).why_impossible(puzzle, Deadline(None)))
    return False


def _choose(made: list[tuple[Reading, Puzzle]]) -> tuple[Reading, Puzzle]:
    """The only reading, or the only one that may have a solution."""
    hopeful = [each for each in made if len(made) == 1 or not _is_hopeless(each[1])] or made
    rivals = [reading for reading, _ in hopeful if not reading.last_resort]
    if len(rivals) > 1:
        advice = "say which with a size line such as {}x{}, in place of any other"
        cause = f"this could be {' or '.join(map(str, rivals))}: {advice.format(*rivals[0].table.shape)}"
        raise TextError(min(each.table.rows[0].start for each in rivals), cause, column=False)
    reading, puzzle = hopeful[0]
    if len(hopeful) < len(made):
        doubt = f"the text was read as {reading}, since no other reading can have a solution"
        reading = reading._replace(doubt=doubt)
    return reading, puzzle
