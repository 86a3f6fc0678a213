"""The stored index; search and mining."""
