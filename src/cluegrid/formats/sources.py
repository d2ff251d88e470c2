"""Cutting a file, a stream or a string into entries: one puzzle's text each, not yet parsed."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple, TextIO, TypeVar

from ..core.errors import PuzzleError, placing, quoted, warn
from .prose import is_prose, links_in_sentence
from .readers import is_link, read_puzzle, recognised
from .text import MAX_CHARACTERS, TextError

if TYPE_CHECKING:
    from ..core.puzzle import Puzzle

T = TypeVar("T")

_TOO_LONG = (
    f"the text is past the limit of {MAX_CHARACTERS:,} characters (JSON Lines hold any number of puzzles)"
)
EMPTY = "there is no puzzle here: the input is empty"
_EXPECTED = "expected a JSON record, a link or a game ID"
_ONE_LINE = r'[ \t"]*[-\d._*]{81}(?![^\s,;:|#"])'
_FENCE = "```"
_COMMENTS = ("#", "//", _FENCE)
# How files that only show a puzzle start, once read as text.
_PICTURES = {
    "an image": r"\ufffdPNG|\ufffd{3}|GIF8[79]a|RIFF.{1,4}WEBP|II\*\0|MM\0\*|BM.{0,4}\0|.{4}ftyp",
    "a PDF": r"%PDF-\d",
    "an SVG drawing": r"\s*(<[?!][^>]*>\s*)*<svg\b",
}


class Entry(NamedTuple):
    """One puzzle's text and where it came from. Cheap to make and to send to another process."""

    text: str
    source: str = ""
    genre: str | None = None
    line: int | None = None
    """Where the text starts, unless it is the whole source."""
    column: int = 1
    problem: str | None = None
    """Why the text could not be had."""
    total: int | None = None
    """The total that the caller gives, in place of the puzzle's own."""
    format: str | None = None
    """The module that reads it, where only the rest of the file shows which."""
    doubt: str | None = None
    """What the rest of the file gives cause to warn of."""

    @property
    def id(self) -> Any:
        """The record's id, if one can be found."""
        if recognised(self.text) != "records":
            return None
        from .records import id_in

        return id_in(self.text)

    def at(self, line: int, text: str) -> Entry:
        """Another entry of the same source. This is several times faster than `_replace`."""
        return tuple.__new__(Entry, (text, self.source, self.genre, line) + self[4:])  # noqa: RUF005

    def load(self) -> Puzzle:
        return self.read_with(self._puzzle_in)

    def _puzzle_in(self, text: str) -> Puzzle:
        puzzle = read_puzzle(text, self.genre, self.format)
        return puzzle if self.total is None else _with_total(puzzle, self.total)

    def read_with(self, reader: Callable[[str], T]) -> T:
        """What the reader makes of the text; its errors gain the file and the line."""
        if self.problem:
            raise self.error(self.problem)
        if "\0" in self.text:
            raise self.error("this is not text (it holds NUL bytes): save a spreadsheet as CSV")
        token = placing.set(self._placed_doubt)
        try:
            if self.doubt:
                warn(self.doubt)
            return reader(self.text)
        except TextError as error:
            raise PuzzleError(self._restated(error)) from None
        except PuzzleError as error:
            raise self.error(str(error)) from None
        except RecursionError:
            raise self.error("the text is nested too deeply") from None
        finally:
            placing.reset(token)

    @contextmanager
    def placing_warnings(self) -> Iterator[None]:
        """Within this, the warnings of readers and writers name the file and the line."""
        token = placing.set(self._placed_doubt)
        try:
            yield
        finally:
            placing.reset(token)

    def error(self, cause: str) -> PuzzleError:
        return PuzzleError(self._placed(f"line {self.line}" if self.line else "", cause))

    def _placed_doubt(self, doubt: str | PuzzleError) -> str:
        return self._restated(doubt) if isinstance(doubt, TextError) else str(self.error(str(doubt)))

    def _restated(self, error: TextError) -> str:
        return self._placed(error.place(self.text, self.line or 1, self.column), error.cause)

    def _placed(self, place: str, cause: str) -> str:
        return ": ".join(filter(None, [", ".join(filter(None, [self.source, place])), cause]))


def _with_total(puzzle: Puzzle, total: int) -> Puzzle:
    if "total" not in puzzle._fields:
        raise PuzzleError(f"a total was given, but a {puzzle.genre} puzzle takes none")
    changed = puzzle.replace(total=total)
    if puzzle.total not in (None, changed.total):
        warn(f"the puzzle's own total of {puzzle.total:,} gives way to {changed.total:,}")
    return changed


def only(found: Iterator[Entry], if_several: str) -> Entry:
    first, *more = islice(found, 2)
    if more and not more[0].problem:
        raise first._replace(line=None).error(if_several)
    return more[0] if more else first


def entries(
    source: str | os.PathLike[str], genre: str | None = None, total: int | None = None
) -> Iterator[Entry]:
    """The entries in a command-line argument: a path, `-`, or puzzle text. At least one; never raises."""
    if isinstance(source, str) and not os.path.exists(source) and _is_puzzle_text(source):  # noqa: PTH110
        return text_entries(source, genre, total)
    return file_entries(source, genre, total)


