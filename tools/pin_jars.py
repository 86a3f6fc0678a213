"""Print the jar list of a Neo4j release: `python tools/pin_jars.py 5.26.30 > shobdojal/server/jars.txt`.

Needs Maven, which alone knows exactly which versions a release resolves to.
"""

import hashlib
import subprocess
import tempfile
from pathlib import Path

import click

BROWSER_VERSION = "5.24.0"  # The last Browser that was published as a jar.

POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>shobdojal</groupId><artifactId>jars</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>{neo4j}</version></dependency>
    <dependency>
      <groupId>org.neo4j.client</groupId><artifactId>neo4j-browser</artifactId><version>{browser}</version>
    </dependency>
  </dependencies>
</project>"""


@click.command(help=__doc__)
@click.argument("version")
def main(version: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pom.xml").write_text(POM.format(neo4j=version, browser=BROWSER_VERSION))
        options = ["-DincludeScope=runtime", "-DoutputAbsoluteArtifactFilename=true", "-DoutputFile=resolved.txt"]
        subprocess.run(["mvn", "-B", "-q", "dependency:list", *options], cwd=folder, check=True, stdout=2)
        resolved = Path(folder, "resolved.txt").read_text().splitlines()
    for line in sorted(line.split()[0] for line in resolved if ":jar:" in line):
        group, artifact, _, *classifier, release, _, path = line.split(":")
        sha256 = hashlib.sha256(Path(path).read_bytes()).hexdigest()
        print(sha256, ":".join([group, artifact, release, *classifier]))


if __name__ == "__main__":
    main()
