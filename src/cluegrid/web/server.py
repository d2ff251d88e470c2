"""Listening on a port."""

import errno
import socket
import webbrowser
from contextlib import suppress
from threading import Thread

import uvicorn

from ..core.errors import PuzzleError, quoted
from .app import create_app


def listen(host: str, port: int) -> socket.socket:
    """Connections queue from here on, so the address can be given out before the server runs."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PuzzleError(f"port {port} is taken: choose another with --port, or --port 0") from None
        raise PuzzleError(f"cannot listen on {quoted(host)}, port {port}: {error.strerror}") from None


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def open_browser(url: str) -> None:
    # A text-mode browser does not return until it is closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def run(listener: socket.socket, host: str) -> None:
    app = create_app([host, listener.getsockname()[0]])
    config = uvicorn.Config(app, log_level="warning", lifespan="off", timeout_graceful_shutdown=1)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
