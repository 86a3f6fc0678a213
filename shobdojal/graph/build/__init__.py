"""From sources to the arrays of a graph."""
