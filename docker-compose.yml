# Neo4j Community, a one-shot service that loads a graph into it, and the HTTP service. See docs/neo4j.md.
#
#   export NEO4J_PASSWORD=...                                 8 characters or more, with no / and no - in front
#   export SHOBDOJAL_GRAPH=~/.local/share/shobdojal/graph     a graph that you built; without it, the starter
#   docker compose up --build
#
#   export SHOBDOJAL_TOKEN=...                                for the HTTP service: see docs/service.md
#   docker compose --profile service up --build
services:
  # The image's entry point takes a password that starts with - for an option, and ignores a new one in silence.
  password:
    image: neo4j:5.26-community
    entrypoint:
      - sh
      - -c
      - |
        case "$$PASSWORD" in -* | */*) echo "NEO4J_PASSWORD may not start with - or hold a /" >&2; exit 1;; esac
        [ ! -e /data/dbms/auth.ini ] || echo "The volume keeps its first password: NEO4J_PASSWORD must be that one."
    volumes:
      - data:/data:ro
    environment:
      PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 characters or more}
    restart: "no"

  neo4j:
    image: neo4j:5.26-community
    depends_on:
      password:
        condition: service_completed_successfully
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    volumes:
      - data:/data
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 characters or more}
      # The settings of `shobdojal neo4j start`; shobdojal/server says why each is there.
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_directories_import: "import"
      NEO4J_db_tx__log_preallocate: "false"
      NEO4J_db_tx__log_rotation_retention__policy: "keep_none"
      NEO4J_db_tx__log_rotation_size: "16m"
      NEO4J_server_bolt_connection__keep__alive: "5s"
      NEO4J_server_bolt_connection__keep__alive__streaming__scheduling__interval: "1s"
      NEO4J_browser_post__connect__cmd: >-
        config maxNeighbours: 8; style {"node.Word":{"color":"#e3e3e3","border-color":"#8a8a8a","text-color-internal":"#1a1a1a","caption":"{name}","diameter":"108px","font-size":"16px"},"node.Synset":{"color":"#e3e3e3","border-color":"#8a8a8a","text-color-internal":"#1a1a1a","caption":"{caption}","diameter":"108px","font-size":"16px"},"node.Vector":{"color":"#e3e3e3","border-color":"#8a8a8a","text-color-internal":"#1a1a1a","caption":"{key}","diameter":"108px","font-size":"16px"},"node.Bangla":{"color":"#e3e3e3","border-color":"#8a8a8a","text-color-internal":"#1a1a1a","caption":"{name}","diameter":"108px","font-size":"16px"},"node.English":{"color":"#e3e3e3","border-color":"#8a8a8a","text-color-internal":"#1a1a1a","caption":"{name}","diameter":"108px","font-size":"16px"},"node.Word.Bangla":{"color":"#006a4e","border-color":"#004532","text-color-internal":"#ffffff","caption":"{name}","diameter":"108px","font-size":"16px"},"node.Synset.Bangla":{"color":"#bfe6c8","border-color":"#006a4e","text-color-internal":"#1a1a1a","caption":"{caption}","diameter":"108px","font-size":"16px"},"node.Word.English":{"color":"#1f4e9c","border-color":"#12305f","text-color-internal":"#ffffff","caption":"{name}","diameter":"108px","font-size":"16px"},"node.Synset.English":{"color":"#c9ddfa","border-color":"#1f4e9c","text-color-internal":"#1a1a1a","caption":"{caption}","diameter":"108px","font-size":"16px"},"relationship":{"font-size":"11px","shaft-width":"2px"}}
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; connect-src 'self' ws://127.0.0.1:7687 ws://localhost:7687; frame-ancestors 'none'
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474/"]
      interval: 5s
      timeout: 5s
      start_period: 3m
    stop_grace_period: 1m

  load:
    build: .
    command: [neo4j, load]
    depends_on:
      neo4j:
        condition: service_healthy
    volumes:
      # The default is an empty volume, since Docker would create a missing folder of yours as root.
      - ${SHOBDOJAL_GRAPH:-no-graph}:/graph:ro
    environment:
      SHOBDOJAL_GRAPH: ${SHOBDOJAL_GRAPH:+/graph}
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 characters or more}
    restart: "no"

  serve:
    build: .
    profiles: [service]
    # In a container it must listen on every address, and so it does not start without a token.
    command: [serve, --host, 0.0.0.0, --allow-host, serve]
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - ${SHOBDOJAL_GRAPH:-no-graph}:/graph:ro
      - home:/shobdojal
    environment:
      SHOBDOJAL_GRAPH: ${SHOBDOJAL_GRAPH:+/graph}
      SHOBDOJAL_HOME: /shobdojal
      SHOBDOJAL_TOKEN: ${SHOBDOJAL_TOKEN:-}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
      start_period: 2m
    stop_grace_period: 40s

volumes:
  data:
  home:
  no-graph:
