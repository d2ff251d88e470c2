"""The command line: a thin front over the library."""

import errno
import io
import sys
from importlib import import_module

import click

from .. import __version__
from ..core import notices
from ..core.errors import OutOfTime, PuzzleError
from .reports import Exit

# Each command's module, which is imported only if the command is run.
_COMMANDS = {
    "solve": "solving",
    "count": "solving",
    "check": "checking",
    "hint": "explaining",
    "explain": "explaining",
    "grade": "explaining",
    "audit": "auditing",
    "generate": "generating",
    "book": "books",
    "convert": "converting",
    "draw": "drawing",
    "genres": "listing",
    "test": "testing",
    "serve": "serving",
    "candidates": "particular",
    "odds": "odds",
    "reach": "particular",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        from .options import RULES

        command: click.Command = getattr(import_module(f"{__name__}.{_COMMANDS[cmd_name]}"), cmd_name)
        if RULES not in command.params:
            command.params.append(RULES)
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(Exit.INTERRUPTED)
        except (PuzzleError, OSError, MemoryError) as error:
            is_closed = _is_closed_pipe(error)
            _drop_unwritable_output()
            if is_closed:  # The reader has all it wants.
                return
            click.echo(f"Error: {str(error) or 'out of memory'}", err=True)
            ctx.exit(Exit.OUT_OF_TIME if isinstance(error, OutOfTime) else Exit.BAD_INPUT)


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to one an invalid argument. One more write tells it from other faults."""
    if isinstance(error, OSError) and error.errno == errno.EINVAL:
        try:
            print(flush=True)
        except OSError:
            return True
    return isinstance(error, BrokenPipeError)


def _drop_unwritable_output() -> None:
    """Or Python would try it again as it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        sys.stdout = io.StringIO()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cluegrid")
def main() -> None:
    """Solve, prove, explain and make grid logic puzzles. `cluegrid genres` lists their genres.

    A PUZZLE is a file, a link, a game ID, or - for standard input.

    Exit status: 0 answered, 1 the answer is no, 2 bad input, 3 out of time.
    """
    notices.install()
    # The bytes are the same whatever the system and its code page.
    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors, newline="\n")
