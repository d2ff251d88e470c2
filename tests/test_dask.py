"""A real Dask scheduler and workers, on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import pytest
from running import PATIENCE, QUICK, gridflip, started, until

DASK = {"program": [sys.executable, "-m", "dask"], "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(autouse=True)
def _dask(need):
    need(find_spec("distributed"), "the dask extra")


def test_killing_a_worker_changes_nothing(run, tmp_path):
    from distributed import Client

    with ExitStack() as stack:
        file = tmp_path / "scheduler.json"
        scheduler = stack.enter_context(
            started("scheduler", *LOCAL, "--port", 0, "--scheduler-file", file, **DASK)
        )
        until(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        client = stack.enter_context(Client(address, set_as_default=False))

        def new_worker():
            options = ["--nthreads", 1, "--no-nanny", "--local-directory", tmp_path]
            return stack.enter_context(started("worker", address, *LOCAL, *options, **DASK))

        def all_are_at_work():
            done = client.run(lambda dask_worker: dask_worker.state.executed_count)
            return all(done.values()) and all(client.processing().values())

        new_worker()
        many = [
            "generate",
            "shikaku",
            "--size",
            6,
            "--level",
            1,
            "--count",
            400,
            "--seed",
            1,
            "--steps",
            "--distinct",
        ]
        for arguments in (many, ["solve", "--json", gridflip(30)]):
            victim = new_worker()
            until(lambda: len(client.nthreads()) == 2)
            with (tmp_path / "printed").open("w+") as printed:
                with started(*arguments, "--scheduler", address, stdout=printed) as process:
                    until(all_are_at_work)
                    victim.kill()
                    assert process.poll() is None
                    assert process.wait(PATIENCE) == 0, process.stderr.read()
                printed.seek(0)
                assert printed.read() == run(*arguments).stdout

        with started("solve", "--json", "--scheduler", address) as process:
            process.stdin.write(QUICK * 2)
            process.stdin.flush()
            assert [json.loads(process.stdout.readline())["status"] for _ in range(2)] == ["unique"] * 2
            scheduler.kill()
            noted = process.communicate(QUICK, PATIENCE)[1]
        assert (process.returncode, noted) == (2, f"Error: lost the Dask scheduler at {address!r}\n")


def test_an_unreachable_scheduler_is_named(run, monkeypatch):
    monkeypatch.setattr("cluegrid.batches.cluster._CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        result = run("solve", "--scheduler", address, input=QUICK)
    assert result.exit_code == 2 and f"cannot reach a Dask scheduler at '{address}'" in result.stderr
