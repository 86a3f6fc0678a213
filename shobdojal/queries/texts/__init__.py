"""Reading a text, aligning two, finding their conflicts, and scoring them."""
