"""What every request must pass before it is routed: its host, origin, token and size."""

from __future__ import annotations

import asyncio
import base64
import hmac
import re

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shobdojal.service.answers import problem
from shobdojal.service.settings import MAX_BODY_BYTES, ServiceSettings

CHANGES = "/v1/indexes/"  # Whatever is posted below it, so that no spelling of a path slips past.
HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")
SAFE_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
]


class RequestGuard:
    def __init__(self, app: ASGIApp, settings: ServiceSettings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *SAFE_HEADERS]
            await send(message)

        method = scope["method"]
        refusal = self._refusal(method, scope["path"], Headers(scope=scope))
        if not refusal and method == "POST" and scope["query_string"]:
            refusal = problem(422, "a POST takes its options in its JSON body, and none in the address")
        body = refusal or (await self._body(receive) if method == "POST" else b"")
        if isinstance(body, Response):
            await body(scope, receive, send_safely)
            return
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_safely)

    def _refusal(self, method: str, path: str, headers: Headers) -> Response | None:
        settings, host = self._settings, headers.get("host", "").lower()
        named = HOST.fullmatch(host)
        if not (named and settings.answers_to(named[1] or named[2])):
            return problem(400, f"this service does not answer to the host {host!r:.80}: start it with --allow-host")
        origin = headers.get("origin")
        if origin and origin.partition("://")[2] != host and origin not in settings.allow_origin:
            return problem(403, f"pages of {origin!r:.80} may not call this service: start it with --allow-origin")
        is_change = method == "POST" and path.startswith(CHANGES)
        if is_change and not settings.token:
            return problem(403, "changing an index needs a token: start the service with SHOBDOJAL_TOKEN set")
        if (is_change or (settings.is_public and path != "/health")) and not self._has_token(headers):
            # A browser answers the Basic challenge by asking its user, whose password is the token.
            challenge = {"WWW-Authenticate": 'Basic realm="Shobdojal"' if path == "/" else "Bearer"}
            return problem(401, "send the service's token, as `Authorization: Bearer TOKEN`", challenge)
        length = headers.get("content-length", "")
        return _too_large() if length.isdecimal() and int(length) > MAX_BODY_BYTES else None

    def _has_token(self, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        try:
            token = base64.b64decode(given).partition(b":")[2] if scheme.lower() == "basic" else given.encode()
        except ValueError:
            return False
        return hmac.compare_digest(token, str(self._settings.token).encode())

    async def _body(self, receive: Receive) -> bytes | Response:
        body = bytearray()
        try:
            async with asyncio.timeout(self._settings.seconds):
                while True:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return problem(400, "the body was cut short")
                    body += message.get("body", b"")
                    if len(body) > MAX_BODY_BYTES:
                        return _too_large()
                    if not message.get("more_body"):
                        return bytes(body)
        except TimeoutError:
            return problem(408, f"the body did not arrive within {self._settings.seconds:g} s")


def _too_large() -> Response:
    return problem(413, f"the body is over the limit of {MAX_BODY_BYTES:,} bytes: send it in parts")
