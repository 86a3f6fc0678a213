"""Paths as HTML, and the graph as GraphML."""