def _is_puzzle_text(argument: str) -> bool:
    """Whether it is plainly not meant as the name of a file."""
    if re.search(r"\.[a-z]{2,5}\Z", argument, re.IGNORECASE) and not re.search(r"\n|://", argument):
        # A link's clues may end like a file's name.
        return is_link(argument) and not re.fullmatch(
            r"(?i)[^?]*\.(txt|[ct]sv|jsonl?|save?|pzpr|url)", argument
        )
    if re.fullmatch(_ONE_LINE, argument) or re.match(r"(?i)r\d+c\d+[-–—=>→,\s]+r\d+c\d", argument):
        return True
    if re.fullmatch(r"[-\d._?,;\s]{3,}", argument):
        return bool(re.search(r"[,;\s]|\.\.", argument))
    return bool(
        recognised(argument)
        or links_in_sentence(argument)
        or re.search(r"\n|://|\[.*\]", argument[:1000])
        or "[" in argument[:1]
    )


def text_entries(text: str, genre: str | None, total: int | None = None) -> Iterator[Entry]:
    if len(text) > MAX_CHARACTERS:
        return iter([Entry("", problem=_TOO_LONG)])
    return _split(io.StringIO(text.removeprefix("\ufeff"), newline=None), Entry("", genre=genre, total=total))


def bytes_entries(data: bytes, genre: str | None) -> Iterator[Entry]:
    """The entries in a file's content."""
    return _decoded(io.BytesIO(data), Entry("", genre=genre))


def file_entries(
    path: str | os.PathLike[str], genre: str | None, total: int | None = None
) -> Iterator[Entry]:
    if not isinstance(path, str | os.PathLike):
        yield Entry("", problem=f"expected the path of a file, not {quoted(path)}")
        return
    name = os.fspath(path)
    source = "standard input" if path == "-" else name if len(name) < 300 else quoted(name)
    origin = Entry("", source, genre, total=total)
    try:
        if path != "-":
            with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                yield from _decoded(file, origin)
        elif hasattr(sys.stdin, "buffer"):
            yield from _decoded(sys.stdin.buffer, origin)
        else:
            yield from _split(sys.stdin or io.StringIO(), origin)
    except FileNotFoundError:
        yield origin._replace(problem="no such file")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        yield origin._replace(problem=f"cannot read it: {cause.lower()}")


def _decoded(binary: Any, origin: Entry) -> Iterator[Entry]:
    buffered = binary if hasattr(binary, "peek") else io.BytesIO(binary.read())
    start = buffered.getvalue() if isinstance(buffered, io.BytesIO) else buffered.peek(4)
    if start.startswith(b"PK\3\4"):
        yield from _sheet_entries(buffered, origin)
        return
    stream = io.TextIOWrapper(buffered, json.detect_encoding(start[:4]), errors="replace")
    try:
        yield from _split(stream, origin)
    finally:
        if not stream.closed:
            stream.detach()  # Standard input stays open.


def _sheet_entries(binary: Any, origin: Entry) -> list[Entry]:
    from .workbooks import MAX_BYTES, sheets_in

    try:
        sheets = sheets_in(binary.read(MAX_BYTES))
    except PuzzleError as error:
        return [origin._replace(problem=str(error))]
    return [
        origin._replace(text=text, source=origin.source + f", sheet {quoted(name)}" * (len(sheets) > 1))
        for name, text in sheets.items()
    ] or [origin._replace(problem=EMPTY)]


def _split(stream: TextIO, origin: Entry) -> Iterator[Entry]:
    """Look at the first few lines, then go on a line at a time or take all the rest."""
    head: list[str] = []
    content: list[str] = []
    room = MAX_CHARACTERS + 1
    while len(content) < 4 and len(head) < 1000 and (line := stream.readline(room)):
        head.append(line)
        room -= len(line)
        if _has_content(line):
            content.append(line)
            if room and (_is_one_a_line(content, origin.source) or _is_list_of_links(content, origin)):
                yield from _line_entries(chain(head, _lines(stream)), origin)
                return
            if origin.genre and len(content) == 1 and _is_one_line(line, head, origin.genre):
                break  # A program that sends one puzzle may wait for its answer.
    if any(map(_starts_with_81_cells, content[:2])):
        from .one_line import claims, doubt_above

        # A grid's genre may be named anywhere in its first twenty lines.
        ahead = 0 if origin.genre else 20
        while ahead and room and (line := stream.readline(room)):
            head.append(line)
            room, ahead = room - len(line), ahead - (not line.isspace())
        if room and claims(head, origin.genre):
            origin = origin._replace(format="one_line", doubt=doubt_above(head, origin.genre))
            yield from _one_line_entries(chain(head, _lines(stream)), origin)
            return
    text = "".join(head) + stream.read(room)
    kind = next((kind for kind, sign in _PICTURES.items() if re.match(sign, text[:2000], re.DOTALL)), None)
    if kind or len(text) > MAX_CHARACTERS:
        cause = f"this is {kind}, and cluegrid cannot see clues in one: type them as a grid, or give a link"
        yield origin._replace(problem=cause if kind else _TOO_LONG)
        return
    if _FENCE in text:
        text = re.sub(rf"(?m)^{_FENCE}\w* *$", "", text)
    if len(content) == 1 and len(head) > 1 and is_link(content[0]):  # under comments, with no final newline
        yield from _line_entries(iter(head), origin)
    elif re.fullmatch(r"\s*(\[\s*\]\s*)?", text):
        yield origin._replace(problem=EMPTY)
    elif re.match(r"\s*(\[\s*)?\{", text):
        yield from _record_entries(origin._replace(text=text))
    else:
        yield from _links_in_prose(text, origin) or [origin._replace(text=text)]


