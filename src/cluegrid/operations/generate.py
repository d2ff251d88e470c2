"""Making puzzles."""

import re
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import chain
from itertools import count as count_from
from typing import Any, overload

from ..core.deadline import Deadline, Timeout
from ..core.errors import MissingExtra, OutOfTime, PuzzleError, quoted, warn
from ..core.puzzle import Puzzle
from ..core.tilings import tiling_named
from ..core.values import freeze, in_words, plain, plural, whole_in
from ..engine.making.chance import Chance, digest, seed_of
from ..engine.making.icons import Icon, icons_for
from ..engine.making.icons.portraying import Portrayer, portraits
from ..engine.making.levels import offered_levels
from ..engine.making.request import Generator, Maker, Request
from ..engine.reasoning.walk import LABELS
from ..genres import genre_named
from ..rules.base import GenreBase
from .picture_files import Folder, IconChoice, name_of, opened_picture, picture_source
from .ranges import chosen_by, ends_of, sizes_between
from .solve import solve
from .variety import Variety

Size = str | int | tuple[int, int] | range | None
Level = int | str | range | None


@overload
def generate(
    genre: str,
    size: Size = None,
    level: Level = None,
    seed: int | None = None,
    count: None = None,
    **options: Any,
) -> Puzzle: ...
@overload
def generate(
    genre: str, size: Size = None, level: Level = None, seed: int | None = None, *, count: int, **options: Any
) -> Iterator[Puzzle]: ...
def generate(
    genre: str,
    size: Size = None,
    level: Level = None,
    seed: int | None = None,
    count: int | None = None,
    timeout: Timeout = None,
    **options: Any,
) -> Puzzle | Iterator[Puzzle]:
    """One new puzzle, or with `count` a lazy iterator of that many, each with `solution`, `level` and `seed`.

    `size` is (rows, cols) or "ROWSxCOLS", and each genre has a default. Without a `level`, they are medium
    where the board allows. Both take ranges, such as "5x5-9x9" and "easy-hard".
    `picture` is an image, a grid, a folder of them, the name of an icon, or "none" for abstract shapes.
    The options are `symmetry`, `pattern`, `settings`, `picture`, `tiling`, `board` and `ones`.
    """
    requests, start = requests_for(genre, size, level, timeout, **options), run_seed(seed)
    puzzles = _run(genre, requests, start, timeout)
    if count is None:
        return next(puzzles)
    return (puzzle for _, puzzle in zip(range(whole_in(count, "count", 0)), puzzles, strict=False))


def _run(genre: str, requests: Sequence[Request], start: int, timeout: Timeout) -> Iterator[Puzzle]:
    variety = Variety()
    for place in count_from():
        seed = seed_of(start, place)
        puzzle = make(genre, chosen_by(seed, requests), seed, timeout, place)
        if requests[0].picture is not None or not variety.passes_over(puzzle.picture):
            variety.keep(puzzle.picture)
            yield puzzle


def picks_icons(genre: str, request: Request) -> bool:
    """Whether it is left to each seed what the answer shows."""
    return request.picture is None and maker_of(genre_named(genre)).read_picture is not None


def run_seed(seed: int | None) -> int:
    return secrets.randbits(40) if seed is None else whole_in(seed, "seed", 0)


def requests_for(
    genre: str, size: Size, level: Level, timeout: Timeout = None, **options: Any
) -> Sequence[Request]:
    """One request or, for ranges, each pairing of a size and a level that can be counted on."""
    (smallest, largest), (easiest, hardest) = ends_of(size), ends_of(level)
    first = request_for(smallest, easiest, **options)
    if (smallest, easiest) == (largest, hardest):
        return [first]
    last = request_for(largest, hardest)
    sizes = sizes_between(first.size, last.size) if first.size and last.size else [first.size]
    levels = range(first.level, last.level + 1) if first.level and last.level else [first.level]
    if not levels:
        raise PuzzleError(f"a range of levels goes from the easier to the harder, unlike {quoted(level)}")
    requests, refusals = list[Request](), list[PuzzleError]()
    deadline = Deadline.of(timeout)
    for request in (replace(first, size=each, level=wanted) for wanted in levels for each in sizes):
        try:
            if _is_ready(genre, request, deadline):
                requests.append(request)
        except PuzzleError as error:
            refusals.append(error)
    if not requests:
        raise next(iter(refusals), PuzzleError("no size in this range makes these levels readily"))
    left_out = [LABELS[each] for each in levels if each and all(each != kept.level for kept in requests)]
    left_out += [
        "{}x{}".format(*each) for each in sizes if each and all(each != kept.size for kept in requests)
    ]
    if left_out:
        warn(f"the range leaves out {in_words(left_out, 8)}, which cannot be counted on with the rest")
    return requests


