"""The four methods of Pandit et al. on our Bangla pairs, beside their table 6."""

import sys
from pathlib import Path

import shobdojal
from shobdojal.evaluation.words import evaluate_words
from shobdojal.network import Network

# Each method's name in the paper, and its Pearson correlation there with the majority rating and with all ratings.
# For SSD_C that is the row of the pretrained Gigaword vectors.
TABLE_6 = {
    "wordnet": ("SSP_M", 0.19, 0.19),
    "wordnet-cross": ("SSP_C", 0.40, 0.31),
    "vector": ("SSD_M", 0.20, 0.12),
    "vector-cross": ("SSD_C", 0.26, 0.19),
}


def report(data: Path, starter: Network, full: Network) -> None:
    print("| Graph | Method | Pearson (95% interval) | Spearman | Coverage | Paper: majority | Paper: overall |")
    print("|---|---|---|---|---|---|---|")
    for graph, net in (("full", full), ("starter", starter)):
        for record in evaluate_words(net, data / "eval/bn-simlex-dev.tsv", list(TABLE_6)):
            name, majority, overall = TABLE_6[record["method"]]
            method = f"`{record['method']}` ({name}), {record['measure'] or record['space']}"
            pearson = "{pearson:.2f} ({pearson_low:.2f} to {pearson_high:.2f})".format_map(record)
            paper = f"{majority:.2f} | {overall:.2f}" if net is full else " | "
            print(f"| {graph} | {method} | {pearson} | {record['spearman']:.2f} | {record['coverage']:.0%} | {paper} |")


if __name__ == "__main__":
    report(Path(sys.argv[1]), *(shobdojal.open(graph, "memory") for graph in sys.argv[2:]))
