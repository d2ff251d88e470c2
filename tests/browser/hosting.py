"""The plainest of static hosts: it serves a folder below its root, and knows few types of file."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        is_missing = any(name in path for name in self.server.missing) or not path.startswith("/puzzles/")
        return super().translate_path("/nothing" if is_missing else path.removeprefix("/puzzles"))

    def guess_type(self, path):
        known = Path(path).suffix in (".html", ".js", ".css", ".svg", ".png")
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *message):
        pass


@contextmanager
def hosted(folder, missing=()):
    """Gives the URL. Files that are named in `missing`, which may change, are not found."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        server.missing, server.handle_error = missing, lambda *request: None
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/puzzles/"
        server.shutdown()
