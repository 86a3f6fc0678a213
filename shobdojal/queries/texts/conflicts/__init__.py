"""Rules for texts that share their words and still disagree."""