def _starts_with_81_cells(line: str) -> bool:
    return len(line) > 80 and bool(re.match(_ONE_LINE, line))


def _is_one_line(line: str, head: list[str], genre: str) -> bool:
    if not _starts_with_81_cells(line):
        return False
    from .one_line import claims

    return claims(head, genre)


def _links_in_prose(text: str, origin: Entry) -> list[Entry]:
    """The links in a message. Above a grid, a link only says where the grid came from."""
    if recognised(text) not in (None, "links") or "pzprv3" in text:
        return []
    found: list[Entry] = []
    for number, line in enumerate(text.split("\n", 1000), 1):
        if line and _has_content(line):
            links = links_in_sentence(line) or [line] * is_link(line)
            if not links and not is_prose(line[:2000]):
                return []
            found += [origin.at(number, link) for link in links]
    return [] if len(found) == 1 and found[0].text == text else found


def _has_content(line: str) -> bool:
    return not line.isspace() and not line.lstrip().startswith(_COMMENTS)


def _is_one_a_line(content: list[str], source: str) -> bool:
    """Whether these first lines show JSON Lines, even if the very first is broken."""
    first, last = content[0].strip(), content[-1].rstrip()
    if first in ("{", "[") or re.match(r"\[\s*\{", first):
        return False
    if source.lower().endswith((".jsonl", ".ndjson")):
        return True
    if len(content) == 1:
        last = first
    elif content[-2].rstrip().endswith("[") or re.match(r'\{\s*"(cell|edge|value|rows|cols)"', last):
        return False
    return last.startswith("{") and last.endswith("}") and last.count("{") == last.count("}")


def _is_list_of_links(content: list[str], origin: Entry) -> bool:
    """Whether these first lines show one link a line, even if the very first is something else."""
    if len(content) == 1:
        return bool(origin.source or content[0].endswith("\n")) and is_link(content[0])
    if len(content) == 2 and all(re.match(r"pzprv3[.1]*/", line) for line in content):
        return True
    return content[0].lstrip()[0] not in "{[" and sum(map(is_link, content)) > 1


def _lines(stream: TextIO) -> Iterator[str]:
    """Each line; one that is too long is cut short, and the rest of it is passed over."""
    while line := stream.readline(MAX_CHARACTERS + 1):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 20)


def _line_entries(lines: Iterator[str], origin: Entry) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        line = line.removeprefix("\ufeff")  # Files joined end to end keep their byte-order marks.
        if len(line) > MAX_CHARACTERS:
            yield origin._replace(text=line[:1000], line=number, problem=_TOO_LONG)
        elif line.startswith("{"):
            yield origin.at(number, line)
        elif _has_content(line) and (links := links_in_sentence(line)):
            yield from (origin.at(number, link) for link in links)
        elif line and _has_content(line):
            problem = None if recognised(line) else f"{_EXPECTED}, not {quoted(line.strip())}"
            yield origin._replace(text=line, line=number, problem=problem)


def _one_line_entries(lines: Iterator[str], origin: Entry) -> Iterator[Entry]:
    """Words above the first puzzle are a title, or the names of columns."""
    first = True
    for number, line in enumerate(lines, 1):
        line = line.removeprefix("\ufeff")
        if line.strip(' \t\n,;"') and _has_content(line):
            if not first or len(line) > 80 or not re.search(r"[^\W\d]{2}", line):
                yield origin.at(number, line[:1000])
            first = False


def _record_entries(whole: Entry) -> Iterator[Entry]:
    from .records import spans

    text, line, line_start, counted, end = whole.text, 1, 0, 0, 0
    try:
        for start, end in spans(text):
            line += text.count("\n", counted, start)
            line_start, counted = max(line_start, text.rfind("\n", counted, start) + 1), start
            item = text[start:end]
            problem = None if item[0] == "{" else f"a record is a JSON object, not {quoted(item)}"
            yield whole._replace(text=item, line=line, column=start - line_start + 1, problem=problem)
    except TextError as error:
        yield Entry(text[end : end + 2000].lstrip("[, \n"), problem=whole._restated(error))
