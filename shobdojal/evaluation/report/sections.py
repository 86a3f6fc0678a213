"""The tables of a results section, from the records of an evaluation."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from shobdojal.evaluation.findings import Findings, Record
from shobdojal.evaluation.report.typesetting import ResultTable, shown

STATISTICS = {"pearson": "Pearson", "spearman": "Spearman", "auc": "AUC", "f1": "F1", "macro_f1": "macro F1"}
SUBSETS = {
    "covered": "whose words the method knows",
    "common": "whose words every method knows",
    "connected": "that every method joins by a path or a cosine",
    "cross_higher": "that vector-cross scores above vector in every space",
}
MAX_RATERS_SHOWN = 20  # The records hold them all.


def conclusion(findings: Findings) -> str:
    """Which method is best, and whether its lead is more than chance."""
    statistic = findings.headline
    ranked = sorted((each for each in findings if each[statistic] is not None), key=lambda each: -each[statistic])
    if not ranked:
        return ""
    best, *others = (f"{each['method']} ({STATISTICS[statistic]} {shown(each[statistic])})" for each in ranked)
    if not others:
        return f"The only method with a figure is {best}."
    p = findings.difference(ranked[0]["method"], ranked[1]["method"], statistic).p
    lead = "" if p is None else f"; the lead {'is' if p < 0.05 else 'may be no'} more than chance (p = {p:.2g})"
    return f"The method that agrees best with people is {best}. Next comes {others[0]}{lead}."


def tables_of(findings: Findings, brief: bool = False) -> list[ResultTable]:
    """`brief` is for a terminal: only the first tables have every variant of a method, and none is a mere repeat."""
    detailed = [findings[method] for method in findings.detailed] if brief else findings.records
    if findings.is_of_texts:
        return list(_text_tables(findings.records, detailed))
    return [table for table in _word_tables(findings.records, detailed, brief) if table.rows]


def _word_tables(records: Sequence[Record], detailed: Sequence[Record], brief: bool) -> Iterator[ResultTable]:
    first = records[0]
    statistics = [name for name in ("pearson", "spearman", "auc") if name in first]
    yield ResultTable(
        "Correlation with people's ratings",
        f"A pair without a score counts as 0. Coverage is the share of pairs whose words a method knows."
        f"{_defaults(records)}",
        ["method", *_interval_header(statistics), "coverage"],
        [[each["method"], *_intervals(each, statistics), f"{each['coverage']:.1%}"] for each in records],
    )
    yield from _differences(records, statistics)
    if "raters" in first:
        for statistic in ("pearson", "spearman"):
            yield _by_rater(detailed, statistic, None)
        if any(record["connected"]["pairs"] < record["pairs"] for record in detailed):
            yield _by_rater(detailed, "pearson", "connected")
    subsets = [name for name in SUBSETS if name in first]
    if brief:
        subsets = [name for name in subsets if any(each[name]["pairs"] < each["pairs"] for each in detailed)]
    yield ResultTable(
        "Correlation on parts of the file",
        " ".join(f"{_spaced(name).capitalize()}: the pairs {SUBSETS[name]}." for name in subsets),
        ["part and method", "pairs", "Pearson", "Spearman"],
        [
            [f"{_spaced(name)}, {each['method']}", *(each[name][key] for key in ("pairs", "pearson", "spearman"))]
            for name in subsets
            for each in detailed
        ],
    )
    yield ResultTable(
        "Why pairs got no score",
        "The last two causes are known words that no path joins, which score 0. The others lower the coverage.",
        ["method", *map(_spaced, first["reasons"])],
        [
            [each["method"], *each["reasons"].values()]
            for each in detailed
            if not brief or any(each["reasons"].values())
        ],
    )
    yield ResultTable(
        "Ratings beside scores",
        "How many single ratings equal the method's score, lie below or above it, or lie within a factor of 2 of it. "
        "Ratings and scores are both stretched to the scale from 1 to 5.",
        ["method", "equal", "below", "above", "within a factor of 2"],
        [[record["method"], *record["ratios"].values()] for record in detailed],
    )
    yield from _agreement(first["agreement"])


def _text_tables(records: Sequence[Record], detailed: Sequence[Record]) -> Iterator[ResultTable]:
    first = records[0]
    statistics = [name for name in ("f1", "macro_f1", "auc") if name in first]
    yield ResultTable(
        "Paraphrase detection",
        f"Precision, recall and F1 are of the paraphrases, among {first['labelled_pairs']:,} labelled pairs"
        f"{'; macro F1 is over the four types' * ('macro_f1' in first)}. Thresholds: {first['tuning']}.",
        ["method", "precision", "recall", *_interval_header(statistics)],
        [[each["method"], each["precision"], each["recall"], *_intervals(each, statistics)] for each in records],
    )
    yield ResultTable(
        "Correlation with people's ratings",
        "The score asks whether two texts say the same, and relatedness how close they are in meaning. A pair "
        "without a score counts as 0. Coverage is the share of pairs that have one.",
        ["method", *_interval_header(["pearson", "spearman"]), "coverage"],
        [
            [each["method"] + title, *_intervals(each, [f"{of}pearson", f"{of}spearman"]), f"{each['coverage']:.1%}"]
            for each in records
            for of, title in (("", ""), ("relatedness_", ", relatedness"))
            if not of or each["relatedness_pearson"] != each["pearson"]
        ],
    )
    yield from _differences(records, [*statistics[:-1], "pearson"])
    conflicts = [
        [f"{each['method']}, {kind}", *counts.values()]
        for each in records
        for kind, counts in each["conflicts"].items()
    ]
    if conflicts:
        yield ResultTable(
            "Conflicts",
            "The pairs in which each kind of conflict was found. One that people labelled a paraphrase is a miss.",
            ["method and kind", "pairs", "labelled paraphrase"],
            sorted(conflicts, key=itemgetter(1), reverse=True),
        )
    for key, title in (("binary", "Paraphrase or not"), ("types", "The four types of partial entailment")):
        if judged := [record for record in detailed if record.get(key)]:
            yield ResultTable(
                title,
                "Figures by class and their plain average, beside the confusion matrix: a row for each label, and a "
                "column for each verdict.",
                ["method and label", "precision", "recall", "F1", "pairs", *judged[0][key]["classes"]],
                [row for record in judged for row in _class_rows(record["method"], record[key])],
            )
    yield from _agreement(first["agreement"])


def _class_rows(method: str, summary: Record) -> Iterator[list[Any]]:
    for (name, figures), counts in zip(summary["classes"].items(), summary["confusion"], strict=True):
        yield [f"{method}, {name}", *figures.values(), *counts]
    yield [f"{method}, average", *summary["average"].values(), *[""] * (len(summary["classes"]) + 1)]


def _defaults(records: Sequence[Record]) -> str:
    """What the methods under their plain names use."""
    used = [
        f"{record['method']} uses {option}"
        for record in records
        if (option := record["measure"] or record["space"]) and ":" not in record["method"]
    ]
    return f" Here {', '.join(used)}." if used else ""


def _differences(records: Sequence[Record], statistics: Sequence[str]) -> Iterator[ResultTable]:
    baseline = records[0]["baseline"]
    rows = [
        [
            record["method"],
            *(
                cell
                for name in statistics
                for cell in (*_intervals(record, [f"{name}_difference"]), _p_value(record.get(f"{name}_p")))
            ),
        ]
        for record in records
        if record["method"] != baseline
    ]
    if rows and any(record.get(f"{statistics[0]}_p") for record in records):
        yield ResultTable(
            f"Difference from {baseline}",
            "A paired bootstrap test, two-sided, with no correction for the number of comparisons. The least "
            "possible p is about 2 over the number of resamples.",
            ["method", *(title for name in statistics for title in (*_interval_header([name]), "p"))],
            rows,
        )


def _by_rater(records: Sequence[Record], statistic: str, subset: str | None) -> ResultTable:
    parts = [record[subset] if subset else record for record in records]
    raters = list(parts[0]["raters"])[:MAX_RATERS_SHOWN]
    summaries = [name for name in ("majority", "pooled") if name in parts[0]]
    return ResultTable(
        f"{STATISTICS[statistic]} against each rater" + (f", on {subset} pairs" if subset else ""),
        (f"Only the {parts[0]['pairs']:,} pairs {SUBSETS[subset]}. " if subset else "")
        + "Pooled takes every single rating as a point.",
        ["method", *raters, "mean", *summaries],
        [
            [
                record["method"],
                *(part["raters"][rater][statistic] for rater in raters),
                part[statistic],
                *(part[name][statistic] for name in summaries),
            ]
            for record, part in zip(records, parts, strict=True)
        ],
    )


def _agreement(agreement: Record | None) -> Iterator[ResultTable]:
    if not agreement:
        return
    yield ResultTable(
        "Agreement among the raters",
        "Kappa and nominal alpha ask whether ratings are equal, so a continuous scale has neither.",
        ["statistic", "value", "pairs"],
        [
            ["Fleiss' kappa", agreement["fleiss_kappa"], agreement["fleiss_pairs"]],
            ["Krippendorff's alpha, nominal", agreement["krippendorff_alpha"], agreement["pairs"]],
            ["Krippendorff's alpha, ordinal", agreement["krippendorff_alpha_ordinal"], agreement["pairs"]],
            ["Krippendorff's alpha, interval", agreement["krippendorff_alpha_interval"], agreement["pairs"]],
        ],
    )
    cells = {}
    for pair in agreement["pairwise"]:
        cells[pair["rater1"], pair["rater2"]] = f"{pair['percent']:.1f}%"
        cells[pair["rater2"], pair["rater1"]] = pair["cohen_kappa"]
    if raters := list(dict.fromkeys(rater for rater, _ in cells))[:MAX_RATERS_SHOWN]:
        yield ResultTable(
            "Agreement between two raters",
            "Percentages are the share of equal ratings, and the other figures Cohen's kappa.",
            ["rater", *raters],
            [[row, *(cells.get((row, column), "") for column in raters)] for row in raters],
        )


def _interval_header(statistics: Sequence[str]) -> list[str]:
    return [title for name in statistics for title in (STATISTICS[name], "95% interval")]


def _intervals(record: Record, statistics: Sequence[str]) -> Iterator[Any]:
    for name in statistics:
        low, high = record.get(f"{name}_low"), record.get(f"{name}_high")
        yield from (record.get(name), None if low is None else f"{shown(low)} to {shown(high)}")


def _p_value(p: float | None) -> float | str | None:
    return "<0.001" if p is not None and p < 0.001 else p


def _spaced(name: str) -> str:
    return name.replace("_", " ")
