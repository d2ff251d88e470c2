"""Keeps other sites out: any page in the user's browser can send requests to a local port."""

import re
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_EVERYWHERE = {"0.0.0.0", "::"}
_ADDRESS = re.compile(r"[\d.]+|\[[\da-f:.]+\]")
_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self._app, self._hosts = app, _LOOPBACK | set(map(str.lower, hosts))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        name = re.sub(r":\d+$", "", host)
        # Another site can point its own name at this machine, but cannot own a bare address.
        by_address = self._hosts & _EVERYWHERE and _ADDRESS.fullmatch(name)
        if name.strip("[]") not in self._hosts and not by_address:
            return "this server does not answer to that host name"
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "requests from other sites are refused"
        return None
