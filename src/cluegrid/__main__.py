"""The command's first moments, before the command line is there to handle anything."""

import gc
import os
import sys

_ALLOCATIONS_A_COLLECTION = 50_000


def run() -> None:
    # Imports and models make many objects and few cycles, so Python's usual pace of collection is wasted.
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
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
    finally:
        gc.freeze()  # The system frees all memory at once, sooner than a last collection would.


if __name__ == "__main__":
    run()
