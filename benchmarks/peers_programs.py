"""Peers in other languages, each found ready-built through an environment variable.

CLUEGRID_CSPUZ     the shared library cspuz_solver_backend, of semiexp/cspuz_core
CLUEGRID_PBNSOLVE  the program pbnsolve, of avi-levy/pbnsolve
CLUEGRID_TDOKU     the shared library tdoku_shared, of t-dillon/tdoku

Libraries are called within the process, because starting a program takes longer than an easy puzzle.
"""

import ctypes
import json
import os
import re
import subprocess

from harness import cpu_ms

import cluegrid


class Program:
    name: str

    @classmethod
    def path(cls):
        return os.environ.get(f"CLUEGRID_{cls.name.upper()}")

    @classmethod
    def is_installed(cls):
        return bool(cls.path())

    def warm_up(self, record, seconds):
        pass


class Cspuz(Program):
    """It is timed from a puzz.link address to its answer, which is JSON after a length of four bytes."""

    name = "cspuz"

    def __init__(self):
        self._solve = ctypes.CDLL(self.path()).solve_problem
        self._solve.argtypes, self._solve.restype = [ctypes.c_char_p, ctypes.c_size_t], ctypes.c_void_p

    def attempt(self, record, seconds):
        link = cluegrid.dumps(cluegrid.from_dict(record), "puzzlink").encode()
        milliseconds, start = cpu_ms(self._solve, link, len(link))
        reply = json.loads(ctypes.string_at(start + 4, int.from_bytes(ctypes.string_at(start, 4), "little")))
        assert reply["status"] == "ok", (record["id"], reply)
        statuses = {True: "unique", False: "multiple", None: "none"}
        return milliseconds, {"status": statuses[reply["description"].get("isUnique")]}


class Pbnsolve(Program):
    """Its time is the one that it prints, which leaves out starting and reading."""

    name = "pbnsolve"

    def attempt(self, record, seconds):
        # Under a limit of its own, its clock moves only in whole ticks.
        command, text = [self.path(), "-u", "-t", "-fnon"], cluegrid.dumps(cluegrid.from_dict(record), "non")
        try:
            said = subprocess.run(command, input=text, capture_output=True, text=True, timeout=seconds).stdout
        except subprocess.TimeoutExpired:
            return 1000 * seconds, None
        took = re.search(r"Processing Time: (\S+)", said)
        status = "multiple" if "MULTIPLE" in said else "unique" if "UNIQUE" in said else "none"
        return 1000 * float(took[1]), {"status": status}


class Tdoku(Program):
    name = "tdoku"

    def __init__(self):
        self._solve = ctypes.CDLL(self.path()).TdokuSolverDpllTriadSimd
        self._solve.argtypes = [ctypes.c_char_p, ctypes.c_size_t, ctypes.c_uint32, *[ctypes.c_char_p] * 2]
        self._solution, self._guesses = ctypes.create_string_buffer(82), ctypes.create_string_buffer(8)

    def count(self, lines, limit):
        """The number of solutions of each line of 81 bytes, up to the limit."""
        return [self._solve(line, limit, 0, self._solution, self._guesses) for line in lines]
