"""Neo4j Browser: our style and guide, keeping it offline, and an address that opens it with a query ready to run."""

import json
import shutil
import zipfile
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.schema import LANGUAGE_LABELS
from shobdojal.server.cookbook import edits, recipes
from shobdojal.views.colours import NODE_COLOURS, OTHER_COLOURS, Colours
from shobdojal.views.pages import rendered

GUIDE = "shobdojal"
MOST_NEIGHBOURS = 8  # Of a node that is double-clicked. Browser's own hundred bury the picture.

# The command `:config` does the same, but its answer would cover the guide. A number that the user chose stays.
_FEWER_NEIGHBOURS = f"""<script>{{
  const settings = JSON.parse(localStorage.getItem("neo4j.settings")) || {{}};
  if ((settings.maxNeighbours || 100) === 100) settings.maxNeighbours = {MOST_NEIGHBOURS};
  localStorage.setItem("neo4j.settings", JSON.stringify(settings));
}}</script>"""
_CAPTIONS = {"Word": "name", "Synset": "caption", "Vector": "key"}


def browser_settings(host: str, http_port: int, bolt_port: int) -> dict[str, str]:
    """For neo4j.conf, on a server that has `guide_classpath`."""
    names = (host, "localhost")
    # `:play NAME` tries each address in turn, and then checks its bare host against the same list.
    allowed = [*(f"http://{name}:{http_port}/browser" for name in names), *names]
    return settings_without_guide(host, bolt_port) | {
        "browser.post_connect_cmd": f"{_style_command()}; play {GUIDE}",
        "browser.remote_content_hostname_whitelist": ",".join(allowed),
    }


def settings_without_guide(host: str, bolt_port: int) -> dict[str, str]:
    """What settings alone can give, as in docker-compose.yml."""
    return {
        "browser.post_connect_cmd": f"config maxNeighbours: {MOST_NEIGHBOURS}; {_style_command()}",
        # Even with telemetry off, the page asks outside hosts for a font and two scripts.
        "dbms.security.http_static_content_security_policy_header": (
            "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
            f"connect-src 'self' ws://{host}:{bolt_port} ws://localhost:{bolt_port}; frame-ancestors 'none'"
        ),
    }


def guide_classpath(home: Path, jars: list[Path]) -> Path:
    """A folder to put first on the classpath: Browser's files and our guide, since Neo4j serves one folder alone."""
    jar = next(jar for jar in jars if jar.name.startswith("neo4j-browser"))
    folder = home / jar.stem
    if not folder.exists():
        draft = home / f"{jar.stem}.part"
        shutil.rmtree(draft, ignore_errors=True)
        with zipfile.ZipFile(jar) as archive:
            archive.extractall(draft, [name for name in archive.namelist() if name.startswith("browser/")])
        draft.rename(folder)
    with zipfile.ZipFile(jar) as archive:
        page = archive.read("browser/index.html").replace(b"</head>", _FEWER_NEIGHBOURS.encode() + b"</head>")
    (folder / "browser" / "index.html").write_bytes(page)
    (folder / "browser" / GUIDE).write_text(rendered("guide.html", recipes=recipes(), edits=edits()), encoding="utf-8")
    return folder


def browser_address(settings: Settings, http_port: int, query: str) -> str:
    """It fills in the connection, all but the password, and the editor."""
    scheme, server = settings.address.split("://")
    host = server.rpartition(":")[0] if urlsplit(settings.address).port else server
    fields = {"dbms": f"{scheme}://{settings.username}@{server}", "db": settings.database, "cmd": "edit", "arg": query}
    arguments = urlencode({name: value for name, value in fields.items() if value}, quote_via=quote)
    return f"{'https' if '+s' in scheme else 'http'}://{host}:{http_port}/browser/?{arguments}"


def _style_command() -> str:
    # Browser gives a label without a rule a colour of its own, and the last rule that matches wins.
    labels = ("Word", "Synset", "Vector", *LANGUAGE_LABELS.values())
    rules = {f"node.{label}": _rule(OTHER_COLOURS, _CAPTIONS.get(label, "name")) for label in labels}
    for (kind, language), colours in NODE_COLOURS.items():
        rules[f"node.{kind}.{LANGUAGE_LABELS[language]}"] = _rule(colours, _CAPTIONS[kind])
    rules["relationship"] = {"font-size": "11px", "shaft-width": "2px"}
    return "style " + json.dumps(rules, separators=(",", ":"))


def _rule(colours: Colours, caption: str) -> dict[str, str]:
    return {
        "color": colours.fill,
        "border-color": colours.border,
        "text-color-internal": colours.text,
        "caption": f"{{{caption}}}",
        "diameter": "108px",
        "font-size": "16px",
    }
