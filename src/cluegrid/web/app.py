"""HTTP: routes, limits, and running each operation off the event loop under a deadline."""

import asyncio
import json
import math
import mimetypes
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..core import notices
from ..core.deadline import Deadline
from ..core.errors import OutOfTime, PuzzleError
from ..service import catalogue
from ..service.inputs import Download, Operation
from ..service.operations import OPERATIONS
from ..service.wording import for_the_page
from .guard import Guard

MAX_BODY = 16_000_000
MAX_SECONDS = 30
MAX_AT_ONCE = 64


_EXACT = 2**53


def create_app(hosts: Iterable[str] = ()) -> Starlette:
    """`hosts` are the names to answer to, beside those of loopback."""
    notices.install()
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which modules must not be.
    routes = [
        Route("/api/genres", lambda request: _json(catalogue.catalogue())),
        Route("/api/{operation}", _operate, methods=["POST"]),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, hosts=hosts)],
        exception_handlers={HTTPException: _refused, ClientDisconnect: lambda *_: Response(status_code=400)},
    )
    # Each request has a thread at once or is refused: in a queue, it would wait out the searches ahead.
    app.state.threads, app.state.free = ThreadPoolExecutor(MAX_AT_ONCE), asyncio.Semaphore(MAX_AT_ONCE)
    return app


async def _operate(request: Request) -> Response:
    if (operation := OPERATIONS.get(request.path_params["operation"])) is None:
        raise HTTPException(404, f"no such operation: choose from {', '.join(OPERATIONS)}")
    body = await _body(request)
    seconds = body.get("timeout", MAX_SECONDS)
    if not isinstance(seconds, int | float) or not 0 <= seconds <= MAX_SECONDS:
        raise HTTPException(400, f"timeout must be from 0 to {MAX_SECONDS} seconds")
    state, deadline = request.app.state, Deadline(seconds)
    if state.free.locked():
        raise HTTPException(503, f"the server is busy with {MAX_AT_ONCE} other requests: try again soon")
    # With the body read, all that can still arrive is the client's departure.
    departure = asyncio.ensure_future(request.receive())
    departure.add_done_callback(lambda _: deadline.cancel())
    try:
        async with state.free:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(state.threads, _respond, operation, body, deadline)
    except asyncio.CancelledError:
        return _json({"error": "the server is stopping"}, 503)
    finally:
        departure.cancel()


async def _body(request: Request) -> dict[str, Any]:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "send the request as application/json")
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_BODY:
            raise HTTPException(413, f"the request is past the limit of {MAX_BODY // 10**6} MB")
    try:
        body = await asyncio.to_thread(json.loads, data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise HTTPException(400, "the request must be one JSON object")
    return body


def _respond(operation: Operation, body: dict[str, Any], deadline: Deadline) -> Response:
    try:
        with notices.Listener() as heard:
            answer = operation(body, deadline)
        if isinstance(answer, Download):
            return Response(answer.content, media_type=answer.media_type)
        return _json(answer | {"warnings": list(dict.fromkeys(map(for_the_page, heard)))})
    except PuzzleError as error:
        return _json({"error": for_the_page(str(error))}, 400)
    except RecursionError:
        return _json({"error": "the request is nested too deeply"}, 400)
    except OutOfTime:
        return _json({"error": "time ran out before there was an answer", "status": "timeout"}, 503)


def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return _json({"error": error.detail}, error.status_code)


def _json(value: Any, status: int = 200) -> Response:
    text = json.dumps(_exact(value), separators=(",", ":"))
    return Response(text, status, media_type="application/json")


def _exact(value: Any) -> Any:
    """JavaScript would round long integers, so they travel as text, which records accept too.

    It would refuse NaN and Infinity, which Python reads, and writes, in the extra keys of a record.
    """
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, dict):
        return {key: _exact(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_exact(item) for item in value]
    return str(value) if isinstance(value, int) and abs(value) >= _EXACT else value
