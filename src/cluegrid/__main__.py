"""The command's first moments, before the command line is there to handle anything."""

import os
import sys


def run() -> None:
    try:
        # A closed stream is given the null device, or the next file opened would take its place.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        from .cli import main

        main(prog_name="cluegrid")
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    run()
