"""Finding a word; its synsets, relations and senses in context."""
