"""Running the library's calls off the event loop, and turning their results and errors into responses."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import Response

from shobdojal.files.cells import json_text

Answer = TypeVar("Answer")
Lane = Literal["quick", "batch", "change"]

THREADS: dict[Lane, int] = {"quick": 4, "batch": 1, "change": 1}


class ErrorBody(BaseModel):
    """The body of every response that is not a success."""

    error: str


def json_response(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(json_text(content), status, headers, "application/json")


def problem(status: int, cause: str, headers: dict[str, str] | None = None) -> Response:
    return json_response({"error": cause}, status, headers)


class ThreadLanes:
    """Each kind of work has threads of its own, so that no small request waits behind a batch."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lanes = {lane: ThreadPoolExecutor(threads, lane) for lane, threads in THREADS.items()}

    async def run(self, lane: Lane, job: Callable[[], Answer]) -> Answer:
        answer = asyncio.wrap_future(self._lanes[lane].submit(job))
        try:
            # A change that has begun will be made, so its client must not be told that it failed.
            return await asyncio.wait_for(answer, None if lane == "change" else self._seconds)
        except TimeoutError:
            raise HTTPException(503, f"no answer within {self._seconds:g} s: send less at once, or try again") from None

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown(cancel_futures=True)
