"""Measures, word and text similarity, and explanations."""
