"""What `info`, `build` and `fetch` print about a graph."""

from collections.abc import Iterator
from typing import Any

from shobdojal.cli.output import print_lines, print_record, print_records
from shobdojal.files.printing import table_lines
from shobdojal.graph.store.graph import Graph

FACTS = ("hash", "counts", "spaces", "sources", "notes")
BY_LANGUAGE = ("words", "synsets", "senses", "hypernyms")


def print_summary(graph: Graph, format: str) -> None:
    """In JSON one object; in CSV and TSV a row for each source."""
    manifest = graph.manifest
    if format == "table":
        print_lines(_report(graph))
    elif format in ("json", "jsonl"):
        print_record({"graph": str(graph.folder), **{fact: manifest[fact] for fact in FACTS}}, format)
    else:
        print_records(map(_source_row, manifest["sources"]), format)


def _source_row(source: dict[str, Any]) -> dict[str, Any]:
    return {
        **{field: source[field] for field in ("name", "kind", "licence", "credit", "starter", "sha256")},
        "loaded": _loaded(source),
        "dropped": "; ".join(f"{drop['count']:,} {drop['reason']}" for drop in source["dropped"]),
    }


def _loaded(source: dict[str, Any]) -> str:
    return ", ".join(f"{count:,} {things}" for things, count in source["counts"].items()) or "nothing"


def _report(graph: Graph) -> Iterator[str]:
    manifest = graph.manifest
    counts = manifest["counts"]
    yield f"Graph {manifest['hash'][:12]} in {graph.folder}"
    yield ""
    rows = [[things, counts[f"bn_{things}"], counts[f"en_{things}"]] for things in BY_LANGUAGE]
    yield from table_lines([["", "Bangla", "English"], *rows], ruled=True)
    if counts["bn_senses"] and not counts["bn_synsets"]:
        yield "The Bangla words have their senses in the English hierarchy. The Bangla WordNet is not in this graph."
    yield ""
    yield ", ".join(
        f"{counts[name]:,} {name.replace('_', ' ')}" for name in ("links", "translations", "other_relations")
    )
    for name, space in manifest["spaces"].items():
        languages = " and ".join(space["languages"])
        yield f"Space {name}: {space['words']:,} words ({languages}) in {space['dimensions']} dimensions"

    for source in manifest["sources"]:
        yield ""
        yield f"{source['name']} ({source['kind']}{', starter' * source['starter']})"
        yield f"  Licence: {source['licence']}" + (f". Credit: {source['credit']}" if source["credit"] else "")
        yield f"  Loaded:  {_loaded(source)}"
        for drop in source["dropped"]:
            places = f", such as {', '.join(drop['examples'])}" if drop["examples"] else ""
            yield f"  Dropped: {drop['count']:,} x {drop['reason']}{places}"
    for note in manifest["notes"]:
        yield ""
        yield f"Note: {note}"
