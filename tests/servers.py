"""Reading a small server back whole."""

import json
from collections import Counter

from shobdojal.graph.neo4j.loader import load_graph


def contents(connection):
    """All that the server holds, but for the record of the last load."""
    nodes = connection.read("MATCH (n) WHERE NOT n:Shobdojal RETURN labels(n), properties(n)")
    edges = connection.read("MATCH (a)-[r]->(b) RETURN type(r), coalesce(a.key, a.id), coalesce(b.key, b.id), r {.*}")
    rows = [[sorted(labels), properties] for labels, properties in nodes] + edges
    return Counter(json.dumps(row, sort_keys=True, default=str) for row in rows)


def fresh_contents(connection, graph):
    connection.write("MATCH (node) DETACH DELETE node")
    load_graph(graph, connection.settings)
    return contents(connection)


def one(connection, query):
    ((value,),) = connection.read(query)
    return value
