"""A local Neo4j: its jars, start and stop, and Browser."""