def _is_ready(genre: str, request: Request, deadline: Deadline) -> bool:
    """Raises PuzzleError if it cannot be made at all."""
    icon = request.picture.icon if isinstance(request.picture, IconChoice) else None
    if icon and request.size and not icon.fits(request.size):
        return False
    _, maker, request = _prepared(genre, replace(request, picture=None), deadline)
    if maker.levels and request.level and request.size:
        offered = offered_levels(maker.levels, request.size, request.tiling)
        if request.level not in offered:
            return False
    maker.generator(request, deadline)
    return True


def request_for(size: object, level: object, **options: Any) -> Request:
    if isinstance(level, str):
        numbers = {label: number for number, label in LABELS.items()} | {str(n): n for n in LABELS}
        if level.lower() not in numbers:
            raise PuzzleError(
                f"level must be 1 to 5, or one of {', '.join(LABELS.values())}; not {quoted(level)}"
            )
        level = numbers[level.lower()]
    known = [field.name for field in fields(Request) if field.name not in ("size", "level", "form")]
    for name in options:
        if name not in known:
            raise PuzzleError(f"unknown option {quoted(name)}: choose from {', '.join(known)}")
    if plain(options.get("ones")) not in (None, True, False):
        raise PuzzleError(f"ones must be True or False, not {quoted(options['ones'])}")
    if not isinstance(options.get("settings") or {}, Mapping):
        raise PuzzleError(
            f'settings must be a dict, such as {{"box": (2, 3)}}, not {quoted(options["settings"])}'
        )
    options["picture"] = picture_source(options.get("picture"))
    if options.get("pattern") is not None:
        from .patterns import read_pattern

        pattern = options["pattern"] = read_pattern(options["pattern"])
        if _read_size(size) not in (None, size := (len(pattern), len(pattern[0]))):
            raise PuzzleError("the pattern is {}x{}, and cannot be given another size".format(*size))
    return Request(_read_size(size), None if level is None else whole_in(level, "level", 1, 5), **options)


