"""The word methods and their explanations."""
