"""What the method `hybrid` needs, worked out once: each word's likely senses, its vector and its opposites."""
