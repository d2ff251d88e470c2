"""Plain values on their way in from users and out to JSON."""

from collections.abc import Iterable, Mapping, Sequence
from math import isfinite
from typing import Any, NoReturn

from ..kernel._search import is_grid, plain_thawed
from .errors import PuzzleError, quoted

Record = dict[str, Any]


class FrozenMap(dict[str, Any]):
    """A dictionary that cannot change, and so can be hashed. Its tuples compare equal to lists."""

    __slots__ = ()

    def __init__(self, items: Mapping[str, Any] | Iterable[tuple[str, Any]]) -> None:
        super().__init__((key, freeze(value)) for key, value in dict(items).items())

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("this dictionary is immutable: change a copy made with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and thaw(self) == thaw(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)


_SCALARS = {int, str, bool, type(None)}


def plain(value: Any) -> Any:
    """Arrays and their scalars as lists and numbers, without importing NumPy."""
    return value.tolist() if hasattr(value, "tolist") else value


def freeze(value: Any) -> Any:
    if type(value) in _SCALARS:
        return value
    value = plain(value)
    if isinstance(value, (list, tuple)):
        return tuple(value if _SCALARS.issuperset(map(type, value)) else map(freeze, value))
    return FrozenMap(value) if isinstance(value, dict) else value


def thaw(value: Any) -> Any:
    """The value as JSON has it: lists and dictionaries, and None for NaN and infinity."""
    if type(value) in _SCALARS:
        return value
    if (lists := plain_thawed(value)) is not None:
        return lists
    if isinstance(value, list | tuple):
        return list(map(thaw, value))
    if isinstance(value, Mapping):
        return {key: thaw(item) for key, item in value.items()}
    if isinstance(value, float) and not isfinite(value):
        return None
    return value.to_dict() if hasattr(value, "to_dict") else value


def whole(value: Any) -> int | None:
    """The value as an int if it is a whole number, such as 4 or 4.0. True and False are not."""
    if type(value) is int:
        return value
    value = plain(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def whole_in(value: Any, name: str, least: int, most: int | None = None) -> int:
    """An argument that must be a whole number within bounds."""
    number = whole(value)
    if number is None or number < least or (most is not None and number > most):
        bounds = f"{least} or more" if most is None else f"from {least} to {most}"
        raise PuzzleError(f"{name} must be a whole number, {bounds}, not {quoted(value)}")
    return number


def listed(value: Any, name: str) -> Sequence[Any]:
    if type(value) is list:
        return value
    value = plain(value)
    if not isinstance(value, list | tuple):
        raise PuzzleError(f"{name} must be a list, not {quoted(value)}")
    return value


def grid_rows(value: Any, name: str) -> Sequence[Sequence[Any]]:
    """The rows of a rectangular grid with at least one cell."""
    rows: Sequence[Sequence[Any]] = value
    if is_grid(rows):
        return rows
    rows = [listed(row, f"row {number} of {name}") for number, row in enumerate(listed(value, name), 1)]
    if len(set(map(len, rows))) > 1:
        odd = next(index for index, row in enumerate(rows) if len(row) != len(rows[0]))
        raise PuzzleError(
            f"row {odd + 1} of {name} has {plural(len(rows[odd]), 'cell')}, but row 1 has {len(rows[0])}"
        )
    if not rows or not rows[0]:
        raise PuzzleError(f"{name} is empty: a board needs at least one cell")
    return rows


def digits(number: int, grouping: str = "") -> str:
    """In full, even past the few thousand digits at which Python refuses to print a number."""
    try:
        return format(number, grouping)
    except ValueError:
        from decimal import Decimal

        return format(Decimal(number), grouping)


def plural(number: int, noun: str) -> str:
    return f"{digits(number, ',')} {noun}{'s' * (number != 1)}"


def in_words(names: Sequence[str], most: int = 6) -> str:
    """'a, b and c', cut short after `most` names."""
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
