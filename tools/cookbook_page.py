"""Rewrites the end of docs/cypher.md from the recipes.

python -m tools.cookbook_page
"""

from pathlib import Path

from shobdojal.server.cookbook import recipes

PAGE = Path(__file__).parents[1] / "docs" / "cypher.md"
MARK = "<!-- `python -m tools.cookbook_page` writes the rest of this page. -->\n"


def current_page() -> str:
    rows = "".join(
        f"| `{recipe.name}` | {', '.join(recipe.examples)} | {recipe.title}. {recipe.description} |\n"
        for recipe in recipes().values()
    )
    written = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return f"{written}{MARK}\n| Recipe | Parameters | What it gives |\n|---|---|---|\n{rows}"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
