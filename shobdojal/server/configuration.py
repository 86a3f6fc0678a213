"""What Java and Neo4j are told. An unknown setting in neo4j.conf stops the server."""

import zipfile
from pathlib import Path

from shobdojal.server.browser import browser_settings

HOST = "127.0.0.1"

# docker-compose.yml sets these too.
SAFE_SETTINGS = {
    "dbms.usage_report.enabled": "false",
    "client.allow_telemetry": "false",
    # Or LOAD CSV reads any file on the machine.
    "server.directories.import": "import",
    # Or a load leaves most of a gigabyte of transaction logs.
    "db.tx_log.preallocate": "false",
    "db.tx_log.rotation.retention_policy": "keep_none",
    "db.tx_log.rotation.size": "16m",
    # With these, any client notices a frozen server in 10 s.
    "server.bolt.connection_keep_alive": "5s",
    "server.bolt.connection_keep_alive_streaming_scheduling_interval": "1s",
}

# Without these, the releases after 5.26 announce themselves to the local network.
NO_FLEET_SETTINGS = {"dbms.fleet_manager.enabled": "false", "server.fleet_discovery.enabled": "false"}

JAVA_OPTIONS = [
    *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "java.io", "sun.nio.ch")),
    "--add-opens=java.base/java.util.concurrent=ALL-UNNAMED",
    # With Java's own limits on inlining, compiling takes a third of the server's work in a first load.
    "-XX:FreqInlineSize=100",
    "-XX:InlineSmallCode=700",
    "-XX:MaxInlineLevel=9",
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:+TrustFinalNonStaticFields",
    # Checking each class as it is loaded takes a sixth of a start, and every jar has been checked against its hash.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:+IgnoreUnrecognizedVMOptions",  # The next one is Linux's alone.
    "-XX:+UseTransparentHugePages",
]

# The other collectors do less work in all, but now and then they stop a server for a third of a second.
SERVER_OPTIONS = ["-XX:+UseG1GC", "-XX:MaxGCPauseMillis=20"]
# What the importer makes is garbage at once. Left to itself, Java would spread it over gigabytes.
IMPORTER_OPTIONS = ["-XX:+UseSerialGC", "-Xmn150m"]


def write_classpath(file: Path, paths: list[Path]) -> None:
    """A jar that only names the others. It names them by URL, which is ASCII whatever the folders are called."""
    entry = "Class-Path: " + " ".join(path.absolute().as_uri() + "/" * path.is_dir() for path in paths)
    lines = [entry[start : start + 70] for start in range(0, len(entry), 70)]  # A manifest's lines have 72 bytes.
    with zipfile.ZipFile(file, "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\r\n" + "\r\n ".join(lines) + "\r\n")


def main_class(version: str) -> str:
    return "org.neo4j.server.CommunityEntryPoint" if version.startswith("5.") else "org.neo4j.server.Neo4jCommunity"


def configuration(version: str, bolt_port: int, http_port: int) -> str:
    settings = {
        "server.default_listen_address": HOST,
        "server.bolt.enabled": "true",
        "server.bolt.listen_address": f"{HOST}:{bolt_port}",
        "server.bolt.advertised_address": f"{HOST}:{bolt_port}",
        "server.http.enabled": "true",
        "server.http.listen_address": f"{HOST}:{http_port}",
        "server.http.advertised_address": f"{HOST}:{http_port}",
        "server.memory.pagecache.size": "1g",
        # Or a query is planned again, for half a second, when it first meets a word of one letter or a long one.
        "internal.cypher.use_parameter_size": "false",
        **SAFE_SETTINGS,
        **browser_settings(HOST, http_port, bolt_port),
        **({} if version.startswith("5.") else NO_FLEET_SETTINGS),
    }
    # The file is Java properties, in which a backslash escapes.
    lines = [f"{name}={value}".replace("\\", "\\\\") for name, value in settings.items()]
    return "\n".join(["# `shobdojal neo4j start` writes this file anew each time.", *lines, ""])
