"""`shobdojal evaluate`: a rated file in, a results section out."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from shobdojal.cli.options import TEXT, network_options, pos_option, root_option
from shobdojal.cli.table_options import table_options, thresholds_option
from shobdojal.evaluation.bootstrap import RESAMPLES
from shobdojal.evaluation.panels import KINDS
from shobdojal.files.atomic import refuse_overwriting
from shobdojal.files.layout import Layout
from shobdojal.files.numbers import parse_number
from shobdojal.files.printing import FORMATS
from shobdojal.files.writers import opened_output, output_format, write_records
from shobdojal.network import Network
from shobdojal.queries.texts.thresholds import METHODS as TEXT_METHODS
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.request import METHODS

ONLY_FOR_WORDS = ("measures", "spaces", "pos", "simulate_root")
ONLY_FOR_TEXTS = ("folds", "tune_on", "thresholds", "save_thresholds")

_INPUT = click.Path(dir_okay=False, allow_dash=True)
_OUTPUT = click.Path(dir_okay=False, readable=False, path_type=Path)


def _list_option(flag: str, name: str, help: str, tidy: Callable[[str], str] = str) -> Any:
    """An option that may be repeated, or hold several values with commas."""

    def split(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
        return [tidy(item.strip()) for value in values for item in value.split(",")]

    return click.option(flag, name, type=TEXT, multiple=True, callback=split, metavar="A,B", help=help)


def _scale(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[float, float] | None:
    if value is None:
        return None
    try:
        low, high = map(parse_number, value.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers, as in 1,5") from None
    return low, high


@click.command()
@click.argument("rated", type=_INPUT)
@click.option("--texts", is_flag=True, help="The pairs are short texts.")
@click.option("--report", type=_OUTPUT, help="Also write one offline HTML file, with plots and explanations.")
@click.option("-o", "--output", type=_OUTPUT, help="Write the results to this file.")
@click.option(
    "--format",
    type=click.Choice([*FORMATS, "latex"], case_sensitive=False),
    help="[default: table, or as the output's name ends]",
)
@_list_option("--gold", "gold", "The column of people's scores, or each rater's. [default: found by name]")
@_list_option("--system", "systems", "Columns with your own systems' scores.")
@click.option("--group", type=TEXT, metavar="COLUMN", help="Keep pairs of one topic together in folds and resamples.")
@click.option("--labels", type=click.Choice(KINDS, case_sensitive=False), help="What the ratings are.")
@click.option("--positive", type=TEXT, help="The label that means alike; for graded texts, a paraphrase's least grade.")
@click.option("--scale", callback=_scale, metavar="LOW,HIGH", help="The rating scale. [default: the range in the file]")
@_list_option(
    "--method",
    "methods",
    f"Any of {', '.join([*METHODS, *TEXT_METHODS])}. [default: all]",
    str.lower,
)
@_list_option("--measure", "measures", f"Any of {', '.join(MEASURES)}; or all.", str.lower)
@_list_option("--space", "spaces", "The vector spaces to evaluate.")
@pos_option
@root_option
@click.option("--folds", type=int, help="Tune text thresholds across so many folds; 0 tunes nothing. [default: 5]")
@click.option("--tune-on", type=_INPUT, help="Tune text thresholds on this other labelled file.")
@thresholds_option
@click.option("--save-thresholds", type=_OUTPUT, help="Save the tuned thresholds, for compare, score and mine.")
@click.option("--baseline", type=TEXT, metavar="METHOD", help="What each method is tested against.")
@click.option("--resamples", type=int, default=RESAMPLES, show_default=True, help="For intervals; 0 gives none.")
@click.option("--seed", type=int, default=0, show_default=True, help="For resamples, folds and majority ties.")
@table_options
@network_options
def evaluate(
    net: Network,
    rated: str,
    texts: bool,
    report: Path | None,
    output: Path | None,
    format: str | None,
    layout: Layout,
    **options: Any,
) -> None:
    """Compare every method with people's ratings of word or text pairs.

    RATED is a table of pairs, with one score or label, or a column for each rater. The results are correlations
    with intervals and paired tests, coverage and rater agreement; for texts also precision, recall and F1, by
    thresholds that were tuned on other pairs.

    \b
    Example:
      shobdojal evaluate rated.csv --report report.html
      shobdojal evaluate rated.csv --gold r1,r2,r3 --system mine --format latex
      shobdojal evaluate --texts labelled.csv --save-thresholds thresholds.json
    """
    options = {name: value for name, value in options.items() if value not in (None, []) and value is not False}
    _check_mode(texts, options)
    saved = options.pop("save_thresholds", None)
    refuse_overwriting(
        [rated, options.get("tune_on"), options.get("thresholds"), net.graph.folder], [report, output, saved]
    )
    is_latex = output is not None and output.suffix.lower() == ".tex"
    chosen = output_format(output, format, "latex" if is_latex else "table")

    evaluation = net.evaluate(rated, texts=texts, **vars(layout), **options)
    if saved:
        evaluation.save_thresholds(saved)
    if report:
        evaluation.write_report(report)
    if chosen in ("table", "latex"):
        with opened_output(output, chosen) as file:
            file.write(f"{evaluation.to_latex() if chosen == 'latex' else evaluation}\n".encode(errors="replace"))
    else:
        write_records(evaluation.records if chosen in ("json", "jsonl") else evaluation.rows(), output, chosen)


def _check_mode(texts: bool, options: dict[str, Any]) -> None:
    flags = {parameter.name: parameter.opts[0] for parameter in evaluate.params}
    strays = [flags[name] for name in (ONLY_FOR_WORDS if texts else ONLY_FOR_TEXTS) if name in options]
    strays += [
        f"--method {name}" for name in options.get("methods", ()) if name in (METHODS if texts else TEXT_METHODS)
    ]
    if strays:
        raise click.UsageError(f"{strays[0]} {'is for words, not for' if texts else 'needs'} --texts")
