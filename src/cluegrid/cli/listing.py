"""genres."""

import warnings
from contextlib import suppress
from textwrap import fill, indent

import click

from ..core.errors import DeclarationError, PuzzleError, PuzzleWarning
from ..core.puzzle import Puzzle
from ..core.values import Record, thaw
from ..formats import dumps, parse, spelling_of
from ..genres import all_genres, genre_named, unusable_genres
from ..operations.solve import solve
from ..rules.base import GenreBase
from ..rules.genre import Genre
from .reports import board, json_line

_WIDTH = 100
_EXAMPLE_SECONDS = 10


@click.command()
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a genre, a line each.")
def genres(name: str | None, as_json: bool) -> None:
    """List the genres, or show one's rules, how to type it and an example."""
    if name is not None:
        genre = genre_named(name)
        record = _summary(genre) | {"spelling": spelling_of(genre), "example": _solved_example(genre)}
        click.echo(json_line(record) if as_json else _in_words(genre, record))
        return
    for fault in unusable_genres():
        click.echo(f"Warning: {fault}", err=True)
    found = list(map(_summary, all_genres()))
    names, titles = (max(len(each[key]) for each in found) for key in ("name", "title"))
    for each in found:
        aliases = f"also {', '.join(each['aliases'])}" if each["aliases"] else ""
        words = f"{each['name']:{names}}  {each['title']:{titles}}  {aliases}"
        click.echo(json_line(each) if as_json else words.rstrip())


def _summary(genre: GenreBase) -> Record:
    offered = {
        ("solve", "check", "draw", "convert", "book"): True,
        ("count",): isinstance(genre, Genre),
        ("hint", "explain", "grade"): isinstance(genre, Genre) and genre.explains,
        ("audit",): isinstance(genre, Genre),
        ("generate",): genre.maker,
        ("serve",): genre.gesture,
    }
    rules = [(rule.name, rule.text) for rule in genre.sheet.rules] if isinstance(genre, Genre) else []
    return {
        "name": genre.name,
        "title": genre.title,
        "aliases": genre.aliases,
        "rules": [{"name": name, "says": says} for name, says in rules or [("goal", genre.rule_sheet)]],
        "commands": [name for names, hook in offered.items() if hook for name in names],
    }


def _solved_example(genre: GenreBase) -> Record | None:
    if (puzzle := genre.example) is None:
        return None
    result = solve(puzzle, _EXAMPLE_SECONDS)
    if isinstance(genre, Genre) and result.status != "unique":
        found = {"none": "it has none", "multiple": "it has several"}.get(result.status, "time ran out")
        raise _bad_example(genre, f"{found}: {result.reason}" if result.reason else found)
    return puzzle.to_dict() | {"solution": thaw(result.solution)}


def _bad_example(genre: Genre, cause: str) -> DeclarationError:
    return genre.sheet.line.mistake("", f"the example of {genre.name} must have one solution, but {cause}")


def _in_words(genre: GenreBase, record: Record) -> str:
    rules = (f"{rule['says']} [{rule['name']}]" for rule in record["rules"])
    parts = [
        f"{genre.title} ({', '.join([genre.name, *genre.aliases])})",
        "\n".join(["Rules:", *(_wrapped(rule, "  - ") for rule in rules)]),
        "\n".join(["How to type it:", *(_wrapped(line, "  ") for line in record["spelling"].splitlines())]),
    ]
    if (puzzle := genre.example) is not None:
        parts.append(f"An example:\n{indent(_typed(puzzle), '  ')}")
        solution = genre.read_solution(puzzle, record["example"]["solution"])
        parts.append(f"Its solution:\n{indent(board(puzzle, solution), '  ')}")
    for alias, text in genre.spelling.examples.items():
        if alias in genre.aliases:  # A variant has its parent's spelling, but not its aliases.
            parts.append(f"An example of the {alias} form:\n{indent(text, '  ')}")
    return "\n\n".join([*parts, f"Commands: {', '.join(record['commands'])}"])


def _wrapped(text: str, start: str) -> str:
    return fill(
        text, _WIDTH, initial_indent=start, subsequent_indent=" " * len(start), break_on_hyphens=False
    )


def _typed(puzzle: Puzzle) -> str:
    """As a grid, unless that cannot hold all of its layers."""
    with (
        suppress(PuzzleError, PuzzleWarning),
        warnings.catch_warnings(action="error", category=PuzzleWarning),
    ):
        if parse(grid := dumps(puzzle, "grid"), puzzle.genre) == puzzle:
            return grid
    return dumps(puzzle)
