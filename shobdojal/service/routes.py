"""The routes under /v1: one for each call, and those that describe and change an index."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Query, Response, Security
from fastapi.security import HTTPBearer

import shobdojal
from shobdojal.service import requests
from shobdojal.service.answers import ErrorBody, ThreadLanes, json_response
from shobdojal.service.calls import Json, LibraryCalls
from shobdojal.service.gathering import PairGatherer

Call = Callable[[Any], Any]

# Each call, and the shape of its answer for the OpenAPI description.
SINGLE_CALLS: dict[str, Any] = {
    "similarity": shobdojal.Result,
    "explain": shobdojal.Explanation,
    "neighbours": list[shobdojal.Neighbour],
    "lookup": Json,
    "analyse": Json,
    "lemmatize": Json,
    "synsets": list[Json],
    "synset": Json,
    "related": list[shobdojal.Related],
    "tag": list[Json],
    "transliterate": Json,
    "compare": shobdojal.Comparison,
    "search": list[shobdojal.Hit],
}
BATCH_CALLS: dict[str, Any] = {
    "score": list[Json],
    "matrix": list[list[float | None]],
    "score_texts": list[Json],
    "mine": list[Json],
    "search_many": list[list[shobdojal.Hit]],
}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorBody, "description": "The request is at fault; `error` says how"},
    422: {"model": ErrorBody, "description": "A field is missing, unknown or past its limit"},
    503: {"model": ErrorBody, "description": "Time ran out, or Neo4j or an index's disk cannot serve"},
}


def api_routes(calls: LibraryCalls, workers: ThreadLanes) -> APIRouter:
    router = APIRouter(prefix="/v1", responses=PROBLEMS)
    gatherer = PairGatherer(calls.net.words)

    async def answer(call: Call, asked: Any) -> Response:
        if call == calls.similarity and not any(asked.options("word1", "word2").values()):
            return json_response(vars(await gatherer.similarity(asked.word1, asked.word2)))
        return await workers.run(
            "batch" if call.__name__ in BATCH_CALLS else "quick", lambda: json_response(call(asked))
        )

    for name, shape in (SINGLE_CALLS | BATCH_CALLS).items():
        for method in ("POST",) if name in BATCH_CALLS else ("GET", "POST"):
            _add_call(router, method, getattr(calls, name), shape, answer)

    @router.get("/indexes", response_model=list[Json])
    async def indexes() -> Response:
        """List the indexes that this service has."""

        def described() -> list[Json]:
            return [{"name": name, "texts": len(index)} for name, index in calls.indexes.items()]

        return json_response(await workers.run("quick", described))

    token = [Security(HTTPBearer(auto_error=False))]  # For the description: the guard has checked it.

    @router.post("/indexes/{name}/add", response_model=Json, dependencies=token)
    async def add(name: str, asked: requests.TextsToAdd) -> Response:
        """Add texts to an index: all of them, or none."""
        return json_response({"ids": await workers.run("change", lambda: calls.index(name).add(**asked.options()))})

    @router.post("/indexes/{name}/remove", response_model=Json, dependencies=token)
    async def remove(name: str, asked: requests.IdsToRemove) -> Response:
        """Remove texts from an index by their ids: all of them, or none."""
        return json_response({"removed": await workers.run("change", lambda: calls.index(name).remove(asked.ids))})

    return router


def _add_call(
    router: APIRouter, method: str, call: Call, shape: Any, answer: Callable[[Call, Any], Awaitable[Response]]
) -> None:
    async def route(asked: Any) -> Response:
        return await answer(call, asked)

    model, name = get_type_hints(call)["asked"], call.__name__
    route.__annotations__["asked"] = Annotated[model, Query()] if method == "GET" else model
    identity = f"{method.lower()}_{name}"
    router.add_api_route(
        f"/{name}",
        route,
        methods=[method],
        response_model=shape,
        operation_id=identity,
        name=name,
        description=call.__doc__,
    )
