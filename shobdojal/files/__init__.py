"""Reading users' tables, and writing files whole."""
