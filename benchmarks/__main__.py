"""Times every feature beside its peer, and prints one Markdown table.

python -m benchmarks DATA [TOPIC]...
"""

import tempfile
from importlib import import_module
from pathlib import Path

import click

from benchmarks.harness import Bench

TOPICS = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"harness"})


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("topics", nargs=-1, type=click.Choice(TOPICS))
@click.option("--graphs", type=click.Path(path_type=Path), help="Keep the built graphs here between runs.")
def main(data: Path, topics: tuple[str, ...], graphs: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(data, Path(scratch), graphs or Path(scratch))
        print("| Job | Shobdojal | Peer | Ratio |\n|---|---|---|---|")
        for topic in topics or TOPICS:
            import_module(f"benchmarks.{topic}").run(bench)


if __name__ == "__main__":
    main()
