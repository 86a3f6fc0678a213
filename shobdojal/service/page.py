"""The page at /. It has no script: each form is a GET, so every result has an address."""

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, cast

from fastapi import APIRouter, Request
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse

from shobdojal.errors import ShobdojalError
from shobdojal.network import Network
from shobdojal.queries.lexicon.related import Related
from shobdojal.queries.lexicon.synsets import Synset
from shobdojal.queries.words.request import WordMethod
from shobdojal.service.answers import ThreadLanes
from shobdojal.service.calls import LibraryCalls
from shobdojal.views.comparison import comparison_fragment
from shobdojal.views.pages import rendered
from shobdojal.views.path import path_fragment

# Each job of the page, and the fields of its form.
JOBS = {"word": ("word",), "words": ("word1", "word2"), "texts": ("text1", "text2"), "search": ("q",)}
RELATIONS = {
    "hypernym": "Is a kind of",
    "hyponym": "Kinds",
    "antonym": "Opposite of",
    "part": "Parts",
    "whole": "Part of",
}
SENSES_SHOWN = 30
HITS_SHOWN = 20


class SenseCard(NamedTuple):
    synset: Synset
    antonyms: list[Related]  # Those of the word itself, which the synset may not have.


def page_route(calls: LibraryCalls, workers: ThreadLanes) -> APIRouter:
    router = APIRouter()

    @router.get("/", include_in_schema=False)
    async def page(request: Request) -> HTMLResponse:
        return await workers.run("quick", lambda: _page(calls, dict(request.query_params)))

    return router


def _page(calls: LibraryCalls, asked: Mapping[str, str]) -> HTMLResponse:
    job = next((job for job, fields in JOBS.items() if fields[0] in asked), "word")
    values = [asked.get(field, "").strip() for field in JOBS[job]]
    found, error = {}, ""
    try:
        found = _answer(calls, job, values, asked) if all(values) else {}
    except (ShobdojalError, HTTPException) as fault:
        error = fault.detail if isinstance(fault, HTTPException) else str(fault)
    choices = {
        "methods": calls.net.methods(),
        "indexes": list(calls.indexes),
        "relations": RELATIONS,
        "relatives": _relatives,
    }
    html = rendered("service.html", job=job, asked=asked, values=values, found=found, error=error, **choices)
    return HTMLResponse(html.encode(errors="replace"), 400 if error else 200)


def _answer(calls: LibraryCalls, job: str, values: list[str], asked: Mapping[str, str]) -> dict[str, Any]:
    net = calls.net
    if job == "words":
        method = cast(WordMethod | None, asked.get("method") or None)
        return {"view": path_fragment(net.explain(values[0], values[1], method))}
    if job == "texts":
        return {"view": comparison_fragment(net.compare(values[0], values[1]))}
    if job == "search":
        return {"hits": calls.index(asked.get("index")).search(values[0], HITS_SHOWN)}
    return _entry(net, values[0])


def _relatives(synset: Synset, kind: str) -> list[Synset]:
    """A synset with nothing but slurs for words is left out."""
    return [other for other in synset.related(kind) if other.lemmas("en") or other.lemmas("bn")]


def _entry(net: Network, word: str) -> dict[str, Any]:
    synsets, by_sense = net.synsets(word), attrgetter("sense")
    antonyms = sorted(net.related(word, "antonym"), key=lambda antonym: antonym.sense or "")
    opposed = {sense: list(group) for sense, group in groupby(antonyms, by_sense)}
    return {
        "entry": net.lookup(word),
        "is_synset": net.lexicon.synset_of(word) is not None,
        "cards": [SenseCard(synset, opposed.get(synset.id, [])) for synset in synsets[:SENSES_SHOWN]],
        "hidden": max(len(synsets) - SENSES_SHOWN, 0),
        "antonyms": opposed.get(None, []),
    }
