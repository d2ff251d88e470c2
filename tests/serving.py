"""`cluegrid serve` in a process of its own, on a free port."""

from contextlib import contextmanager

from running import press_ctrl_c, started


@contextmanager
def served(port=0, *options):
    """Gives the URL. On the way out, Ctrl-C must stop the server, and it must have logged no fault."""
    with started("serve", "--port", port, "--no-browser", *options) as process:
        yield process.stdout.readline().split()[2]
        press_ctrl_c(process)
        assert process.communicate(timeout=20) == ("", "")
        assert process.returncode == 0