def _read_size(size: Any) -> tuple[int, int] | None:
    if size is None:
        return None
    size = plain(size)
    if isinstance(size, str) and (found := re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?\s*", size)):
        size = int(found[1]), int(found[2] or found[1])
    sides = (size, size) if isinstance(size, int) else size
    if not isinstance(sides, list | tuple) or len(sides) != 2:
        raise PuzzleError(f"size must be ROWSxCOLS, such as 10x15, not {quoted(size)}")
    return whole_in(sides[0], "the number of rows", 1), whole_in(sides[1], "the number of columns", 1)


def maker_of(genre: GenreBase) -> Maker:
    if genre.maker is None:
        raise genre.lacks("generate")
    return genre.maker()


def maker_for(genre: str, size: tuple[int, int] | None = None) -> Maker:
    """With the default size, the levels and the settings that go with this name or alias, and this size."""
    kind = genre_named(genre)
    return maker_of(kind).suiting(_in_form(kind, genre, Request(size)))


def _in_form(kind: GenreBase, name: str, request: Request) -> Request:
    """The request, with whatever an alias stands for."""
    alias, settings = alias_in(kind, name), dict(request.settings or {})
    for key, value in kind.presets.get(alias, {}).items():
        if settings.setdefault(key, value) != value:
            raise PuzzleError(f'{alias} means "{key}": {value}, not {quoted(settings[key])}')
    settings = {key: freeze(plain(value)) for key, value in settings.items()}
    return replace(request, settings=settings or None, form=alias if alias in kind.spelling.forms else None)


def alias_in(kind: GenreBase, name: str) -> str:
    """The alias that this name spells, if it stands for one form of the genre; otherwise the genre's name."""
    wanted = list(filter(str.isalnum, name.lower()))
    forms = (*kind.presets, *kind.spelling.forms)
    return next((alias for alias in forms if list(filter(str.isalnum, alias)) == wanted), kind.name)


def _prepared(genre: str, request: Request, deadline: Deadline) -> tuple[GenreBase, Maker, Request]:
    """The request has its picture read and its size filled in."""
    kind = genre_named(genre)
    request = _in_form(kind, genre, request)
    maker = maker_of(kind).suiting(request)
    if isinstance(request.picture, IconChoice) and maker.read_picture:
        if (icon := request.picture.icon) and request.size is None and maker.size:
            request = replace(request, size=maker.size if icon.fits(maker.size) else (icon.least, icon.least))
        request = replace(request, picture=None)
    elif request.picture is not None and maker.read_picture:
        rows = maker.read_picture(request.picture, request.size, deadline)
        request = replace(request, picture=rows, size=(len(rows), len(rows[0])))
    if request.size is None and request.board is None:
        request = replace(request, size=maker.size)
    _refuse_a_level_out_of_reach(kind, maker, request)
    return kind, maker, request


def make(genre: str, request: Request, seed: int, timeout: Timeout = None, place: int = 0) -> Puzzle:
    """The puzzle that this seed and request give. It depends on nothing else, not even the time allowed.

    Only a folder of pictures heeds the puzzle's `place` in its run, which picks the file.
    """
    deadline = Deadline.of(timeout)
    if not (isinstance(request.picture, Folder) and maker_of(genre_named(genre)).read_picture):
        return _made(genre, request, seed, deadline)
    file = request.picture.files[place % len(request.picture.files)]
    try:
        picture = opened_picture(file)
        # A folder's size is for its images, since a typed picture has its own.
        size = None if isinstance(picture, list) else request.size
        puzzle = _made(genre, replace(request, picture=picture, size=size), seed, deadline)
    except PuzzleError as error:
        if str(error).startswith(file) or isinstance(error, MissingExtra):
            raise
        raise PuzzleError(f"{file}: {error}") from None
    return puzzle.replace(picture=name_of(file))


def _made(genre: str, asked: Request, seed: int, deadline: Deadline) -> Puzzle:
    kind, maker, request = _prepared(genre, asked, deadline)
    generator = maker.generator(request, deadline)
    recipe = digest(kind.name, seed, request.recipe())
    icon = asked.picture.icon if isinstance(asked.picture, IconChoice) else None
    drafts: Iterable[Puzzle] = () if icon else _drafts(generator, Chance(int(recipe, 16), deadline))
    if isinstance(generator, Portrayer) and (icon or asked.picture is None):
        size, chance = request.needed_size(), Chance(int(digest(recipe, "icons"), 16), deadline)
        drafts = chain(portraits(generator, _icons(icon, size), size, chance), drafts)
    elif icon:
        raise PuzzleError(f"icons do not apply to making {kind.title}")
    for puzzle in drafts:
        result = solve(puzzle, deadline)
        if result.status in ("multiple", "none"):  # A user's rules may say more than reasoning sees.
            continue
        if result.status not in ("unique", "optimal"):
            raise OutOfTime("out of time")
        tag = digest(recipe, puzzle.level, *filter(None, [puzzle.picture]))[:8]
        total = puzzle.total if result.total is None else result.total
        return puzzle.replace(
            id=f"{kind.name}-{seed}-{tag}", solution=result.solution, total=total, seed=seed
        )
    wanted = f"{LABELS[request.level]} (level {request.level}) " if request.level else ""
    if icon:
        advice = "try another icon, size or level, or fewer options"
        raise PuzzleError(f"no {wanted}{kind.title} turned up for the icon {quoted(icon.name)}: {advice}")
    if request.pattern:
        where, advice = "for the pattern", "try another seed or level, or add cells where it has wide gaps"
    elif request.picture is None:
        where, advice = (
            "on this board",
            "try another seed, a larger board, another level or fewer options",
        )
    else:
        where, advice = "for this picture", "plain areas are easy, so ask for a lower level or add detail"
    raise PuzzleError(f"no {wanted}{kind.title} turned up {where} in {generator.tries:,} tries: {advice}")


def _icons(named: Icon | None, size: tuple[int, int]) -> list[Icon]:
    if named and not named.fits(size):
        least = f"{named.least}x{named.least}"
        raise PuzzleError(
            f"the icon {quoted(named.name)} cannot be made out on so small a board: try {least}"
        )
    return [named] if named else icons_for(size)


def _drafts(generator: Generator, chance: Chance) -> Iterator[Puzzle]:
    for drafts in range(1, generator.tries + 1):
        try:
            puzzle = generator.attempt(chance)
        except OutOfTime:
            raise OutOfTime(f"out of time{_progress(drafts, getattr(generator, 'seen', None))}") from None
        if puzzle is not None:
            yield puzzle


def _progress(drafts: int, seen: set[int] | None) -> str:
    """`seen` is None where a generator keeps no note of the levels that it meets."""
    tried = f" after trying {plural(drafts, 'draft')}"
    if seen is None:
        return tried * (drafts > 1)
    if not seen:
        return f"{tried}: none became a unique puzzle that is easy enough, so try a smaller board"
    levels = in_words([f"{LABELS[level]} (level {level})" for level in sorted(seen)])
    return f"{tried}: only {levels} puzzles turned up"


def _refuse_a_level_out_of_reach(kind: GenreBase, maker: Maker, request: Request) -> None:
    levels, level, size = maker.levels, request.level, request.size
    if not levels or level is None:
        return
    wanted = f"no {LABELS[level]} (level {level}) {kind.title}{request.with_settings} can be made"
    # A genre's own generator may take a picture that is hard even with all its clues.
    if level not in levels and (request.picture is None or maker.fit):
        if min(levels) < level < max(levels):
            raise PuzzleError(f"{wanted}: its levels are {in_words(list(map(str, levels)))}")
        end, nearest = ("easiest", min(levels)) if level < min(levels) else ("hardest", max(levels))
        raise PuzzleError(f"{wanted}: the {end} is {LABELS[nearest]} (level {nearest})")
    if level in levels and size and tiling_named(request.tiling or "square") == "square":
        short, long, _ = possible = levels[level].possible
        if not possible.hold(size, cells=0):
            need = (
                f"both sides must be at least {short}"
                if min(size) < short
                else f"one side must be at least {long}"
            )
            if min(size) < short and max(size) < long and short < long:
                need += f", and one at least {long}"
            raise PuzzleError(f"{wanted} at {size[0]}x{size[1]}: {need}")
