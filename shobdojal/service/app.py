"""Putting the service together, and running it."""

from __future__ import annotations

import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Mapping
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


async def _refusal(_: Request, fault: Exception) -> Response:
    if isinstance(fault, HTTPException):
        return problem(fault.status_code, fault.detail, dict(fault.headers or {}))
    if isinstance(fault, RequestValidationError):
        causes = (f"{'.'.join(map(str, each['loc']))[:80]}: {each['msg']}" for each in fault.errors()[:FAULTS_NAMED])
        unread = isinstance(fault.body, bytes) and fault.body
        return problem(422, "send JSON, with `Content-Type: application/json`" if unread else "; ".join(causes))
    return problem(503 if isinstance(fault, GraphError | ServerError | StorageError) else 400, str(fault))


def serve(
    net: Network, indexes: Mapping[str, Index], settings: ServiceSettings, port: int, ready: Callable[[str], None]
) -> None:
    """Run until SIGINT or SIGTERM, and then finish the requests in hand. `ready` is told the address."""
    host, is_ipv6 = settings.host, ":" in settings.host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        raise ShobdojalError(f"cannot listen on {host} port {port}: {error.strerror or error}") from error
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        app = application(net, indexes, settings)
        _warm_up(net)
        sys.setswitchinterval(SWITCH_SECONDS)
        # Queries hold users' texts, so requests are not logged.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=int(settings.seconds) + 1,
        )
        server = uvicorn.Server(config)
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises the signal again once it has stopped.
            signal.signal(number, server.handle_exit)
        ready(f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}/")
        server.run([listener])


def _warm_up(net: Network) -> None:
    """Load the compiled kernels now, not in the middle of someone's request."""
    net.score([("নদী", "river")] * 100_000)
