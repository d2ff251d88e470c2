"""One rule of a genre: a sentence for people, and a function that gives constraints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from types import TracebackType

from ..core.cells import group_name
from ..core.errors import DeclarationError, OutOfTime, PuzzleError
from ..core.puzzle import CluePuzzle
from ..core.results import Broken
from .constraint import Constraint, Fault
from .scopes import Scope

Says = Constraint | Iterable[Constraint] | None
"""What a rule's function returns or yields. None asks for nothing."""

_PLAIN_VALUES = (int, str, type(None))


class Rule:
    """All work on its constraints is done inside `with rule`, which reports a mistake in it by name."""

    def __init__(
        self, genre: str, text: str, function: Callable[..., Says], each: Scope[object, object] | None
    ) -> None:
        self.genre, self.text, self._function, self._each = genre, text, function, each
        self.name = getattr(function, "__name__", "rule").strip("_").replace("_", "-")
        with self:
            if each is not None and not isinstance(each, Scope):
                raise DeclarationError("each= takes a layer of clues, or cells, rows, columns or lines")
            self._arguments = function.__code__.co_argcount - len(function.__defaults__ or ())
            if self._arguments not in ((0, 1) if each is None else (1, 2, 3)):
                takes = (
                    "the puzzle or nothing"
                    if each is None
                    else "(place), (place, value) or (place, value, puzzle)"
                )
                raise DeclarationError(f"its function must take {takes}")

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        is_mistake = isinstance(error, DeclarationError) or not isinstance(
            error, PuzzleError | OutOfTime | MemoryError
        )
        if isinstance(error, Exception) and is_mistake:
            raise mistake_in(f'the rule "{self.name}" of {self.genre}', self._function, error) from error

    def instances(self, puzzle: CluePuzzle) -> Iterator[tuple[object, Sequence[Constraint]]]:
        """Each place that the rule is about, with its constraints.

        A function that is not given the puzzle says the same in every puzzle, so it is asked only once.
        """
        said, each = puzzle.slots.cache.setdefault(self, {}), self._each
        reuse = self._arguments < (1 if each is None else 3) and (each is None or each.recurs)
        for entry in [(None, None)] if each is None else each.entries(puzzle):
            if (constraints := said.get(entry) if reuse else None) is None:
                arguments = (puzzle,) if each is None else (*entry, puzzle)
                constraints = _constraints(self._function(*arguments[: self._arguments]))
                if reuse and isinstance(entry[1], _PLAIN_VALUES):
                    said[entry] = constraints
            yield entry[0], constraints

    def broken(self, puzzle: CluePuzzle, place: object, fault: Fault) -> Broken:
        cells, text = fault.cells, fault.text
        if text is None:
            cells = (
                [place] if isinstance(place, int) else cells or (place if isinstance(place, tuple) else ())
            )
            where = group_name(puzzle.board, cells) if cells else "the board"
            text = f"{where} breaks the rule that {self.text[0].lower()}{self.text[1:].rstrip('.')}"
        return Broken(self.name, tuple(map(puzzle.board.cell_key, sorted(cells))), text, self.text)


def _constraints(said: object) -> Sequence[Constraint]:
    if isinstance(said, Constraint):
        return (said,)
    items = list(said) if isinstance(said, Iterable) and not isinstance(said, str) else [said]
    for item in items:
        if item is not None and not isinstance(item, Constraint):
            raise DeclarationError(
                f"it must give a constraint, such as count(...), not {type(item).__name__}"
            )
    return [item for item in items if isinstance(item, Constraint)]


def mistake_in(part: str, function: object, error: Exception) -> DeclarationError:
    """Names the line of the declaration's own file that was running."""
    code, trace = getattr(function, "__code__", None), error.__traceback__
    line = code.co_firstlineno if code else 0
    while code and trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == code.co_filename else line
        trace = trace.tb_next
    cause = str(error) if isinstance(error, DeclarationError) else f"{type(error).__name__}: {error}"
    return DeclarationError(f"{f'{code.co_filename}, line {line}: ' if code else ''}{part}: {cause}")
