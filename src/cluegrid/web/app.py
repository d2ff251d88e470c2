"""HTTP: routes, limits, and running each operation off the event loop under a deadline."""

import asyncio
import mimetypes
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..core import notices
from ..core.deadline import Deadline
from ..core.errors import PuzzleError
from ..core.values import Record
from ..service import catalogue
from ..service.answering import Answer, answer, as_json, request_in
from ..service.operations import OPERATIONS
from .guard import Guard

MAX_BODY = 16_000_000
MAX_AT_ONCE = 64


def create_app(hosts: Iterable[str] = ()) -> Starlette:
    """`hosts` are the names to answer to, beside those of loopback."""
    notices.install()
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which modules must not be.
    routes = [
        Route("/api/genres", lambda request: _response(as_json(catalogue.catalogue()))),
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
    body, seconds = await _request_in(request)
    state, deadline = request.app.state, Deadline(seconds)
    if state.free.locked():
        raise HTTPException(503, f"the server is busy with {MAX_AT_ONCE} other requests: try again soon")
    # With the body read, all that can still arrive is the client's departure.
    departure = asyncio.ensure_future(request.receive())
    departure.add_done_callback(lambda _: deadline.cancel())
    try:
        async with state.free:
            loop = asyncio.get_running_loop()
            return _response(await loop.run_in_executor(state.threads, answer, operation, body, deadline))
    except asyncio.CancelledError:
        return _response(as_json({"error": "the server is stopping"}, 503))
    finally:
        departure.cancel()


async def _request_in(request: Request) -> tuple[Record, float]:
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "send the request as application/json")
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_BODY:
            raise HTTPException(413, f"the request is past the limit of {MAX_BODY // 10**6} MB")
    try:
        return await asyncio.to_thread(request_in, data)
    except PuzzleError as error:
        raise HTTPException(400, str(error)) from None


def _refused(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return _response(as_json({"error": error.detail}, error.status_code))


def _response(given: Answer) -> Response:
    return Response(given.content, given.status, media_type=given.media_type)
