"""Reading a built graph."""
