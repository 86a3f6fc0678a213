"""The commands about a stored index."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from shobdojal.cli.messages import tell
from shobdojal.cli.options import TEXT, format_option, network_options
from shobdojal.cli.output import print_record
from shobdojal.cli.table_options import TABLE, output_options, rows_format, table_options, thresholds_option
from shobdojal.errors import ShobdojalError, counted
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.cells import DELIMITERS, unguarded
from shobdojal.files.layout import Layout, Row
from shobdojal.files.printing import Record
from shobdojal.files.tables import distinct_names, read_table
from shobdojal.files.writers import output_format, write_records
from shobdojal.network import Network
from shobdojal.queries.search.index import MAX_HITS, Index
from shobdojal.queries.search.results import Hit
from shobdojal.queries.texts.results import in_one_cell

HIT_COLUMNS = ["id", "relatedness", "score", "paraphrase", "entailment", "text", "conflicts"]

_folder_argument = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))


@click.group()
def index() -> None:
    """Keep an archive of texts in a folder, to search it by meaning.

    \b
    Example:
      shobdojal index add archive claims.csv --id id
    """


@index.command()
@_folder_argument
@click.argument("file", type=TABLE)
@click.option(
    "--id", "id_column", metavar="COLUMN", help="The column of ids. [default: one named id, or the next free numbers]"
)
@click.option("--replace", is_flag=True, help="Let a row take the place of another that has its id.")
@table_options
@network_options
def add(net: Network, folder: Path, file: str, id_column: str | None, replace: bool, layout: Layout) -> None:
    """Add a file's rows, all of them or none. The index is made if it is not there.

    Each row has a text, and keeps its other columns. A row that is already there is passed over.

    \b
    Example:
      shobdojal index add archive claims.csv --id id
    """
    table = read_table(file, layout, "texts")
    numbered, (text,) = list(table.numbered_rows()), table.picked
    rows = [list(map(unguarded, row.cells)) if table.format in DELIMITERS else row.cells for row in numbered]
    named_id = (at for at, name in enumerate(table.columns) if name.lower() == "id")
    key = table.column(id_column) if id_column else next(named_id, None)
    if key == text and not layout.columns:
        raise ShobdojalError(f"{table.name} has ids in {table.columns[key]!r}, but no texts: name them in `columns=`")
    if key is not None:
        _check_ids(numbered, key, table.name)
    others = [(at, name) for at, name in enumerate(table.columns) if at not in (text, key)]
    fields = [{name: row[at] for at, name in others} for row in rows] if others else None
    archive, texts = Index(net, folder, create=True), [row[text] for row in rows]
    if rows and (kept := _field_names(archive)) is not None:
        new_cells = {name: rows[0][at] for at, name in others if name not in kept}
        if key is None:
            _refuse_forgotten_ids(archive, texts[0], new_cells)
        if table.columns[text] in kept and new_cells and not layout.columns:
            raise ShobdojalError(
                f"{table.columns[text]!r} now looks like the texts of {table.name}, but the index keeps it as a field, "
                f"so nothing was added: name the texts in `columns=`, such as {next(iter(new_cells))!r}"
            )
    warn_if_unknown(net, texts)
    archive.add(texts, None if key is None else [row[key] for row in rows], fields, replace, skip_copies=True)
    tell(f"read {counted(len(rows), 'row')}; {folder} holds {counted(len(archive), 'text')}")


@index.command()
@_folder_argument
@click.argument("ids", metavar="ID...", type=TEXT, nargs=-1, required=True)
@network_options
def remove(net: Network, folder: Path, ids: tuple[str, ...]) -> None:
    """Remove the texts with these ids. If one is unknown, none is removed.

    \b
    Example:
      shobdojal index remove archive c17 c18
    """
    archive = net.open_index(folder)
    tell(f"removed {counted(archive.remove(ids), 'text')}; {folder} holds {len(archive):,}")


@index.command()
@_folder_argument
@network_options
@format_option
def info(net: Network, folder: Path, format: str) -> None:
    """Show how many texts an index holds, their fields, and its size.

    \b
    Example:
      shobdojal index info archive
    """
    print_record(net.open_index(folder).info().to_dict(), format)


@click.command()
@_folder_argument
@click.argument("text", type=TEXT, required=False)
@click.option("--file", type=TABLE, help="Search for the text in each row of this table, or of - for standard input.")
@click.option(
    "-k", "--top", "k", type=click.IntRange(1, MAX_HITS), default=10, show_default=True, help="Hits for a text."
)
@thresholds_option
@output_options
@table_options
@network_options
def search(
    net: Network,
    folder: Path,
    text: str | None,
    file: str | None,
    output: str | None,
    format: str | None,
    layout: Layout,
    **options: Any,
) -> None:
    """Find the texts of an index that are closest in meaning, and say whether each agrees.

    The text may be in Bangla, English or romanised Bangla, and finds all three.

    \b
    Example:
      shobdojal search archive "আগামীকাল স্কুল খুলবে" -k 3
      shobdojal search archive --file new.csv -o hits.csv
    """
    if (text is None) == (file is None):
        raise click.UsageError("give either a TEXT or --file")
    refuse_overwriting([file, folder, net.graph.folder, options["thresholds"]], [output])
    format, archive = (output_format if file is None else rows_format)(output, format), net.open_index(folder)
    rows: list[list[Any]]
    if file is None:
        columns, rows, found = [], [[]], [archive.search(text or "", **options)]
        if not found[0] and archive.info().searchable:
            raise ShobdojalError("the text to search for has no words")
    else:
        table = read_table(file, layout, "texts")
        rows = [[line, *cells] for line, cells in table.numbered_rows()]
        names = ["query" if at in table.picked else f"query_{name}" for at, name in enumerate(table.columns)]
        columns = distinct_names(["line", *names])
        found = archive.search_many([row[1 + table.picked[0]] for row in rows], **options)
    pairs = [(dict(zip(columns, row, strict=True)), hit) for row, hits in zip(rows, found, strict=True) for hit in hits]
    if format in ("json", "jsonl"):
        write_records([query | hit.to_dict() for query, hit in pairs], output, format)
    else:
        records = [_flattened(query, hit) for query, hit in pairs]
        write_records(records, output, format, columns + HIT_COLUMNS)


def _check_ids(rows: list[Row], key: int, table: str) -> None:
    firsts: dict[str, Row] = {}
    for row in rows:
        if not row.cells[key]:
            raise ShobdojalError(f"{table}, line {row.line}: the row has no id, so nothing was added")
        if (first := firsts.setdefault(row.cells[key], row)).cells != row.cells:
            raise ShobdojalError(
                f"{table}, lines {first.line} and {row.line}: two different rows have the id {row.cells[key]!r:.80}, "
                "so nothing was added"
            )


def _field_names(archive: Index) -> list[str] | None:
    try:
        return archive.info().fields
    except ShobdojalError:  # There is no index yet, or `add` will say what is wrong with it.
        return None


def _refuse_forgotten_ids(archive: Index, text: str, new_cells: dict[str, str]) -> None:
    """Without its ids, every row of a file that was added with them would be taken for a new one."""
    for name, cell in new_cells.items():
        if archive.get(cell) == text:
            raise ShobdojalError(f"the index has these rows under the ids in {name!r}: name that column with --id")


def _flattened(query: Record, hit: Hit) -> Record:
    """A hit as one row of a table, with its fields as columns after the others."""
    row = {**query, **{name: getattr(hit, name) for name in HIT_COLUMNS}}
    row["conflicts"] = in_one_cell(hit.conflicts)
    return dict(zip(distinct_names([*row, *hit.fields]), [*row.values(), *hit.fields.values()], strict=True))


def warn_if_unknown(net: Network, texts: list[str]) -> None:
    from shobdojal.files.hints import unknown_texts_hint

    if hint := unknown_texts_hint(texts, net.lexicon.recognises):
        tell(hint)
