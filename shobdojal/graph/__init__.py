"""The schema, the built graph, and the two backends that serve it."""
