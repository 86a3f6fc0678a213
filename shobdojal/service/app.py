"""Putting the service together, and running it."""

from __future__ import annotations

import signal
import socket
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

import shobdojal
from shobdojal.errors import GraphError, ServerError, ShobdojalError
from shobdojal.network import Network
from shobdojal.queries.search.index import Index
from shobdojal.queries.search.results import StorageError
from shobdojal.service.answers import ThreadLanes, problem
from shobdojal.service.calls import LibraryCalls
from shobdojal.service.guard import RequestGuard
from shobdojal.service.page import page_route
from shobdojal.service.routes import api_routes
from shobdojal.service.settings import ServiceSettings

FAULTS_NAMED = 3
ROUTING_HINTS = {
    "Not Found": "there is no such route: /openapi.json lists them",
    "Method Not Allowed": "this route takes no {method}: /openapi.json says what it takes",
}
SWITCH_SECONDS = 0.0005  # Python's 5 ms would make each small request wait several times for a batch's thread.


def application(net: Network, indexes: Mapping[str, Index], settings: ServiceSettings) -> ASGIApp:
    calls, workers = LibraryCalls(net, indexes), ThreadLanes(settings.seconds)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        workers.close()

    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(
        title="Shobdojal",
        description=str(shobdojal.__doc__),
        version=shobdojal.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.include_router(api_routes(calls, workers))
    app.include_router(page_route(calls, workers))
    for fault in (ShobdojalError, HTTPException, RequestValidationError):
        app.add_exception_handler(fault, _refusal)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Say that the service is up, and which graph it answers from."""
        return {"status": "ok", "version": shobdojal.__version__, "graph": net.graph.hash}

    guarded = RequestGuard(app, settings)
    if not settings.allow_origin:
        return guarded
    return CORSMiddleware(guarded, settings.allow_origin, ("GET", "POST"), ("Authorization",))


async def _refusal(request: Request, fault: Exception) -> Response:
    if isinstance(fault, HTTPException):
        hint = ROUTING_HINTS.get(fault.detail, "").format(method=request.method)
        return problem(fault.status_code, hint or fault.detail, dict(fault.headers or {}))
    if isinstance(fault, RequestValidationError):
        causes = (f"{'.'.join(map(str, each['loc']))[:80]}: {each['msg']}" for each in fault.errors()[:FAULTS_NAMED])
        unread = isinstance(fault.body, bytes) and fault.body
        return problem(422, "send JSON, with `Content-Type: application/json`" if unread else "; ".join(causes))
    cause = str(fault).replace("=True`", ": true`")
    return problem(503 if isinstance(fault, GraphError | ServerError | StorageError) else 400, cause)


class HttpService:
    """It takes its port at once, and answers while `run` runs."""

    def __init__(self, net: Network, indexes: Mapping[str, Index], settings: ServiceSettings, port: int) -> None:
        host, is_ipv6 = settings.host, ":" in settings.host
        try:
            self._listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
        except OSError as error:
            raise ShobdojalError(f"cannot listen on {host} port {port}: {error.strerror or error}") from error
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.address = f"http://{f'[{host}]' if is_ipv6 else host}:{self._listener.getsockname()[1]}/"
        _warm_up(net, indexes)
        config = uvicorn.Config(
            application(net, indexes, settings),
            log_level="warning",
            access_log=False,  # Queries hold users' texts.
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=int(settings.seconds) + 1,
        )
        self._server = uvicorn.Server(config)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has stopped.
            signal.signal(number, self._server.handle_exit)

    def run(self) -> None:
        """Until SIGINT or SIGTERM, and then until the open requests are answered."""
        sys.setswitchinterval(SWITCH_SECONDS)
        with self._listener:
            self._server.run([self._listener])


def _warm_up(net: Network, indexes: Mapping[str, Index]) -> None:
    """Load the compiled kernels and bring the indexes up to date now, not in the middle of someone's request."""
    net.score([("নদী", "river")] * 100_000)
    net.score_texts([("নদীর পানি বাড়ছে", "The river is not rising")] * 5_000)
    for index in indexes.values():
        index.search("river")
