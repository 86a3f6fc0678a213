"""`shobdojal serve`: the library over HTTP, and one page."""

from __future__ import annotations

import os
import re
from importlib.util import find_spec

import click

from shobdojal.cli.messages import tell
from shobdojal.cli.options import network_options
from shobdojal.errors import ShobdojalError
from shobdojal.network import Network
from shobdojal.service.settings import ServiceSettings


def _named_folders(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    folders: dict[str, str] = {}
    for value in values:
        if not (found := re.fullmatch(r"([^\s=/?#%]+)=(.+)", value)):
            raise click.BadParameter(f"give NAME=DIR, not {value!r}")
        if found[1] in folders:
            raise click.BadParameter(f"two indexes are named {found[1]}")
        folders[found[1]] = found[2]
    return folders


@click.command()
@click.option(
    "--index", "folders", multiple=True, metavar="NAME=DIR", callback=_named_folders, help="Serve a stored index."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="Any address but loopback needs SHOBDOJAL_TOKEN.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="Also answer to this host name. It needs the token.")
@click.option("--allow-origin", multiple=True, metavar="URL", help="Let this site's pages call the service.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="Time limit.",
)
@network_options
def serve(
    net: Network,
    folders: dict[str, str],
    host: str,
    port: int,
    allow_host: tuple[str, ...],
    allow_origin: tuple[str, ...],
    timeout: float,
) -> None:
    """Answer every word and text call, and searches, over HTTP. The page at / does the same in a browser.

    Changing an index, and any request from another machine, needs the token in SHOBDOJAL_TOKEN.

    \b
    Example:
      shobdojal serve --index news=archive --port 8000
    """
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise ShobdojalError("the service needs an extra: pip install 'shobdojal[service]'")
    from shobdojal.service.app import HttpService

    origins = tuple(origin.rstrip("/").lower() for origin in allow_origin)
    settings = ServiceSettings(host, os.environ.get("SHOBDOJAL_TOKEN"), allow_host, origins, timeout)
    service = HttpService(net, {name: net.open_index(folder) for name, folder in folders.items()}, settings, port)
    tell(f"Serving at {service.address} until Ctrl+C")
    service.run()
