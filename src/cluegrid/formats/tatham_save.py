"""Saved games of Simon Tatham's collection."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..core.errors import PuzzleError, quoted
from ..core.marks import OPEN
from ..core.puzzle import Puzzle
from ..core.values import plural
from ..rules.codecs import Tatham
from .codecs import codec_for, encoded, made, marked, number_in, warn_of_lost_marks
from .tatham import decode, game_called, staged, started
from .text import TextError, warn

MAX_REPLAY = 2_000_000_000
_MAGIC = "Simon Tatham's Portable Puzzle Collection"
_RECORD = re.compile(r"\s*([A-Z0-9]{1,8}) *:([0-9]{1,9}):")


def _records(text: str) -> Iterator[tuple[str, str, int]]:
    """Each key, its value and where that starts. Lengths count bytes, but the games write only ASCII."""
    at, end = 0, len(text.rstrip())
    while at < end:
        record = _RECORD.match(text, at)
        if record is None:
            rest = text[at:].lstrip()
            cause = f"the save file is damaged: expected KEY:LENGTH:VALUE, not {quoted(rest)}"
            raise TextError(len(text) - len(rest), cause, column=False)
        at = record.end() + int(record[2])
        if at > len(text):
            raise TextError(record.end(), f"the save file is cut short in its {record[1]}", column=False)
        yield record[1], text[record.end() : at], record.end()


def read(text: str, genre: str | None) -> Puzzle:
    fields: dict[str, str] = {}
    moves: list[tuple[str, str, int]] = []
    for key, value, start in _records(text):
        if key in ("MOVE", "SOLVE", "RESTART"):
            moves.append((key, value, start))
        elif key == "SAVEFILE" and key in fields:
            raise TextError(start, "a second saved game starts here: keep one to a file", column=False)
        else:
            fields[key] = value
    for key in ("GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"):
        if key not in fields:
            raise PuzzleError(f"the save file has no {key}: is it cut short?")
    kind, codec = game_called(fields["GAME"], genre)
    states, current = (number_in(fields[key], key) for key in ("NSTATES", "STATEPOS"))
    if not 1 <= current <= states == len(moves) + 1:
        raise PuzzleError(f"the save file is at state {current} of {states}, but holds {len(moves) + 1}")
    del moves[current - 1 :]  # These were undone.
    restart = max((number for number, move in enumerate(moves, 1) if move[0] == "RESTART"), default=0)
    if codec.game:
        # PRIVDESC leaves out the first click, which is then among the moves. A restart includes it.
        description = moves[restart - 1][1] if restart else fields.get("PRIVDESC", fields["DESC"])
        game = started(codec, fields["CPARAMS"], description)
        _replay(moves[restart:], game.board.cell_count, game.play)
        return marked(made(kind, **game.record()), game.position)
    puzzle = decode(kind, codec, fields["CPARAMS"], fields["DESC"])
    if codec.moves is None:
        if dropped := len(moves) - restart:
            warn(f"the puzzle is read without the saved game's {plural(dropped, 'move')}")
        return puzzle
    position = bytearray(puzzle.position)
    _replay(moves[restart:], puzzle.board.cell_count, partial(codec.moves().play, puzzle.board, position))
    return marked(puzzle, position)


def _replay(moves: Sequence[tuple[str, str, int]], cells: int, play: Callable[[str], bool]) -> None:
    if len(moves) * cells > MAX_REPLAY:
        raise PuzzleError(f"the save file is past the limit: its moves times its cells may be {MAX_REPLAY:,}")
    for _, move, start in moves:
        if not play(move):
            raise TextError(start, f"{quoted(move)} is not a move on this board", column=False)


def write(puzzle: Puzzle) -> str:
    puzzle, codec = codec_for(puzzle, Tatham, "tatham-save")
    moves: list[str] = []
    if codec.game:
        parameters, description, moves, kept = staged(puzzle, codec, saved=True)
    else:
        game_id = encoded(puzzle, codec, "tatham-save", ["marks"] if codec.moves else [])
        parameters, _, description = game_id.partition(":")
    if codec.moves:
        moves = codec.moves().leading_to(puzzle.board, puzzle.position)
        kept, play = bytearray([OPEN]) * puzzle.slots.count, codec.moves().play
        for move in moves:
            play(puzzle.board, kept, move)
    if codec.game or codec.moves:
        warn_of_lost_marks(puzzle, "tatham-save", kept)
    records = [
        ("SAVEFILE", _MAGIC),
        ("VERSION", "1"),
        ("GAME", codec.name),
        ("PARAMS", parameters),
        ("CPARAMS", parameters),
        ("DESC", description),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(len(moves) + 1)),
        *(("MOVE", move) for move in moves),
    ]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records)
