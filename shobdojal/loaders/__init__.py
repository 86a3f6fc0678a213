"""Source files in, plain records out."""
