"""The command line as a real process, for tests of signals, pipes and workers."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

COMMAND = [sys.executable, "-m", "cluegrid"]
PATIENCE = 30
QUICK = json.dumps({"genre": "slitherlink", "clues": [[3, 3]]}) + "\n"
ENDLESS_COUNT = json.dumps({"genre": "slitherlink", "clues": [[None] * 12] * 12}) + "\n"
ON_WINDOWS = sys.platform == "win32"
KILLED = 1 if ON_WINDOWS else -signal.SIGKILL
_PRESS_CTRL_C = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
assert windows.SetConsoleCtrlHandler(None, True) and windows.GenerateConsoleCtrlEvent(0, 0)
"""


def posix_only(what):
    return pytest.mark.skipif(ON_WINDOWS, reason=f"Windows has no {what}")


def gridflip(side):
    chance = random.Random(side)
    values = [[chance.randint(-99, 99) for _ in range(side)] for _ in range(side)]
    return json.dumps({"genre": "gridflip", "values": values}) + "\n"


@contextmanager
def started(*arguments, program=COMMAND, before=lambda: None, **streams):
    """It has a session or a console of its own, so that Ctrl-C can be pressed for it alone."""

    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Background jobs ignore it.
        before()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    line = [*program, *map(str, arguments)]
    apart = {"preexec_fn": prepare}
    if ON_WINDOWS:
        # A virtual environment's python.exe only launches the real one, which the tests must watch.
        line[0] = sys._base_executable if line[0] == sys.executable else line[0]
        environment = pipes.pop("env", os.environ) | {"__PYVENV_LAUNCHER__": sys.executable}
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW, "env": environment}
    with subprocess.Popen(line, encoding="utf-8", start_new_session=True, **apart, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def press_ctrl_c(process):
    """As at a keyboard, its children get it too."""
    if ON_WINDOWS:
        subprocess.run([sys.executable, "-c", _PRESS_CTRL_C, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def until(condition):
    end = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.01)
    return found


def workers_of(process, running="spawn_main"):
    found = []
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.Error, OSError):
            found += [child] * (running in " ".join(child.cmdline()))
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
