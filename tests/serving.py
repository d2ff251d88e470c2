"""`cluegrid serve` in a process of its own, on a free port."""

import signal
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def served(port=0, *options):
    """Gives the URL. On the way out, Ctrl-C must stop the server, and it must have logged no fault."""
    command = [sys.executable, "-m", "cluegrid", "serve", "--port", str(port), "--no-browser", *options]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # Background jobs ignore it.
    ) as process:
        try:
            yield process.stdout.readline().split()[2]
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()
