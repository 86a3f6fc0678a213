"""Rewrites the end of docs/cypher.md from the recipes.

python -m tools.cookbook_page
"""

from pathlib import Path

from shobdojal.server.cookbook import recipes

PAGE = Path(__file__).parents[1] / "docs" / "cypher.md"
MARK = "<!-- `python -m tools.cookbook_page` writes the rest of this page. -->\n"


def current_page() -> str:
    listed = recipes().values()
    index = "".join(f"| [`{r.name}`](#{r.name}) | {', '.join(r.examples)} | {r.title} |\n" for r in listed)
    sections = "".join(f"\n### {r.name}\n\n{r.description}\n\n```cypher\n{r.pasted()}\n```\n" for r in listed)
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return f"{written}{MARK}\n| Recipe | Parameters | Gives |\n|---|---|---|\n{index}{sections}"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
